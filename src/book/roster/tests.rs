use proptest::prelude::*;

use super::*;

fn names(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let roster = read(bytes.as_ref()).unwrap();
    assert_eq!(roster.warnings, []);
    roster.names.into_iter().map(|it| it.0).collect()
}

#[test]
fn a_roster_as_people_save_it_gives_the_names_of_a_clean_one() {
    let utf16 = "\u{feff}Name\tID\r\nAda King\t1\r\nЖеня Ли\t2\r\nBo Wu\t3\r\n".encode_utf16();
    assert_eq!(
        names(utf16.flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
        ["Ada King", "Женя Ли", "Bo Wu"]
    );
    for text in [
        "Ada King\nЖеня Ли\nBo Wu",
        "\u{feff}\n Ada  King \r\n\r\nЖеня Ли\r\n\r\n\"Bo Wu\"\r\n\r\n",
        "NAME\rAda King\rЖеня Ли\rBo Wu\r",
        "Class 7B\nAda King\nЖеня Ли\nBo Wu\n",
        "Present:\n1. Ada King\n2. Женя Ли\n3. Bo Wu\n",
        "Ada King,,\nЖеня Ли,,\n,,\nBo Wu,,\n,,\n",
        "Students,,\n,,\nid,Student Name,group\n1,Ada King,red\n2,Женя Ли,red\n3,Bo Wu,\n",
        "sep=;\nName;Vorname;Note\nKing;Ada;1,3\nЛи;Женя;2,0\nWu;Bo;1,7\n",
        "Last name,First name,Email\nKing,Ada,a@x.org\nЛи,Женя,z@x.org\nWu,Bo,b@x.org\n",
        "1,Ada King,a@x.org\n2,Женя Ли,z@x.org\n3,Bo Wu,b@x.org\n",
        "Child’s name\nAda King\nЖеня Ли\nBo Wu\nTotal\n",
        "Autumn term\nName of student\nAda King\nЖеня Ли\nBo Wu\n",
        "Student,Student First Name,Student Surname\n1,Ada,King\n2,Женя,Ли\n3,Bo,Wu\n",
        "Full name,First,Last\nAda King,May,June\nЖеня Ли,May,May\nBo Wu,May,July\n",
        "Student,HW1\n  Points Possible,10\nAda King,9\n\nStudent,HW1\nЖеня Ли,8\nBo Wu,7\nClass average,8\n",
        "Sorszám;Tanuló\n1;Ada King\n2;Женя Ли\n3;Bo Wu\n",
        "Details,,Marks\nName,ID,Score\nAda King,1,9\nЖеня Ли,2,8\nBo Wu,3,7\n",
        "```\nAda King\n---\nЖеня Ли\nBo Wu\n```\n",
        ",\n,Name\n,Ada King\n,Женя Ли\n,Bo Wu\n",
    ] {
        assert_eq!(names(text), ["Ada King", "Женя Ли", "Bo Wu"], "{text:?}");
    }
}

#[test]
fn commas_and_digits_in_names_stay() {
    for text in
        ["King, Ada\nWu, Bo", "name\nKing, Ada\nWu, Bo", "id,name\n1,\"King, Ada\"\n2,\"Wu, Bo\""]
    {
        assert_eq!(names(text), ["King, Ada", "Wu, Bo"], "{text:?}");
    }
    assert_eq!(names("Student 1\nStudent 2\nStudent 3"), ["Student 1", "Student 2", "Student 3"]);
    assert_eq!(names("Group 1\nGroup 2"), ["Group 1", "Group 2"]);
    assert_eq!(names("Ada\nNimi\nCy"), ["Ada", "Nimi", "Cy"]);
    assert_eq!(names("Ada"), ["Ada"]);
}

#[test]
fn what_is_ambiguous_or_damaged_names_its_cause() {
    assert_eq!(read(b"Ada,King\nBo,Wu\n").unwrap().warnings.len(), 1);
    let apart = read(b"Autumn term\n\nAda King\nBo Wu\n").unwrap();
    assert_eq!((apart.names.len(), apart.warnings.len()), (3, 1));
    assert_eq!(read(b"Ada,King\nBo,Last\nCy,Wu\n").unwrap().names.len(), 3);
    let nameless = read(b"id,name\n1,Ada\n\n\n2,\n").unwrap();
    assert!(nameless.warnings[0].to_string().starts_with("line 5 has no name"));
    for (text, cause, line) in [
        (&b"Ada,King,red\nBo,Wu,blue\n"[..], "several columns", None),
        (b"Ren\xe9e\n", "UTF-8", None),
        (b"name\n", "no names", None),
        (b"Ada\n\"Bo\nCy\n", "two lines", Some(2)),
        (b"\n\nName,Score,,Name,Score\nAda,1,,Bo,2\n", "two columns", Some(3)),
        (b"id,name\n1,King, Ada\n", "more fields", Some(2)),
    ] {
        let (message, at) = read(text).unwrap_err();
        assert!(message.to_string().contains(cause) && at == line, "{message} at {at:?}");
    }
}

#[test]
fn too_many_names_or_rows_are_refused() {
    assert_eq!(names("Ada\n".repeat(10_000)).len(), 10_000);
    for text in ["Ada\n".repeat(10_001), format!("id,name\n1,Ada\n{}", "2\n".repeat(20_000))] {
        assert_eq!(read(text.as_bytes()).unwrap_err().0.kind(), crate::MessageKind::Limit);
    }
}

proptest! {
    #![proptest_config(crate::testing::cases(2000))]

    #[test]
    fn any_text_gives_names_or_a_cause(
        pieces in prop::collection::vec(
            prop::sample::select(&["name", "Ada", "1", ". ", ",", ", ", ";", "\n", "\"", "é", "#"][..]),
            0..30,
        ),
    ) {
        if let Ok(roster) = read(pieces.concat().as_bytes()) {
            prop_assert!(roster.names.iter().all(|it| !it.0.is_empty() && !it.0.contains('\n')));
        }
    }
}
