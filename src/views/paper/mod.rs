//! The `paper` view: every figure and table of Shirai et al. (1979), each an ordinary scenario.

mod claims;
mod printed;

use super::means::{AskedMeans, Sweep, Wanted};
use super::question::Task;
use super::setting::resolve;
use crate::allocation::{Strategy, crossover};
use crate::network::{NetworkCache, NetworkSpec};
use crate::report::{Body, Panel, Paper, PaperRow};
use crate::scenario::{Parameter, Terminals, View};
use crate::{Report, Result, Scenario};
use printed::{NETWORKS, TABLE_1, TABLE_2, TABLE_3};
use std::sync::Arc;

/// The paper has no lookahead, and plots no switch, though its prose speaks of it.
const STRATEGIES: [Strategy; 5] =
    [Strategy::Migrate, Strategy::Fetch, Strategy::Switch, Strategy::Greedy, Strategy::Optimal];

/// Far finer than the paper's 500 samples, which give about 1%.
const PRECISION: f64 = 0.002;

pub struct Request {
    networks: Vec<NetworkCache>,
    charts: Vec<Chart>,
    rows: Vec<Row>,
}

struct Chart {
    panel: Panel,
    sweep: Sweep,
}

struct Row {
    table: usize,
    row: PaperRow,
    /// One for a row of loads; one a cell for a row of costs.
    questions: Vec<AskedMeans>,
}

/// The one table whose cells are costs, not loads.
const COSTS: usize = 1;

fn on(network: &str, terminal: Option<&str>) -> Scenario {
    Scenario {
        network: NetworkSpec::Preset(network.to_owned()),
        terminals: Some(terminal.map_or(Terminals::All, |id| Terminals::Listed(vec![id.into()]))),
        ..Scenario::default()
    }
}

fn chart(name: String, title: String, scenario: Scenario) -> Result<Chart> {
    let mut resolved = resolve(&scenario, &Arc::new(NetworkCache::new(&scenario.network)?))?;
    (resolved.strategies, resolved.setting.precision) = (STRATEGIES.to_vec(), PRECISION);
    let over = scenario.sweep.over;
    let crossover = crossover(&resolved.cache, &resolved.setting).filter(|_| over == Parameter::K);
    let mut values: Vec<f64> = match over {
        Parameter::K | Parameter::Size => (0..=20).map(|i| f64::from(i) / 5.0).collect(),
        Parameter::C => vec![0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0],
    };
    // Switching is at its worst where the two lines cross.
    if let Some(k) = crossover.filter(|k| *k < 4.0 && !values.contains(k)) {
        values.insert(values.partition_point(|&value| value < k), k);
    }
    let panel =
        Panel { name, title, scenario: scenario.to_json(), over, points: Vec::new(), crossover };
    Ok(Chart { panel, sweep: Sweep::new(&resolved, over, values) })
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

/// A row of greedy's results, with each of `failing` failed in turn; 0 is no host.
fn row(
    table: usize,
    label: String,
    opens: &Scenario,
    printed: &[f64],
    failing: &[usize],
) -> Result<Row> {
    let cache = Arc::new(NetworkCache::new(&opens.network)?);
    let ask = |&host: &usize| {
        let mut resolved = resolve(&without(opens.clone(), host), &cache)?;
        resolved.strategies = vec![Strategy::Greedy];
        Ok(AskedMeans::new(
            &resolved,
            if table == COSTS { Wanted::Costs } else { Wanted::Crossover },
        ))
    };
    let printed = printed.iter().map(|&value| (value > 0.0).then_some(value)).collect();
    let row = PaperRow { label, scenario: opens.to_json(), printed, computed: Vec::new() };
    Ok(Row { table, row, questions: failing.iter().map(ask).collect::<Result<_>>()? })
}

fn without(scenario: Scenario, host: usize) -> Scenario {
    let failed = (host > 0).then(|| host.to_string().as_str().into());
    Scenario { failed: failed.into_iter().collect(), ..scenario }
}

fn rows() -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for (table, loads, failed) in [(0, TABLE_1, 0), (2, TABLE_3, 6)] {
        for (letter, loads) in NETWORKS.iter().zip(loads) {
            let opens = without(on(&format!("paper-{letter}"), None), failed);
            rows.push(row(table, format!("({letter})"), &opens, &loads, &[failed])?);
        }
    }
    for (letter, terminal, costs) in TABLE_2 {
        let opens =
            Scenario { view: View::Failures, ..on(&format!("paper-{letter}"), Some(terminal)) };
        let label = format!("({letter}) from {terminal}");
        rows.push(row(COSTS, label, &opens, &costs, &[0, 1, 2, 3, 4, 5, 6, 7, 8])?);
    }
    Ok(rows)
}

impl Request {
    pub fn new() -> Result<Self> {
        let network = |letter| NetworkCache::new(&NetworkSpec::Preset(format!("paper-{letter}")));
        let networks = NETWORKS.iter().map(network).collect::<Result<_>>()?;
        Ok(Self { networks, charts: charts()?, rows: rows()? })
    }

    fn questions(&self) -> impl Iterator<Item = &AskedMeans> {
        let points = self.charts.iter().flat_map(|chart| &chart.sweep.questions);
        points.chain(self.rows.iter().flat_map(|row| &row.questions))
    }

    pub fn tasks(&self) -> Vec<&dyn Task> {
        self.questions().flat_map(AskedMeans::tasks).collect()
    }

    pub fn report(&self) -> Report {
        let panel = |chart: &Chart| Panel { points: chart.sweep.points(), ..chart.panel.clone() };
        let mut paper = Paper {
            networks: self.networks.iter().map(|cache| cache.map().clone()).collect(),
            panels: self.charts.iter().map(panel).collect(),
            tables: vec![Vec::new(); 3],
            claims: Vec::new(),
        };
        for Row { table, row, questions } in &self.rows {
            let mut row = row.clone();
            for answer in questions.iter().map(AskedMeans::answer) {
                let greedy = answer.as_ref().map(|answer| &answer.means[&Strategy::Greedy]);
                match *table {
                    COSTS => row.computed.push(greedy.map(|greedy| greedy.cost.mean)),
                    _ => row.computed.extend((0..8).map(|host| Some(100.0 * greedy?.load[host]))),
                }
            }
            paper.tables[*table].push(row);
        }
        if self.questions().all(|asked| asked.answer().is_some_and(|answer| !answer.draft)) {
            paper.claims = claims::checked(&paper);
        }
        let notices = [
            "The four networks are reconstructed from the paper's tables; our copy has no figures.",
            "The paper does not state the terminal of Figures 5 to 7. We use host 1, a corner.",
        ];
        Report::new(Body::Paper { paper }, notices.map(str::to_owned).to_vec())
    }
}
