//! The files that the arguments name.

use watari::native::{Spelling, files};
use watari::{Result, Scenario};

pub const FLAGS: Spelling = Spelling {
    importer: "`watari import`",
    option: |name| format!("--{name}"),
    setting: |name, value| format!("--{name} {value}"),
};

pub fn scenario(file: &str) -> Result<Scenario> {
    files::scenario(file.as_ref(), &FLAGS)
}

/// How a user's file is written.
#[derive(clap::Args)]
pub struct TextOptions {
    /// What parts a table's cells
    #[arg(long, value_parser = ["comma", "semicolon", "tab", "pipe", "colon", "space", "aligned"])]
    pub separator: Option<String>,
    /// The decimal mark, for numbers such as 1.150
    #[arg(long, value_parser = ["point", "comma"])]
    pub decimal: Option<String>,
    /// Such as shift_jis or windows-1252 [default: what XML declares, or UTF-8]
    #[arg(long)]
    encoding: Option<String>,
}

impl TextOptions {
    pub fn read(&self, file: &str) -> Result<String> {
        files::text(file.as_ref(), self.encoding.as_deref(), &FLAGS)
    }
}
