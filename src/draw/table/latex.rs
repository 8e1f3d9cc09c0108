//! A table as LaTeX to `\input`: what the page shows, in a form that needs no package.

use super::latex_text::{escaped, needs};
use super::{Cell, Table};

/// The lines of one `tabular`, which cannot break. A longer table goes on in another.
const MOST_LINES: usize = 36;
/// In letters: a longer cell wraps.
const WIDEST_CELL: usize = 40;

/// Uses booktabs and graphicx if the document has them. A letter that the font lacks is an error,
/// where XeLaTeX would leave a gap.
const OPENING: &str = r"\begingroup\tracinglostchars=3
\providecommand{\toprule}{\hline}\providecommand{\midrule}{\hline}%
\providecommand{\bottomrule}{\hline}\providecommand{\resizebox}[3]{#3}%
";
const SHRINK_TO_FIT: &str =
    r"\noindent\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%";

#[derive(Clone, Copy, Default)]
struct Column {
    is_numeric: bool,
    wraps: bool,
    /// In letters.
    longest_word: usize,
}

impl Table<'_> {
    pub fn to_latex(&self) -> String {
        // LaTeX refuses a table with no column, even an empty one.
        let mut columns = vec![Column::default(); self.head.len().max(1)];
        let mut parts = vec![String::new()];
        let mut lines = 0;
        for row in (0..self.rows).map(&self.row) {
            let mut height = 1;
            for (column, cell) in columns.iter_mut().zip(&row) {
                let letters = cell.text.chars().count();
                column.is_numeric |= cell.value.is_some();
                column.wraps |= letters > WIDEST_CELL && cell.text.contains(' ');
                let words = cell.text.split(' ').map(|word| word.chars().count());
                column.longest_word = words.fold(column.longest_word, usize::max);
                height = height.max(letters.div_ceil(WIDEST_CELL));
            }
            if lines > 0 && lines + height > MOST_LINES {
                parts.push(String::new());
                lines = 0;
            }
            lines += height;
            parts.last_mut().expect("there is a part").push_str(&line(&row, columns.len()));
        }
        let head = line(&self.head.iter().map(Cell::text).collect::<Vec<_>>(), columns.len());
        let layout: String = columns.iter().map(Column::layout).collect();
        let tabular = |rows: &String| {
            format!(
                "{SHRINK_TO_FIT}\n\\begin{{tabular}}{{{layout}}}\n\\toprule\n{head}\\midrule\n\
                 {rows}\\bottomrule\n\\end{{tabular}}}}%\n"
            )
        };
        let body = parts.iter().map(tabular).collect::<Vec<_>>().join("\\par\\bigskip\n");
        let title = escaped(&self.title);
        let body = format!("\\noindent{{}}{title}\\par\\nopagebreak\\smallskip\n{body}");
        let needs = needs(&body).map(|needs| format!("% {needs}\n")).unwrap_or_default();
        format!("{needs}{OPENING}{body}\\endgroup\n")
    }
}

impl Column {
    fn layout(&self) -> String {
        // A usual letter is half an em wide, and a capital nearer three quarters.
        let ems = (WIDEST_CELL / 2).max(self.longest_word * 3 / 4);
        match self {
            Self { is_numeric: true, .. } => "r".to_owned(),
            Self { wraps: true, .. } => format!("p{{{ems}em}}"),
            _ => "l".to_owned(),
        }
    }
}

fn line(row: &[Cell], columns: usize) -> String {
    let written = |cell: &Cell| match cell.strong {
        true => format!(r"\textbf{{{}}}", escaped(&cell.text)),
        false => escaped(&cell.text),
    };
    row.iter().take(columns).map(written).collect::<Vec<_>>().join(" & ") + " \\\\\n"
}
