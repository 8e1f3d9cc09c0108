//! `watari assign` and `watari grade`.

use super::files::{self, TextOptions};
use unicode_normalization::UnicodeNormalization;
use watari::Result;
use watari::homework::{self, ClassTable, ListOptions};

#[derive(clap::Args)]
pub struct Assign {
    /// A scenario file or a link. Keep it: grading needs the same one
    scenario: String,
    /// Student ids, one a line or as a column of a table; - for standard input
    roster: String,
    /// The address of a Watari page, to go before each link's fragment
    #[arg(long, value_name = "URL", default_value = "")]
    base: String,
    #[command(flatten)]
    list: List,
}

#[derive(clap::Args)]
pub struct Grade {
    /// The scenario file or link that the homework was set from
    scenario: String,
    /// A table with the columns student and link; - for standard input
    answers: String,
    #[command(flatten)]
    list: List,
}

#[derive(clap::Args)]
#[command(mut_arg("decimal", |decimal| decimal.hide(true)))]
struct List {
    /// The column of ids, by heading or by number from 1 [default: told from the table]
    #[arg(long)]
    column: Option<String>,
    #[command(flatten)]
    text: TextOptions,
}

impl List {
    fn read(self, file: &str) -> Result<(String, ListOptions)> {
        let text = self.text.read(file)?.nfc().collect();
        Ok((text, ListOptions { column: self.column, separator: self.text.separator }))
    }
}

impl Assign {
    pub fn run(self) -> Result<String> {
        let scenario = files::scenario(&self.scenario)?;
        let (roster, options) = self.list.read(&self.roster)?;
        let mut table = homework::assign(&scenario, &roster, &options, &self.base)?;
        if self.base.is_empty() {
            table.notices.push("With no --base URL, each link is only its fragment.".to_owned());
        }
        Ok(printed(table))
    }
}

impl Grade {
    pub fn run(self) -> Result<String> {
        let scenario = files::scenario(&self.scenario)?;
        let (answers, options) = self.list.read(&self.answers)?;
        homework::grade(&scenario, &answers, &options).map(printed)
    }
}

fn printed(table: ClassTable) -> String {
    std::iter::once(&table.summary).chain(&table.notices).for_each(|text| super::notice(text));
    table.warning.iter().for_each(|warning| super::notice(&warning.to_string()));
    table.csv
}
