use crate::{centre, picture, run, span};
use serde_json::json;
use watari::network::edit::{Edit, apply};
use watari::network::{NetworkCache, NetworkSpec};

fn abilene() -> NetworkCache {
    NetworkCache::new(&NetworkSpec::Preset("abilene".into())).unwrap()
}

#[test]
fn a_host_lands_where_it_is_dropped_and_the_map_stays() {
    let before = picture(&run(json!("abilene")), 1.0);
    let (cache, dropped) = (abilene(), [300.0, 170.0]);
    let denver = cache.map().find("denver").unwrap();
    let moved =
        apply(&cache, &Edit::Move(denver, before.locate(dropped).unwrap())).unwrap().network;
    assert!(moved.hosts.iter().all(|host| host.x.is_none()));

    let after = picture(&run(json!(moved)), 1.0);
    assert!(span(centre(&after, "denver"), dropped) < 0.1);
    assert_eq!(centre(&after, "houston"), centre(&before, "houston"));
}

#[test]
fn a_new_host_takes_a_longitude_and_latitude() {
    let added = apply(&abilene(), &Edit::AddHost(Some([202.14, 21.31]))).unwrap().network;
    let host = added.hosts.last().unwrap();
    assert_eq!((host.lon, host.lat), (Some(-157.86), Some(21.31)));
    let refusal = apply(&abilene(), &Edit::Move(0, [0.0, 91.0])).err().unwrap();
    assert!(refusal.to_string().contains("past a pole"));
}
