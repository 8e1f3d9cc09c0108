//! The cells of a matrix, as links.

use super::matrix_shape::Shape;
use super::{Draft, Options, Preview, Refusal, at_line, quoted};
use crate::Result;
use crate::sheet::{Marks, amount, is_blank, is_first};
use crate::words::counted;

const CELLS: &str = "matrix cells";

fn is_infinite(cell: &str) -> bool {
    ["inf", "+inf", "infinity", "∞"].iter().any(|word| cell.eq_ignore_ascii_case(word))
}

pub fn is_no_link(cell: &str) -> bool {
    is_blank(cell) || is_infinite(cell) || cell == "."
}

pub fn read(
    shape: &Shape,
    marks: Marks,
    options: &Options,
    preview: &mut Preview,
) -> std::result::Result<Draft, Refusal> {
    let from = is_first("from", options.from.as_deref(), ["rows", "columns"])?;
    let asked = from.or(is_first("to", options.to.as_deref(), ["columns", "rows"])?);
    let from_rows = asked.or(shape.rows_are_sources()).unwrap_or(true);
    preview.show(&shape.table);
    (preview.side, preview.read.table) = (shape.side, Some("matrix".to_owned()));
    preview.read.from = Some(if from_rows { "rows" } else { "columns" }.to_owned());

    let mut cells = Cells::new(marks, options)?;
    cells.draft.notices = [shape.table.notices(), shape.notices.clone()].concat();
    cells.draft.notices.extend((!from_rows).then(|| "Links run from columns to rows.".to_owned()));
    for (host, id) in shape.hosts.iter().enumerate() {
        let row = shape.table.rows.get(host).unwrap_or(&shape.table.header);
        cells.draft.hosts.declare(id, row.line)?;
    }
    for line in &shape.lines {
        for other in 0..shape.hosts.len() {
            let ends = if from_rows { [line.host, other] } else { [other, line.host] };
            cells.add(ends, shape.cell(line, other), line.row.line)?;
        }
    }
    cells.finish()
}

pub struct Cells {
    pub draft: Draft,
    zero_is_free: Option<bool>,
    is_adjacency: bool,
    has_diagonal: bool,
    zeros: usize,
    first_zero: Option<(usize, [usize; 2])>,
}

impl Cells {
    pub fn new(marks: Marks, options: &Options) -> Result<Self> {
        let zero_is_free = is_first("zeros", options.zeros.as_deref(), ["free", "absent"])?;
        let mut draft = Draft::table("a matrix", marks);
        draft.attributes.unnamed = Some(CELLS);
        let is_adjacency = zero_is_free != Some(true);
        Ok(Self {
            draft,
            zero_is_free,
            is_adjacency,
            has_diagonal: false,
            zeros: 0,
            first_zero: None,
        })
    }

    pub fn add(&mut self, ends: [usize; 2], cell: &str, line: usize) -> Result<()> {
        if is_no_link(cell) {
            if is_infinite(cell) {
                self.draft.bar(ends);
            }
            return Ok(());
        }
        let value = amount(cell);
        if ends[0] == ends[1] {
            self.has_diagonal |= value.is_some_and(|value| value != 0.0);
            return Ok(());
        }
        if value == Some(0.0) {
            self.zeros += 1;
            self.first_zero.get_or_insert((line, ends));
            if self.zero_is_free != Some(true) {
                return Ok(());
            }
        }
        self.is_adjacency &= value == Some(1.0);
        self.draft.link(ends, None, line)?;
        self.draft.measure(CELLS, cell);
        Ok(())
    }

    pub fn finish(self) -> std::result::Result<Draft, Refusal> {
        let (mut draft, count) = (self.draft, counted(self.zeros, "zero"));
        match (self.first_zero, self.zero_is_free) {
            _ if self.is_adjacency => {
                draft.notices.push("In the matrix 1 is a link, and 0 is none.".to_owned())
            }
            (None, _) => {}
            (_, Some(is_free)) => {
                let meaning = if is_free { "links of length 0" } else { "no link" };
                draft.notices.push(format!("Read {count} off the diagonal as {meaning}."));
            }
            (Some((line, ends)), None) => {
                let [from, to] = ends.map(|host| quoted(draft.hosts.id(host)));
                let cause = format!(
                    "the 0 from {from} to {to} could mean a free link or no link ({count} off the diagonal)"
                );
                let question = Refusal::from(at_line(line, cause, "Say which, or empty the cell."));
                return Err(question.or("Zero means no link", "zeros", "absent").or(
                    "Zero means a free link",
                    "zeros",
                    "free",
                ));
            }
        }
        draft.counts_hops = self.is_adjacency;
        draft.notices.extend(self.has_diagonal.then(|| "Ignored the diagonal.".to_owned()));
        Ok(draft)
    }
}
