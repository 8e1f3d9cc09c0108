//! `watari import`.

use unicode_normalization::UnicodeNormalization;
use watari::network::import::{self, Answer, Options, Refusal};
use watari::network::{NetworkSpec, measure};
use watari::words::listed;
use watari::{Diagnostic, Result, Scenario};

#[derive(clap::Args)]
pub struct Import {
    /// GML, GraphML, DOT, JSON, an edge list or a matrix; - for standard input
    file: String,
    /// The column where links start, by heading or number. For a matrix: rows or columns
    #[arg(long, value_name = "COLUMN")]
    from: Option<String>,
    /// The column where links end
    #[arg(long, value_name = "COLUMN")]
    to: Option<String>,
    /// What a link's length is: hops, geo (great-circle km), or a column's or attribute's name
    #[arg(long)]
    length: Option<String>,
    /// Which ways links work, whatever the file declares
    #[arg(long, value_parser = ["both", "one-way"])]
    direction: Option<String>,
    /// Whether each row is a link, or each row and each column a host
    #[arg(long, value_parser = ["links", "matrix"])]
    table: Option<String>,
    /// Whether a zero off a matrix's diagonal is no link, or one that costs nothing
    #[arg(long, value_parser = ["absent", "free"])]
    zeros: Option<String>,
    /// The header's line, or 0 for none
    #[arg(long, value_name = "LINE")]
    header: Option<usize>,
    #[command(flatten)]
    text: super::files::TextOptions,
}

impl Import {
    pub fn run(self) -> Result<String> {
        let Self { file, from, to, length, direction, table, zeros, header, text: given } = self;
        // An accent may be typed as part of its letter or after it; both spell the same host.
        let text = given.read(&file)?;
        let text = if text.is_ascii() { text } else { text.nfc().collect() };
        let (separator, decimal) = (given.separator, given.decimal);
        let options =
            Options { separator, decimal, header, table, from, to, length, direction, zeros };
        let import::Imported { network, summary, lengths } =
            import::read(&text, &options).map_err(with_flags)?;
        super::notice(&summary);
        let used = network.measure.as_deref().unwrap_or_default();
        let others = listed(lengths.iter().map(String::as_str).filter(|&name| name != used), 12);
        let others =
            if others.is_empty() { others } else { format!(" --length also takes {others}.") };
        super::notice(&(measure::sentence(used).unwrap_or_default() + &others));
        network.notes.iter().for_each(|note| super::notice(note));
        Ok(Scenario { network: NetworkSpec::Listed(network), ..Scenario::default() }.to_json()
            + "\n")
    }
}

fn with_flags(Refusal { mut problem, answers }: Refusal) -> Diagnostic {
    for group in
        answers.chunk_by(|a, b| a.label.is_empty() && (a.label, a.option) == (b.label, b.option))
    {
        let Answer { label, option, value } = &group[0];
        let names: Vec<String> =
            group.iter().map(|answer| format!("\"{}\"", answer.value)).collect();
        problem.hint += &match label.is_empty() {
            true => {
                format!(" Give --{option} one of {}.", listed(names.iter().map(String::as_str), 12))
            }
            false => format!(" {label}: --{option} {value}."),
        };
    }
    problem
}
