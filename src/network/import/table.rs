//! A table is a list of links or a matrix.

use super::matrix_shape::Shape;
use super::{Draft, Options, Preview, Refusal, edge_list, ends, matrix};
use crate::sheet::{Sheet, is_among, is_first};
use crate::{Diagnostic, limits};

pub fn read(text: &str, options: &Options, preview: &mut Preview) -> Result<Draft, Refusal> {
    // A table may give each link once each way.
    let rows = text.lines().filter(|line| !line.is_empty()).take(3 * limits::LINKS.most).count();
    limits::LINKS.check("file", rows.saturating_sub(limits::HOSTS.most) / 2)?;
    if let Some(format) = other_format(text) {
        let cause = format!("this looks like {format}, which Watari does not read");
        return Err(Diagnostic::new("file", cause, "Export the network as GraphML or GML.").into());
    }
    let sheet = Sheet::read_as(text, options.separator.as_deref(), options.decimal.as_deref())?;
    preview.read.separator = Some(sheet.separator.to_owned());
    read_sheet(&sheet, options, preview)
}

pub fn read_sheet(
    sheet: &Sheet,
    options: &Options,
    preview: &mut Preview,
) -> Result<Draft, Refusal> {
    preview.show(&crate::sheet::Table::new(sheet.no_header(), sheet.rows().take(6).collect()));
    if sheet.could_be_spaced {
        let cause = format!("either spaces or {}s could part the cells", sheet.separator);
        let question = Refusal::from(Diagnostic::new("file", cause, "Say which."));
        return Err(question.or("Spaces", "separator", "space").or(
            "Not spaces",
            "separator",
            sheet.separator,
        ));
    }
    let given = options.header.map(|line| sheet.header_at(line)).transpose()?;
    let axes = [&options.from, &options.to].into_iter().flatten();
    let names_axis = axes.map(|end| is_among(end, "rows columns")).next();
    let is_matrix =
        is_first("table", options.table.as_deref(), ["matrix", "links"])?.or(names_axis);
    let named = match given {
        Some(header) => Some(header).filter(|&header| ends::are_named(header, options)),
        None => edge_list::named_header(sheet, options),
    };
    let named = named.map(|header| sheet.under(header));
    let is_list = named.as_ref().is_some_and(|table| table.check_width().is_ok())
        && named.as_ref().is_some_and(|table| {
            table.rows.iter().take(9).all(|row| {
                !table.header.cells().any(|cell| !cell.is_empty() && cell == row.cell(0))
            })
        });
    if is_matrix.unwrap_or(!is_list)
        && let Some(shape) = Shape::of(sheet, given, is_matrix.is_some())?
    {
        return matrix::read(&shape, sheet.marks(), options, preview);
    }
    if is_matrix == Some(true) {
        let hint = "Give it a row and a column for each host.";
        let question = Refusal::from(Diagnostic::new("file", "this table is not a matrix", hint));
        return Err(question.or("Each row is a link", "table", "links"));
    }
    let table = named.map_or_else(|| edge_list::unnamed_table(sheet, given), Ok)?;
    edge_list::read(sheet, &table, options, preview)
}

/// Formats whose lines would pass for links.
fn other_format(text: &str) -> Option<&'static str> {
    const STARTS: [(&str, &str); 6] = [
        ("Pajek", "*vertices,*network"),
        ("Matrix Market", "%%matrixmarket"),
        ("GDF", "nodedef>"),
        ("BRITE", "topology: ("),
        ("UCINET's DL", "dl n=,dl n ="),
        ("a diagram's source", "graph td,graph tb,graph lr,flowchart ,@startuml"),
    ];
    let text = text.trim_start();
    let start: String = text.chars().take(20).map(|c| c.to_ascii_lowercase()).collect();
    let known = STARTS.iter().find(|(_, starts)| starts.split(',').any(|it| start.starts_with(it)));
    let is_tgf =
        text.starts_with(['0', '1']) && text.contains("\n#\n") && text.matches('#').count() == 1;
    known.map(|&(format, _)| format).or(is_tgf.then_some("TGF"))
}
