//! A table is a list of links or a matrix.

use super::{Asked, Draft, Options, Preview, ask, edge_list, list_header, matrix};
use crate::sheet::{Row, Sheet, Table, is_among, is_first, is_number, key};
use crate::{Diagnostic, limits};

pub fn read(text: &str, options: &Options, preview: &mut Preview) -> Asked<Draft> {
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

pub fn read_sheet(sheet: &Sheet, options: &Options, preview: &mut Preview) -> Asked<Draft> {
    preview.show(&Table::new(sheet.no_header(), sheet.rows().collect()));
    if sheet.could_be_spaced {
        let cause = format!("either spaces or {}s could part the cells", sheet.separator);
        let answers = [("Spaces", "space"), ("Not spaces", sheet.separator)];
        return Err(ask(0, &cause).or("separator", &answers));
    }
    let given = options.header.map(|line| sheet.header_at(line)).transpose()?;
    let axis = options.from.as_ref().or(options.to.as_ref());
    let is_matrix = is_first("table", options.table.as_deref(), ["matrix", "links"])?;
    let is_matrix = is_matrix.or(axis.map(|end| is_among(end, "rows columns")));
    let named = list_header::named(sheet, given, options);
    // A matrix's hosts may be named like the ends of a link, but then they head rows too. Or the
    // words may span its real header.
    let is_list = named.as_ref().is_some_and(|table| {
        let is_headed = |row: &Row| table.header.filled().any(|cell| cell == row.cell(0));
        let is_header = |row: &Row| row.cell(0).is_empty() || !row.cells().any(is_number);
        let spans = table.check_width().is_err() && table.rows.first().is_some_and(is_header);
        !spans && !table.rows.iter().take(9).any(is_headed)
    });
    let is_pooled = |cell| ["pooledtime", "slowdown"].iter().any(|it| key(cell).starts_with(it));
    if named.is_none() && sheet.headers().any(|row| row.cells().take(64).any(is_pooled)) {
        let hint = "Open it in the Memory view, or give it to `watari jobs`.";
        return Err(Diagnostic::new("file", "this is a table of jobs, not a network", hint).into());
    }
    if is_matrix.unwrap_or(!is_list)
        && let Some(shape) = matrix::find(sheet, given, is_matrix.is_some())?
    {
        return matrix::read(shape, sheet, options, preview);
    } else if is_matrix == Some(true) {
        return Err(ask(0, "this table is not a matrix").or("table", &[super::AS_LINKS]));
    }
    let table = named.map_or_else(|| list_header::unnamed(sheet, given), Ok)?;
    edge_list::read(sheet, &table, options, preview)
}

/// Formats whose lines would pass for links.
fn other_format(text: &str) -> Option<&'static str> {
    const STARTS: [(&str, &str); 7] = [
        ("Pajek", "*vertices,*network"),
        ("Matrix Market", "%%matrixmarket"),
        ("DIMACS", "p sp ,p edge ,p max ,p min "),
        ("GDF", "nodedef>"),
        ("BRITE", "topology: ("),
        ("UCINET's DL", "dl n=,dl n ="),
        ("a diagram's source", "graph td,graph tb,graph lr,flowchart ,@startuml"),
    ];
    let text = text.trim_start();
    // DIMACS starts a comment with `c`.
    let first = text.lines().find(|line| *line != "c" && !line.starts_with("c "))?;
    let start: String = first.chars().take(20).map(|c| c.to_ascii_lowercase()).collect();
    let known = STARTS.iter().find(|(_, starts)| starts.split(',').any(|it| start.starts_with(it)));
    let is_tgf =
        text.starts_with(['0', '1']) && text.contains("\n#\n") && text.matches('#').count() == 1;
    known.map(|&(format, _)| format).or(is_tgf.then_some("TGF"))
}
