//! The numbers on a file's links, and which of them is the length.

use super::links::Kept;
use super::{Refusal, at_line, headings, quoted};
use crate::sheet::{Marks, Quantity, amount, folded, is_among, is_blank, key};
use crate::words::shortened;
use crate::{Diagnostic, Result, limits};

/// Each attribute takes memory for each link, so past this many only lengths are kept.
const MOST: usize = 24;
/// The units that one attribute may mix: of time in ns, and of distance in mm.
const SCALES: [&[(&str, f64)]; 2] = [
    &[
        ("ns", 1.0),
        ("us µs μs", 1e3),
        ("ms msec", 1e6),
        ("s sec", 1e9),
        ("min", 6e10),
        ("h", 3.6e12),
    ],
    &[("m", 1e3), ("km", 1e6), ("mi miles", 1_609_344.0)],
];

#[derive(Default)]
pub struct Attributes {
    columns: Vec<Column>,
    pub marks: Marks,
    /// Whether an only column of numbers is the length, whatever its name.
    pub is_table: bool,
    /// The attribute that the file leaves unnamed. Any plain name for a length asks for it.
    pub unnamed: Option<&'static str>,
}

#[derive(Default)]
pub struct Column {
    pub name: String,
    /// By record, as far as the last that has one. NaN where there is none.
    pub values: Vec<f64>,
    /// The currency and the unit of the first value, and whether a later one was converted to it.
    unit: Option<[String; 2]>,
    is_mixed: bool,
    numbers: usize,
    words: usize,
    /// The first record whose value could not be a length, why, and whether its marks are why.
    fault: Option<(usize, Diagnostic, bool)>,
}

/// Which of these names the user means.
pub fn by_name(names: &[String], option: &str, name: &str) -> Result<usize> {
    let forms: [fn(&str) -> String; 3] = [str::to_owned, folded, key];
    let find = |form: &fn(&str) -> String| names.iter().position(|other| form(other) == form(name));
    forms.iter().find_map(find).ok_or_else(|| {
        let known: Vec<&str> = names.iter().map(String::as_str).collect();
        Diagnostic::unknown(option, "column or attribute", name, &known)
    })
}

impl Attributes {
    pub fn set(&mut self, record: usize, line: usize, name: &str, text: &str) {
        let known = self.columns.iter().position(|column| column.name.eq_ignore_ascii_case(name));
        let at = known.unwrap_or(self.columns.len());
        if known.is_none() {
            let is_id = name.eq_ignore_ascii_case("id") || name == "key" || name.len() > 400;
            if is_id || at >= MOST + 8 || (at >= MOST && headings::length_rank(name).is_none()) {
                return;
            }
            self.columns.push(Column { name: name.to_owned(), ..Column::default() });
        }
        self.columns[at].set(record, line, text.trim(), self.marks);
    }

    /// The attributes that could be the length, since every link has one.
    pub fn complete(&self, kept: &Kept) -> Vec<&Column> {
        let fits = |column: &&Column| {
            column.numbers > 0 && column.name != "back" && column.check(kept).is_ok()
        };
        self.columns.iter().filter(fits).collect()
    }

    /// The lengths of the ways back, where a file gives them beside a length as Watari does.
    pub fn backs(&self, length: &Column, kept: &Kept) -> std::result::Result<&[f64], Refusal> {
        let back = self.columns.iter().find(|column| key(&column.name) == "back");
        let back = back.filter(|_| headings::length_rank(&length.name).is_some());
        back.map_or(Ok(&[]), |back| back.check_given(kept).map(|()| &*back.values))
    }

    pub fn named(&self, name: &str) -> Result<&Column> {
        let names: Vec<String> = self.columns.iter().map(|column| column.name.clone()).collect();
        let otherwise = self.unnamed.filter(|_| headings::length_rank(name).is_some());
        let otherwise = otherwise.map_or(format!("column {name}"), str::to_owned);
        let at = by_name(&names, "length", name)
            .or_else(|error| by_name(&names, "", &otherwise).or(Err(error)))?;
        Ok(&self.columns[at])
    }

    /// The attribute with the plainest name for a length, or else a table's only numbers.
    pub fn evident(&self) -> std::result::Result<Option<&Column>, Refusal> {
        let rank = |column: &Column| match self.unnamed == Some("matrix cells") {
            true => Some(0),
            false => headings::length_rank(&column.name).filter(|&rank| {
                column.numbers > 0 || (self.is_table && column.words > 0 && rank < usize::MAX)
            }),
        };
        let best = self.columns.iter().filter_map(rank).min();
        let fits = |column: &&Column| match best {
            Some(_) => rank(column) == best,
            None => self.is_table && column.numbers >= column.words.max(1) && !column.is_label(),
        };
        match &self.columns.iter().filter(fits).collect::<Vec<_>>()[..] {
            all if best.is_none() && all.iter().all(|column| column.is_other_measure()) => Ok(None),
            [only] => Ok(Some(only)),
            several => {
                let question =
                    Diagnostic::new("file", "several columns could be the length", "Say which.");
                Err(several.iter().fold(question.into(), |question: Refusal, column| {
                    question.or("", "length", &column.name)
                }))
            }
        }
    }
}

impl Column {
    fn set(&mut self, record: usize, line: usize, text: &str, marks: Marks) {
        if self.values.len() > record || is_blank(text) {
            return;
        }
        let pushed = self.fault.is_none().then(|| self.push(record, line, text, marks));
        let is_number = matches!(pushed, Some(Ok(()))) || amount(text).is_some();
        *if is_number { &mut self.numbers } else { &mut self.words } += 1;
        if let Some(Err(fault)) = pushed {
            let reads = |marks: Marks| marks.read(text, &String::new).is_ok();
            self.fault = Some((record, fault, !reads(marks) && reads(Marks::Point)));
        }
    }

    fn push(&mut self, record: usize, line: usize, text: &str, marks: Marks) -> Result<()> {
        let place = || format!("line {line}");
        let Some(Quantity { mut value, currency, unit }) = marks.read(text, &place)? else {
            return Ok(());
        };
        // Zero is the same in any unit.
        if value != 0.0
            && *self.unit.get_or_insert_with(|| [currency, unit].map(str::to_owned))
                != [currency, unit]
        {
            let first = self.unit.as_ref().map_or("", |first| &first[1]);
            let convert = |scale: &&[(&str, f64)]| {
                let size = |unit: &str| {
                    scale.iter().find(|it| is_among(&folded(unit), it.0)).map(|it| it.1)
                };
                Some(value * size(unit)? / size(first)?)
            };
            value = SCALES.iter().find_map(convert).ok_or_else(|| {
                let cause = format!("{} is not in the unit of those before it", quoted(text));
                at_line(line, cause, "Write them all in one unit.")
            })?;
            self.is_mixed = true;
        }
        self.values.resize(record, f64::NAN);
        self.values.push(limits::amount(value, place)?);
        Ok(())
    }

    /// Whether these are ids or time stamps. Unix time passed 6e8 in 1989.
    fn is_label(&self) -> bool {
        headings::is_label(&self.name)
            || (!self.values.is_empty() && self.values.iter().all(|&value| value > 6e8))
    }

    fn is_other_measure(&self) -> bool {
        headings::is_other_measure(&self.name)
            || self.unit.as_ref().is_some_and(|unit| headings::is_other_measure(&unit[1]))
    }

    pub fn notice(&self) -> Option<String> {
        let [_, unit] = self.unit.as_ref().filter(|_| self.is_mixed)?;
        Some(format!("Converted {} to {}.", quoted(&self.name), shortened(unit, 20)))
    }

    /// Checks that the values given could be lengths.
    fn check_given(&self, kept: &Kept) -> std::result::Result<(), Refusal> {
        let Some((record, fault, is_unclear)) = &self.fault else { return Ok(()) };
        let cause = format!("on {}, the length {}", kept.called(*record), fault.cause);
        let refusal = Refusal::from(Diagnostic { cause, ..fault.clone() });
        Err(match is_unclear {
            true => refusal.or("Decimals follow a point", "decimal", "point").or(
                "Decimals follow a comma",
                "decimal",
                "comma",
            ),
            false => refusal,
        })
    }

    /// Checks that every link has a length.
    pub fn check(&self, kept: &Kept) -> std::result::Result<(), Refusal> {
        self.check_given(kept)?;
        let is_gap = |&record: &usize| self.values.get(record).is_none_or(|value| value.is_nan());
        kept.links().map(|(record, _)| record).find(is_gap).map_or(Ok(()), |record| {
            let cause = format!("{} has no {}", kept.called(record), quoted(&self.name));
            Err(at_line(kept.records[record].line, cause, "Fill it in, or use another length.")
                .into())
        })
    }
}
