//! The `paper` view: every figure and table of Shirai et al. (1979), each an ordinary scenario.

mod claims;
mod printed;

use super::question::Ask;
use super::setting::resolve;
use super::{Answer, Question, compare};
use crate::allocation::{Strategy, crossover};
use crate::network::{NetworkCache, NetworkSpec};
use crate::report::{Panel, Paper, PaperRow};
use crate::scenario::{Parameter, Terminals, View};
use crate::{Report, Result, Scenario};
use printed::{NETWORKS, TABLE_1, TABLE_2, TABLE_3};
use std::sync::Arc;

/// The paper has no lookahead, and plots no switch, though its prose speaks of it.
const STRATEGIES: [Strategy; 5] =
    [Strategy::Migrate, Strategy::Fetch, Strategy::Switch, Strategy::Greedy, Strategy::Optimal];

/// Far finer than the paper's 500 samples, which give about 1%.
const PRECISION: f64 = 0.002;

struct Chart {
    panel: Panel,
    scenario: Scenario,
    values: Vec<f64>,
}

struct Row {
    table: usize,
    row: PaperRow,
    /// One for a row of loads; one a cell for a row of costs.
    scenarios: Vec<Scenario>,
}

fn on(network: &str, terminal: Option<&str>) -> Scenario {
    Scenario {
        network: NetworkSpec::Preset(network.to_owned()),
        terminals: Some(terminal.map_or(Terminals::All, |id| Terminals::Listed(vec![id.into()]))),
        ..Scenario::default()
    }
}

fn chart(name: String, title: String, mut scenario: Scenario) -> Result<Chart> {
    let cache = NetworkCache::new(&scenario.network)?;
    let over = scenario.sweep.over;
    let crossover =
        crossover(&cache, &resolve(&scenario, &cache)?.setting).filter(|_| over == Parameter::K);
    let mut values: Vec<f64> = match over {
        Parameter::K => (0..=20).map(|i| f64::from(i) / 5.0).collect(),
        Parameter::C => vec![0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0],
    };
    // Switching is at its worst where the two lines cross.
    if let Some(k) = crossover.filter(|k| *k < 4.0 && !values.contains(k)) {
        values.insert(values.partition_point(|&value| value < k), k);
    }
    let panel =
        Panel { name, title, scenario: scenario.to_json(), over, points: Vec::new(), crossover };
    (scenario.strategies, scenario.precision) = (STRATEGIES.to_vec(), Some(PRECISION));
    Ok(Chart { panel, scenario, values })
}

fn charts() -> Result<Vec<Chart>> {
    let mut charts = Vec::new();
    for letter in NETWORKS {
        for (terminal, place) in [("1", "edge"), ("6", "centre")] {
            let title = format!("({letter}) from host {terminal}, the {place}");
            charts.push(chart(
                format!("3{letter}-{terminal}"),
                title,
                on(&format!("paper-{letter}"), Some(terminal)),
            )?);
        }
    }
    for (figure, network) in [(5, "grid:2x5"), (6, "grid:2x7")] {
        for items in 0..=3 {
            let mut scenario = on(network, Some("1"));
            (scenario.job.data, scenario.sweep.over, scenario.show.relative) =
                (vec![1.0; items], Parameter::C, Some(true));
            charts.push(chart(
                format!("{figure}-{items}"),
                crate::words::counted(items, "data item"),
                scenario,
            )?);
        }
    }
    for side in [3, 4] {
        let title = format!("{side} × {side} grid, from a corner");
        charts.push(chart(
            format!("7-{side}x{side}"),
            title,
            on(&format!("grid:{side}x{side}"), Some("1")),
        )?);
    }
    Ok(charts)
}

fn rows() -> Vec<Row> {
    let failing = |scenario: &Scenario, host: usize| Scenario {
        failed: (host > 0).then(|| host.to_string().as_str().into()).into_iter().collect(),
        strategies: vec![Strategy::Greedy],
        ..scenario.clone()
    };
    let row = |table: usize,
               label: String,
               opens: &Scenario,
               printed: &[f64],
               scenarios: Vec<Scenario>| {
        let printed = printed.iter().map(|&value| (value > 0.0).then_some(value)).collect();
        Row {
            table,
            row: PaperRow { label, scenario: opens.to_json(), printed, computed: Vec::new() },
            scenarios,
        }
    };
    let mut rows = Vec::new();
    for (table, loads, failed) in [(0, TABLE_1, 0), (2, TABLE_3, 6)] {
        for (letter, loads) in NETWORKS.iter().zip(loads) {
            let scenario = failing(&on(&format!("paper-{letter}"), None), failed);
            let opens = Scenario { strategies: Strategy::ALL.to_vec(), ..scenario.clone() };
            rows.push(row(table, format!("({letter})"), &opens, &loads, vec![scenario]));
        }
    }
    for (letter, terminal, costs) in TABLE_2 {
        let opens =
            Scenario { view: View::Failures, ..on(&format!("paper-{letter}"), Some(terminal)) };
        let cells = (0..=8).map(|host| failing(&opens, host)).collect();
        rows.push(row(1, format!("({letter}) from {terminal}"), &opens, &costs, cells));
    }
    rows
}

pub fn questions() -> Result<Vec<Question>> {
    let mut questions = Vec::new();
    for Chart { scenario, values, .. } in charts()? {
        let cache = Arc::new(NetworkCache::new(&scenario.network)?);
        let resolved = resolve(&scenario, &cache)?;
        questions.extend(
            values.into_iter().map(|at| compare::point(&cache, &resolved, scenario.sweep.over, at)),
        );
    }
    for Row { table, scenarios, .. } in rows() {
        let cache = Arc::new(NetworkCache::new(&scenarios[0].network)?);
        for scenario in &scenarios {
            let ask = if table == 1 { Ask::Costs } else { Ask::Everything };
            questions.push(Question::new(&cache, &resolve(scenario, &cache)?, ask));
        }
    }
    Ok(questions)
}

pub fn report(answers: &[Option<&Answer>]) -> Result<Report> {
    let mut paper = Paper {
        networks: Vec::new(),
        panels: Vec::new(),
        tables: vec![Vec::new(); 3],
        claims: Vec::new(),
    };
    for letter in NETWORKS {
        paper.networks.push(
            NetworkCache::new(&NetworkSpec::Preset(format!("paper-{letter}")))?.map().clone(),
        );
    }
    let mut rest = answers;
    let mut take = |count: usize| rest.split_off(..count).unwrap_or_default();
    for Chart { panel, values, .. } in charts()? {
        paper.panels.push(Panel {
            points: compare::points(values.iter().copied(), take(values.len())),
            ..panel
        });
    }
    for Row { table, mut row, scenarios } in rows() {
        for greedy in take(scenarios.len())
            .iter()
            .map(|answer| answer.map(|answer| &answer.means[&Strategy::Greedy]))
        {
            match table {
                1 => row.computed.push(greedy.map(|greedy| greedy.cost.mean)),
                _ => row
                    .computed
                    .extend((0..8).map(|host| greedy.map(|greedy| 100.0 * greedy.load[host]))),
            }
        }
        paper.tables[table].push(row);
    }
    if answers.iter().all(|answer| answer.is_some_and(|answer| !answer.draft)) {
        paper.claims = claims::checked(&paper);
    }
    let notices = [
        "The four networks are reconstructed from the paper's tables; our copy has no figures.",
        "The paper does not state the terminal of Figures 5 to 7. We use host 1, a corner.",
    ];
    Ok(Report {
        paper: Some(paper),
        notices: notices.map(str::to_owned).to_vec(),
        ..Report::default()
    })
}
