//! The preset of cloud regions.

use serde_json::{Value, json};
use watari::Scenario;
use watari::network::NetworkCache;
use watari::network::import::{Options, read};
use watari::scenario::link;

fn run(fields: Value) -> Value {
    let report = watari::run(&Scenario::from_json(&fields.to_string()).unwrap()).unwrap();
    serde_json::from_str(&watari::to_json(&report)).unwrap()
}

/// Both counts are of Skyplane's table.
#[test]
fn it_has_twenty_prices_and_110_pairs_for_which_a_relay_is_cheaper() {
    let scenario = Scenario::from_json(r#"{"network": "clouds-2022"}"#).unwrap();
    let cache = NetworkCache::new(&scenario.network).unwrap();
    let ways: Vec<_> = cache.network.edges.iter().flat_map(|edge| edge.ways()).collect();
    let prices: std::collections::BTreeSet<u64> = ways.iter().map(|way| way.2.to_bits()).collect();
    let relayed = ways.iter().filter(|way| cache.metric(0).distance(way.0, way.1) < way.2 - 1e-9);
    assert_eq!((ways.len(), prices.len(), relayed.count()), (3906, 20, 110));
    assert!(link::encode(&scenario).unwrap().len() < 80);
}

#[test]
fn it_brings_its_zones_and_units() {
    let stage = |on: &str| json!({"inputs": [], "data": [{"size": 100, "at": ["aws:eu-west-2"]}], "on": [on]});
    let job = |on: &str| json!({"network": "clouds-2022", "pipeline": {"result": 0, "stages": [stage(on)]}});
    let cost = |fields| run(fields)["costs"]["optimal"]["mean"].as_f64().unwrap();
    // London is in Europe but not in the EU.
    assert_eq!([cost(job("europe")), cost(job("eu")), cost(job("gcp"))], [0.0, 2.0, 9.0]);
    assert_eq!(run(job("eu"))["units"], json!({"size": "GB", "cost": "$"}));
    let mut own = job("eu");
    own["zones"] = json!({"eu": ["aws:eu-west-2"]});
    assert_eq!(cost(own), 0.0);
}

#[test]
fn units_that_are_not_those_of_its_prices_are_refused() {
    let outcome = |units: Value| {
        let fields = json!({"network": "clouds-2022", "strategies": ["fetch"], "units": units});
        watari::run(&Scenario::from_json(&fields.to_string()).unwrap()).map_err(|error| error.cause)
    };
    assert!(outcome(json!({"size": "TB"})).unwrap_err().contains("$ per GB, not in \"TB\""));
    assert!(outcome(json!({"cost": "€"})).is_err());
    assert!(outcome(json!({"size": "gb", "cost": "USD"})).is_ok());
}

#[test]
fn a_price_in_any_currency_is_read_and_gives_the_units() {
    for sign in ["$", "€", "₹", "₩", "￥"] {
        let table = format!("from,to,{sign} per GB\na,b,{sign}7\n");
        let network = read(&table, &Options::default()).unwrap().network;
        assert_eq!(network.links[0].length, Some(7.0));
        let units = &run(json!({"network": network}))["units"];
        assert_eq!(*units, json!({"size": "GB", "cost": sign}));
    }
}
