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
            let found = search.best((&cache, &setting, &written.workflow), index, &|_| ());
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

#[test]
fn with_many_items_the_largest_is_answered_first_and_the_rest_fill_in() {
    let items: serde_json::Map<_, _> =
        (1..=450).map(|i| (format!("part {i}"), json!({"size": i, "at": [2]}))).collect();
    let stage = json!({"inputs": [], "data": items.keys().collect::<Vec<_>>(), "on": [1]});
    let fields = json!({"view": "copies", "pipeline": {"items": items, "stages": [stage]}});
    let scenario = watari::Scenario::from_json(&fields.to_string()).unwrap();
    let work = watari::views::Work::new(scenario.clone(), None).unwrap();
    work.tasks()[0].solve(&|_| ()).unwrap();
    let said = watari::draw::headline(&work.report().unwrap(), &scenario.show);
    assert!(said.starts_with("Copy \"part 450\" to host 1 for 450"), "{said}");
    assert!(said.contains("pays back in 1 run.") && said.contains("1 of 450 items"), "{said}");
    assert_eq!(crate::run(&fields)["copies"].as_object().unwrap().len(), 450);
}

#[test]
fn an_answer_is_not_recalled_on_a_like_network_with_other_ids() {
    let key = |[here, there]: [&str; 2]| {
        let network =
            json!({"hosts": [{"id": here}, {"id": there}], "links": [{"from": here, "to": there}]});
        let pipeline =
            json!({"items": {"logs": {}}, "stages": [{"data": ["logs"], "on": [there]}]});
        let fields = json!({"view": "copies", "network": network, "pipeline": pipeline});
        let scenario = watari::Scenario::from_json(&fields.to_string()).unwrap();
        watari::views::Work::new(scenario, None).unwrap().tasks()[0].key()
    };
    assert_eq!(key(["a", "b"]), key(["a", "b"]));
    assert_ne!(key(["a", "b"]), key(["b", "a"]));
}
