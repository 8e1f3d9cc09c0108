//! Numbers and lists as people read them.

/// `1234567` as `1,234,567`.
pub fn grouped(count: usize) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

/// `1 host`, `2 hosts`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// `a, b and c`, naming at most `most` and counting the rest.
pub fn listed<'a>(names: impl IntoIterator<Item = &'a str>, most: usize) -> String {
    list(names.into_iter().collect(), most)
}

/// Not generic, so that the page has one copy of it.
fn list(names: Vec<&str>, most: usize) -> String {
    let rest = format!("{} more", grouped(names.len().saturating_sub(most)));
    let mut names = names;
    if names.len() > most {
        names.truncate(most);
        names.push(&rest);
    }
    match names.split_last() {
        Some((last, [])) => (*last).to_owned(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
        None => String::new(),
    }
}

/// A paragraph of those sentences that are there.
pub fn sentences(sentences: &[Option<String>]) -> String {
    sentences.iter().flatten().map(String::as_str).collect::<Vec<_>>().join(" ")
}

/// At most `most` letters. A short ending in brackets stays, since it tells namesakes apart.
pub fn shortened(text: &str, most: usize) -> String {
    if text.chars().nth(most).is_none() {
        return text.to_owned();
    }
    let bracketed = text.rfind(" (").filter(|_| text.ends_with(')')).map(|at| &text[at..]);
    let ending = bracketed.filter(|ending| ending.chars().count() + 3 <= most).unwrap_or("");
    let kept = most.saturating_sub(1 + ending.chars().count());
    format!("{}…{ending}", text.chars().take(kept).collect::<String>())
}

/// With a capital first. Any first letter but an ASCII one stays as it is.
pub fn capital(text: &str) -> String {
    let mut text = text.to_owned();
    text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    text
}

/// A user's name or value inside a message.
pub fn quoted(name: &str) -> String {
    format!("\"{}\"", shortened(name, 40))
}

/// A value with as many decimals as suit numbers of the size of `scale`: two for the paper's.
pub fn fixed(value: f64, scale: f64) -> String {
    let scale = if scale == 0.0 { 1.0 } else { scale.abs() };
    if !(1e-4..1e9).contains(&scale) && value != 0.0 {
        return format!("{value:.3e}");
    }
    let decimals = match scale {
        1e4.. => 0,
        1e3.. => 1,
        1.0.. => 2,
        _ => (2.0 - libm::log10(scale).floor()) as usize,
    };
    unsigned_zero(format!("{value:.decimals$}"))
}

/// A value to about four digits, with no trailing zeros.
pub fn plain(value: f64) -> String {
    let text = fixed(value, value);
    let (digits, exponent) = text.split_at(text.find('e').unwrap_or(text.len()));
    match digits.contains('.') {
        true => format!("{}{exponent}", digits.trim_end_matches('0').trim_end_matches('.')),
        false => text,
    }
}

/// A share such as `0.125` as `12.5%`.
pub fn percent(share: f64, decimals: usize) -> String {
    unsigned_zero(format!("{:.decimals$}", share * 100.0)) + "%"
}

/// As `percent`, with more decimals where those would round it to 0% or 100% and it is neither.
pub fn faithful_percent(share: f64, decimals: usize) -> String {
    percent(share, faithful_decimals(share, decimals))
}

/// The decimals that `faithful_percent` gives.
pub fn faithful_decimals(share: f64, decimals: usize) -> usize {
    let margin = 100.0 * share.abs().min((1.0 - share).abs());
    let needed = if margin > 1e-9 { -libm::log10(1.99 * margin).floor() } else { 0.0 };
    decimals.max(needed as usize)
}

/// A change such as `0.125` as `+12.5%`.
pub fn signed_percent(share: f64, decimals: usize) -> String {
    let text = percent(share, decimals);
    text.strip_prefix('-').map_or_else(|| format!("+{text}"), |size| format!("−{size}"))
}

fn unsigned_zero(text: String) -> String {
    match text.strip_prefix('-') {
        Some(size) if size.chars().all(|c| matches!(c, '0' | '.')) => size.to_owned(),
        _ => text,
    }
}
