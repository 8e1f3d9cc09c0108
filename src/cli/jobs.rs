//! `watari jobs`.

use watari::memory::JobsFile;
use watari::scenario::View;
use watari::{Result, Scenario};

#[derive(clap::Args)]
pub struct Jobs {
    /// A table with the columns memory, local_time and pooled_time, or - for standard input
    file: String,
}

impl Jobs {
    pub fn run(self) -> Result<String> {
        let JobsFile { jobs, notices } = JobsFile::read(&super::files::text(&self.file)?)?;
        for notice in &notices {
            eprintln!("notice: {}", super::printable(notice));
        }
        Ok(Scenario { view: View::Memory, jobs: Some(jobs), ..Scenario::default() }.to_json()
            + "\n")
    }
}
