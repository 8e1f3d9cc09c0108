//! Tables with a row and a column for each host.

use super::matrix_shape::{Line, Shape};
use super::{Answer, Draft, Refusal, Zeros, quoted};
use crate::Diagnostic;
use crate::sheet::{Marks, is_blank};
use crate::words::counted;

const CELLS: &str = "matrix cells";
const ANSWERS: [Answer; 2] = [
    Answer { label: "Zero means no link", option: "zeros", value: "absent" },
    Answer { label: "Zero means a free link", option: "zeros", value: "free" },
];

pub fn is_no_link(cell: &str) -> bool {
    is_blank(cell)
        || ["inf", "infinity", "∞", "."].iter().any(|word| cell.eq_ignore_ascii_case(word))
}

pub fn read(shape: &Shape, zeros: Option<Zeros>, marks: Marks) -> Result<Draft, Refusal> {
    let mut draft = Draft::new("a matrix");
    draft.notices.clone_from(&shape.notices);
    for (host, id) in shape.hosts.iter().enumerate() {
        let line = shape.lines.get(host).or(shape.lines.first()).map_or(1, |line| line.row.line);
        draft.hosts.declare(id, line)?;
    }

    draft.attributes.marks = marks;

    let mut places = vec![None; shape.hosts.len()];
    for (place, host) in shape.columns.iter().enumerate() {
        host.iter().for_each(|&host| places[host] = Some(place));
    }
    let (mut is_adjacency, mut zero_count, mut first_zero) = (true, 0, None);
    for line in &shape.lines {
        for (column, to) in cells(&places, line) {
            let value = match line.row.cell(column) {
                "0" => 0.0,
                _ => line.row.quantity(column)?.map_or(0.0, |found| found.value),
            };
            is_adjacency &= value == 0.0 || value == 1.0;
            if value == 0.0 {
                zero_count += 1;
                first_zero.get_or_insert((line, column, to));
                if zeros != Some(Zeros::Free) {
                    continue;
                }
            }
            draft.link([line.host, to], None, line.row.line)?;
            draft.measure(CELLS, line.row.cell(column));
        }
    }
    draft.attributes.unnamed = Some(CELLS);
    draft.attributes.unnamed_is_length = !is_adjacency || zeros == Some(Zeros::Free);
    let count = counted(zero_count, "zero");
    draft.notices.extend(match (zeros, first_zero) {
        (_, None) => None,
        (Some(Zeros::Free), _) => Some(format!("Read {count} off the diagonal as links of length 0.")),
        (Some(Zeros::Absent), _) => Some(format!("Read {count} off the diagonal as no link.")),
        (None, _) if is_adjacency => Some("The matrix holds only 0 and 1: 1 is a link, 0 is none.".to_owned()),
        (None, Some((line, column, to))) => {
            let [from, to] = [line.host, to].map(|host| quoted(&shape.hosts[host]));
            let cause = format!(
                "the 0 from {from} to {to} could mean a free link or no link ({count} off the diagonal)"
            );
            let problem = Diagnostic::new(line.row.place(column), cause, "Say which, or empty the cell.");
            return Err(Refusal { problem, answers: ANSWERS.to_vec() });
        }
    });
    let on_diagonal =
        |line: &Line| Some(line.row.quantity(line.column(places[line.host]?)?).ok()??.value);
    if shape.lines.iter().filter_map(on_diagonal).any(|value| value != 0.0) {
        draft
            .notices
            .push("Ignored the diagonal: a host is at no distance from itself.".to_owned());
    }
    Ok(draft)
}

/// The column and far host of each cell off the diagonal that holds something. `places` has each
/// host's place in a line, so that links come out the same whatever the order of the columns.
fn cells(places: &[Option<usize>], line: &Line) -> impl Iterator<Item = (usize, usize)> {
    let columns =
        places.iter().enumerate().filter_map(|(to, &place)| Some((line.column(place?)?, to)));
    columns.filter(|&(column, to)| to != line.host && !is_no_link(line.row.cell(column)))
}
