//! Jobs from a table with a row for each, as people save or paste it.

mod columns;
mod dates;
mod units;

use super::decimal::Decimal;
use super::input::Job;
use crate::sheet::{Row, Sheet, folded, is_blank};
use crate::words::shortened;
use crate::{Diagnostic, Result, limits};
use columns::{Column, Columns};
use rustc_hash::FxHashMap;
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Debug, Serialize, JsonSchema)]
pub struct JobsFile {
    pub jobs: Vec<Job>,
    /// What was assumed or left out.
    pub notices: Vec<String>,
}

impl JobsFile {
    pub fn read(text: &str) -> Result<Self> {
        Self::from_sheet(&Sheet::read(text)?)
    }

    pub fn from_sheet(sheet: &Sheet) -> Result<Self> {
        let table = columns::table(sheet)?;
        table.check_width()?;
        let mut notices = table.notices();
        let columns = Columns::of(&table, &mut notices)?;
        limits::MEMORY_JOBS.check("file", table.rows.len())?;
        let Some(&first) = table.rows.first() else {
            let place = format!("line {}", table.header.line);
            return Err(Diagnostic::new(
                place,
                "no job follows the header",
                "Add a row for each job.",
            ));
        };
        let dates =
            columns.arrival.as_ref().map_or(Ok(None), |column| dates::arrivals(&table, column))?;
        if dates.is_some() {
            notices.push("Arrivals are counted in seconds from the earliest.".to_owned());
        }
        let date = |at: usize| dates.as_ref().map(|dates| dates[at]);
        let jobs = table.rows.iter().enumerate().map(|(at, &row)| job(row, &columns, date(at)));
        let jobs: Vec<Job> = jobs.collect::<Result<_>>()?;
        if let Some(column) = columns.arrival.filter(|column| column.factor.is_none())
            && dates.is_none()
            && look_like_days(&jobs)
        {
            let hint = "Head the column \"arrival (days)\" if it does, or \"arrival (s)\" if not.";
            return Err(column.refuse(first, "may count days, as a spreadsheet's dates do", hint));
        }
        notices.extend(alike_types(&jobs));
        Ok(Self { jobs, notices })
    }
}

/// Whether the arrivals, as a spreadsheet's day numbers, would all be from 2010 to 2050.
fn look_like_days(jobs: &[Job]) -> bool {
    jobs.iter()
        .all(|job| job.arrival.is_some_and(|arrival| (40_179.0..55_154.0).contains(&arrival)))
}

/// A notice of the first two types that may be one, typed in two ways.
fn alike_types(jobs: &[Job]) -> Option<String> {
    let mut seen: FxHashMap<String, &str> = FxHashMap::default();
    jobs.iter().filter_map(|job| job.kind.as_deref()).find_map(|kind| {
        let other = *seen.entry(folded(kind)).or_insert(kind);
        (other != kind).then(|| {
            let [other, kind] = [other, kind].map(|kind| shortened(kind, 40));
            format!("\"{other}\" and \"{kind}\" are spelt differently, so they are two types.")
        })
    })
}

/// `date` is the arrival in seconds, if arrivals are dates.
fn job(row: Row, columns: &Columns, date: Option<f64>) -> Result<Job> {
    let text = |column: &Option<Column>| {
        let cell = row.cell(column.as_ref()?.index);
        (!cell.is_empty()).then(|| cell.to_owned())
    };
    let optional =
        |column: &Option<Column>| column.as_ref().map_or(Ok(None), |column| column.read(row));
    let arrival = |column: &Column| date.map_or_else(|| column.require(row), Ok);
    let (local_time, mut pooled_time) =
        (columns.local_time.require(row)?, columns.pooled.require(row)?);
    if columns.pooled.field.units == units::RATIO {
        // Some write 0.25 for a job that takes a quarter longer.
        if pooled_time < 0.75 {
            let hint = "Write pooled time over local time: 1.25 for a job that takes 25% longer.";
            return Err(columns.pooled.refuse(row, "is too small for a slowdown", hint));
        }
        let Decimal { digits, exponent } = Decimal::of(pooled_time);
        pooled_time = units::convert(local_time, (digits.into(), exponent));
    }
    let groups = match (&columns.groups, optional(&columns.groups)?) {
        (Some(column), Some(count)) if count.fract() != 0.0 || count < 1.0 => {
            return Err(column.refuse(
                row,
                "is not a number of groups",
                "Write a whole number, 1 or more.",
            ));
        }
        (_, count) => count.map(|count| count as u32),
    };
    let job = Job {
        name: text(&columns.name),
        kind: text(&columns.kind),
        arrival: columns.arrival.as_ref().map(arrival).transpose()?,
        memory: columns.memory.require(row)?,
        groups,
        local_time,
        pooled_time,
        access: optional(&columns.access)?,
    };
    for name in [&job.name, &job.kind].into_iter().flatten() {
        limits::name(name, || format!("line {}", row.line))?;
    }
    job.check(&|field| format!("line {}, {field}", row.line))?;
    Ok(job)
}

impl Column {
    fn read(&self, row: Row) -> Result<Option<f64>> {
        let cell = row.cell(self.index);
        if self.field.units == units::TIME && cell.contains(':') {
            let hint =
                "Write seconds, or h:mm:ss, or for an arrival a date such as 2024-05-01 09:30:00.";
            return units::clock(cell)
                .map(Some)
                .ok_or_else(|| self.refuse(row, "is not a clear time", hint));
        }
        let named = |error| Diagnostic { place: self.place(row), ..error };
        let Some(quantity) = row.quantity(self.index).map_err(named)? else { return Ok(None) };
        let factor = match quantity.unit {
            "" if quantity.currency.is_empty() => self.factor.unwrap_or(units::ONE),
            unit => units::factor(self.field.units, unit).ok_or_else(|| {
                self.refuse(
                    row,
                    "has a unit that does not fit here",
                    &units::hint(self.field.units),
                )
            })?,
        };
        Ok(Some(units::convert(quantity.value, factor)))
    }

    fn require(&self, row: Row) -> Result<f64> {
        let hint = "Fill it in, or remove the row.";
        self.read(row)?.ok_or_else(|| self.refuse(row, "is no value", hint))
    }

    fn place(&self, row: Row) -> String {
        format!("line {}, {}", row.line, self.field.name)
    }

    fn refuse(&self, row: Row, cause: &str, hint: &str) -> Diagnostic {
        let cause = match row.cell(self.index) {
            cell if is_blank(cell) => "the value is missing".to_owned(),
            cell => format!("\"{}\" {cause}", shortened(cell, 40)),
        };
        Diagnostic::new(self.place(row), cause, hint)
    }
}
