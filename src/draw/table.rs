//! A table, made once for the page, the terminal and CSV.

use super::theme::Pen;

#[derive(Clone, Debug, Default)]
pub struct Cell {
    pub text: String,
    /// The unrounded number behind the text. CSV holds this.
    pub value: Option<f64>,
    /// A sample of this line is shown before the text.
    pub pen: Option<Pen>,
    pub strong: bool,
    /// The page makes the cell a button that acts on this, like a spot's key.
    pub key: Option<String>,
}

impl Cell {
    pub fn text(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn number(value: f64, text: impl Into<String>) -> Self {
        Self { value: Some(value), ..Self::text(text) }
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
        Self {
            title: title.into(),
            head: head.iter().map(|&name| name.to_owned()).collect(),
            rows,
            row: Box::new(row),
        }
    }

    pub fn from_rows(title: impl Into<String>, head: &[&str], rows: Vec<Vec<Cell>>) -> Self {
        Self::new(title, head, rows.len(), move |i| rows[i].clone())
    }

    /// The text of one row, or nothing past the end.
    pub fn texts(&self, row: usize) -> Vec<String> {
        let cells = if row < self.rows { (self.row)(row) } else { Vec::new() };
        cells.into_iter().map(|cell| cell.text).collect()
    }

    pub fn to_csv(&self) -> String {
        let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
        let head = self.head.iter().map(Cell::text).collect();
        for row in std::iter::once(head).chain((0..self.rows).map(&self.row)) {
            writer.write_record(row.iter().map(csv_field)).expect("writing to memory cannot fail");
        }
        String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
    }
}

/// A spreadsheet would run text that starts like a formula; an apostrophe keeps it text.
fn csv_field(cell: &Cell) -> String {
    match cell.value {
        Some(value) => value.to_string(),
        None if cell.text.trim_start().starts_with(['=', '+', '-', '@']) => {
            format!("'{}", cell.text)
        }
        None => cell.text.clone(),
    }
}
