//! The row of a roster that says where the names are, and the rows that are no one's.

use super::{Fault, MOST_ABOVE, Reading, Row, is_title, text_columns};
use crate::message::message;

/// [Plain](plain) headers, the likeliest first: of whole names, of given names and
/// of family names.
const WHOLE: &str = "fullname displayname name names student \
    students pupil pupils child children participant learner nom noms nombre nome naam navn namn nimi schüler élève \
    alumno aluno фио имя ученик студент імя όνομα ονοματεπώνυμο adsoyad 姓名 名字 名前 氏名 이름 성명 \
    الاسم اسم שם नाम";
const GIVEN: &str = "firstname first givenname forename vorname prénom prenom voornaam imię nombre \
    nome имя імя name";
const FAMILY: &str = "lastname last surname familyname nachname achternaam nazwisko apellido \
    apellidos cognome sobrenome фамилия прізвище nom name";

/// Whose name it is, which a header may say before or after the rest.
const OWNERS: [&str; 5] = ["student", "pupil", "child", "learner", "participant"];

/// What gradebooks have in the column of names, above or below those.
const NO_ONE: &str = "total totals sum average classaverage mean median date points pointspossible \
    name names";

/// In lower case, without spaces and punctuation, and without its owner: `Child's name` is `name`.
fn plain(field: &str) -> String {
    let field = field
        .to_lowercase()
        .replace(|it: char| !it.is_alphanumeric() && (it.is_ascii() || it == '’'), "");
    let rest = OWNERS.iter().find_map(|owner| {
        let after = field
            .strip_prefix(owner)
            .map(|it| it.strip_prefix("s").filter(|it| *it != "urname").unwrap_or(it));
        after.or_else(|| field.strip_suffix(owner)?.strip_suffix("of"))
    });
    rest.filter(|it| it.ends_with("name")).unwrap_or(&field).into()
}

/// Whether it is a total or the like, only punctuation, or the `header` once more.
pub(super) fn is_no_one(name: &str, row: &Row, header: Option<&Row>) -> bool {
    let name = plain(name);
    name.is_empty()
        || NO_ONE.split(' ').any(|it| it == name)
        || header.is_some_and(|it| it.fields == row.fields)
}

/// The reading under the widest of the first rows that says where the names are.
pub(super) fn reading(rows: &[Row]) -> Result<Option<Reading>, Fault> {
    let filled = |fields: &[String]| fields.iter().filter(|it| !it.is_empty()).count();
    // Someone may be called Nimi or Last, so only titles stand above a header.
    let is_on_top = |&(at, header): &(usize, &Row)| {
        let is_above = |row: &Row| match &row.fields[..] {
            [one] if is_title(one) || (at == 1 && plain(&header.fields[0]) == "name") => true,
            fields => fields.len() < header.fields.len() || filled(fields) < filled(&header.fields),
        };
        rows[..at].iter().all(is_above)
    };
    let headers = rows.iter().take(MOST_ABOVE + 1).enumerate().rev().filter(is_on_top);
    let headers = headers.filter_map(|(at, row)| Some((at, row, named_columns(row)?)));
    let Some((at, header, columns)) = headers.max_by_key(|it| it.1.fields.len()) else {
        return Ok(None);
    };
    let (below, width, title) = (&rows[at + 1..], header.fields.len(), &header.fields[columns[0]]);
    if header.fields.iter().filter(|it| plain(it) == plain(title)).count() > 1 {
        let why =
            message!(Input: "two columns have the header {title:.60}; put all the names in one");
        return Err((why, Some(header.line)));
    }
    match below.iter().find(|row| row.fields.len() > width) {
        None => Ok(Some(Reading(at + 1, columns, " "))),
        // Under one header, `Lovelace, Ada` is one name.
        Some(_) if width == 1 => Ok(Some(Reading(at + 1, text_columns(below), ", "))),
        Some(row) => {
            let why =
                message!(Input: "the row has more fields than the header; put its name in quotes");
            Err((why, Some(row.line)))
        }
    }
}

fn named_columns(row: &Row) -> Option<Vec<usize>> {
    let fields: Vec<_> = row.fields.iter().map(|it| plain(it)).collect();
    let column = |headers: &str| {
        headers.split(' ').find_map(|it| fields.iter().position(|field| field == it))
    };
    match ["fullname", GIVEN, FAMILY, "姓", "名"].map(column) {
        [Some(whole), ..] => Some(vec![whole]),
        [_, Some(given), Some(family), ..] if given != family => Some(vec![given, family]),
        [.., Some(family), Some(given)] => Some(vec![family, given]),
        [_, given, family, ..] => column(WHOLE).or(given).or(family).map(|it| vec![it]),
    }
}
