//! Tables with a row for each link, with a header or without.

use super::hosts::without_point;
use super::lengths::plainness;
use super::{Draft, at_line, quoted};
use crate::Result;
use crate::sheet::{Row, Sheet, Table, is_blank, is_number, key};

/// The headings of a link's two ends, alone or with one of `KINDS` before or after.
const ROLES: [&str; 2] = [
    "from source src origin orig start head u 1 a von 始点",
    "to target dst dest destination tgt end tail v 2 b z nach 終点",
];
const KINDS: &str = "id node nodeid host name label region city site router vertex end endpoint";
/// Headings that are not an end of a link.
const OTHERS: [&str; 11] =
    ["", "id", "no", "index", "label", "name", "type", "x", "y", "lat", "lon"];
const THIRD: &str = "column 3";

pub struct Headed<'a> {
    table: Table<'a>,
    ends: [usize; 2],
}

/// Which end a heading names, if any.
fn role(heading: &str) -> Option<usize> {
    let key = key(heading);
    let is_kind = |rest: &str| KINDS.split(' ').any(|kind| kind == rest);
    let fits = |word: &str| {
        // `a` and `1` alone are likelier hosts than headings.
        (key == word && (word.len() > 1 || matches!(word, "u" | "v")))
            || key.strip_prefix(word).is_some_and(is_kind)
            || key.strip_suffix(word).is_some_and(is_kind)
    };
    ROLES.iter().position(|words| words.split(' ').any(fits))
}

/// The table under a header that names both ends.
pub fn headed(sheet: &Sheet) -> Result<Option<Headed<'_>>> {
    for header in sheet.headers().filter(|row| row.width() <= 1000) {
        // Of `source_name` and `source`, the shorter is the id.
        let end = |end| {
            let columns =
                (0..header.width()).filter(|&column| role(header.cell(column)) == Some(end));
            columns.min_by_key(|&column| header.cell(column).len())
        };
        let (Some(from), Some(to)) = (end(0), end(1)) else { continue };
        // In `node1 node2` they may be hosts, and in a matrix they head rows too.
        let is_data = header.cells().any(is_number) || recurs(sheet, header, [from, to]);
        if !is_data {
            return Ok(Some(Headed { table: sheet.under(header)?, ends: [from, to] }));
        }
    }
    Ok(None)
}

/// Whether another row, not a copy of this one, has a host named as one of this row's `ends`.
fn recurs(sheet: &Sheet, row: Row, ends: [usize; 2]) -> bool {
    let names = ends.map(|end| row.cell(end));
    let has =
        |other: &Row| [0, ends[0], ends[1]].iter().any(|&end| names.contains(&other.cell(end)));
    sheet.rows().filter(has).any(|other| !other.cells().eq(row.cells()))
}

pub fn read(sheet: &Sheet, headed: Option<Headed>) -> Result<Draft> {
    let mut draft = Draft::new("an edge list");
    draft.attributes.marks = sheet.marks();
    if let Some(headed) = headed {
        return under_header(draft, headed);
    }
    let mut widths = [0usize; 64];
    sheet.rows().for_each(|row| widths[plain_width(row).min(63)] += 1);
    let usual = (0..64).max_by_key(|&width| widths[width]).unwrap_or(0);
    let is_title = |(at, row): &(usize, Row)| {
        let is_odd = plain_width(*row) < usual
            || (sheet.is_spaced() && plain_width(*row) > usual && !row.cells().any(is_number));
        *at < 30 && is_odd && (row.width() < 2 || !recurs(sheet, *row, [0, 1]))
    };
    let titles = sheet.rows().enumerate().take_while(is_title).count();
    let mut rows: Vec<Row> = sheet.rows().skip(titles).collect();
    if usual > 1 && is_header(sheet, &rows) {
        return under_unknown_header(draft, sheet.under(rows[0])?);
    }
    draft.notices.clone_from(&sheet.notices);
    draft.notices.extend(sheet.rows().take(titles).map(|row| row.skipped_as("a title")));
    draft.notices.extend(rows.pop_if(|row| row.is_totals()).map(|row| row.skipped_as("totals")));
    if usual > 2
        && rows.len() > 2
        && rows[0].width() == 2
        && rows[0].cell(1).parse() == Ok(rows.len() - 1)
    {
        draft.notices.push(rows.remove(0).skipped_as("the counts of hosts and links"));
    }
    bare(draft, &rows, usual, sheet.is_spaced())
}

/// Whether the first row has words where the others have numbers, or has a known heading.
fn is_header(sheet: &Sheet, rows: &[Row]) -> bool {
    let Some((&first, rest)) = rows.split_first() else { return false };
    let heads_numbers = |column: usize| {
        let mut cells = rest
            .iter()
            .take(100)
            .map(|row| row.cell(column))
            .filter(|cell| !is_blank(cell))
            .peekable();
        let is_amount = |cell: &str| matches!(sheet.marks().read(cell, &String::new), Ok(Some(_)));
        !is_blank(first.cell(column))
            && !is_amount(first.cell(column))
            && cells.peek().is_some()
            && cells.all(is_amount)
    };
    let is_known = |cell: &str| {
        plainness(cell).is_some()
            || matches!(&*key(cell), "id" | "from" | "source" | "src" | "to" | "target" | "dst")
    };
    let numbered = (2..plain_width(first).min(64)).any(heads_numbers)
        || (heads_numbers(0) && heads_numbers(1));
    plain_width(first) == first.width()
        && !first.cells().any(is_number)
        && (numbered || first.cells().any(is_known))
        && !recurs(sheet, first, [0, 1])
}

fn under_unknown_header(mut draft: Draft, table: Table) -> Result<Draft> {
    let header = table.header;
    let could_be_end = |&column: &usize| {
        plainness(header.cell(column)).is_none() && !OTHERS.contains(&&*key(header.cell(column)))
    };
    let mut columns = (0..header.width()).filter(could_be_end);
    let named = |column| role(header.cell(column)).is_some();
    match (columns.next(), columns.next()) {
        (Some(from), Some(to))
            if (0..header.width()).all(|column| !named(column)) || (named(from) && named(to)) =>
        {
            let [a, b] = [from, to].map(|column| quoted(header.cell(column)));
            draft.notices.push(format!(
                "Took line {} as a header, with links from {a} to {b}.",
                header.line
            ));
            under_header(draft, Headed { table, ends: [from, to] })
        }
        _ => {
            let cause = "this header does not name both ends of a link";
            Err(at_line(header.line, cause, "Head the two columns of hosts \"from\" and \"to\"."))
        }
    }
}

fn under_header(mut draft: Draft, Headed { table, ends }: Headed) -> Result<Draft> {
    let kind = table.column(&["type"]);
    let is_attribute =
        |column: &usize| !ends.contains(column) && !matches!(table.header.cell(*column), "" | "#");
    let attributes: Vec<usize> = (0..table.header.width()).filter(is_attribute).collect();
    for &row in &table.rows {
        // Gephi says of each link whether it is directed.
        let two_way = kind.is_some_and(|kind| row.cell(kind).eq_ignore_ascii_case("undirected"));
        link(&mut draft, row, ends, two_way)?;
        for &column in attributes.iter().take_while(|&&column| column < row.width()) {
            draft.measure(table.header.cell(column), row.cell(column));
        }
    }
    draft.notices.extend(table.notices);
    Ok(draft)
}

/// Rows with no header: two hosts, perhaps an arrow between them, then numbers or a Python dict.
fn bare(mut draft: Draft, rows: &[Row], usual: usize, is_spaced: bool) -> Result<Draft> {
    let names: Vec<String> = (1..=usual + 8).map(|column| format!("column {column}")).collect();
    let mut all_numbers = true;
    for &row in rows {
        let (arrow, width) = (row.cell(1), plain_width(row));
        let has_arrow = width > 2
            && arrow.contains(['-', '→', '↔'])
            && arrow.chars().all(|c| "-<>→↔".contains(c));
        let to = 1 + usize::from(has_arrow);
        let (back, forth) = (arrow.contains('<'), arrow.contains(['>', '→']));
        let ends = if has_arrow && back && !forth { [to, 0] } else { [0, to] };
        let has_words = (to + 1..width)
            .any(|column| !is_number(row.cell(column)) && !is_blank(row.cell(column)));
        let is_uneven = width != usual && (width.max(usual) > to + 2 || has_words);
        if width < 2 || (is_spaced && is_uneven) || (has_words && rows.len() == 1) {
            let hint = "Watari reads GML, GraphML, DOT, JSON, matrices, and lists with two hosts and \
                a length on each line. Put quotes around a name with a space in it.";
            return Err(at_line(row.line, "this is not a link between two hosts", hint));
        }
        link(&mut draft, row, ends, has_arrow && back == forth)?;
        all_numbers = all_numbers && ends.iter().all(|&end| row.cell(end).parse::<f64>().is_ok());
        for (column, name) in (to + 1..width).zip(names.iter().skip(2)) {
            draft.measure(name, row.cell(column));
        }
        let dict =
            row.cells().skip(width).collect::<Vec<_>>().join(if is_spaced { " " } else { "," });
        for (name, value) in dict.split(',').filter_map(|entry| entry.split_once(':')) {
            let padding = ['{', '}', '\'', '"', ' '];
            // NumPy's numbers print as `np.float64(1.5)`.
            let value = value
                .split_once('(')
                .filter(|(kind, _)| kind.contains("np."))
                .map_or(value, |(_, rest)| rest.trim_end_matches([')', '}']));
            draft.measure(name.trim_matches(padding), value.trim_matches(padding));
        }
    }
    // After two names a number is a length. In data sets that number their hosts, it is as often
    // a time or a count.
    (draft.attributes.unnamed, draft.attributes.unnamed_is_length) = (Some(THIRD), !all_numbers);
    draft
        .notices
        .push("There is no header, so each row starts with a link's two hosts.".to_owned());
    Ok(draft)
}

fn link(draft: &mut Draft, row: Row, ends: [usize; 2], two_way: bool) -> Result<()> {
    if let Some(&end) = ends.iter().find(|&&end| row.cell(end).is_empty()) {
        let hint = "Name a host at each end, or remove the row.";
        return Err(crate::Diagnostic::new(row.place(end), "this link lacks a host", hint));
    }
    let [from, to] =
        ends.map(|end| draft.hosts.mention_loosely(without_point(row.cell(end)), row.line));
    draft.link([from?, to?], two_way.then_some(false), row.line)
}

/// The number of cells before NetworkX's `{'weight': 3}`.
fn plain_width(row: Row) -> usize {
    (2..row.width()).find(|&column| row.cell(column).starts_with('{')).unwrap_or(row.width())
}
