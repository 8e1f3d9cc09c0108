//! Reading and writing files.

use encoding_rs::{Encoding, UTF_8};
use std::io::Read;
use std::path::Path;
use watari::network::import::declared_encoding;
use watari::scenario::link;
use watari::{Diagnostic, Result, Scenario, limits};

pub fn scenario(file: &str) -> Result<Scenario> {
    if link::is_link(file) && !Path::new(file).exists() {
        link::decode(file)
    } else {
        let text = decoded(&bytes(file)?, UTF_8, file, "Save the scenario as UTF-8.")?;
        Scenario::read(&text).map_err(|error| match watari::import::is_workflow(&text) {
            true => {
                Diagnostic::new(file, "this is a workflow", "Give it to `watari import` first.")
            }
            false => error,
        })
    }
}

/// How a user's file is written.
#[derive(clap::Args)]
pub struct TextOptions {
    /// What parts a table's cells
    #[arg(long, value_parser = ["comma", "semicolon", "tab", "pipe", "colon", "space", "aligned"])]
    pub separator: Option<String>,
    /// The decimal mark, for numbers such as 1.150
    #[arg(long, value_parser = ["point", "comma"])]
    pub decimal: Option<String>,
    /// Such as shift_jis or windows-1252 [default: what XML declares, or UTF-8]
    #[arg(long)]
    encoding: Option<String>,
}

impl TextOptions {
    pub fn read(&self, file: &str) -> Result<String> {
        let bytes = bytes(file)?;
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
        let name = self.encoding.as_deref().or(declared_encoding(&start)).unwrap_or("utf-8");
        let encoding = Encoding::for_label_no_replacement(name.as_bytes()).ok_or_else(|| {
            let known = ["utf-8", "utf-16le", "windows-1252", "shift_jis", "euc-kr", "gbk"];
            Diagnostic::unknown("--encoding", "encoding", name, &known)
        })?;
        let hint = "Name its encoding, as in --encoding windows-1252 or --encoding shift_jis. \
            Unpack an archive, and save a workbook as CSV.";
        decoded(&bytes, encoding, file, hint)
    }
}

/// A byte-order mark overrules `encoding`.
fn decoded(bytes: &[u8], encoding: &'static Encoding, file: &str, hint: &str) -> Result<String> {
    let (text, used, is_damaged) = encoding.decode(bytes);
    if is_damaged {
        let line = text.split('\u{fffd}').next().unwrap_or_default().matches('\n').count() + 1;
        let cause = format!("this is not {} text", used.name());
        return Err(Diagnostic::new(format!("{file}, line {line}"), cause, hint));
    }
    Ok(text.into_owned())
}

/// What is in a file, or in standard input for `-`.
fn bytes(file: &str) -> Result<Vec<u8>> {
    let unreadable =
        |error: std::io::Error| Diagnostic::new(file, error.to_string(), "Check the file's name.");
    let source: Box<dyn Read> = match file {
        "-" => Box::new(std::io::stdin()),
        _ => Box::new(std::fs::File::open(file).map_err(unreadable)?),
    };
    let mut bytes = Vec::new();
    source.take(limits::FILE_BYTES.most as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    limits::FILE_BYTES.check(file, bytes.len())?;
    Ok(bytes)
}

pub fn write_svg(path: &Path, svg: &str) -> Result<()> {
    let place = path.display().to_string();
    if path.extension().is_some_and(|kind| !kind.eq_ignore_ascii_case("svg")) {
        return Err(Diagnostic::new(
            place,
            "plot writes only SVG",
            "End the name in .svg; the page exports PNG.",
        ));
    }
    std::fs::write(path, svg)
        .map_err(|error| Diagnostic::new(place, error.to_string(), "Check that the folder exists."))
}
