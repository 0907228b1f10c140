//! Choosing among the readings that a file allows.

use super::{Cause, Fault, Reading, doubt::About};
use crate::{Message, message::message};

/// A reading that explains no more of the file than this is never taken.
const LEAST: f64 = 0.5;
/// Readings whose shares are this close are a near tie.
const NEAR: f64 = 0.03;
/// How many of the readings that were tried a refusal names.
const MOST_NAMED: usize = 3;

/// What a strict reader makes of a file.
pub(super) struct Offer<'a> {
    /// Follows "read as", such as `tiles with walls of #`.
    pub name: String,
    /// The settings that pick this reading and no other.
    pub settings: Message,
    /// The share of the file that it accounts for, from 0 to 1.
    pub explains: f64,
    /// Builds the maze, which only the best offers need to. A fault means that the file is of this
    /// kind, and broken, unless its cause is [`Cause::Unlike`].
    pub read: Box<dyn FnOnce() -> Result<Reading, Fault> + 'a>,
}

/// One reading of a file, and how it fared.
#[derive(Clone, Debug)]
pub struct Candidate {
    name: String,
    settings: Message,
    explains: f64,
    loss: Option<Message>,
}

impl Candidate {
    /// What the file was read as, such as `10x10 rooms with dark walls`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The settings that ask for this reading.
    pub fn settings(&self) -> &Message {
        &self.settings
    }

    /// The share of the file that this reading accounts for, from 0 to 1.
    pub fn explains(&self) -> f64 {
        self.explains
    }

    /// Why it was not taken, or `None` for the one that was.
    pub fn loss(&self) -> Option<&Message> {
        self.loss.as_ref()
    }
}

/// Ranks the offers for one file, and remembers the ranking.
#[derive(Default)]
pub(super) struct Chooser {
    pub ranking: Vec<Candidate>,
    /// They go below the offers in the ranking.
    declined: Vec<Candidate>,
}

impl Chooser {
    /// Records why a reader makes no offer.
    pub fn decline(&mut self, name: &str, settings: Message, why: Message) {
        self.declined.push(Candidate {
            name: name.into(),
            settings,
            explains: 0.0,
            loss: Some(why),
        });
    }

    pub fn first_declined(&self) -> Option<Message> {
        self.declined.first().and_then(|it| it.loss.clone())
    }

    /// Takes the offer that explains most, and of equals the first. If none explains enough, the
    /// refusal says what was `seen`, what was tried, and the `advice`.
    pub fn choose(
        &mut self,
        mut offers: Vec<Offer>,
        seen_and_advice: impl FnOnce() -> [Message; 2],
    ) -> Result<Reading, Fault> {
        offers.sort_by(|a, b| b.explains.total_cmp(&a.explains));
        let best = offers.first().map_or(0.0, |offer| offer.explains);
        let (mut taken, mut broken, mut has_rival) = (None::<(Reading, String)>, None, false);
        for Offer { name, settings, explains, read } in offers {
            let loss = match (explains > LEAST, best - explains <= NEAR, &mut taken) {
                (false, ..) => Some(message!(Input: "it leaves most of the file unexplained")),
                (_, false, _) => Some(message!(Input: "another explains more")),
                (.., taken) => match (read(), taken) {
                    // A worse reading must not win for lack of memory.
                    (Err(fault @ Fault { cause: Cause::TextMemory(_), .. }), _) => {
                        return Err(fault);
                    }
                    (Err(fault), _) => {
                        let why = fault.cause.message();
                        if !matches!(fault.cause, Cause::Unlike(_)) {
                            broken.get_or_insert(fault);
                        }
                        Some(why)
                    }
                    (Ok(reading), taken @ None) => {
                        *taken = Some((reading, name.clone()));
                        None
                    }
                    (Ok(other), Some((reading, _))) if other.maze == reading.maze => {
                        Some(message!(Input: "it gives the same maze"))
                    }
                    (Ok(_), Some((reading, first))) => {
                        let text = message!(Doubt: "read as {first}, but it may be {name}; pass ",
                            (settings.clone()), " if so");
                        if !std::mem::replace(&mut has_rival, true) {
                            reading.doubts.insert(0, About::Walls.doubt(None, text));
                        }
                        Some(message!(Input: "a near tie"))
                    }
                },
            };
            self.ranking.push(Candidate { name, settings, explains, loss });
        }
        self.ranking.append(&mut self.declined);
        match (taken, broken) {
            (Some((reading, _)), _) => Ok(reading),
            (None, Some(fault)) => Err(fault),
            (None, None) => Err(self.refusal(seen_and_advice()).into()),
        }
    }

    /// Says why a reading lost, once the choice is made. One that was never offered joins the ranking.
    pub fn give_cause(&mut self, name: String, settings: Message, explains: f64, cause: &str) {
        let cause = message!(Input: "{cause}");
        match self.ranking.iter_mut().find(|it| it.name == name) {
            Some(offered) => {
                offered.loss = offered.loss.take().map(|loss| loss.then(": ").then(cause))
            }
            None => {
                let place = self
                    .ranking
                    .iter()
                    .rposition(|it| it.explains >= explains || it.loss.is_none());
                let place = place.map_or(0, |it| it + 1);
                self.ranking
                    .insert(place, Candidate { name, settings, explains, loss: Some(cause) });
            }
        }
    }

    fn refusal(&self, [seen, advice]: [Message; 2]) -> Cause {
        let unlike = self.ranking.iter().find(|it| it.explains > LEAST);
        let seen = match unlike.and_then(|it| Some((&it.name, it.loss.clone()?))) {
            Some((name, why)) => seen.then(format!("; it is not {name}, as ")).then(why),
            None => seen,
        };
        let tried = self.ranking.iter().filter(|it| it.explains > 0.0 && it.explains <= LEAST);
        let tried = tried.take(MOST_NAMED);
        let tried: Vec<_> =
            tried.map(|it| format!("{} ({:.0}%)", it.name, 100.0 * it.explains)).collect();
        let tried = match tried.join(", ") {
            none if none.is_empty() => none,
            some => format!("; too little of it fits {some}"),
        };
        Cause::Unexplained(seen.then(tried).then("; ").then(advice))
    }
}
