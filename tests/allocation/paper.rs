//! The paper's own numbers.

use crate::{cost, run};
use serde_json::json;
use watari::allocation::Strategy::*;

#[test]
fn tables_1_to_3_come_out_but_for_four_misprints() {
    let watari::report::Body::Paper { paper } = run(&json!({"view": "paper"})).body else {
        panic!()
    };
    let (mut cells, mut misprints) = (0, Vec::new());
    for row in paper.tables.iter().flatten() {
        for (printed, computed) in
            row.printed.iter().zip(&row.computed).filter_map(|(a, b)| a.zip(*b))
        {
            cells += 1;
            if (printed - computed).abs() > 0.015 {
                misprints.push(format!("{} {printed} {computed:.2}", row.label));
            }
        }
    }
    assert_eq!(cells, 132);
    assert_eq!(
        misprints,
        ["(b) from 1 41.05 44.05", "(b) from 6 43.57 39.51", "(b) 6.39 7.19", "(b) 6.39 7.19"]
    );

    let ladders = paper.panels.iter().filter(|panel| panel.name.starts_with(['5', '6']));
    assert!(
        ladders.flat_map(|panel| &panel.points).all(|point| point.costs[&Optimal].error == 0.0)
    );
    let failing: Vec<&str> =
        paper.claims.iter().filter(|claim| !claim.holds).map(|claim| &claim.claim[..12]).collect();
    assert_eq!(failing, ["Greedy is at", "From a centr", "So does gree"]);
}

#[test]
fn the_optimum_is_exact_on_the_ladder_and_the_star() {
    // From a separate implementation of the chain.
    for (network, mean) in [("paper-a", 39.308_309_796_6), ("paper-b", 41.772_760_779_8)] {
        let optimum = cost(&run(&json!({"network": network})), Optimal);
        assert!(
            (optimum.mean - mean).abs() < 1e-9 && optimum.error == 0.0,
            "{network}: {optimum:?}"
        );
    }
}
