//! The numbers on a file's links, and which of them is the length.

use super::links::Kept;
use super::{Answer, Refusal, at_line, quoted};
use crate::network::geo;
use crate::sheet::{Marks, folded, is_number, key};
use crate::words::{counted, listed};
use crate::{Diagnostic, Result, limits};

/// The names that plainly mean a length, the plainest first.
const PLAIN: [&str; 8] =
    ["length", "dist", "distance", "latency", "delay", "cost", "weight", "price"];
/// What may follow one of them, as in `latency_ms`.
const UNITS: &str = " m km mi miles s ms us µs ns sec msec min usd eur pergb usdpergb";
/// Each attribute takes memory for each link, so past this many only plain ones are kept.
const MOST: usize = 24;

const COUNT_HOPS: Answer = Answer { label: "Count hops instead", option: "length", value: "hops" };

#[derive(Default)]
pub struct Attributes {
    columns: Vec<Column>,
    pub marks: Marks,
    /// The attribute that the file leaves unnamed, such as a matrix's cells. Any plain name
    /// asks for it.
    pub unnamed: Option<&'static str>,
    /// Whether that one is plainly a length.
    pub unnamed_is_length: bool,
}

#[derive(Default)]
struct Column {
    name: String,
    /// By record, as far as the last that has one. NaN where there is none.
    values: Vec<f64>,
    unit: Option<String>,
    has_number: bool,
    /// The first record whose value could not be a length, and why.
    fault: Option<(usize, Diagnostic)>,
}

pub struct Choice {
    pub name: String,
    pub offered: Vec<String>,
    /// By record; none for hops.
    pub lengths: Option<Vec<f64>>,
    /// By record, where a file gives a `back` beside its length as Watari does; else NaN.
    pub backs: Vec<f64>,
}

/// Where a name stands among the plain ones.
pub fn plainness(name: &str) -> Option<usize> {
    let key = key(name);
    let is_unit = |rest: &str| UNITS.split(' ').any(|unit| unit == rest);
    PLAIN.iter().position(|plain| key.strip_prefix(plain).is_some_and(is_unit))
}

impl Attributes {
    pub fn set(&mut self, record: usize, line: usize, name: &str, text: &str) {
        let known = self.columns.iter().position(|column| column.name.eq_ignore_ascii_case(name));
        let at = known.unwrap_or(self.columns.len());
        if known.is_none() {
            let is_id = name.eq_ignore_ascii_case("id") || name == "key";
            if is_id || at >= MOST + 8 || (at >= MOST && plainness(name).is_none()) {
                return;
            }
            self.columns.push(Column { name: name.to_owned(), ..Column::default() });
        }
        self.columns[at].set(record, line, text.trim(), self.marks);
    }

    pub fn choose(
        &self,
        asked: Option<&str>,
        kept: &Kept,
        notices: &mut Vec<String>,
    ) -> std::result::Result<Choice, Refusal> {
        let or_hops = |problem| Refusal { problem, answers: vec![COUNT_HOPS] };
        let places = super::places::estimate(kept.hosts, &mut kept.links().map(|(_, ends)| ends));
        let back = self.columns.iter().find(|column| key(&column.name) == "back");
        let usable = |column: &&Column| key(&column.name) != "back" && column.check(kept).is_ok();
        let mut offered: Vec<String> =
            self.columns.iter().filter(usable).map(|column| column.name.clone()).collect();
        offered.push("hops".to_owned());
        offered.extend(places.as_ref().map(|_| "geo".to_owned()));

        let column = match asked {
            None => self.plainest(kept, notices).map_err(or_hops)?,
            Some("hops" | "geo") => None,
            Some(name) => Some(self.named(name, &offered)?),
        };
        let mut choice = Choice { name: "hops".to_owned(), offered, lengths: None, backs: vec![] };
        let mut meaning = "hops: each link counts 1".to_owned();
        if let Some(column) = column {
            column.check(kept).map_err(or_hops)?;
            if let Some(back) = back.filter(|_| plainness(&column.name).is_some()) {
                back.check_given(kept).map_err(or_hops)?;
                choice.backs.clone_from(&back.values);
            }
            (choice.name, choice.lengths) = (column.name.clone(), Some(column.values.clone()));
            let is_unnamed = self.unnamed == Some(&column.name);
            meaning = format!(
                "read from {}",
                if is_unnamed { column.name.clone() } else { quoted(&column.name) }
            );
        } else if asked == Some("geo") {
            let cause = "great-circle lengths need a longitude and latitude in each linked part";
            let hint = "Add them to the hosts, or use another length.";
            let places = places.ok_or_else(|| or_hops(Diagnostic::new("length", cause, hint)))?;
            let km = |ends: &Option<[usize; 2]>| {
                let km = ends.map_or(0.0, |[a, b]| geo::great_circle_km(places[a], places[b]));
                (km * 1e6).round() / 1e6
            };
            (choice.name, choice.lengths) =
                ("geo".to_owned(), Some(kept.ends.iter().map(km).collect()));
            meaning = "great-circle km".to_owned();
        }
        let others = choice
            .offered
            .iter()
            .filter(|&name| *name != choice.name)
            .map(|name| if name == "geo" { "geo (great-circle km)" } else { name });
        notices.insert(
            0,
            match &*listed(others, 12) {
                "" => format!("Lengths are {meaning}."),
                others => format!("Lengths are {meaning}. The file also allows {others}."),
            },
        );
        Ok(choice)
    }

    /// The plainest attribute that every link has. A damaged one is an error, not a reason to
    /// pass on to the next.
    fn plainest(&self, kept: &Kept, notices: &mut Vec<String>) -> Result<Option<&Column>> {
        let rank = |column: &Column| match self.unnamed == Some(&column.name) {
            true => self.unnamed_is_length.then_some(0),
            false => plainness(&column.name),
        };
        let ranks: Vec<Option<usize>> = self.columns.iter().map(rank).collect();
        for at in crate::order::ascending(ranks.iter().map(|rank| rank.unwrap_or(0) as f64)) {
            let column = &self.columns[at];
            if ranks[at].is_none() {
                continue;
            }
            if column.has_number {
                column.check_given(kept)?;
            }
            let Some(first) = column.gaps(kept).next() else { return Ok(Some(column)) };
            notices.push(format!(
                "{} is not used, since it has no number for {}, first on line {}.",
                quoted(&column.name),
                counted(column.gaps(kept).count(), "link"),
                kept.records[first].line,
            ));
        }
        Ok(None)
    }

    fn named(&self, name: &str, offered: &[String]) -> Result<&Column> {
        let find =
            |fits: &dyn Fn(&str) -> bool| self.columns.iter().find(|column| fits(&column.name));
        find(&|other| other == name)
            .or_else(|| find(&|other| folded(other) == folded(name)))
            .or_else(|| find(&|other| key(other) == key(name)))
            .or_else(|| find(&|other| self.unnamed == Some(other) && plainness(name).is_some()))
            .ok_or_else(|| {
                let known: Vec<&str> = offered.iter().map(String::as_str).collect();
                Diagnostic::unknown("length", "link attribute", name, &known)
            })
    }
}

impl Column {
    fn set(&mut self, record: usize, line: usize, text: &str, marks: Marks) {
        if self.fault.is_some() {
            self.has_number = self.has_number || is_number(text);
            return;
        }
        if self.values.len() <= record {
            self.fault = self.push(record, line, text, marks).err().map(|fault| (record, fault));
            self.has_number = self.has_number || is_number(text);
        }
    }

    fn push(&mut self, record: usize, line: usize, text: &str, marks: Marks) -> Result<()> {
        let place = || format!("line {line}");
        let Some(found) = marks.read(text, &place)? else { return Ok(()) };
        self.has_number = true;
        if self.unit.get_or_insert_with(|| found.unit.to_owned()) != found.unit {
            let cause = format!("{} is not in the unit of those before it", quoted(text));
            return Err(at_line(line, cause, "Write them all in one unit."));
        }
        self.values.resize(record, f64::NAN);
        self.values.push(limits::amount(found.value, place)?);
        Ok(())
    }

    /// The records that have no value.
    fn gaps(&self, kept: &Kept) -> impl Iterator<Item = usize> {
        let records = kept.links().map(|(record, _)| record);
        records.filter(|&record| self.values.get(record).is_none_or(|value| value.is_nan()))
    }

    /// Checks that the values given could be lengths.
    fn check_given(&self, kept: &Kept) -> Result<()> {
        self.fault.as_ref().map_or(Ok(()), |(record, fault)| {
            let cause = format!("on {}, the length {}", kept.called(*record), fault.cause);
            Err(Diagnostic { cause, ..fault.clone() })
        })
    }

    /// Checks that every link has a length.
    fn check(&self, kept: &Kept) -> Result<()> {
        self.check_given(kept)?;
        self.gaps(kept).next().map_or(Ok(()), |record| {
            let cause = format!("{} has no {}", kept.called(record), quoted(&self.name));
            Err(at_line(kept.records[record].line, cause, "Fill it in, or use another length."))
        })
    }
}
