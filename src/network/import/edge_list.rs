//! Tables with a row for each link, with a header or without.

use super::hosts::without_point;
use super::{Draft, Options, Preview, Refusal, at_line, ends, headings, quoted};
use crate::sheet::{Row, Sheet, Table, amount, is_among, is_blank, is_number, key};
use crate::{Diagnostic, words::shortened};

/// The header that names both ends.
pub fn named_header<'a>(sheet: &'a Sheet, options: &Options) -> Option<Row<'a>> {
    // In `node1 node2` they may be hosts, and in a matrix they head rows too.
    let is_data = |row: Row| row.cells().any(is_number) || recurs(sheet, row);
    sheet.headers().find(|&row| ends::are_named(row, options) && !is_data(row))
}

/// Whether one of a row's first two names is also in another row, that is no copy of it.
fn recurs(sheet: &Sheet, row: Row) -> bool {
    let names: Vec<&str> = row.filled().take(2).collect();
    let has = |other: &Row| other.filled().take(2).any(|cell| names.contains(&cell));
    sheet.rows().filter(has).any(|other| !other.cells().eq(row.cells()))
}

/// The table, where no header names both ends.
pub fn unnamed_table<'a>(sheet: &'a Sheet, given: Option<Row<'a>>) -> Result<Table<'a>, Refusal> {
    if let Some(header) = given.filter(|header| header.line > 0) {
        return Ok(sheet.under(header));
    }
    let mut table = sheet.under(sheet.no_header());
    let (usual, count) = (usual_width(&table.rows), table.rows.len());
    let is_title = |&(at, &row): &(usize, &Row)| {
        let is_wordy = sheet.is_spaced() && plain_width(row) > usual && !row.cells().all(is_number);
        let is_odd =
            (plain_width(row) < usual || is_wordy) && (row.width() < 2 || !recurs(sheet, row));
        // Some lists start with the counts of their hosts and links.
        is_odd || (usual > 2 && row.width() == 2 && row.cell(1).parse() == Ok(count - at - 1))
    };
    let titles = table.rows.iter().take(5).enumerate().take_while(is_title).count();
    table.titles = table.rows.drain(..titles).collect();
    let [first, ref rest @ ..] = table.rows[..] else { return Ok(table) };
    if given.is_some()
        || first.cells().any(is_number)
        || plain_width(first) < first.width().max(2)
        || recurs(sheet, first)
    {
        return Ok(table);
    }
    let heads_numbers = |column: usize| {
        let is_word = !is_blank(first.cell(column)) && amount(first.cell(column)).is_none();
        is_word && rest.iter().take(3).any(|row| amount(row.cell(column)).is_some())
    };
    let is_known = |cell: &str| {
        headings::length_rank(cell).is_some() || is_among(&key(cell), "id from source to target")
    };
    if (0..first.width().min(64)).any(heads_numbers) || first.cells().any(is_known) {
        return Ok(sheet.under(first));
    }
    if rest.first().is_some_and(|&row| recurs(sheet, row))
        && !first.cells().any(|cell| amount(cell).is_some())
    {
        let question = Refusal::from(at_line(
            first.line,
            "this row could be a header or a link",
            "Say which.",
        ));
        return Err(question.or("It is a header", "header", first.line).or(
            "It is a link",
            "header",
            0,
        ));
    }
    Ok(table)
}

pub fn read(
    sheet: &Sheet,
    table: &Table,
    options: &Options,
    preview: &mut Preview,
) -> Result<Draft, Refusal> {
    let mut draft = Draft::table("an edge list", sheet.marks());
    show(table, preview);
    table.check_width()?;
    // Where spaces part the cells, a name with a space in it shifts the others.
    let usual = Some(table.header.width())
        .filter(|&width| width > 0)
        .unwrap_or_else(|| usual_width(&table.rows));
    let is_odd = |row: &&Row| plain_width(**row) != usual && (plain_width(**row) > 2 || usual > 3);
    if let Some(row) = table.rows.iter().find(is_odd).filter(|_| sheet.is_spaced()) {
        let hint = "Watari reads GML, GraphML, DOT, JSON, matrices, and lists with the same \
            columns on each line. Put quotes around a name with a space in it.";
        return Err(at_line(row.line, "this is not a link like the others", hint).into());
    }
    let ends = ends::find(table, options, preview).map_err(|question| {
        let has_numbers = |row: &Row| row.cells().filter_map(amount).count() + 1 >= usual.max(3);
        match table.header.width() > 0 && table.rows.iter().any(has_numbers) {
            true => question.or("It is a matrix", "table", "matrix"),
            false => question,
        }
    })?;
    if !ends::are_named(table.header, options) {
        let [from, to] = ends.map(|end| quoted(&preview.columns[end]));
        draft.notices.push(format!("Took links to run from {from} to {to}."));
    }
    draft.notices.extend(table.notices());
    draft.hosts.are_typed = true;
    draft.attributes.unnamed = (table.header.width() == 0).then_some("column 3");
    add_links(&mut draft, table, &preview.columns, ends, false)?;
    Ok(draft)
}

/// Shows a list, and gives each of its columns a name of its own.
pub fn show(table: &Table, preview: &mut Preview) {
    preview.show(table);
    preview.read.table = Some("links".to_owned());
    let width =
        table.rows.iter().map(|&row| plain_width(row)).fold(table.header.width(), usize::max);
    for column in 0..width.min(1000) {
        let heading = shortened(table.header.cell(column), 100);
        let is_free = !is_among(&heading, " hops geo") && !preview.columns.contains(&heading);
        preview.columns.push(if is_free { heading } else { format!("column {}", column + 1) });
    }
}

/// Adds each row's link. Its ends are ids, or else `positions` among the draft's hosts.
pub fn add_links(
    draft: &mut Draft,
    table: &Table,
    names: &[String],
    ends: [usize; 2],
    positions: bool,
) -> crate::Result<()> {
    // pandas numbers the rows in a first column with no heading.
    let is_index =
        |column: usize| column < ends[0].min(ends[1]) && table.header.cell(column).is_empty();
    let others: Vec<usize> =
        (0..names.len()).filter(|&at| !ends.contains(&at) && !is_index(at)).collect();
    let keys: Vec<String> = names.iter().map(|name| key(name)).collect();
    let flags: Vec<usize> = (others.iter().copied())
        .filter(|&at| {
            is_among(&keys[at], "type direction directed oneway undirected bidirectional")
        })
        .collect();
    for &row in &table.rows {
        let mut ids = ends.map(|end| without_point(row.cell(end)));
        if let Some(at) =
            ids.iter().position(|id| id.bytes().all(|byte| byte.is_ascii_punctuation()))
        {
            let hint = "Name a host at each end, or remove the row.";
            return Err(Diagnostic::new(row.place(ends[at]), "this link lacks a host", hint));
        }
        let mut directed = flags.iter().find_map(|&at| is_directed(&keys[at], row.cell(at)));
        if let Some(arrow) = Some(row.cell(ends[0] + 1))
            .filter(|cell| ends[1] == ends[0] + 2 && ends::is_arrow(cell))
        {
            let (back, forth) = (arrow.contains(['<', '←']), arrow.contains(['>', '→']));
            directed = Some(back != forth);
            ids.rotate_left(usize::from(back && !forth));
        }
        match ids.map(|id| positions.then(|| id.parse().ok()).flatten()) {
            [Some(from), Some(to)] => draft.link([from, to], directed, row.line)?,
            _ => draft.join(ids, directed, row.line)?,
        }
        let width = if table.header.width() > 0 { row.width() } else { plain_width(row) };
        for &column in others.iter().take_while(|&&column| column < width) {
            draft.measure(&names[column], row.cell(column));
        }
        measure_dict(draft, &row.cells().skip(width).collect::<Vec<_>>().join(","));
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
fn measure_dict(draft: &mut Draft, dict: &str) {
    let padding = ['{', '}', '\'', '"', ' '];
    for (name, value) in
        dict.replace(":,", ":").split(',').filter_map(|entry| entry.split_once(':'))
    {
        // NumPy's numbers print as `np.float64(1.5)`.
        let inner = value.split_once('(').filter(|(kind, _)| kind.contains("np."));
        let value = inner.map_or(value, |(_, rest)| rest.trim_end_matches([')', '}']));
        draft.measure(name.trim_matches(padding), value.trim_matches(padding));
    }
}

/// The number of cells before such a dict.
fn plain_width(row: Row) -> usize {
    (2..row.width()).find(|&column| row.cell(column).starts_with('{')).unwrap_or(row.width())
}

fn usual_width(rows: &[Row]) -> usize {
    let mut widths = [0usize; 64];
    rows.iter().for_each(|&row| widths[plain_width(row).min(63)] += 1);
    (0..64).max_by_key(|&width| widths[width]).unwrap_or(0)
}
