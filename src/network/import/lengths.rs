//! The numbers on a file's links, and which of them is the length or the size.

use super::headings::{by_name, is_label, is_other_measure, length_rank, size_rank};
use super::links::{Kept, naming};
use super::{Asked, Refusal, ask, at_line, quoted};
use crate::network::{Link, Listing};
use crate::sheet::{Marks, Quantity, amount, is_among, is_blank, key, words};
use crate::words::shortened;
use crate::{Diagnostic, Result, limits};

/// Each attribute takes memory for each link, so past this many only lengths are kept.
const MOST: usize = 24;
/// The units that one attribute may mix: of time in ns, of distance in mm, and of size in bytes.
const SCALES: [&[(&str, f64)]; 3] = [
    &[("ns", 1.0), ("us µs μs", 1e3), ("ms msec", 1e6), ("s sec", 1e9)],
    &[("m", 1e3), ("km", 1e6), ("mi miles", 1_609_344.0)],
    &[
        ("b byte bytes", 1.0),
        ("kb", 1e3),
        ("mb", 1e6),
        ("gb", 1e9),
        ("tb", 1e12),
        ("pb", 1e15),
        ("kib", 1024.0),
        ("mib", 1_048_576.0),
        ("gib", 1_073_741_824.0),
        ("tib", 1_099_511_627_776.0),
    ],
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
    values: Vec<f64>,
    /// The currency and the unit of the first value, and whether a later one was converted to it.
    unit: Option<[String; 2]>,
    is_mixed: bool,
    numbers: usize,
    words: usize,
    /// The first record whose value could not be a length, why, and whether its marks are why.
    fault: Option<(usize, Diagnostic, bool)>,
}

impl Attributes {
    pub fn set(&mut self, record: usize, line: usize, name: &str, text: &str) {
        let known = self.columns.iter().position(|column| column.name.eq_ignore_ascii_case(name));
        let at = known.unwrap_or(self.columns.len());
        if known.is_none() {
            let is_id = name.eq_ignore_ascii_case("id") || name == "key" || name.len() > 400;
            if is_id
                || at >= MOST + 8
                || (at >= MOST && length_rank(name).or(size_rank(name)).is_none())
            {
                return;
            }
            self.columns.push(Column { name: name.to_owned(), ..Column::default() });
        }
        self.columns[at].set(record, line, text.trim(), self.marks);
    }

    /// The attributes that could be the length, since every link has one.
    pub fn complete(&self, kept: &Kept) -> Vec<&str> {
        let fits =
            |it: &&Column| it.numbers > 0 && it.name != "back" && it.check(kept, "length").is_ok();
        self.columns.iter().filter(fits).map(|column| &*column.name).collect()
    }

    /// The links by this length, and the notices about them.
    pub fn merge(&self, length: &Column, kept: &Kept) -> Asked<(Vec<Link>, Vec<String>)> {
        length.check(kept, "length")?;
        // A file may give the way back beside a length, as Watari does.
        let back = self.columns.iter().find(|column| key(&column.name) == "back");
        let back = back.filter(|_| length_rank(&length.name).is_some());
        back.map_or(Ok(()), |back| back.check_given(kept, "length"))?;
        Ok(kept.merge(Some(&length.values), back.map_or(&[], |back| &back.values))?)
    }

    /// Keeps other lengths while the network has room for them, and names the rest.
    pub fn keep_spares(&self, names: &[&str], kept: &Kept, network: &mut Listing) -> Asked<()> {
        for (at, name) in names.iter().enumerate() {
            // A larger network has no room for any, so none is merged for it.
            if network.links.len() <= 200_000 {
                network.keep_spare(name, &self.merge(self.named(name)?, kept)?.0);
            }
            if network.spare.len() == at {
                network.notes.extend(naming("Too many to keep as other lengths:", &names[at..]));
                break;
            }
        }
        Ok(())
    }

    pub fn named(&self, name: &str) -> Result<&Column> {
        let names: Vec<&str> = self.columns.iter().map(|column| &*column.name).collect();
        let unnamed = self.unnamed.filter(|_| length_rank(name).is_some());
        let otherwise = |error| {
            by_name(&names, "", unnamed.unwrap_or(&format!("column {name}"))).or(Err(error))
        };
        Ok(&self.columns[by_name(&names, "length", name).or_else(otherwise)?])
    }

    /// The attribute with the plainest name for a length, or else a table's only numbers.
    pub fn evident(&self) -> Asked<Option<&Column>> {
        // Blanks under a name for a length are a fault, not a reason to count hops. So are words
        // in a table, unless the name may mean something else, as `price plan` does.
        let counts = |column: &Column, rank: usize| {
            let is_plain = rank < usize::MAX || words(&column.name).len() == 1;
            column.numbers > 0 || column.words == 0 || (self.is_table && is_plain)
        };
        let rank = |column: &Column| length_rank(&column.name).filter(|&rank| counts(column, rank));
        let best = self.columns.iter().filter_map(rank).min();
        let fits = |column: &&Column| match best {
            Some(_) => rank(column) == best,
            None => self.is_table && column.numbers >= column.words.max(1) && !column.is_label(),
        };
        let found: Vec<&Column> = self.columns.iter().filter(fits).collect();
        let names: Vec<&str> = found.iter().map(|column| &*column.name).collect();
        match found[..] {
            _ if best.is_none() && found.iter().all(|column| column.is_other_measure()) => Ok(None),
            [only] => Ok(Some(only)),
            _ => Err(ask(0, "several columns could be the length").or_named("length", &names)),
        }
    }

    /// The attribute with the plainest name for a size, or else a table's only numbers. Of a graph
    /// file's other numbers, those that every link has, `complete`, are asked about.
    pub fn evident_size(&self, complete: &[&str]) -> Asked<Option<&Column>> {
        let rank = |column: &Column| {
            let is_plain = |&rank: &usize| rank == 0 || column.numbers > 0;
            size_rank(&column.name).filter(is_plain)
        };
        let best = self.columns.iter().filter_map(rank).min();
        let fits = |column: &&Column| match best {
            Some(_) => rank(column) == best,
            None if self.is_table => {
                column.numbers >= column.words.max(1) && !is_label(&column.name)
            }
            None => complete.contains(&&*column.name),
        };
        let found: Vec<&Column> = self.columns.iter().filter(fits).collect();
        let names: Vec<&str> = found.iter().map(|column| &*column.name).collect();
        let cause = match found[..] {
            [] => return Ok(None),
            [only] if best.is_some() || (self.is_table && length_rank(&only.name).is_none()) => {
                return Ok(Some(only));
            }
            [only] => format!("{} may be no size", quoted(&only.name)),
            _ => "several columns could be the size".to_owned(),
        };
        Err(ask(0, &cause).or_named("length", &names))
    }

    pub fn has_length(&self) -> bool {
        self.columns.iter().any(|column| length_rank(&column.name).is_some())
    }

    pub fn has_only_sizes(&self) -> bool {
        let is_size = |column: &Column| matches!(size_rank(&column.name), Some(0 | 1));
        self.is_table && self.columns.iter().any(is_size) && !self.has_length()
    }
}

impl Column {
    fn set(&mut self, record: usize, line: usize, text: &str, marks: Marks) {
        if self.values.len() > record || is_blank(text) {
            return;
        }
        let pushed = self.fault.is_none().then(|| self.push(record, line, text, marks));
        let is_number = matches!(pushed, Some(Ok(()))) || looks_numeric(text);
        *if is_number { &mut self.numbers } else { &mut self.words } += 1;
        if let Some(Err(fault)) = pushed {
            let reads = |marks: Marks| marks.read(text, &String::new).is_ok();
            self.fault = Some((record, fault, !reads(marks) && reads(Marks::Point)));
        }
    }

    fn push(&mut self, record: usize, line: usize, text: &str, marks: Marks) -> Result<()> {
        let place = || format!("line {line}");
        let Some(found) = marks.read(text, &place)? else { return Ok(()) };
        let value = self.in_first_unit(found).ok_or_else(|| {
            let cause = format!("{} is not in the unit of those before it", quoted(text));
            at_line(line, cause, "Write them all in one unit.")
        })?;
        self.values.resize(record, f64::NAN);
        self.values.push(limits::amount(value, place)?);
        Ok(())
    }

    fn in_first_unit(&mut self, Quantity { value, currency, unit }: Quantity) -> Option<f64> {
        let own = [currency, unit];
        // Zero is the same in any unit.
        if value == 0.0 || *self.unit.get_or_insert_with(|| own.map(str::to_owned)) == own {
            return Some(value);
        }
        self.is_mixed = true;
        let units = [unit, &self.unit.as_ref()?[1]].map(str::to_lowercase);
        SCALES.iter().find_map(|scale| {
            let size = |unit| scale.iter().find(|(names, _)| is_among(unit, names));
            Some(value * size(&units[0])?.1 / size(&units[1])?.1)
        })
    }

    /// Whether these are ids or time stamps. Unix time passed 6e8 in 1989.
    fn is_label(&self) -> bool {
        is_label(&self.name) || (self.fault.is_none() && self.values.iter().all(|&it| it > 6e8))
    }

    fn is_other_measure(&self) -> bool {
        is_other_measure(&self.name) || self.unit.iter().any(|[_, unit]| is_other_measure(unit))
    }

    pub fn notice(&self) -> Option<String> {
        let [_, unit] = self.unit.as_ref().filter(|_| self.is_mixed)?;
        Some(format!("Converted {} to {}.", quoted(&self.name), shortened(unit, 20)))
    }

    /// That of the first value, if it has one.
    pub fn unit(&self) -> Option<&str> {
        self.unit.as_ref().map(|[_, unit]| &**unit).filter(|unit| (1..=20).contains(&unit.len()))
    }

    /// A size for each record.
    pub fn sizes(&self, kept: &Kept) -> Asked<&[f64]> {
        self.check(kept, "size").map(|()| &self.values[..])
    }

    /// Checks that the values given could be lengths or sizes, as `role` says.
    fn check_given(&self, kept: &Kept, role: &str) -> Asked<()> {
        let Some((record, fault, is_unclear)) = &self.fault else { return Ok(()) };
        let cause = format!("on {}, the {role} {}", kept.called(*record), fault.cause);
        let marks = [("Decimals follow a point", "point"), ("Decimals follow a comma", "comma")];
        let refusal = Refusal::from(Diagnostic { cause, ..fault.clone() });
        Err(refusal.or("decimal", if *is_unclear { &marks } else { &[] }))
    }

    /// Checks that every link has a value.
    fn check(&self, kept: &Kept, role: &str) -> Asked<()> {
        self.check_given(kept, role)?;
        let is_gap = |&record: &usize| self.values.get(record).is_none_or(|value| value.is_nan());
        let Some(gap) = kept.links().map(|(record, _)| record).find(is_gap) else { return Ok(()) };
        let cause = format!("{} has no {}", kept.called(gap), quoted(&self.name));
        let hint = format!("Fill it in, or use another {role}.");
        Err(at_line(kept.records[gap].line, cause, &hint).into())
    }
}

/// Whether text is meant as a number, as `<1` and `1:30` are, though it may not be read as one.
fn looks_numeric(text: &str) -> bool {
    let bare = text.trim_start_matches(['<', '>', '~', '≈', '≤', '≥']);
    amount(bare).is_some() || bare.split(':').all(|part| part.parse::<u8>().is_ok())
}
