//! Right-to-left names in labels that read from the left.

/// Unseen, and counts as a left-to-right letter.
pub const LEFT_TO_RIGHT_MARK: char = '\u{200e}';

/// Unicode's blocks for such scripts, and its marks that turn text that way.
pub fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'
        | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}'
        | '\u{200f}' | '\u{202b}' | '\u{202e}' | '\u{2067}')
}

/// Marks where such a name ends. It would otherwise take the number after it to its other side, or
/// change places with the next name while the arrow between them stays.
pub fn kept_in_order(label: String) -> String {
    if !label.contains(is_right_to_left) {
        return label;
    }
    let mut marked = String::new();
    for (at, letter) in label.char_indices() {
        let rest = &label[at..];
        let clause = rest.strip_prefix(", ").or(rest.strip_prefix(": "));
        if rest.starts_with(" → ") || clause.is_some_and(|it| !it.starts_with(is_right_to_left)) {
            marked.push(LEFT_TO_RIGHT_MARK);
        }
        marked.push(letter);
    }
    marked
}

/// The letters from left to right, near enough for a PDF viewer to turn them back.
pub fn as_seen(text: &str) -> String {
    let mut letters: Vec<char> = text.chars().filter(|&it| it != LEFT_TO_RIGHT_MARK).collect();
    for phrase in letters.split_mut(|&letter| letter != ' ' && !is_right_to_left(letter)) {
        let first = phrase.iter().position(|&letter| letter != ' ');
        if let Some((first, last)) = first.zip(phrase.iter().rposition(|&letter| letter != ' ')) {
            phrase[first..=last].reverse();
        }
    }
    letters.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use unicode_bidi::{Level, ParagraphBidiInfo};

    #[test]
    fn a_label_keeps_its_order_under_unicodes_own_algorithm() {
        for (label, seen) in [
            ("بت, 12%", "تب, 12%"),
            ("אב גד: $5", "דג בא: $5"),
            ("אב → גד", "בא → דג"),
            ("to אב, then  b", "to בא, then  b"),
        ] {
            let marked = kept_in_order(label.to_owned());
            let order = ParagraphBidiInfo::new(&marked, Some(Level::ltr()));
            assert_eq!(order.reorder_line(0..marked.len()).replace(LEFT_TO_RIGHT_MARK, ""), seen);
            assert_eq!(as_seen(&marked), seen);
        }
    }
}
