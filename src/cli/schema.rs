//! JSON Schemas, made from the Rust types. The TypeScript types are made from these.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use watari::{Diagnostic, Report, Scenario, draw, memory, network, views};

/// Every type that crosses between Rust and JavaScript.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "only the schema is wanted")]
struct Boundary {
    scenario: Scenario,
    document: watari::scenario::PageTypes,
    report: Report,
    diagnostic: Diagnostic,
    frame: draw::Frame,
    theme: draw::Theme,
    spot: draw::Spot,
    table: draw::TablePage,
    import: watari::import::Reading,
    editor: network::edit::rows::Rows,
    facts: draw::Facts<'static>,
    snap: draw::Snap,
    spot_query: draw::SpotQuery,
    agenda: views::Agenda,
    choices: views::Choices,
    jobs: memory::JobsFile,
    class: watari::homework::ClassTable,
}

pub fn text(all: bool) -> String {
    let generator = SchemaSettings::draft07().into_generator();
    let schema = if all {
        generator.into_root_schema_for::<Boundary>()
    } else {
        generator.into_root_schema_for::<Scenario>()
    };
    format!("{:#}\n", schema.as_value())
}
