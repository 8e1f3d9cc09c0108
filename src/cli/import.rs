//! `watari import`.

use unicode_normalization::UnicodeNormalization;
use watari::network::NetworkSpec;
use watari::network::import::{self, Options, Refusal, TableKind, Zeros};
use watari::{Diagnostic, Result, Scenario};

#[derive(clap::Args)]
pub struct Import {
    /// GML, GraphML, DOT, node-link JSON, an edge list or a matrix; - for standard input
    file: String,
    /// What a link's length is: hops, geo (great-circle km), or an attribute's name
    #[arg(long)]
    length: Option<String>,
    /// What a zero off a matrix's diagonal means
    #[arg(long)]
    zeros: Option<Zeros>,
    /// How to read a table of bare numbers
    #[arg(long)]
    table: Option<TableKind>,
}

impl Import {
    pub fn run(self) -> Result<String> {
        // An accent may be typed as part of its letter or after it; both spell the same host.
        let text = super::files::text(&self.file)?;
        let text = if text.is_ascii() { text } else { text.nfc().collect() };
        let options = Options { length: self.length, zeros: self.zeros, table: self.table };
        let imported = import::read(&text, &options).map_err(with_flags)?;
        for notice in [&imported.summary].into_iter().chain(&imported.notices) {
            eprintln!("notice: {}", super::printable(notice));
        }
        Ok(Scenario { network: NetworkSpec::Listed(imported.network), ..Scenario::default() }
            .to_json()
            + "\n")
    }
}

fn with_flags(Refusal { mut problem, answers }: Refusal) -> Diagnostic {
    for answer in answers {
        problem.hint += &format!(" {}: --{} {}.", answer.label, answer.option, answer.value);
    }
    problem
}
