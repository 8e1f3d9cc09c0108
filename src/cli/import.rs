//! `watari import`.

use super::files::FLAGS;
use watari::Result;
use watari::import::Options;
use watari::native::import;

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
        let text = self.text.read(&self.file)?;
        let options = Options {
            r#as: self.what,
            separator: self.text.separator,
            decimal: self.text.decimal,
            header: self.header,
            table: self.table,
            from: self.from,
            to: self.to,
            length: self.length.or(self.size),
            direction: self.direction,
            zeros: self.zeros,
        };
        import::graph(text, &options, &FLAGS).map(printed).map_err(|refusal| refusal.problem)
    }
}

/// Tells what was read, and gives the scenario's JSON.
pub fn printed(read: import::Import) -> String {
    let notices = read.summary.iter().chain(&read.measure).chain(&read.notes);
    notices.for_each(|notice| super::notice(notice));
    read.scenario.to_json() + "\n"
}
