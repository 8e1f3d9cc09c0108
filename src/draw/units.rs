//! Costs and sizes with the scenario's units: `$1,820.40`, `12.50 credits`, `600 GB`.

use crate::currency::is_currency;
use crate::order::ascending;
use crate::scenario::Units;
use crate::words::{fixed, grouped, plain};

/// The least cost that is worth more decimals than its neighbours have.
const LEAST: f64 = 1e-4;

/// Writes costs that are read together, so that all have the same decimals.
#[derive(Clone, Copy)]
pub struct Money<'a> {
    unit: Option<&'a str>,
    /// A number whose size sets the decimals.
    scale: f64,
}

impl<'a> Money<'a> {
    /// For costs of about the size of `scale`.
    pub fn new(units: &'a Units, scale: f64) -> Self {
        let unit = given(&units.cost);
        // Dollars come with cents or without, never with tenths.
        let has_cents = unit.is_some_and(is_currency) && (1.0..1e4).contains(&scale);
        Self { unit, scale: if has_cents { 1.0 } else { scale } }
    }

    pub fn text(self, cost: f64) -> String {
        with_unit(&self.digits(cost), self.unit)
    }

    /// Without the unit, for under a `heading`.
    pub fn number(self, cost: f64) -> String {
        let number = self.digits(cost);
        if self.unit.is_some() { with_commas(&number) } else { number }
    }

    /// As `text`, but a cost too small for the decimals gets more, and so does not read as free.
    pub fn nonzero(self, cost: f64) -> String {
        match self.hides(cost) {
            false => self.text(cost),
            true if cost.abs() >= LEAST => with_unit(&plain(cost), self.unit),
            true => format!("under {}", with_unit(&self.ceiling(), self.unit)),
        }
    }

    /// As `nonzero`, for under a `heading`.
    pub fn nonzero_number(self, cost: f64) -> String {
        match self.hides(cost) {
            false => self.number(cost),
            true if cost.abs() >= LEAST => plain(cost),
            true => format!("<{}", self.ceiling()),
        }
    }

    /// The least cost above 0 that these decimals can write.
    pub fn least(self) -> f64 {
        self.step(self.scale)
    }

    /// What a hidden cost below `LEAST` is less than.
    fn ceiling(self) -> String {
        if self.least() < LEAST { self.digits(self.least()) } else { plain(LEAST) }
    }

    /// Nobody writes small change with an exponent.
    fn digits(self, cost: f64) -> String {
        if self.unit.is_some_and(is_currency) && (1e-12..LEAST).contains(&self.scale) {
            let decimals = (2.0 - libm::log10(self.scale).floor()) as usize;
            return format!("{cost:.decimals$}");
        }
        fixed(cost, self.scale)
    }

    pub fn hides(self, cost: f64) -> bool {
        cost != 0.0 && self.rounded(cost) == 0.0
    }

    /// The greatest cost that can be written and is not above this one, as suits a lower bound.
    pub fn floor(self, cost: f64) -> f64 {
        let rounded = self.rounded(cost);
        if rounded > cost { rounded - self.step(cost) } else { rounded }
    }

    /// The parts, each rounded up or down so that as written they add up to their sum as written.
    pub fn parts(self, parts: &[f64]) -> Vec<f64> {
        let total: f64 = parts.iter().sum();
        let step = self.step(total);
        let mut steps: Vec<f64> = parts.iter().map(|part| (part / step).floor()).collect();
        let missing = (self.rounded(total) / step - steps.iter().sum::<f64>()).round();
        let nearest_first =
            ascending(parts.iter().zip(&steps).map(|(part, whole)| whole - part / step));
        nearest_first.iter().take(missing as usize).for_each(|&part| steps[part] += 1.0);
        steps.iter().map(|steps| steps * step).collect()
    }

    /// `Cost ($)`.
    pub fn heading(self, name: &str) -> String {
        heading(name, self.unit)
    }

    fn rounded(self, cost: f64) -> f64 {
        self.digits(cost).parse().unwrap_or(cost)
    }

    /// What the last digit of this cost is worth.
    fn step(self, cost: f64) -> f64 {
        let text = self.digits(cost);
        let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
        let decimals = digits.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        libm::pow(10.0, exponent.parse().unwrap_or(0.0) - decimals as f64)
    }
}

/// `600 GB`, or `600`.
pub fn size(units: &Units, size: f64) -> String {
    with_unit(&plain(size), given(&units.size))
}

/// `Size (GB)`.
pub fn size_heading(units: &Units, name: &str) -> String {
    heading(name, given(&units.size))
}

fn heading(name: &str, unit: Option<&str>) -> String {
    unit.map_or_else(|| name.to_owned(), |unit| format!("{name} ({unit})"))
}

fn given(unit: &Option<String>) -> Option<&str> {
    unit.as_deref().map(str::trim).filter(|unit| !unit.is_empty())
}

fn with_unit(number: &str, unit: Option<&str>) -> String {
    let Some(unit) = unit else { return number.to_owned() };
    let (sign, digits) = number.strip_prefix('-').map_or(("", number), |digits| ("−", digits));
    match is_currency(unit) {
        true => format!("{sign}{unit}{}", with_commas(digits)),
        false => format!("{sign}{} {unit}", with_commas(digits)),
    }
}

fn with_commas(number: &str) -> String {
    let (whole, rest) = number.split_at(number.find('.').unwrap_or(number.len()));
    whole.parse().map_or_else(|_| number.to_owned(), |whole| grouped(whole) + rest)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    fn units(unit: &str) -> Units {
        Units { size: Some(unit.to_owned()), cost: Some(unit.to_owned()) }
    }

    #[test]
    fn a_currency_sign_goes_before_the_number_and_any_other_unit_after() {
        for (unit, cost, text) in [
            ("$", 182.4, "$182.40"),
            ("US$", 1820.4, "US$1,820.40"),
            ("€", -3.0, "−€3.00"),
            ("£", 52_000.4, "£52,000"),
            ("USD", 12.5, "12.50 USD"),
            ("$/run", 12.5, "12.50 $/run"),
            (" ", 1820.44, "1820.4"),
        ] {
            assert_eq!(Money::new(&units(unit), f64::abs(cost)).text(cost), text);
        }
        assert_eq!(size(&units("GB"), 2000.0), "2,000 GB");
        assert_eq!(Money::new(&units("$"), 50.0).nonzero(0.0004), "$0.0004");
        assert_eq!(Money::new(&units("$"), 50.0).nonzero(4e-7), "under $0.0001");
        assert_eq!(Money::new(&units("$"), 0.003).nonzero(4e-7), "under $0.00001");
        assert_eq!(Money::new(&units("$"), 4e-5).nonzero(4e-5), "$0.0000400");
    }

    #[test]
    fn parts_add_up_as_they_are_written() {
        let (mut random, units) = (Random::new(1), Units::default());
        for _ in 0..2000 {
            let scale = libm::pow(10.0, random.below(20) as f64 - 7.0);
            let parts = [scale * random.unit(), 0.0, scale * random.unit(), scale * random.unit()];
            let total: f64 = parts.iter().sum();
            let money = Money::new(&units, total);
            let read = |cost: f64| money.text(cost).parse::<f64>().unwrap();
            let written: Vec<f64> = money.parts(&parts).into_iter().map(read).collect();
            assert!((written.iter().sum::<f64>() - read(total)).abs() < 1e-9 * total, "{parts:?}");
            assert_eq!(written[1], 0.0);
            assert!(parts.iter().zip(written).all(|(a, b)| (a - b).abs() <= 0.01 * total));
            assert!(read(money.floor(total)) <= total);
        }
    }
}
