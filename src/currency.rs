//! Signs of money.

/// `$`, `£`, `¥`, or one of Unicode's Currency Symbols, such as `€` and `₹`.
pub fn is_sign(c: char) -> bool {
    matches!(c, '$' | '£' | '¥' | '￥' | '\u{20a0}'..='\u{20bf}')
}

/// Whether a unit is such as `€` or `US$`.
pub fn is_currency(unit: &str) -> bool {
    let sign = unit.trim_start_matches(|letter: char| letter.is_ascii_uppercase());
    sign.strip_prefix(is_sign) == Some("")
}

/// Whether a unit is a sign, or the code of one of the commonest.
pub fn is_money(unit: &str) -> bool {
    let mut codes = ["$", "€", "£", "¥"].into_iter().filter_map(code);
    is_currency(unit) || codes.any(|code| code.eq_ignore_ascii_case(unit))
}

/// The code that may stand for one of the commonest signs.
pub fn code(sign: &str) -> Option<&'static str> {
    match sign {
        "$" => Some("USD"),
        "€" => Some("EUR"),
        "£" => Some("GBP"),
        "¥" => Some("JPY"),
        _ => None,
    }
}
