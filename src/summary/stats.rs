//! Statistics that are kept in constant memory.

/// A 95% confidence interval.
pub(crate) type Interval = [f64; 2];

/// The mean of independent samples, by Welford's method.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mean {
    count: u64,
    mean: f64,
    squares: f64,
}

impl Mean {
    pub fn add(&mut self, sample: f64) {
        self.count += 1;
        let step = sample - self.mean;
        self.mean += step / self.count as f64;
        self.squares += step * (sample - self.mean);
    }

    pub fn value(&self) -> f64 {
        self.mean
    }

    /// By Student's t. One sample has none.
    pub fn interval(&self) -> Option<Interval> {
        let freedom = self.count.checked_sub(1).filter(|&freedom| freedom > 0)?;
        let reach =
            student_975(freedom) * (self.squares / freedom as f64 / self.count as f64).sqrt();
        Some([self.mean - reach, self.mean + reach])
    }
}

/// The 97.5th percentile of Student's t: tabled for few degrees of freedom, and beyond them by the
/// Cornish–Fisher series, which is good to three decimal places.
fn student_975(freedom: u64) -> f64 {
    const FEW: [f64; 5] = [12.706_205, 4.302_653, 3.182_446, 2.776_445, 2.570_582];
    const SERIES: [f64; 5] = [1.959_964, 2.372_271, 2.822_499, 2.555_850, 1.589_534];
    let series = || SERIES.iter().rev().fold(0.0, |sum, term| sum / freedom as f64 + term);
    FEW.get(freedom as usize - 1).copied().unwrap_or_else(series)
}

/// The number of bars in a [`Spread`].
pub(crate) const BINS: usize = 20;

/// How many searches explored each twentieth of their maze.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Spread(pub [u64; BINS]);

impl Spread {
    pub fn add(&mut self, explored: u64, cells: u64) {
        let bin = explored.saturating_sub(1).saturating_mul(BINS as u64) / cells.max(1);
        self.0[bin.min(BINS as u64 - 1) as usize] += 1;
    }
}

/// How often each of DFS and BFS explored fewer cells.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Wins {
    pub dfs: u64,
    pub bfs: u64,
    pub ties: u64,
}

impl Wins {
    pub fn add(&mut self, dfs: u64, bfs: u64) {
        self.dfs += u64::from(dfs < bfs);
        self.bfs += u64::from(bfs < dfs);
        self.ties += u64::from(dfs == bfs);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_match_the_printed_table() {
        for (freedom, printed) in [(1, 12.706), (6, 2.447), (9, 2.262), (29, 2.045), (99, 1.984)] {
            assert!((student_975(freedom) - printed).abs() < 0.001, "{freedom}");
        }
    }

    #[test]
    fn an_interval_needs_two_samples() {
        let mut mean = Mean::default();
        mean.add(2.0);
        assert_eq!(mean.interval(), None);
        [4.0, 6.0].into_iter().for_each(|sample| mean.add(sample));
        // 4 ± 4.303 × 2 / √3
        let [low, high] = mean.interval().unwrap();
        assert!((low + 0.968).abs() < 0.001 && (high - 8.968).abs() < 0.001);
    }
}
