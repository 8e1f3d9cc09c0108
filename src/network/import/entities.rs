//! Character references: `&amp;`, `&#252;`, `&Eacute;`.
//!
//! GML names only Latin-1's letters. The crates for this carry all 2,000 of HTML's names.

use std::borrow::Cow;

/// U+00A0 to U+00FF.
const LATIN_1: &str = "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy \
    reg macr deg plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 \
    frac34 iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml \
    Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave \
    Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil \
    egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml \
    divide oslash ugrave uacute ucirc uuml yacute thorn yuml";
const OTHERS: (&str, &str) = (
    "amp lt gt quot apos ndash mdash lsquo rsquo euro Scaron scaron OElig oelig",
    "&<>\"'–—‘’€ŠšŒœ",
);

/// Replaces the references that it knows, and leaves any other `&` as it is.
pub fn decoded(text: &str) -> Cow<'_, str> {
    let Some((start, rest)) = text.split_once('&') else { return text.into() };
    let mut plain = start.to_owned();
    for part in rest.split('&') {
        match part.split_once(';').and_then(|(name, after)| Some((letter(name)?, after))) {
            Some((letter, after)) => plain.extend([letter].into_iter().chain(after.chars())),
            None => plain.extend(["&", part]),
        }
    }
    plain.into()
}

/// The words of an HTML label.
pub fn without_tags(html: &str) -> String {
    let mut parts = html.split('<');
    let mut words = parts.next().unwrap_or_default().to_owned();
    for (tag, text) in parts.map(|part| part.split_once('>').unwrap_or(("", part))) {
        let name = tag.trim_start_matches('/').split([' ', '/']).next().unwrap_or_default();
        let breaks = ["br", "td", "p", "div"].iter().any(|block| name.eq_ignore_ascii_case(block));
        words.extend([if breaks { " " } else { "" }, text]);
    }
    decoded(&words).into_owned()
}

/// yEd's labels are HTML if they begin by saying so.
pub fn label_text(label: &str) -> Cow<'_, str> {
    if label.starts_with("<html>") { without_tags(label).into() } else { label.into() }
}

fn letter(name: &str) -> Option<char> {
    if let Some(number) = name.strip_prefix('#') {
        let hex = number.strip_prefix(['x', 'X']);
        let code = u32::from_str_radix(hex.unwrap_or(number), if hex.is_some() { 16 } else { 10 });
        return char::from_u32(code.ok()?);
    }
    let others = OTHERS.0.split(' ').zip(OTHERS.1.chars());
    let mut known = others.chain(LATIN_1.split(' ').zip('\u{a0}'..));
    known.find(|(known, _)| *known == name).map(|(_, letter)| letter)
}
