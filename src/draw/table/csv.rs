//! A table as CSV.

use super::Table;
use super::fields::Field;

impl Table<'_> {
    pub fn to_csv(&self) -> String {
        let (head, rows) = self.fields();
        let head = head.into_iter().map(Field::Text).collect();
        let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
        for row in std::iter::once(head).chain(rows) {
            writer.write_record(row.iter().map(written)).expect("writing to memory cannot fail");
        }
        String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
    }
}

fn written(field: &Field) -> String {
    match field {
        Field::Empty => String::new(),
        Field::Number(number) => number.to_string(),
        Field::Text(text) => inert(text),
    }
}

/// A spreadsheet would run text that starts like a formula; an apostrophe keeps it text.
fn inert(text: &str) -> String {
    match text.trim_start().starts_with(['=', '+', '-', '@']) {
        true => format!("'{text}"),
        false => text.to_owned(),
    }
}
