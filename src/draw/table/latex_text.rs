//! Any text as LaTeX that prints it.

use crate::draw::paint::printable;

/// Signs that pdfLaTeX would refuse, or take from a font that not every installation has.
const SIGNS: [(char, &str); 17] = [
    ('−', "-"),
    ('±', r"\pm"),
    ('×', r"\times"),
    ('÷', r"\div"),
    ('≤', r"\leq"),
    ('≥', r"\geq"),
    ('≈', r"\approx"),
    ('≠', r"\neq"),
    ('∞', r"\infty"),
    ('→', r"\rightarrow"),
    ('←', r"\leftarrow"),
    ('↔', r"\leftrightarrow"),
    ('′', "'"),
    ('·', r"\cdot"),
    ('µ', r"\mu"),
    ('‹', r"\langle"),
    ('›', r"\rangle"),
];
/// From α on. TeX writes an omicron as an o.
const GREEK: &str = "\\alpha \\beta \\gamma \\delta \\epsilon \\zeta \\eta \\theta \\iota \\kappa \
    \\lambda \\mu \\nu \\xi o \\pi \\rho \\varsigma \\sigma \\tau \\upsilon \\phi \\chi \\psi \\omega";

pub fn escaped(text: &str) -> String {
    let letters: Vec<char> = printable(text).trim().chars().collect();
    let mut latex = String::new();
    for (at, &letter) in letters.iter().enumerate() {
        let before = at.checked_sub(1).map(|at| letters[at]);
        let after = letters.get(at + 1).copied();
        if let Some(sign) = sign(letter, before, after) {
            latex.extend(["$", sign, "$"]);
            continue;
        }
        match letter {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => latex.extend(['\\', letter]),
            '\\' => latex += r"\textbackslash{}",
            '~' => latex += r"\textasciitilde{}",
            '^' => latex += r"\textasciicircum{}",
            '`' => latex += r"\textasciigrave{}",
            '<' => latex += r"\textless{}",
            '>' => latex += r"\textgreater{}",
            '|' => latex += r"\textbar{}",
            // The usual text font has no straight one, and babel may make it a command.
            '"' => latex += r"\texttt{\char34}",
            // The end of the row before would take these for its options.
            '[' | '*' if at == 0 => latex.extend(['{', letter, '}']),
            // A font would join such a pair into a dash or a quotation mark.
            '-' | '\'' | ',' if before == Some(letter) => {
                latex.extend([r"\kern0pt", &letter.to_string()])
            }
            '!' | '?' if after == Some('‘') => latex.extend([&letter.to_string(), r"\kern0pt "]),
            _ if letter.is_whitespace() => latex.push(' '),
            _ => latex.push(letter),
        }
    }
    latex
}

/// What to write in maths mode instead, if anything.
fn sign(letter: char, before: Option<char>, after: Option<char>) -> Option<&'static str> {
    let is_greek = |letter: Option<char>| matches!(letter, Some('\u{370}'..='\u{3ff}'));
    match letter {
        '-' if before.is_none() && after.is_some_and(|next| next.is_ascii_digit()) => Some("-"),
        // Alone it is a symbol; a Greek word is text.
        'α'..='ω' if !is_greek(before) && !is_greek(after) => {
            GREEK.split(' ').nth(letter as usize - 'α' as usize)
        }
        _ => SIGNS.iter().find(|sign| sign.0 == letter).map(|sign| sign.1),
    }
}

/// What a document needs for the letters that `escaped` has left as they were, if anything.
pub fn needs(latex: &str) -> Option<&'static str> {
    let is_latin = |letter: char| letter < '\u{180}' || "ȘșȚț‘’“”„–—…€".contains(letter);
    if !latex.chars().all(is_latin) || latex.contains(|letter| "ĦħĸĿŀŉŦŧſ".contains(letter))
    {
        Some("Some names need LuaLaTeX or XeLaTeX, and a font that has their letters.")
    } else if latex.contains(|letter| "ĄąĘęĮįŲųÐðĐđÞþŊŋ«»„".contains(letter)) {
        Some(r"With pdfLaTeX, some names need \usepackage[T1]{fontenc}.")
    } else {
        None
    }
}
