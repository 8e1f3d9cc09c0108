//! A Report for the terminal.

use watari::Report;
use watari::draw::{self, Cell, Table};
use watari::scenario::Show;
use watari::words::grouped;

const MOST_ROWS: usize = 45;

pub fn report(report: &Report, show: &Show) -> String {
    let mut parts = vec![draw::headline(report, show) + "\n"];
    for name in draw::tables(report) {
        if let Ok(table @ Table { rows: 1.., .. }) = draw::table(report, show, name) {
            parts.push(aligned(name, &table));
        }
    }
    parts.extend(draw::remark(report).map(|remark| remark + "\n"));
    parts.push(report.notices.iter().map(|notice| format!("Notice: {notice}\n")).collect());
    printable(parts.join("\n").trim_end()) + "\n"
}

/// Keeps a label from sending escape codes to the terminal.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', " ")
}

fn aligned(name: &str, table: &Table) -> String {
    let body: Vec<Vec<Cell>> = (0..table.rows.min(MOST_ROWS)).map(&table.row).collect();
    let head: Vec<Cell> = table.head.iter().map(Cell::text).collect();
    let rows = || std::iter::once(&head).chain(&body);
    let column = |i: usize| rows().filter_map(move |row| row.get(i));
    let width = |i: usize| column(i).map(|cell| cell.text.chars().count()).max().unwrap_or(0);
    let pad = |(i, cell): (usize, &Cell)| match column(i).any(|cell| cell.value.is_some()) {
        true => format!("{}{}", " ".repeat(width(i) - cell.text.chars().count()), cell.text),
        false => format!("{}{}", cell.text, " ".repeat(width(i) - cell.text.chars().count())),
    };
    let mut text = format!("{}\n", table.title);
    for row in rows() {
        text += &format!(
            "  {}\n",
            row.iter().enumerate().map(pad).collect::<Vec<_>>().join("  ").trim_end()
        );
    }
    if table.rows > MOST_ROWS {
        text += &format!("  … {} rows in all; --csv {name} prints them.\n", grouped(table.rows));
    }
    text
}
