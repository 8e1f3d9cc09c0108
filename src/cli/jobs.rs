//! `watari jobs`.

use watari::memory::JobsFile;
use watari::scenario::View;
use watari::sheet::{Sheet, plain_text};
use watari::{Result, Scenario};

#[derive(clap::Args)]
pub struct Jobs {
    /// A table with the columns memory, local_time and pooled_time or slowdown; - for standard input
    file: String,
    #[command(flatten)]
    text: super::files::TextOptions,
}

impl Jobs {
    pub fn run(self) -> Result<String> {
        let text = self.text.read(&self.file)?;
        let (separator, decimal) = (self.text.separator.as_deref(), self.text.decimal.as_deref());
        let JobsFile { jobs, notices } =
            JobsFile::from_sheet(&Sheet::read_as(&plain_text(&text)?, separator, decimal)?)?;
        notices.iter().for_each(|notice| super::notice(notice));
        Ok(Scenario {
            view: View::Memory,
            jobs: Some(jobs),
            jobs_notes: notices,
            ..Scenario::default()
        }
        .to_json()
            + "\n")
    }
}
