use watari::{Report, Result, Scenario};

pub fn with_progress(scenario: &Scenario) -> Result<Report> {
    watari::run(scenario)
}

pub fn check(scenario: &Scenario) -> Result<()> {
    watari::run(scenario).map(drop)
}
