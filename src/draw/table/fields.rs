//! A table as data: unrounded numbers, with units in the headings and intervals in their own columns.

use super::{Cell, Table};

pub enum Field {
    Empty,
    Number(f64),
    Text(String),
}

/// What a column's cells hold besides their values.
#[derive(Clone, Copy, Default)]
struct Column {
    unit: Option<&'static str>,
    has_intervals: bool,
}

impl Table<'_> {
    /// The headings, and the rows under them.
    pub fn fields(&self) -> (Vec<String>, impl Iterator<Item = Vec<Field>>) {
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
            head.push(format!("{name}{unit}"));
            head.extend(column.has_intervals.then(|| format!("{name} {}{unit}", self.error_name)));
        }
        (head, rows().map(move |row| fields(row, &columns)))
    }
}

fn fields(row: Vec<Cell>, columns: &[Column]) -> Vec<Field> {
    let mut fields = Vec::new();
    for (cell, column) in row.into_iter().zip(columns) {
        fields.push(match cell.value {
            Some(value) => Field::Number(value),
            None if cell.is_void || cell.text.is_empty() => Field::Empty,
            None => Field::Text(cell.text),
        });
        if column.has_intervals {
            fields.push(cell.error.map_or(Field::Empty, Field::Number));
        }
    }
    fields
}
