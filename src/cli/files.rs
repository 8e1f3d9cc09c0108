//! Reading and writing files.

use std::io::Read;
use std::path::Path;
use watari::scenario::link;
use watari::{Diagnostic, Result, Scenario, limits};

pub fn scenario(file: &str) -> Result<Scenario> {
    if link::is_link(file) && !Path::new(file).exists() {
        link::decode(file)
    } else {
        Scenario::read(&text(file)?)
    }
}

/// The text of a file, or of standard input for `-`.
pub fn text(file: &str) -> Result<String> {
    let unreadable =
        |error: std::io::Error| Diagnostic::new(file, error.to_string(), "Check the file's name.");
    let source: Box<dyn Read> = match file {
        "-" => Box::new(std::io::stdin()),
        _ => Box::new(std::fs::File::open(file).map_err(unreadable)?),
    };
    let mut bytes = Vec::new();
    source.take(limits::FILE_BYTES.most as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    limits::FILE_BYTES.check(file, bytes.len())?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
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
