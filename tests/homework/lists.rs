//! Rosters and answers as people save them.

use crate::{answer, assign, grade, links, records, scenario, short};
use watari::homework::{self, ListOptions};

fn ids(roster: &str) -> Vec<String> {
    assign(&short(), roster).unwrap().rows.into_iter().map(|row| row[0].clone()).collect()
}

#[test]
fn every_form_of_a_roster_gives_the_same_ids() {
    let forms = [
        "007\ns2\n#3\ns4",
        "\u{feff}Student\r\n007\r\n\r\n s2 \r\n#3\r\ns4\r\ns2\r\n",
        "Networks, spring term\n\nName;Student ID;Role\nA;007;Student\nB;s2;Student\nC;#3;Student\nD;s4;Student",
        "Networks 101\n007\ns2\n#3\ns4",
        "Student IDs for networks\nname,student\nA,007\nB,s2\nC,#3\nD,s4",
        "007\tA, a\ns2\tB, b\n#3\tC, c\ns4\tD, d",
        "007,Student\ns2,Student\n#3,Student\ns4,Student",
        "Student,ID,SIS User ID\n    Points Possible,,\n\"A, a\",1,007\n\"B, b\",2,s2\nC,3,#3\nD,4,s4",
        "First name,ID number,Username\nA,,'007\nB,,s2\nC,,#3\nD,,s4",
        "氏名,学籍番号\nあ,007\nい,s2\nう,#3\nえ,s4",
        "| student |\n|---|\n| 007 |\n| s2 |\n| #3 |\n| s4 |",
        "007\n\"s2\n#3\ns4",
    ];
    forms.iter().for_each(|form| assert_eq!(ids(form), ["007", "s2", "#3", "s4"], "{form}"));
}

#[test]
fn ids_side_by_side_are_each_a_student() {
    let forms = [
        "s001, s002, s003",
        "s001;s002;s003;",
        "s001 s002 s003",
        "s001,s002,\ns003",
        "Student\ns001, s002, s003",
    ];
    forms.iter().for_each(|form| assert_eq!(ids(form), ["s001", "s002", "s003"], "{form}"));
    for line in ["s9,S10,s11", "a@example.org,B2@example.org", "ab,c.d", "7,123456"] {
        assert_eq!(ids(line), line.split(',').collect::<Vec<_>>());
    }
    assert_eq!(ids("123 456\n123 457"), ["123 456", "123 457"]);
    assert_eq!(ids("student,name\ns001,A"), ["s001"]);
    assert_eq!(assign(&short(), &crate::roster(230).replace('\n', ", ")).unwrap().total, 230);
}

#[test]
fn one_students_details_are_not_taken_for_several_ids() {
    for row in ["s001,A. Name", "A B;s001", "s001\ta@example.org", "Last,First", "Week 3\n\n7,ab12"]
    {
        let error = assign(&short(), row).unwrap_err();
        assert!(error.cause.contains("one student's details"), "{row}: {error}");
    }
    let options = ListOptions { column: Some("1".to_owned()), separator: None };
    let told = homework::assign(&scenario(&short()), "s001,A. Name", &options, "").unwrap();
    assert_eq!(told.csv, assign(&short(), "s001").unwrap().csv);
}

#[test]
fn no_student_is_taken_for_a_title_a_total_or_a_header() {
    for roster in [
        "First Student One\nb\nc\nd",
        "student1\nstudent2",
        "a\nb\nc\nLogin\nTotal",
        "a b\nc d",
        "x\ns1\ns2",
    ] {
        assert_eq!(ids(roster), roster.lines().collect::<Vec<_>>());
    }
}

#[test]
fn a_column_can_be_named_or_numbered() {
    let with = |column: &str| {
        let options = ListOptions { column: Some(column.to_owned()), separator: None };
        homework::assign(&scenario(&short()), "Nom,Code\nA,c1\n", &options, "")
    };
    assert_eq!(with("code").unwrap().rows[0][0], "c1");
    assert_eq!(with("2").unwrap().rows.last().unwrap()[0], "c1");
    assert_eq!(with("3").unwrap_err().place, "column");
}

#[test]
fn ids_stay_text_and_still_grade_after_a_spreadsheet() {
    let sent = records(&assign(&short(), "=cmd()\n007\nAb 12\n\"x,\"\"y\"\"\"\nz\n").unwrap().csv);
    assert_eq!(
        sent.iter().map(|row| &row[0]).collect::<Vec<_>>(),
        ["'=cmd()", "007", "Ab 12", "x,\"y\"", "z"]
    );
    let row = |(id, at): (&str, usize)| format!("{id},{}\n", answer(&sent[at][1], &[0; 4]));
    let answers = [("'=cmd()", 0), ("=cmd()", 0), ("7", 1), ("００７", 1), ("aB12", 2)].map(row);
    let rows = grade(&short(), &answers.concat());
    assert!(rows.len() == 5 && rows.iter().all(|row| row[4].is_empty()), "{rows:?}");
    assert_eq!([&rows[0][0], &rows[1][0]], ["'=cmd()"; 2]);
}

#[test]
fn every_form_of_the_answers_gives_the_same_grades() {
    let sent = links(&short(), "s 1\ns2");
    let [a, b] = [0, 1].map(|at| answer(&sent[at], &[at; 4]));
    let expected = grade(&short(), &format!("student,link\ns 1,{a}\ns2,{b}\n"));
    assert!(expected.len() == 2 && expected.iter().all(|row| row[4].is_empty()));
    let forms = [
        format!("s 1,{a}\ns2,{b}"),
        format!("{a},s 1\n{b},s2"),
        format!("s 1 https://example.org/{a}\ns2 {b}"),
        format!("\u{feff}Week 3\r\n\r\nLink;Student\r\n{a};s 1\r\n;\r\n{b};s2\r\n"),
        format!("student\tlink\ns 1\t{a}\nstudent\tlink\ns2\t{b}"),
        format!(
            "Timestamp,Email Address,What is your student ID?,Your link,Notes\n1/2/27 9:00,a@example.org,s 1,{a},\"two\nlines\"\n1/2/27 9:05,b@example.org,s2,{b},"
        ),
        format!("Student,Code,Answer\nA,s 1,{a}\nB,s2,{b}"),
        format!("student,link,answer\ns 1,{},{a}\ns2,{},{b}", sent[0], sent[1]),
    ];
    forms.iter().for_each(|form| assert_eq!(grade(&short(), form), expected, "{form}"));
}
