//! Scenarios, links and the command line, with good input and bad.

mod cli;
mod diagnostics;
mod docs;
mod generated;
mod generator;
mod links;
mod released;
mod typed;
mod work;

use watari::draw::{self, Frame, Theme};
use watari::{Report, Result, Scenario};

fn run(text: &str) -> Result<Report> {
    watari::run(&Scenario::read(text)?)
}

/// Fails if the Report, or any picture, table or sentence made from it, holds NaN or infinity.
fn assert_sound(report: &Report, scenario: &Scenario) {
    let context = scenario.to_json();
    // JSON writes both as null, which no number reads back from.
    watari::from_json::<Report>(&watari::to_json(report))
        .unwrap_or_else(|error| panic!("{error}: {context}"));
    let mut texts = vec![draw::headline(report, &scenario.show)];
    for figure in draw::figures(report) {
        let frame =
            Frame { figure: figure.to_owned(), show: scenario.show.clone(), ..Frame::default() };
        let scene = draw::scene(report, &frame).unwrap();
        texts.push(draw::svg(&scene, &Theme::LIGHT));
        texts.extend(
            scene
                .spots
                .into_iter()
                .map(|spot| format!("{} {}", spot.text, spot.area.left + spot.area.top)),
        );
    }
    for name in draw::tables(report) {
        let table = draw::table(report, &scenario.show, name).unwrap();
        texts.extend(
            (0..table.rows.min(30))
                .flat_map(&table.row)
                .map(|cell| format!("{} {}", cell.text, cell.value.unwrap_or(0.0))),
        );
    }
    for text in texts.iter().chain(&report.notices) {
        let broken =
            text.split(|c: char| !c.is_alphabetic()).any(|word| word == "NaN" || word == "inf");
        assert!(!broken, "{}\n{context}", &text[..text.floor_char_boundary(300)]);
    }
}
