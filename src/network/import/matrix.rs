//! Finding a matrix in a sheet, and reading its cells as links.

mod labels;
mod shape;

use super::headings::{is_other_measure, length_rank};
use super::{Asked, Draft, Options, Preview, ask, at_line, quoted};
use crate::network::measure::HOPS;
use crate::sheet::{Marks, Row, Sheet, amount, is_first, is_infinite, is_no_link};
use crate::words::counted;
use crate::{Result, limits};
use shape::{Matrix, is_wordy};

const CELLS: &str = "matrix cells";

/// `given` is the header that the user named. `is_known` says that what could be a matrix is one.
pub fn find<'a>(
    sheet: &'a Sheet,
    given: Option<Row<'a>>,
    is_known: bool,
) -> Asked<Option<Matrix<'a>>> {
    let (count, widest) = (sheet.rows().len(), sheet.rows().map(Row::width).max().unwrap_or(0));
    if widest.min(count) > limits::HOSTS.most + 30 || widest > 2 * limits::HOSTS.most {
        return Err(limits::HOSTS.exceeded("file").into());
    }
    let rows: Vec<Row> = sheet.rows().take(32).collect();
    let starts_numbers = |&at: &usize| {
        let has_numbers = rows[at].cells().any(|cell| amount(cell).is_some());
        has_numbers && rows[at..].iter().take(2).all(|&row| !is_wordy(row))
    };
    let top = (0..rows.len()).find(starts_numbers).filter(|_| count <= 2 * limits::HOSTS.most);
    let Some(top) = top else { return Ok(None) };
    // Whatever is above a square with zeros on its diagonal names its hosts.
    let header = given.unwrap_or(rows[top]);
    let below = || sheet.rows().filter(|row| row.line > header.line);
    let is_zero = |(at, row): (usize, Row)| amount(row.cell(at)) == Some(0.0);
    let is_square = widest > 2 && [below().count(), header.width()] == [widest; 2];
    if is_square && below().enumerate().all(is_zero) {
        return Matrix::in_order(sheet.under(header), is_known, true);
    }
    // Any row down to the start of the numbers is the header if it names the hosts that the rows
    // name. Failing that, the last full row of words is, whatever it names.
    let above = rows[..top].iter().rfind(|&&row| is_wordy(row) && row.width() + 1 >= widest);
    let above = given.or(above.copied()).unwrap_or(sheet.no_header());
    let headers = rows.iter().take(top + 2).rev().filter(|_| given.is_none());
    for (&header, is_sure) in headers.map(|row| (row, false)).chain([(&above, true)]) {
        if header.width() > 1
            && let Some(shape) = labels::shape(sheet.under(header), is_sure, is_known)?
        {
            return Ok(Some(shape));
        }
    }
    Matrix::in_order(sheet.under(above), is_known, given.is_some())
}

pub fn read(
    mut shape: Matrix,
    sheet: &Sheet,
    options: &Options,
    preview: &mut Preview,
) -> Asked<Draft> {
    shape.align(sheet.is_spaced())?;
    let mut cells = Cells::new(sheet.marks(), options, shape.rows_are_sources())?;
    preview.show(&shape.table);
    (preview.side, preview.read.table) = (shape.side, Some("matrix".to_owned()));
    preview.read.from = Some(if cells.is_turned { "columns" } else { "rows" }.to_owned());
    let corner = shape.side.map_or("", |side| shape.table.header.cell(side));
    let is_host = shape.rows.iter().any(|(_, id)| id == corner);
    if options.length.is_none()
        && !options.is_job()
        && !is_host
        && is_other_measure(corner)
        && length_rank(corner).is_none()
    {
        let cause = format!("{} may be no length", quoted(corner));
        let answers = [("It is the length", "length"), ("Count hops instead", HOPS)];
        return Err(ask(shape.table.header.line, &cause).or("length", &answers));
    }

    let Draft { hosts, notices, .. } = &mut cells.draft;
    notices.extend(shape.table.notices().into_iter().chain(shape.notices.drain(..)));
    for (row, id) in &shape.rows {
        hosts.declare(id, row.line)?;
    }
    let host = |id: &Option<String>| {
        id.as_ref().map(|id| hosts.mention(id, shape.table.header.line)).transpose()
    };
    let columns = shape.columns.iter().map(host).collect::<Result<Vec<_>>>()?;
    for (from, &(row, _)) in shape.rows.iter().enumerate() {
        for (place, to) in (0..).zip(&columns).filter_map(|(place, to)| Some((place, (*to)?))) {
            let cell = shape.cell(row, place);
            if !cell.is_empty() {
                cells.add([from, to], cell, row.line)?;
            }
        }
    }
    cells.finish()
}

#[derive(Default)]
pub struct Cells {
    pub draft: Draft,
    /// Whether links run from columns to rows.
    is_turned: bool,
    zero_is_free: Option<bool>,
    /// Whether some cell is neither 0 nor 1.
    has_lengths: bool,
    has_links: bool,
    zeros: usize,
    first_zero: Option<(usize, [usize; 2])>,
}

impl Cells {
    /// `said` is whether the file says that its rows are the sources.
    pub fn new(marks: Marks, options: &Options, said: Option<bool>) -> Result<Self> {
        let from = is_first("from", options.from.as_deref(), ["rows", "columns"])?;
        let to = is_first("to", options.to.as_deref(), ["columns", "rows"])?;
        let is_turned = from.or(to).or(said) == Some(false);
        let zero_is_free = is_first("zeros", options.zeros.as_deref(), ["free", "absent"])?;
        let mut draft = Draft::table("a matrix", marks);
        draft.attributes.unnamed = Some(CELLS);
        draft.notices.extend(is_turned.then(|| "Links run from columns to rows.".to_owned()));
        Ok(Self { draft, is_turned, zero_is_free, ..Self::default() })
    }

    pub fn add(&mut self, [row, column]: [usize; 2], cell: &str, line: usize) -> Result<()> {
        let ends = if self.is_turned { [column, row] } else { [row, column] };
        if is_no_link(cell) {
            if is_infinite(cell) {
                self.draft.bar(ends);
            }
            return Ok(());
        }
        let value = amount(cell);
        if ends[0] == ends[1] {
            if value.is_some_and(|value| value != 0.0) {
                self.draft.first_loop.get_or_insert((ends[0], line));
            }
            return Ok(());
        }
        if value.is_some_and(|value| value < 0.0) {
            let cause = format!("the length {} is negative", quoted(cell));
            return Err(at_line(line, cause, "Use 0 or more, or write - where there is no link."));
        } else if value == Some(0.0) {
            self.zeros += 1;
            self.first_zero.get_or_insert((line, ends));
            if self.zero_is_free != Some(true) {
                return Ok(());
            }
        }
        self.has_lengths |= value != Some(1.0);
        self.has_links = true;
        self.draft.link(ends, None, line)?;
        self.draft.measure(line, CELLS, cell);
        Ok(())
    }

    pub fn finish(self) -> Asked<Draft> {
        let (mut draft, count) = (self.draft, counted(self.zeros, "zero"));
        match (self.first_zero, self.zero_is_free) {
            _ if !self.has_links => return Err(ask(0, "no cell of this matrix is a link")),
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
        draft.notices.extend(draft.first_loop.map(|_| "Ignored the diagonal.".to_owned()));
        Ok(draft)
    }
}
