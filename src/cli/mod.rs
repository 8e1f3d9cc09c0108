//! The command line's verbs.

mod files;
mod homework;
mod import;
mod jobs;
mod schema;
mod solve;
mod text;

use text::printable;

use clap::Parser;
use std::io::Write;
use std::path::PathBuf;
use watari::Result;
use watari::native::{self, Plot};

/// Move the job, or move the data?
#[derive(Parser)]
#[command(name = "watari", version)]
pub enum Command {
    /// Run a scenario and print its tables
    Run {
        /// A scenario file, a link, or - for standard input
        file: String,
        /// Print the whole Report as JSON
        #[arg(long)]
        json: bool,
        /// Print one whole table as CSV
        #[arg(long, value_name = "TABLE", conflicts_with = "json")]
        csv: Option<String>,
        /// Print one whole table as LaTeX
        #[arg(long, value_name = "TABLE", conflicts_with_all = ["json", "csv"])]
        latex: Option<String>,
    },
    /// Draw a scenario's figure as SVG or PDF
    Plot {
        /// A scenario file, a link, or - for standard input
        file: String,
        /// The .svg or .pdf file to write [default: SVG on standard output]
        #[arg(short, long)]
        output: Option<PathBuf>,
        /// Which figure [default: the scenario's show.figure, or the view's main one]
        #[arg(long)]
        figure: Option<String>,
        /// In pixels
        #[arg(long)]
        width: Option<u16>,
        /// In pixels
        #[arg(long)]
        height: Option<u16>,
        /// Draw for a dark background
        #[arg(long)]
        dark: bool,
    },
    /// Print the link that holds a scenario
    Link {
        /// A scenario file, a link, or - for standard input
        file: String,
        /// The address of a Watari page, to go before the fragment
        #[arg(long, value_name = "URL", default_value = "")]
        base: String,
    },
    /// Print a CSV with a different challenge for each student
    Assign(homework::Assign),
    /// Print a CSV with the score of each link that was handed in
    Grade(homework::Grade),
    /// Turn a network file, a workflow or a job's graph into a scenario
    Import(Box<import::Import>),
    /// Turn a table of measured run times into a memory scenario
    Jobs(jobs::Jobs),
    /// Print the Scenario's JSON Schema
    Schema {
        /// Describe every type that the JavaScript API uses
        #[arg(long)]
        all: bool,
    },
}

impl Command {
    /// What to print.
    pub fn run(self) -> Result<String> {
        match self {
            Self::Run { file, json, csv, latex } => {
                let scenario = files::scenario(&file)?;
                let report = solve::with_progress(&scenario)?;
                let table = |name: &str| native::table(&report, &scenario.show, name);
                match (csv, latex) {
                    (Some(name), _) => Ok(table(&name)?.to_csv()),
                    (_, Some(name)) => Ok(table(&name)?.to_latex()),
                    _ if json => Ok(watari::to_json(&report) + "\n"),
                    _ => Ok(text::report(&report, &scenario.show)),
                }
            }
            Self::Plot { file, output, figure, width, height, dark } => {
                let scenario = files::scenario(&file)?.as_shown();
                let [width, height] = [width, height].map(|pixels| pixels.map(f64::from));
                let report = solve::with_progress(&scenario)?;
                let figure = Plot { figure, width, height, dark }.of(&report, &scenario.show)?;
                match output {
                    Some(path) => figure.save(&path).map(|()| String::new()),
                    None => Ok(figure.svg()),
                }
            }
            Self::Link { file, base } => {
                let (link, caution) = native::link(&files::scenario(&file)?, &base)?;
                caution.into_iter().for_each(notice);
                Ok(link + "\n")
            }
            Self::Assign(assign) => assign.run(),
            Self::Grade(grade) => grade.run(),
            Self::Import(import) => import.run(),
            Self::Jobs(jobs) => jobs.run(),
            Self::Schema { all } => Ok(schema::text(all)),
        }
    }
}

fn notice(text: &str) {
    tell("notice", text);
}

/// Writes a line to standard error. If that is closed, there is nobody to tell.
pub fn tell(kind: &str, text: &str) {
    drop(writeln!(std::io::stderr(), "{kind}: {}", printable(text)));
}
