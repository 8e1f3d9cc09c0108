//! Tables with a row for each link, with a header or without.

use super::ends::{self, Ends};
use super::hosts::without_point;
use super::list_header::{plain_width, usual_width};
use super::{AS_LINKS, AS_MATRIX, Asked, Draft, Options, Preview, Refusal, at_line, quoted};
use crate::sheet::{Row, Sheet, Table, amount, is_among, is_number, is_value, key};
use crate::{Diagnostic, Result, words::shortened};

pub fn read(sheet: &Sheet, table: &Table, options: &Options, shown: &mut Preview) -> Asked<Draft> {
    show(table, shown);
    table.check_width()?;
    let is_headed = table.header.width() > 0;
    let usual = if is_headed { table.header.width() } else { usual_width(&table.rows) };
    // Where spaces part the cells, a name with a space in it shifts the others.
    let is_odd = |row: &&Row| plain_width(**row) != usual && (plain_width(**row) > 2 || usual > 3);
    if let Some(row) = table.rows.iter().find(is_odd).filter(|_| sheet.is_spaced()) {
        let hint = "Watari reads GML, GraphML, DOT, JSON, matrices, and lists with the same \
            columns on each line. Put quotes around a name with a space in it.";
        return Err(at_line(row.line, "this is not a link like the others", hint).into());
    }
    let has_numbers = |row: &Row| row.cells().filter_map(amount).count() + 1 >= usual.max(3);
    let ends = ends::find(table, options, shown).map_err(|question| {
        let could_be_matrix = is_headed && table.rows.iter().any(has_numbers);
        question.or("table", if could_be_matrix { &[AS_MATRIX] } else { &[] })
    })?;
    if options.table.is_none() {
        check_last_row(table, ends)?;
    }
    if options.length.is_none() {
        check_one_measure(table)?;
    }
    let mut draft = Draft::table("an edge list", sheet.marks());
    draft.notices = table.notices();
    if !ends::are_named(table.header, options) {
        let [from, to] = ends.map(|end| quoted(&shown.columns[end]));
        draft.notices.push(format!("Took links to run from {from} to {to}."));
    }
    draft.hosts.are_typed = true;
    draft.attributes.unnamed = (!is_headed).then_some("column 3");
    add_links(&mut draft, table, &shown.columns, ends)?;
    Ok(draft)
}

/// A remark with commas in it passes for a last link, between two phrases that no other link has.
fn check_last_row(table: &Table, ends: Ends) -> Asked<()> {
    let [ref above @ .., _, last] = table.rows[..] else { return Ok(()) };
    let names = ends.map(|end| last.cell(end));
    let is_loop = names[0] == names[1] && !is_number(names[0]);
    let is_odd = is_loop || names.iter().any(|name| name.contains([' ', '(']));
    let has_one = |row: &Row| ends.iter().any(|&end| names.contains(&row.cell(end)));
    if is_odd && !above.is_empty() && !table.rows.iter().rev().skip(1).any(has_one) {
        let problem =
            at_line(last.line, "this row could be a link or a remark", "Start a remark with #.");
        return Err(Refusal::from(problem).or("table", &[AS_LINKS]));
    }
    Ok(())
}

/// In a long table, a column says what each row measures.
fn check_one_measure(table: &Table) -> Result<()> {
    let is_kind =
        |heading| is_among(&key(heading), "metric measure measurement variable indicator");
    let Some(at) = table.header.cells().position(is_kind) else { return Ok(()) };
    let differs = |row: &&Row| !is_value(row.cell(at)) && row.cell(at) != table.rows[0].cell(at);
    let Some(row) = table.rows.iter().find(differs) else { return Ok(()) };
    let cause = format!("this row measures {}, unlike the first", quoted(row.cell(at)));
    Err(at_line(row.line, cause, "Keep only the rows that give the length."))
}

/// Shows a list, and gives each of its columns a name of its own.
pub fn show(table: &Table, preview: &mut Preview) {
    preview.show(table);
    preview.read.table = Some("links".to_owned());
    let width = table.rows.iter().copied().map(plain_width).fold(table.header.width(), usize::max);
    for column in 0..width.min(1000) {
        let heading = shortened(table.header.cell(column), 100);
        let is_free = !is_among(&heading, " hops geo") && !preview.columns.contains(&heading);
        preview.columns.push(if is_free { heading } else { format!("column {}", column + 1) });
    }
}

/// Adds each row's link, with the other columns as its attributes.
pub fn add_links(draft: &mut Draft, table: &Table, names: &[String], ends: Ends) -> Result<()> {
    const FLAGS: &str = "type direction directed oneway undirected bidirectional";
    // pandas numbers the rows in a first column with no heading.
    let is_index = |at: usize| at < ends[0].min(ends[1]) && table.header.cell(at).is_empty();
    let others: Vec<_> =
        (0..names.len()).filter(|&at| !ends.contains(&at) && !is_index(at)).collect();
    let keys = others.iter().map(|&at| (at, key(&names[at])));
    let flags: Vec<_> = keys.filter(|(_, key)| is_among(key, FLAGS)).collect();
    let units = table.header.cells().position(|cell| is_among(&key(cell), "unit units"));
    let lacks = |id: &&str| id.bytes().all(|byte| byte.is_ascii_punctuation());
    for &row in &table.rows {
        let mut ids = ends.map(|end| without_point(row.cell(end)));
        if let Some(at) = ids.iter().position(lacks) {
            let hint = "Name a host at each end, or remove the row.";
            return Err(Diagnostic::new(row.place(ends[at]), "this link lacks a host", hint));
        }
        let mut directed = flags.iter().find_map(|(at, key)| is_directed(key, row.cell(*at)));
        let between = row.cell(ends[0] + 1);
        if ends[1] == ends[0] + 2 && ends::is_arrow(between) {
            let (back, forth) = (between.contains(['<', '←']), between.contains(['>', '→']));
            directed = Some(back != forth);
            ids.rotate_left(usize::from(back && !forth));
        }
        draft.join(ids, directed, row.line)?;
        let width = if table.header.width() > 0 { usize::MAX } else { plain_width(row) };
        for &column in others.iter().take_while(|&&column| column < width) {
            let cell = row.cell(column);
            // A column of units is about the numbers on its left.
            let unit = units.filter(|&at| at == column + 1 && is_number(cell));
            let with_unit = unit.map(|at| format!("{cell} {}", row.cell(at)));
            draft.measure(row.line, &names[column], with_unit.as_deref().unwrap_or(cell));
        }
        if width < row.width() {
            measure_dict(draft, row);
        }
    }
    Ok(())
}

/// What a cell such as Gephi's `Type` declares.
fn is_directed(heading: &str, cell: &str) -> Option<bool> {
    let (word, is_flag) = (key(cell), !is_among(heading, "type direction"));
    let is_set = match &*word {
        "directed" | "oneway" => return Some(true),
        "undirected" | "mutual" | "both" => return Some(false),
        "true" | "yes" | "1" if is_flag => true,
        "false" | "no" | "0" if is_flag => false,
        _ => return None,
    };
    Some(is_set == is_among(heading, "directed oneway"))
}

/// NetworkX's `{'weight': 3}`, with commas wherever it was parted.
fn measure_dict(draft: &mut Draft, row: Row) {
    let dict = row.cells().skip(plain_width(row)).collect::<Vec<_>>().join(",");
    let (padding, dict) = (['{', '}', '\'', '"', ' '], dict.replace(":,", ":"));
    for (name, value) in dict.split(',').filter_map(|entry| entry.split_once(':')) {
        // NumPy's numbers print as `np.float64(1.5)`.
        let inner = value.split_once('(').filter(|(kind, _)| kind.contains("np."));
        let value = inner.map_or(value, |(_, rest)| rest.trim_end_matches([')', '}']));
        draft.measure(row.line, name.trim_matches(padding), value.trim_matches(padding));
    }
}
