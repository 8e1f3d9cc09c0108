//! Text that is written as HTML: character references and tags.

use std::borrow::Cow;

/// Works out `&amp;`, `&#252;` and `&Eacute;`, and leaves any other `&` as it is.
pub use htmlize::unescape_attribute as decoded;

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
