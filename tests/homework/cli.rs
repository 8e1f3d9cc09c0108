//! `watari assign` and `watari grade`.

use crate::oracle::Case;
use crate::{answer, records, scenario, short};
use std::process::Command;

/// Gives standard output and standard error.
fn watari(verb: &str, list: &str, flags: &[&str]) -> [String; 2] {
    let path = format!("{}/{verb}.csv", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, list).unwrap();
    let link = watari::scenario::link::encode(&scenario(&short())).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_watari"));
    let output = command.args([verb, &link, &path]).args(flags).output().unwrap();
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

#[test]
fn a_roster_goes_through_to_grades() {
    let [sent, told] = watari("assign", "e\u{301}1\n", &["--base", "https://example.org/w/#old"]);
    assert!(sent.starts_with("student,link\né1,https://example.org/w/#v1."), "{sent}{told}");
    assert!(told.starts_with("notice: 1 challenge of 4 stages"));

    let link = &records(&sent)[0][1];
    let [grades, _] = watari("grade", &format!("student,link\né1,{}", answer(link, &[0; 4])), &[]);
    let (cost, optimum) = (Case::of(link).cost(&[0; 4]), Case::of(link).least(|_| true));
    let row = format!("é1,{cost},{optimum},{},\n", optimum / cost);
    assert_eq!(grades, format!("student,cost,optimum,score,reason\n{row}"));
}
