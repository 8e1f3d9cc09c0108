//! Where in a JSON text a reader has come to.
//!
//! Tracking that while reading would put a second reader for every type into the page's module.

use crate::words::shortened;
use crate::{Result, limits};

/// The reader refuses anything that is nested deeper.
const DEEPEST: usize = 128;

enum Step<'a> {
    /// Its name, once that has been read.
    Field(Option<&'a [u8]>),
    Entry(usize),
}

struct Walk<'a> {
    rest: &'a [u8],
    steps: Vec<Step<'a>>,
}

/// The path, such as `job.data[2]`, of the field or entry that is being read after these bytes.
pub fn path_after(bytes: &[u8]) -> String {
    let mut walk = Walk { rest: bytes, steps: Vec::new() };
    while walk.next_text().is_some() {}
    walk.path()
}

/// Checks every text in a scenario's JSON as a name. Other faults are left for its reader.
pub fn check_texts(json: &str) -> Result<()> {
    let mut walk = Walk { rest: json.as_bytes(), steps: Vec::new() };
    while let Some(written) = walk.next_text() {
        // No Report holds these two: an address, and a name after its kind.
        let is_free =
            matches!(walk.steps.last(), Some(Step::Field(Some(b"$schema" | b"selected"))));
        if written.len() > limits::NAME.most && !is_free {
            let quoted = format!("\"{}\"", String::from_utf8_lossy(written));
            limits::name(&crate::from_json::<String>(&quoted).unwrap_or_default(), || walk.path())?;
        }
    }
    Ok(())
}

impl<'a> Walk<'a> {
    /// Goes past the next string that is a value, and gives it as it is written.
    fn next_text(&mut self) -> Option<&'a [u8]> {
        while self.steps.len() <= DEEPEST {
            match (self.rest.split_off_first()?, self.steps.last_mut()) {
                (b'{', _) => self.steps.push(Step::Field(None)),
                (b'[', _) => self.steps.push(Step::Entry(0)),
                (b'}' | b']', _) => drop(self.steps.pop()),
                (b',', Some(Step::Entry(index))) => *index += 1,
                (b',', Some(Step::Field(name))) => *name = None,
                (b'"', Some(Step::Field(name @ None))) => *name = Some(string(&mut self.rest)),
                (b'"', _) => return Some(string(&mut self.rest)),
                _ => {}
            }
        }
        None
    }

    fn path(&self) -> String {
        let written = self.steps.iter().map(|step| match step {
            Step::Field(Some(name)) => {
                format!(".{}", shortened(&String::from_utf8_lossy(name), 100))
            }
            Step::Field(None) => String::new(),
            Step::Entry(index) => format!("[{index}]"),
        });
        written.collect::<String>().trim_start_matches('.').to_owned()
    }
}

/// Takes the rest of a string whose first quote is taken.
fn string<'a>(rest: &mut &'a [u8]) -> &'a [u8] {
    let mut is_escaped = false;
    let end = rest.iter().position(|&byte| {
        let ends = byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        ends
    });
    let (text, after) = rest.split_at(end.unwrap_or(rest.len()));
    *rest = after.get(1..).unwrap_or_default();
    text
}
