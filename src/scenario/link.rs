//! A Scenario in a URL fragment: `#v1.`, the zlib stream of its JSON in base64url, and a `w`.
//!
//! zlib's stream knows where it ends, and its checksum catches damage. The last letter keeps chat
//! apps from trimming a `-` or `_`.

use super::{Scenario, VERSION};
use crate::{Diagnostic, Result, limits};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

/// Chat apps cut links past about this many characters.
pub const LONG: usize = 2000;
/// How every zlib stream starts, in base64.
const ZLIB: char = 'e';
const END: char = 'w';

impl Scenario {
    /// Reads a scenario's JSON, or a link.
    pub fn read(text: &str) -> Result<Self> {
        if is_link(text) { decode(text) } else { Self::from_json(text) }
    }
}

pub fn encode(scenario: &Scenario) -> Result<String> {
    let json = scenario.to_json();
    limits::LINK_BYTES.check("link", json.len())?;
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 6);
    Ok(format!("#v{VERSION}.{}{END}", URL_SAFE_NO_PAD.encode(packed)))
}

/// The whole link, given the address of a Watari page or any link to it.
pub fn at(base: &str, scenario: &Scenario) -> Result<String> {
    Ok(format!("{}{}", base.split('#').next().unwrap_or_default(), encode(scenario)?))
}

/// Whether `text` is meant as a link: a fragment or a whole URL, alone or in a mail.
pub fn is_link(text: &str) -> bool {
    starts_as_link(text) || holds_link(text)
}

/// Whether `text` has a Watari link, sound or not, and is no data file that merely cites one.
pub(super) fn holds_link(text: &str) -> bool {
    if text.trim_start().starts_with('{') || !(text.contains('#') || text.contains("%23")) {
        return false;
    }
    let found = fragment(&unwrapped(text)).map(|(_, body)| body.starts_with(ZLIB));
    found.is_some_and(|is_packed| is_packed || starts_as_link(text)) && !is_data(text)
}

fn starts_as_link(text: &str) -> bool {
    let text = text.trim_start_matches(|c| is_from_mail(c) || ['<', '(', '"'].contains(&c));
    ["#", "%23", "http:", "https:", "file:", "http%3", "https%3"]
        .iter()
        .any(|start| text.starts_with(start))
}

/// Data has brackets or tags around it, a comment that cites the link, or rows. Prose has none.
fn is_data(text: &str) -> bool {
    let is_citation = |line: &str| {
        ["# ", "#http", "//", "% "].iter().any(|mark| line.starts_with(mark)) && line.contains("#v")
    };
    let lines = || text.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with('>'));
    let is_nested = text.contains("</")
        || text.trim_end().ends_with(['}', ']'])
            && (text.contains("graph") || text.trim_start().starts_with('['));
    is_nested
        || lines().count() > 1 && lines().any(is_citation)
        || lines().zip(lines().skip(1)).any(|(above, below)| are_rows(above, below))
}

/// Rows are equally wide. Unless separators make them plain, they also share a host or a number.
fn are_rows(above: &str, below: &str) -> bool {
    const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
    fn cells(line: &str) -> Vec<&str> {
        let separators: &[char] = if line.contains(SEPARATORS) { &SEPARATORS } else { &[' '] };
        line.split(separators).map(str::trim).filter(|cell| !cell.is_empty()).collect()
    }
    let is_tight = |line: &str| {
        line.split(SEPARATORS).skip(1).any(|cell| cell.starts_with(|c: char| c != ' '))
    };
    let (upper, lower) = (cells(above), cells(below));
    let is_terse = upper.len() <= 4 || upper.iter().skip(1).all(|it| it.parse::<f64>().is_ok());
    let share_a_cell = || upper.iter().take(4).any(|cell| lower.contains(cell));
    upper.len() > 1
        && upper.len() == lower.len()
        && (is_tight(above) && is_tight(below) || is_terse && share_a_cell())
}

/// Mail programs wrap long lines, and start each quoted line with `>`.
fn is_from_mail(c: char) -> bool {
    c.is_whitespace() || c == '>'
}

fn unwrapped(text: &str) -> String {
    percent_encoding::percent_decode_str(text).decode_utf8_lossy().split(is_from_mail).collect()
}

/// The first link's version, and all that follows it. Something like `#v1.2` gives way to a real one.
fn fragment(text: &str) -> Option<(u32, &str)> {
    let mut found = text.split("#v").skip(1).filter_map(|rest| {
        let (version, body) = rest.split_once('.').unwrap_or((rest, ""));
        Some((version.parse().ok()?, body))
    });
    found.clone().find(|(_, body)| body.starts_with(ZLIB)).or_else(|| found.next())
}

pub fn decode(link: &str) -> Result<Scenario> {
    Scenario::from_json(&unpack(link)?)
}

/// The JSON in a link, whether or not it is a sound scenario.
pub fn unpack(link: &str) -> Result<String> {
    let damaged = |cause: &str| {
        Diagnostic::new(
            "link",
            cause,
            "Copy the whole link again, or ask for the scenario as a file.",
        )
    };
    limits::FILE_BYTES.check("link", link.len())?;
    let link = unwrapped(link);
    if !link.contains('#') {
        return Err(damaged("there is no #… part, which holds the scenario"));
    }
    let (version, rest) = fragment(&link)
        .ok_or_else(|| damaged("this is not a Watari link, which starts with #v1."))?;
    if version > VERSION {
        let cause = format!(
            "this link is format version {version}, and this Watari reads version {VERSION}"
        );
        return Err(Diagnostic::new("link", cause, "Open it in a newer Watari."));
    }
    let cut = || damaged("the link is cut short or damaged");
    // The words after a link run on from it once lines are joined. They decode to bytes past the
    // stream's end, which are never read.
    let mut runs = rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_');
    let run = runs.next().filter(|_| version == VERSION);
    let (body, _) = run.and_then(|run| run.rsplit_once(END)).ok_or_else(cut)?;
    let filler = &"AAA"[..body.len().next_multiple_of(4) - body.len()];
    let packed = URL_SAFE_NO_PAD.decode([body, filler].concat()).map_err(|_| cut())?;
    let json =
        decompress_to_vec_zlib_with_limit(&packed, limits::LINK_BYTES.most).map_err(|error| {
            match error.status {
                TINFLStatus::HasMoreOutput => limits::LINK_BYTES.exceeded("link"),
                _ => cut(),
            }
        })?;
    String::from_utf8(json).map_err(|_| cut())
}
