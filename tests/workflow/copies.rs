//! One more copy of an item, held against trying every host.

use crate::listing::Case;
use crate::{assert_close, list, number};
use serde_json::json;
use watari::allocation::plan::CopySearch;

#[test]
fn the_best_copy_saves_most_and_then_costs_least() {
    let mut helped = 0;
    for mut case in (0..200)
        .filter(|seed| seed % 4 != 1)
        .map(|seed| Case::random(seed, 2 + seed as usize % 4, 5))
    {
        let (cache, setting, written) = case.resolved();
        let (search, before) =
            (CopySearch::new(&cache, &setting, &written.workflow), case.optimum());
        for (index, name) in ["logs", "notes"].into_iter().enumerate() {
            let item = case.scenario["pipeline"]["items"][name].clone();
            let held = list(item.get("at").unwrap_or(&case.scenario["terminals"])).to_vec();
            let mut tried = Vec::new();
            for host in 0..case.hosts {
                case.scenario["pipeline"]["items"][name]["at"] =
                    json!([&held[..], &[json!(host.to_string())]].concat());
                tried.push((
                    before - case.optimum(),
                    number(&item["size"]) * case.nearest(&held, host),
                ));
            }
            case.scenario["pipeline"]["items"][name] = item;

            let most = tried.iter().map(|one| one.0).fold(0.0, f64::max);
            let found = search.best(&cache, &setting, &written.workflow, index);
            assert_eq!(found.is_some(), most > 1e-7);
            let Some(found) = found else { continue };
            let cheapest = tried
                .iter()
                .filter(|one| one.0 > most - 1e-7)
                .map(|one| one.1)
                .fold(f64::INFINITY, f64::min);
            let (saving, cost) = tried[found.host.0.parse::<usize>().unwrap()];
            [(found.saving, most), (saving, most), (found.cost, cheapest), (cost, cheapest)]
                .iter()
                .for_each(|pair| assert_close(pair.0, pair.1));
            helped += 1;
        }
    }
    assert!(helped > 80, "only {helped} copies helped");
}
