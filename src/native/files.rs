//! Reading the user's files.

use super::Spelling;
use crate::network::import::declared_encoding;
use crate::scenario::link;
use crate::{Diagnostic, Result, Scenario, import, limits};
use encoding_rs::{Encoding, UTF_8};
use std::io::Read;
use std::path::Path;

/// The scenario in a file, or in the link that stands in place of a file's name.
pub fn scenario(file: &Path, spelling: &Spelling) -> Result<Scenario> {
    let name = &*file.to_string_lossy();
    if link::is_link(name) && !file.exists() {
        return link::decode(name);
    }
    let text = decoded(&bytes(file)?, UTF_8, name, "Save the scenario as UTF-8.")?;
    scenario_in(&text, name, spelling)
}

/// The scenario in a text, which errors call `name`.
pub fn scenario_in(text: &str, name: &str, spelling: &Spelling) -> Result<Scenario> {
    Scenario::read(text).map_err(|error| match import::is_workflow(text) {
        true => {
            let hint = format!("Give it to {} first.", spelling.importer);
            Diagnostic::new(name, "this is a workflow", hint)
        }
        false => error,
    })
}

/// A data file's text. With no `encoding`, it is in the one that XML declares, or else UTF-8.
pub fn text(file: &Path, encoding: Option<&str>, spelling: &Spelling) -> Result<String> {
    text_in(&bytes(file)?, &file.to_string_lossy(), encoding, spelling)
}

/// As [`text`], for bytes that errors call `name`.
pub fn text_in(
    bytes: &[u8],
    name: &str,
    encoding: Option<&str>,
    spelling: &Spelling,
) -> Result<String> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
    let label = encoding.or(declared_encoding(&start)).unwrap_or("utf-8");
    let encoding = Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        let known = ["utf-8", "utf-16le", "windows-1252", "shift_jis", "euc-kr", "gbk"];
        Diagnostic::unknown((spelling.option)("encoding"), "encoding", label, &known)
    })?;
    let [western, japanese] =
        ["windows-1252", "shift_jis"].map(|label| (spelling.setting)("encoding", label));
    let hint = format!(
        "Name its encoding, as in {western} or {japanese}. \
        Unpack an archive, and save a workbook as CSV."
    );
    decoded(bytes, encoding, name, &hint)
}

/// A byte-order mark overrules `encoding`.
fn decoded(bytes: &[u8], encoding: &'static Encoding, name: &str, hint: &str) -> Result<String> {
    let (text, used, is_damaged) = encoding.decode(bytes);
    if is_damaged {
        let line = text.split('\u{fffd}').next().unwrap_or_default().matches('\n').count() + 1;
        let cause = format!("this is not {} text", used.name());
        return Err(Diagnostic::new(format!("{name}, line {line}"), cause, hint));
    }
    Ok(text.into_owned())
}

/// What is in a file, or in standard input for `-`.
fn bytes(file: &Path) -> Result<Vec<u8>> {
    let name = &*file.to_string_lossy();
    let unreadable =
        |error: std::io::Error| Diagnostic::new(name, error.to_string(), "Check the file's name.");
    let source: Box<dyn Read> = match name {
        "-" => Box::new(std::io::stdin()),
        _ => Box::new(std::fs::File::open(file).map_err(unreadable)?),
    };
    let mut bytes = Vec::new();
    source.take(limits::FILE_BYTES.most as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    limits::FILE_BYTES.check(name, bytes.len())?;
    Ok(bytes)
}
