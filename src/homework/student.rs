//! From a student's id to their seeds. Released homework depends on these exact numbers.

use crate::random::Random;
use crate::sheet::narrow;

/// How many seeds each student has. One in 200,000 of all other seeds is among them by chance.
pub const SEEDS: usize = 20_000;

/// An id without what a form or a spreadsheet changes: case, width, spaces and leading zeros.
pub fn key(id: &str) -> String {
    let letters = id.chars().map(narrow).filter(|&letter| letter != ' ');
    let key: String = letters.flat_map(char::to_lowercase).collect();
    let key = key.trim_start_matches('\'');
    let is_number = key.bytes().all(|byte| byte.is_ascii_digit());
    if is_number { key.trim_start_matches('0') } else { key }.to_owned()
}

/// The seeds of the student with this id, out of the whole class's stream.
pub fn seeds(class: &Random, id: &str) -> impl Iterator<Item = u32> + use<> {
    let mut own = key(id).bytes().fold(class.stream(0), |random, byte| random.stream(byte.into()));
    (0..SEEDS).map(move |_| (own.bits() >> 32) as u32)
}
