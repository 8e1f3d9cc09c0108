//! The paper's prose, held against the computed figures.

use super::printed::NETWORKS;
use crate::allocation::Strategy::{self, Fetch, Greedy, Migrate, Optimal, Switch};
use crate::report::{Claim, Panel, Paper, Point};
use crate::words::{percent, plain};

pub fn checked(paper: &Paper) -> Vec<Claim> {
    let mut claims = Vec::new();
    let mut claim = |source: &str, claim: &str, (holds, finding): (bool, String)| {
        claims.push(Claim { source: source.to_owned(), claim: claim.to_owned(), holds, finding });
    };
    claim(
        "Figure 3",
        "Greedy is at most 7% above the optimum, and worst near k = 1.",
        greedy_gap(paper),
    );
    claim(
        "Figure 3",
        "From a central terminal, switching loses at most 15%.",
        worst_gap(paper, Switch, "-6", [15.0; 4]),
    );
    let star_aside = [50.0, f64::INFINITY, 50.0, 50.0];
    claim(
        "Figure 3",
        "From an edge it loses at most 50%, the star aside.",
        worst_gap(paper, Switch, "-1", star_aside),
    );
    claim(
        "Figure 3",
        "Where to switch depends on the network and the terminal.",
        crossovers(paper),
    );
    claim("Table 1", "Load gathers at the centre, most of all in (b) and (d).", busiest(paper));
    claim(
        "Table 2",
        "One failure adds at most 4%, 46%, 6% and 14% in (a) to (d).",
        worst_failure(paper),
    );
    claim("Figure 5", "Fetch approaches the optimum as c shrinks.", approaches(paper, Fetch));
    claim("Figure 5", "So does greedy, with any number of data items.", approaches(paper, Greedy));
    claim(
        "Figure 5",
        "Migrate falls behind as c shrinks, though its own cost drops.",
        migrate_lags(paper),
    );
    claim(
        "Figure 6",
        "A longer ladder costs more but gives much the same ratios.",
        longer_ladder(paper),
    );
    claim("Figure 7", "Grids behave like the four small networks.", grids(paper));
    claims
}

fn panels<'a>(paper: &'a Paper, start: &'a str) -> impl Iterator<Item = &'a Panel> {
    paper.panels.iter().filter(move |panel| panel.name.starts_with(start))
}

fn excess(point: &Point, strategy: Strategy) -> f64 {
    point.costs[&strategy].mean / point.costs[&Optimal].mean - 1.0
}

fn largest(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(0.0, f64::max)
}

fn by_network(values: &[String]) -> String {
    NETWORKS
        .iter()
        .zip(values)
        .map(|(letter, value)| format!("{value} in ({letter})"))
        .collect::<Vec<_>>()
        .join(", ")
}

/// The paper drops the decimals of its percentages, so 46.6% is within its 46%.
fn within(shares: &[f64], printed: [f64; 4]) -> (bool, String) {
    let holds = shares.iter().zip(printed).all(|(share, most)| (100.0 * share).floor() <= most);
    let worst = by_network(&shares.iter().map(|&share| percent(share, 1)).collect::<Vec<_>>());
    let is_over = shares.iter().zip(printed).any(|(share, most)| 100.0 * share > most);
    match holds && is_over {
        true => (holds, format!("At worst {worst}. The paper drops the decimals.")),
        false => (holds, format!("At worst {worst}.")),
    }
}

/// How large greedy's largest gap is on each network, and at which k.
fn greedy_gap(paper: &Paper) -> (bool, String) {
    let peak = |letter: &str| {
        let start = format!("3{letter}");
        let points = panels(paper, &start).flat_map(|panel| &panel.points);
        let worst = points.max_by(|a, b| excess(a, Greedy).total_cmp(&excess(b, Greedy)));
        worst.map_or(0.0, |point| point.at)
    };
    let ((is_small, size), peaks) = (worst_gap(paper, Greedy, "", [7.0; 4]), NETWORKS.map(peak));
    (
        is_small && peaks.iter().all(|k| (0.5..=2.0).contains(k)),
        format!("{size} The worst k is {}.", by_network(&peaks.map(plain))),
    )
}

fn worst_gap(
    paper: &Paper,
    strategy: Strategy,
    terminal: &str,
    printed: [f64; 4],
) -> (bool, String) {
    let worst = |letter: &str| {
        let start = format!("3{letter}{terminal}");
        largest(
            panels(paper, &start)
                .flat_map(|panel| &panel.points)
                .map(|point| excess(point, strategy)),
        )
    };
    within(&NETWORKS.map(worst), printed)
}

fn crossovers(paper: &Paper) -> (bool, String) {
    let all = || panels(paper, "3").filter_map(|panel| panel.crossover);
    let (low, high) = (all().fold(f64::INFINITY, f64::min), largest(all()));
    (
        high > 1.1 * low,
        format!("Migrate and fetch cross anywhere from k = {} to k = {}.", plain(low), plain(high)),
    )
}

fn busiest(paper: &Paper) -> (bool, String) {
    let load = |network: usize, host: usize| {
        paper.tables[0][network].computed[host].unwrap_or_default() / 100.0
    };
    let most = [0, 1, 2, 3].map(|network| largest((0..8).map(|host| load(network, host))));
    let central = (0..4).all(|network| load(network, 5) > most[network] - 1e-9);
    let finding = format!(
        "Host 6 runs {}.",
        by_network(&[0, 1, 2, 3].map(|network| percent(load(network, 5), 0)))
    );
    (central && most[1].min(most[3]) > most[0].max(most[2]), finding)
}

fn worst_failure(paper: &Paper) -> (bool, String) {
    let rise = |costs: &[Option<f64>]| {
        largest(costs.iter().flatten().copied()) / costs[0].unwrap_or(1.0) - 1.0
    };
    let worst =
        paper.tables[1].chunks(2).map(|rows| largest(rows.iter().map(|row| rise(&row.computed))));
    within(&worst.collect::<Vec<_>>(), [4.0, 46.0, 6.0, 14.0])
}

fn approaches(paper: &Paper, strategy: Strategy) -> (bool, String) {
    let gaps: Vec<f64> =
        panels(paper, "5").map(|panel| excess(&panel.points[0], strategy)).collect();
    let texts: Vec<String> = gaps.iter().map(|&gap| percent(gap, 1)).collect();
    let finding = format!(
        "At c = 0.01 it is above the optimum by {}, with 0 to 3 data items.",
        texts.join(", ")
    );
    (gaps.iter().all(|&gap| gap < 0.02), finding)
}

fn migrate_lags(paper: &Paper) -> (bool, String) {
    let ends = || {
        panels(paper, "5").map(|panel| (&panel.points[0], &panel.points[panel.points.len() - 1]))
    };
    let lags = |(near, far): (&Point, &Point)| {
        excess(near, Migrate) > excess(far, Migrate)
            && near.costs[&Migrate].mean < far.costs[&Migrate].mean
    };
    let [near, far] = [
        largest(ends().map(|end| excess(end.0, Migrate))),
        largest(ends().map(|end| excess(end.1, Migrate))),
    ];
    (
        ends().all(lags),
        format!(
            "It is up to {} above the optimum at c = 100, and {} at c = 0.01.",
            percent(far, 0),
            percent(near, 0)
        ),
    )
}

fn longer_ladder(paper: &Paper) -> (bool, String) {
    let points = |figure: &'static str| panels(paper, figure).flat_map(|panel| &panel.points);
    let pairs = || points("5").zip(points("6"));
    let change = |(short, long): (&Point, &Point)| {
        largest(
            [Migrate, Fetch, Greedy]
                .into_iter()
                .map(|one| ((1.0 + excess(long, one)) / (1.0 + excess(short, one)) - 1.0).abs()),
        )
    };
    let (most, dearer) = (
        largest(pairs().map(change)),
        pairs().all(|(short, long)| long.costs[&Optimal].mean > short.costs[&Optimal].mean),
    );
    (
        dearer && most < 0.1,
        format!("No ratio differs from Figure 5's by more than {} of itself.", percent(most, 1)),
    )
}

fn grids(paper: &Paper) -> (bool, String) {
    let gap = |figure: &str| {
        largest(
            panels(paper, figure)
                .flat_map(|panel| &panel.points)
                .map(|point| excess(point, Greedy)),
        )
    };
    let cross = panels(paper, "7").all(|panel| panel.crossover.is_some());
    let finding = format!(
        "Fetch wins at small k and migrate at large k; greedy is at most {} above the optimum.",
        percent(gap("7"), 1)
    );
    (cross && gap("7") < 1.5 * gap("3"), finding)
}
