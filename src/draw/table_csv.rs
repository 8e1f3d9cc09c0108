//! A table as CSV: unrounded numbers, with units in the headings and intervals in their own columns.

use super::{Cell, Table};

/// What a column's cells hold besides their values.
#[derive(Clone, Copy, Default)]
struct Column {
    unit: Option<&'static str>,
    has_intervals: bool,
}

impl Table<'_> {
    pub fn to_csv(&self) -> String {
        let rows = || (0..self.rows).map(&self.row);
        let mut columns = vec![Column::default(); self.head.len()];
        for row in rows() {
            for (column, cell) in columns.iter_mut().zip(row) {
                column.unit = column.unit.or(cell.unit);
                column.has_intervals |= cell.error.is_some();
            }
        }
        let mut head = Vec::new();
        for (name, column) in self.head.iter().zip(&columns) {
            let unit = column.unit.map(|unit| format!(" ({unit})")).unwrap_or_default();
            head.push(inert(&format!("{name}{unit}")));
            head.extend(
                column.has_intervals.then(|| inert(&format!("{name} {}{unit}", self.error_name))),
            );
        }
        let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
        for record in std::iter::once(head).chain(rows().map(|row| fields(&row, &columns))) {
            writer.write_record(record).expect("writing to memory cannot fail");
        }
        String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
    }
}

fn fields(row: &[Cell], columns: &[Column]) -> Vec<String> {
    let mut fields = Vec::new();
    for (cell, column) in row.iter().zip(columns) {
        let text = if cell.is_void { "" } else { &cell.text };
        fields.push(cell.value.map_or_else(|| inert(text), |value| value.to_string()));
        if column.has_intervals {
            fields.push(cell.error.map(|error| error.to_string()).unwrap_or_default());
        }
    }
    fields
}

/// A spreadsheet would run text that starts like a formula; an apostrophe keeps it text.
fn inert(text: &str) -> String {
    match text.trim_start().starts_with(['=', '+', '-', '@']) {
        true => format!("'{text}"),
        false => text.to_owned(),
    }
}
