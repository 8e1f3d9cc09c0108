//! `watari import`.

use watari::network::{NetworkSpec, import};
use watari::{Result, Scenario};

#[derive(clap::Args)]
pub struct Import {
    /// A network file
    file: String,
    /// What a link's length is: hops, geo, or an attribute's name
    #[arg(long)]
    length: Option<String>,
}

impl Import {
    pub fn run(self) -> Result<String> {
        let imported = import::read(
            &super::files::text(&self.file)?,
            &import::Options { length: self.length },
        )?;
        for notice in &imported.notices {
            eprintln!("notice: {}", super::printable(notice));
        }
        Ok(Scenario { network: NetworkSpec::Listed(imported.network), ..Scenario::default() }
            .to_json()
            + "\n")
    }
}
