//! A table, made once for the page, the terminal, CSV and LaTeX.

mod csv;
mod fields;
mod latex;
mod latex_text;
mod page;

pub use fields::Field;
pub use page::TablePage;

use super::theme::Pen;
use crate::allocation::Estimate;
use crate::words::grouped;

/// Stands for a number that does not exist, such as a share of 0.
pub const VOID: &str = "–";

#[derive(Clone, Debug, Default)]
pub struct Cell {
    pub text: String,
    /// The unrounded number behind the text. CSV holds this.
    pub value: Option<f64>,
    /// How far out the value may be, 0 if it is exact. CSV gives it a column.
    pub error: Option<f64>,
    /// What the value is in, where the heading does not say. CSV adds it to the heading.
    pub unit: Option<&'static str>,
    /// A sample of this line is shown before the text.
    pub pen: Option<Pen>,
    pub strong: bool,
    /// Whether the text only marks that there is no such number. CSV leaves the field empty.
    pub is_void: bool,
    /// The page makes the cell a button that acts on this, like a spot's key.
    pub key: Option<String>,
}

impl Cell {
    pub fn text(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn void() -> Self {
        Self { is_void: true, ..Self::text(VOID) }
    }

    pub fn number(value: f64, text: impl Into<String>) -> Self {
        Self { value: Some(value), ..Self::text(text) }
    }

    pub fn count(count: usize) -> Self {
        Self::number(count as f64, grouped(count))
    }

    pub fn estimate(Estimate { mean, error }: Estimate, text: impl Into<String>) -> Self {
        Self { error: Some(error), ..Self::number(mean, text) }
    }

    pub fn unit(self, unit: &'static str) -> Self {
        Self { unit: Some(unit), ..self }
    }

    /// For a share that the text gives as a percentage, so that CSV does too.
    pub fn in_percent(self) -> Self {
        let [value, error] = [self.value, self.error].map(|share| Some(100.0 * share?));
        Self { value, error, ..self.unit("%") }
    }

    pub fn pen(self, pen: Pen) -> Self {
        Self { pen: Some(pen), ..self }
    }

    pub fn strong(self, strong: bool) -> Self {
        Self { strong, ..self }
    }

    pub fn key(self, key: impl Into<String>) -> Self {
        Self { key: Some(key.into()), ..self }
    }
}

/// Rows are made on demand, since a reader sees few of a long table's.
pub struct Table<'a> {
    pub title: String,
    pub head: Vec<String>,
    /// What the cells' errors are.
    pub error_name: &'static str,
    pub rows: usize,
    pub row: Box<dyn Fn(usize) -> Vec<Cell> + 'a>,
}

impl<'a> Table<'a> {
    pub fn new(
        title: impl Into<String>,
        head: &[&str],
        rows: usize,
        row: impl Fn(usize) -> Vec<Cell> + 'a,
    ) -> Self {
        Self::headed(title.into(), head.iter().map(|&name| name.to_owned()).collect(), rows, row)
    }

    /// As `new`, for headings that are put together.
    pub fn headed(
        title: String,
        head: Vec<String>,
        rows: usize,
        row: impl Fn(usize) -> Vec<Cell> + 'a,
    ) -> Self {
        Self { title, head, error_name: "95% interval", rows, row: Box::new(row) }
    }

    pub fn from_rows(title: impl Into<String>, head: &[&str], rows: Vec<Vec<Cell>>) -> Self {
        Self::new(title, head, rows.len(), move |i| rows[i].clone())
    }

    /// The text of one row, or nothing past the end.
    pub fn texts(&self, row: usize) -> Vec<String> {
        let cells = if row < self.rows { (self.row)(row) } else { Vec::new() };
        cells.into_iter().map(|cell| cell.text).collect()
    }
}
