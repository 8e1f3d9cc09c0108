//! The cells of a matrix, as links.

use super::matrix_shape::Shape;
use super::{Asked, Draft, Options, Preview, ask, quoted};
use crate::Result;
use crate::network::measure::HOPS;
use crate::sheet::{Marks, amount, is_first, is_infinite, is_no_link};
use crate::words::counted;

const CELLS: &str = "matrix cells";

pub fn read(shape: &Shape, marks: Marks, options: &Options, preview: &mut Preview) -> Asked<Draft> {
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

#[derive(Default)]
pub struct Cells {
    pub draft: Draft,
    zero_is_free: Option<bool>,
    /// Whether some cell is neither 0 nor 1.
    has_lengths: bool,
    has_diagonal: bool,
    zeros: usize,
    first_zero: Option<(usize, [usize; 2])>,
}

impl Cells {
    pub fn new(marks: Marks, options: &Options) -> Result<Self> {
        let zero_is_free = is_first("zeros", options.zeros.as_deref(), ["free", "absent"])?;
        let mut draft = Draft::table("a matrix", marks);
        draft.attributes.unnamed = Some(CELLS);
        Ok(Self { draft, zero_is_free, has_lengths: zero_is_free == Some(true), ..Self::default() })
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
        self.has_lengths |= value != Some(1.0);
        self.draft.link(ends, None, line)?;
        self.draft.measure(CELLS, cell);
        Ok(())
    }

    pub fn finish(self) -> Asked<Draft> {
        let (mut draft, count) = (self.draft, counted(self.zeros, "zero"));
        match (self.first_zero, self.zero_is_free) {
            _ if !self.has_lengths => draft.notices.push("Read 1 as a link, and 0 as none.".into()),
            (None, _) => {}
            (_, Some(is_free)) => {
                let meaning = if is_free { "links of length 0" } else { "no link" };
                draft.notices.push(format!("Read {count} off the diagonal as {meaning}."));
            }
            (Some((line, ends)), None) => {
                let [from, to] = ends.map(|host| quoted(draft.hosts.id(host)));
                let cause = format!("the 0 from {from} to {to} could mean a free link or no link");
                let answers =
                    [("Zero means no link", "absent"), ("Zero means a free link", "free")];
                return Err(ask(line, &cause).or("zeros", &answers));
            }
        }
        draft.length = Some(if self.has_lengths { CELLS } else { HOPS });
        draft.notices.extend(self.has_diagonal.then(|| "Ignored the diagonal.".to_owned()));
        Ok(draft)
    }
}
