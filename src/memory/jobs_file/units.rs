//! Times to seconds and sizes to GB, in decimal, so that 950 ms against 1 s stays on the threshold.

use crate::memory::decimal::Decimal;

/// Digits and a power of ten.
pub type Factor = (u128, i32);
/// Each unit's spellings, and its factor.
pub type Units = &'static [(&'static str, Factor)];

pub const ONE: Factor = (1, 0);

pub const TIME: Units = &[
    ("ns", (1, -9)),
    ("us µs μs", (1, -6)),
    ("ms msec millisecond milliseconds", (1, -3)),
    ("s sec secs second seconds 秒", ONE),
    ("min mins minute minutes 分", (60, 0)),
    ("h hr hrs hour hours", (3600, 0)),
    ("d day days", (86_400, 0)),
];

/// Memory is sold in powers of 1,024, whether or not it is written with an `i`.
pub const SIZE: Units = &[
    ("bytes b", (931_322_574_615_478_515_625, -30)),
    ("kb kib k", (95_367_431_640_625, -20)),
    ("mb mib m", (9_765_625, -10)),
    ("gb gib g", ONE),
    ("tb tib t", (1024, 0)),
];

pub const RATIO: Units = &[("x × ratio factor", ONE)];

pub fn factor(units: Units, unit: &str) -> Option<Factor> {
    let is_it = |names: &str| names.split(' ').any(|name| name.eq_ignore_ascii_case(unit));
    units.iter().find(|(names, _)| is_it(names)).map(|&(_, factor)| factor)
}

pub fn hint(units: Units) -> String {
    let names: Vec<&str> = units.iter().filter_map(|(names, _)| names.split(' ').next()).collect();
    match names.is_empty() {
        true => "Write the number alone.".to_owned(),
        false => format!("Use one of {}.", names.join(", ")),
    }
}

pub fn convert(value: f64, (digits, exponent): Factor) -> f64 {
    if (digits, exponent) == ONE || !value.is_finite() {
        return value;
    }
    let size = Decimal::of(value.abs());
    let product = u128::from(size.digits) * digits;
    format!("{product}e{}", size.exponent + exponent).parse().unwrap_or(f64::NAN).copysign(value)
}

fn whole(text: &str) -> Option<i64> {
    text.bytes()
        .all(|byte| byte.is_ascii_digit())
        .then(|| text.parse::<u32>().ok().map(i64::from))?
}

/// The seconds in `h:mm:ss.f`, after days as in Slurm's `2-01:30:00`. A bare `1:30` is ambiguous.
pub fn clock(text: &str) -> Option<f64> {
    let (days, time) = text.split_once('-').unwrap_or(("0", text));
    let (time, fraction) = time.split_once(['.', ',']).unwrap_or((time, "0"));
    let parts: Vec<i64> = time.split(':').map(whole).collect::<Option<_>>()?;
    let [hours, minutes @ ..60, seconds @ ..60] = parts[..] else { return None };
    whole(fraction)?;
    let total = ((whole(days)? * 24 + hours) * 60 + minutes) * 60 + seconds;
    format!("{total}.{fraction}").parse().ok()
}
