//! `watari import`.

use unicode_normalization::UnicodeNormalization;
use watari::import::{self, Contents, ImportedJob, Options};
use watari::network::import::{Answer, Imported, Refusal};
use watari::network::{NetworkSpec, measure};
use watari::words::{listed, quoted};
use watari::{Diagnostic, Result, Scenario};

#[derive(clap::Args)]
pub struct Import {
    /// GML, GraphML, DOT, JSON, an edge list, a matrix or WfFormat; - for standard input
    file: String,
    /// Whether nodes are hosts or stages [default: network, but a workflow is a job]
    #[arg(long = "as", value_name = "WHAT", value_parser = ["network", "job"])]
    what: Option<String>,
    /// The column where links start, by heading or number. For a matrix: rows or columns
    #[arg(long, value_name = "COLUMN")]
    from: Option<String>,
    /// The column where links end
    #[arg(long, value_name = "COLUMN")]
    to: Option<String>,
    /// What a link's length is: hops, geo (great-circle km), or a column's or attribute's name
    #[arg(long)]
    length: Option<String>,
    /// With --as job, the column or attribute that holds the size; hops makes each 1
    #[arg(long, conflicts_with = "length", requires = "what")]
    size: Option<String>,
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
        let Self {
            file,
            what,
            from,
            to,
            length,
            size,
            direction,
            table,
            zeros,
            header,
            text: given,
        } = self;
        // An accent may be typed as part of its letter or after it; both spell the same host.
        let text = given.read(&file)?;
        let text = if text.is_ascii() { text } else { text.nfc().collect() };
        let (separator, decimal) = (given.separator, given.decimal);
        let measure = if what.as_deref() == Some("job") { "size" } else { "length" };
        let length = length.or(size);
        let options = Options {
            r#as: what,
            separator,
            decimal,
            header,
            table,
            from,
            to,
            length,
            direction,
            zeros,
        };
        let scenario = match import::read(&text, &options).map_err(|it| with_flags(it, measure))? {
            Contents::Network(network) => of_network(network),
            Contents::Job(job) => of_job(*job),
        };
        Ok(scenario.to_json() + "\n")
    }
}

fn of_network(Imported { network, summary, lengths }: Imported) -> Scenario {
    super::notice(&summary);
    let used = network.measure.as_deref().unwrap_or_default();
    super::notice(
        &(measure::sentence(used).unwrap_or_default() + &others("length", &lengths, used)),
    );
    network.notes.iter().for_each(|note| super::notice(note));
    Scenario { network: NetworkSpec::Listed(network), ..Scenario::default() }
}

fn of_job(ImportedJob { scenario, summary, notes, size, sizes }: ImportedJob) -> Scenario {
    super::notice(&summary);
    if let Some(used) = size.filter(|used| used != measure::HOPS) {
        super::notice(&format!("Sizes are {}.{}", quoted(&used), others("size", &sizes, &used)));
    }
    notes.iter().for_each(|note| super::notice(note));
    scenario
}

/// A sentence on the values that a flag could take besides the one in use.
fn others(flag: &str, names: &[String], used: &str) -> String {
    let others = listed(names.iter().map(String::as_str).filter(|&name| name != used), 12);
    if others.is_empty() { others } else { format!(" --{flag} also takes {others}.") }
}

/// `measure` is the flag that sets the option `length`.
fn with_flags(Refusal { mut problem, answers }: Refusal, measure: &str) -> Diagnostic {
    for group in
        answers.chunk_by(|a, b| a.label.is_empty() && (a.label, a.option) == (b.label, b.option))
    {
        let Answer { label, option, value } = &group[0];
        let option = if *option == "length" { measure } else { option };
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
