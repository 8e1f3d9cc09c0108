//! Which column of a jobs file holds which field, and in what unit.

use super::units::{self, Factor, Units};
use crate::sheet::{Row, Sheet, Table, folded, key};
use crate::words::{listed, shortened};
use crate::{Diagnostic, Result};

pub struct Field {
    pub name: &'static str,
    /// The headings it may go by, folded, the preferred first.
    headings: &'static str,
    pub units: Units,
}

const fn field(name: &'static str, headings: &'static str, units: Units) -> Field {
    Field { name, headings, units }
}

const NAME: Field = field("name", "name jobname job jobid id", &[]);
const KIND: Field = field("type", "type jobtype kind application app workload", &[]);
const ARRIVAL: Field =
    field("arrival", "arrival arrivaltime submit submittime submitted", units::TIME);
const MEMORY: Field = field("memory", "memory mem ram memorysize", units::SIZE);
const GROUPS: Field = field("groups", "groups memorygroups nodes nnodes", &[]);
const LOCAL: Field = field("local_time", "localtime localruntime timelocal t1 local", units::TIME);
const POOLED: Field = field(
    "pooled_time",
    "pooledtime pooledruntime timepooled pooltime cxltime t2 pooled cxl",
    units::TIME,
);
const SLOWDOWN: Field = field("slowdown", "slowdown", units::RATIO);
const ACCESS: Field =
    field("access", "access accesses accessfrequency accessrate frequency f", &[]);

const REQUIRED: [&Field; 4] = [&LOCAL, &POOLED, &SLOWDOWN, &MEMORY];

impl Field {
    /// How far down the list a heading is, and the unit that ends it, as in `memory_mb`.
    fn rank(&self, heading: &str) -> Option<(usize, Option<Factor>)> {
        let heading = key(heading);
        self.headings.split(' ').enumerate().find_map(|(rank, known)| {
            match heading.strip_prefix(known)? {
                "" => Some((rank, None)),
                unit => Some((rank, Some(units::factor(self.units, unit)?))),
            }
        })
    }

    fn heading<'a>(&self, row: Row<'a>) -> Option<&'a str> {
        row.cells().take(1000).find(|cell| self.rank(cell).is_some())
    }
}

pub struct Column {
    pub field: &'static Field,
    pub index: usize,
    /// `None` if the heading states no unit.
    pub factor: Option<Factor>,
}

pub struct Columns {
    pub name: Option<Column>,
    pub kind: Option<Column>,
    pub arrival: Option<Column>,
    pub memory: Column,
    pub groups: Option<Column>,
    pub local_time: Column,
    /// A time, or else a slowdown: the time as a multiple of the local one.
    pub pooled: Column,
    pub access: Option<Column>,
}

/// The table under the row that is most like a header.
pub fn table(sheet: &Sheet) -> Result<Table<'_>> {
    let found = |row: &Row| REQUIRED.iter().filter_map(|field| field.heading(*row)).count();
    match sheet.headers().min_by_key(|row| REQUIRED.len() - found(row)) {
        Some(header) if found(&header) > 0 => Ok(sheet.under(header)),
        _ => Err(Diagnostic::new(
            "line 1",
            "no header names the columns",
            "Start with a line such as name,memory,local_time,pooled_time.",
        )),
    }
}

impl Columns {
    /// Adds a notice for each column that is converted, absent or not used.
    pub fn of(table: &Table, notices: &mut Vec<String>) -> Result<Self> {
        let mut finder = Finder { unused: (0..table.header.width()).collect(), table, notices };
        let columns = Self {
            local_time: finder.require(&LOCAL)?,
            pooled: match finder.find(&POOLED)? {
                Some(time) => time,
                None => finder.find(&SLOWDOWN)?.map_or_else(|| finder.require(&POOLED), Ok)?,
            },
            memory: finder.require(&MEMORY)?,
            name: finder.find(&NAME)?,
            kind: finder.find(&KIND)?,
            arrival: finder.find(&ARRIVAL)?,
            groups: finder.find(&GROUPS)?,
            access: finder.find(&ACCESS)?,
        };
        let unused = finder.unused.iter().map(|&index| finder.table.header.cell(index));
        let unused = listed(unused.filter(|heading| !heading.is_empty()), 8);
        if !unused.is_empty() {
            notices.push(format!("Columns not used: {}.", shortened(&unused, 200)));
        }
        if columns.arrival.is_none() {
            notices.push("There is no arrival column, so every job arrives at 0.".to_owned());
        }
        Ok(columns)
    }
}

struct Finder<'a, 'b> {
    table: &'a Table<'b>,
    notices: &'a mut Vec<String>,
    unused: Vec<usize>,
}

impl Finder<'_, '_> {
    fn require(&mut self, field: &'static Field) -> Result<Column> {
        let hint = "The columns memory, local_time, and pooled_time or slowdown are required.";
        self.find(field)?
            .ok_or_else(|| self.refuse(format!("there is no column {}", field.name), hint))
    }

    fn find(&mut self, field: &'static Field) -> Result<Option<Column>> {
        let header = self.table.header;
        let ranked = || {
            self.unused.iter().filter_map(|&index| Some((index, field.rank(header.cell(index))?)))
        };
        let Some((index, (rank, suffix))) = ranked().min_by_key(|(_, (rank, _))| *rank) else {
            return self.misspelt(field).map_or(Ok(None), Err);
        };
        if ranked().filter(|(_, (other, _))| *other == rank).count() > 1 {
            return Err(
                self.refuse(format!("two columns give {}", field.name), "Keep one of the two.")
            );
        }
        let unit = self.table.unit(index);
        let is_date_form = field.name == "arrival"
            && ["dd", "mm", "yy", "utc"].iter().any(|start| folded(unit).starts_with(start));
        // Access frequencies may be in any unit, since only their threshold is compared with them.
        let factor = match unit.is_empty() || field.units.is_empty() || is_date_form {
            true => suffix,
            false => Some(units::factor(field.units, unit).ok_or_else(|| {
                let cause = format!("\"{}\" is not a unit of {}", shortened(unit, 40), field.name);
                self.refuse(cause, &units::hint(field.units))
            })?),
        };
        if factor.is_some_and(|factor| factor != units::ONE) {
            let target = if field.units == units::TIME { "seconds" } else { "GB of 1,024 MB" };
            self.notices.push(format!("Converted {} to {target}.", field.name));
        }
        self.unused.retain(|&other| other != index);
        Ok(Some(Column { field, index, factor }))
    }

    /// Ignoring a column headed `arival` would quietly start every job at 0.
    fn misspelt(&self, field: &Field) -> Option<Diagnostic> {
        let wanted = folded(field.name);
        let near =
            |heading: &&str| wanted.len() > 4 && strsim::osa_distance(&key(heading), &wanted) == 1;
        let heading = self.unused.iter().map(|&index| self.table.header.cell(index)).find(near)?;
        // In accounting records, "group" is the user's group.
        let place = format!("line {}", self.table.header.line);
        (key(heading) != "group")
            .then(|| Diagnostic::unknown(place, "column", heading, &[field.name]))
    }

    fn refuse(&self, cause: String, hint: &str) -> Diagnostic {
        Diagnostic::new(format!("line {}", self.table.header.line), cause, hint)
    }
}
