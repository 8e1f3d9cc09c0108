//! A data file's text as a scenario, for a reader who has no preview and answers with options.

use super::Spelling;
use crate::import::{self, Contents, ImportedJob, Options};
use crate::memory::JobsFile;
use crate::network::import::{Answer, Asked, Imported, Refusal};
use crate::network::{NetworkSpec, measure};
use crate::scenario::View;
use crate::sheet::{Sheet, plain_text};
use crate::words::{listed, quoted};
use crate::{Result, Scenario};
use unicode_normalization::UnicodeNormalization;

#[derive(Default)]
pub struct Import {
    pub scenario: Scenario,
    /// What was read, and as which format.
    pub summary: Option<String>,
    /// Which numbers became the lengths or sizes, and which others could.
    pub measure: Option<String>,
    /// Whether the file has other numbers that could.
    pub had_choice: bool,
    /// What was assumed or left out.
    pub notes: Vec<String>,
}

/// A network, a workflow or a job's graph. A refusal's hint spells out its answers.
pub fn graph(text: String, options: &Options, spelling: &Spelling) -> Asked<Import> {
    // An accent may be typed as part of its letter or after it; both spell the same host.
    let text = if text.is_ascii() { text } else { text.nfc().collect() };
    match import::read(&text, options) {
        Ok(Contents::Network(network)) => Ok(of_network(network, spelling)),
        Ok(Contents::Job(job)) => Ok(of_job(*job, spelling)),
        Err(refusal) => Err(spelt_out(refusal, options, spelling)),
    }
}

/// A table of measured run times.
pub fn memory_jobs(text: &str, separator: Option<&str>, decimal: Option<&str>) -> Result<Import> {
    let JobsFile { jobs, notices } =
        JobsFile::from_sheet(&Sheet::read_as(&plain_text(text)?, separator, decimal)?)?;
    let scenario = Scenario {
        view: View::Memory,
        jobs: Some(jobs),
        jobs_notes: notices.clone(),
        ..Scenario::default()
    };
    Ok(Import { scenario, notes: notices, ..Import::default() })
}

fn of_network(Imported { network, summary, lengths }: Imported, spelling: &Spelling) -> Import {
    let used = network.measure.as_deref().unwrap_or_default();
    let others = others(&(spelling.option)("length"), &lengths, used);
    Import {
        summary: Some(summary),
        measure: Some(measure::sentence(used).unwrap_or_default() + &others),
        had_choice: had_choice(&lengths, used),
        notes: network.notes.clone(),
        scenario: Scenario { network: NetworkSpec::Listed(network), ..Scenario::default() },
    }
}

fn of_job(job: ImportedJob, spelling: &Spelling) -> Import {
    let ImportedJob { scenario, summary, notes, size, sizes } = job;
    let used = size.as_deref().unwrap_or(measure::HOPS);
    let others = others(&(spelling.option)("size"), &sizes, used);
    Import {
        scenario,
        summary: Some(summary),
        measure: (used != measure::HOPS).then(|| format!("Sizes are {}.{others}", quoted(used))),
        had_choice: had_choice(&sizes, used),
        notes,
    }
}

fn had_choice(names: &[String], used: &str) -> bool {
    names.iter().any(|name| ![used, measure::HOPS].contains(&name.as_str()))
}

/// A sentence on the values that an option could take besides the one in use.
fn others(option: &str, names: &[String], used: &str) -> String {
    let others = listed(names.iter().map(String::as_str).filter(|&name| name != used), 12);
    if others.is_empty() { others } else { format!(" {option} also takes {others}.") }
}

fn spelt_out(mut refusal: Refusal, options: &Options, spelling: &Spelling) -> Refusal {
    // For a job, the option `length` goes by the name `size`.
    for answer in refusal.answers.iter_mut().filter(|it| it.option == "length" && options.is_job())
    {
        answer.option = "size";
    }
    let are_alike =
        |a: &Answer, b: &Answer| a.label.is_empty() && (a.label, a.option) == (b.label, b.option);
    for group in refusal.answers.chunk_by(are_alike) {
        let Answer { label, option, value } = &group[0];
        refusal.problem.hint += &if label.is_empty() {
            let names: Vec<String> = group.iter().map(|it| format!("\"{}\"", it.value)).collect();
            let names = listed(names.iter().map(String::as_str), 12);
            format!(" Give {} one of {names}.", (spelling.option)(option))
        } else {
            format!(" {label}: {}.", (spelling.setting)(option, value))
        };
    }
    refusal
}
