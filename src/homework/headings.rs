//! What the columns of a class's list are called, in course sites' exports and in forms.

use crate::sheet::{folded, is_among, key};

/// Found anywhere in a heading, as in "What is your student ID?".
const NUMBERS: &str = "studentid studentnumber studentno idnumber sisuserid orgdefinedid matrikel \
    matricul numéroétudiant 学籍番号 学生番号 学号 학번";
/// Whole headings, the likeliest to hold the ids first.
const WHOLE: [&str; 4] = [
    "student students",
    "id ids sid userid",
    "username login loginid sisloginid netid email emailaddress",
    "name names fullname studentname 氏名",
];

/// How well a heading suits the students' ids, if at all: the lower the better.
pub fn rank(heading: &str) -> Option<usize> {
    // An id such as `student7` is no heading.
    if heading.len() > 200 || heading.contains(|letter: char| letter.is_ascii_digit()) {
        return None;
    }
    let (whole, name) = (folded(heading), key(heading));
    let is_number = NUMBERS.split(' ').any(|part| whole.contains(part));
    let listed = || WHOLE.iter().position(|names| is_among(&name, names)).map(|at| at + 1);
    is_number.then_some(0).or_else(listed)
}
