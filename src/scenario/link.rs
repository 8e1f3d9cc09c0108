//! A Scenario in a URL fragment: `#v1.`, the zlib stream of its JSON in base64url, and a `w`.
//!
//! zlib's checksum catches damage. The last letter keeps chat apps from trimming a `-` or `_`.

use super::{Scenario, VERSION};
use crate::{Diagnostic, Result, limits};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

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

/// Whether `text` is meant as a link: a fragment or a whole URL, even inside brackets or quoted.
pub fn is_link(text: &str) -> bool {
    let text = text.trim_start_matches(|c| is_from_mail(c) || ['<', '(', '"'].contains(&c));
    ["#", "%23", "http:", "https:", "file:", "http%3", "https%3"]
        .iter()
        .any(|start| text.starts_with(start))
}

/// Mail programs wrap long lines, and start each quoted line with `>`.
fn is_from_mail(c: char) -> bool {
    c.is_whitespace() || c == '>'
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
    let link = percent_encoding::percent_decode_str(link).decode_utf8_lossy();
    let (_, fragment) = link
        .rsplit_once('#')
        .ok_or_else(|| damaged("there is no #… part, which holds the scenario"))?;
    // Trackers add a query to a link, and sentences put punctuation after it.
    let fragment = fragment.split(['?', '&']).next().unwrap_or_default();
    let fragment: String = fragment.split(is_from_mail).collect();
    let fragment = fragment.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
    let (version, body) = (fragment.strip_prefix('v').and_then(|rest| rest.split_once('.')))
        .and_then(|(version, body)| Some((version.parse::<u32>().ok()?, body)))
        .ok_or_else(|| damaged("this is not a Watari link, which starts with #v1."))?;
    if version > VERSION {
        let cause = format!(
            "this link is format version {version}, and this Watari reads version {VERSION}"
        );
        return Err(Diagnostic::new("link", cause, "Open it in a newer Watari."));
    }
    let cut = || damaged("the link is cut short or damaged");
    let body = body.strip_suffix(END).filter(|_| version == VERSION).ok_or_else(cut)?;
    let packed = URL_SAFE_NO_PAD.decode(body).map_err(|_| cut())?;
    let json =
        decompress_to_vec_zlib_with_limit(&packed, limits::LINK_BYTES.most).map_err(|error| {
            match error.status {
                TINFLStatus::HasMoreOutput => limits::LINK_BYTES.exceeded("link"),
                _ => cut(),
            }
        })?;
    String::from_utf8(json).map_err(|_| cut())
}
