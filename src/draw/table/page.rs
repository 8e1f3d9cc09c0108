//! A run of a table's rows, ready for HTML.

use super::{Cell, Table};
use crate::draw::Theme;
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Serialize, JsonSchema)]
pub struct TablePage {
    title: String,
    head: Vec<String>,
    /// How many rows the whole table has.
    total: usize,
    rows: Vec<Vec<PageCell>>,
}

#[derive(Serialize, JsonSchema)]
struct PageCell {
    text: String,
    numeric: bool,
    strong: bool,
    key: Option<String>,
    swatch: Option<Swatch>,
}

#[derive(Serialize, JsonSchema)]
struct Swatch {
    colour: String,
    width: f64,
    dash: Vec<f64>,
}

impl TablePage {
    pub fn new(table: Table, theme: &Theme, first: usize, count: usize) -> Self {
        let cell = |cell: Cell| PageCell {
            text: cell.text,
            numeric: cell.value.is_some(),
            strong: cell.strong,
            key: cell.key,
            swatch: cell.pen.map(|pen| Swatch {
                colour: theme.hex(pen.ink.tint(pen.stroke().ink.alpha)),
                width: pen.width,
                dash: pen.dash.map(Vec::from).unwrap_or_default(),
            }),
        };
        let rows = (first..table.rows)
            .take(count)
            .map(|i| (table.row)(i).into_iter().map(cell).collect())
            .collect();
        Self { title: table.title, head: table.head, total: table.rows, rows }
    }
}
