//! `watari jobs`.

use watari::Result;
use watari::native::import;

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
        import::memory_jobs(&text, separator, decimal).map(super::import::printed)
    }
}
