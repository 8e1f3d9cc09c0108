use crate::{cache, links, report, run};
use serde_json::json;
use watari::draw::{self, Frame, Theme};
use watari::network::edit::{Edit, apply};
use watari::network::{Listing, presets, switch_lengths};

/// Four hosts on the equator, a degree apart.
fn file() -> Listing {
    let host = |(lon, id)| json!({"id": id, "lon": lon, "lat": 0});
    let listing = json!({
        "hosts": (0..).zip(["a", "b", "c", "d"]).map(host).collect::<Vec<_>>(),
        "links": [
            {"from": "a", "to": "b", "length": 2, "back": 3},
            {"from": "b", "to": "c", "length": 5},
            {"from": "c", "to": "d", "length": 7, "one_way": true}],
        "measure": "delay",
        "notes": ["Lengths were converted.", "Merged 2 links."],
    });
    serde_json::from_value(listing).unwrap()
}

fn switch(listing: &Listing, name: &str) -> Listing {
    switch_lengths(&cache(listing).network, name).unwrap()
}

fn edit(listing: &Listing, edit: Edit) -> Listing {
    apply(&cache(listing), &edit).unwrap().network
}

fn choices(listing: &Listing) -> Vec<String> {
    cache(listing).map().measures.clone()
}

#[test]
fn switching_away_and_back_loses_nothing() {
    let hops = switch(&file(), "hops");
    assert_eq!(links(&hops), "a-b=1 b-c=1 c>d=1");
    assert_eq!(hops.notes, ["Merged 2 links."]);
    let km = switch(&hops, "geo");
    assert!(km.links.iter().all(|link| (link.length.unwrap() - 40_030.2 / 360.0).abs() < 0.001));
    assert_eq!(choices(&km), ["geo", "delay", "hops"]);
    assert_eq!(switch(&km, "delay"), Listing { notes: hops.notes.clone(), ..file() });
    assert!(switch_lengths(&cache(&hops).network, "cost").is_err());

    let abilene = presets::listing("abilene").unwrap();
    assert_eq!(switch(&switch(&abilene, "hops"), "geo").links, abilene.links);
}

#[test]
fn spare_lengths_follow_their_links_through_edits() {
    let hops = switch(&file(), "hops");
    for (change, expected) in [
        (Edit::RemoveLink(0), "b-c=5 c>d=7"),
        (Edit::RemoveHost(1), "c>d=7"),
        (Edit::SetLength(0, "none"), "b>a=3 b-c=5 c>d=7"),
        (Edit::SetLength(1, "9"), "a-b=2/3 b-c=5 c>d=7"),
        (Edit::AddLink([3, 0], ""), "a-b=2/3 b-c=5 c>d=7 d-a=5"),
    ] {
        let guessed = matches!(change, Edit::AddLink(..));
        let own = switch(&edit(&hops, change), "delay");
        assert_eq!(links(&own), expected);
        assert_eq!(own.notes.concat().contains("median"), guessed);
    }
}

#[test]
fn typed_lengths_are_kept_and_are_not_called_hops() {
    let first = edit(&switch(&file(), "hops"), Edit::SetLength(1, "9"));
    assert_eq!(choices(&first)[0], "hops, edited");
    let second = edit(&switch(&first, "hops"), Edit::SetLength(0, "4"));
    let km = switch(&second, "geo");
    assert_eq!(links(&switch(&km, "hops, edited")), "a-b=1 b-c=9 c>d=1");
    assert_eq!(links(&switch(&km, "hops, edited 2")), "a-b=4 b-c=1 c>d=1");
}

#[test]
fn a_new_link_takes_the_measure_of_the_others() {
    let km = edit(&switch(&file(), "geo"), Edit::AddLink([3, 0], ""));
    assert!((km.links[3].length.unwrap() - 3.0 * 40_030.2 / 360.0).abs() < 0.01);
    assert_eq!(choices(&km)[0], "geo");
}

#[test]
fn reports_and_exports_say_what_the_lengths_are() {
    let says = |network, words| {
        report(&json!({"network": network}))["notices"].to_string().contains(words)
    };
    assert!(says(json!("ring:4"), "hops") && says(json!("arpanet-1970"), "kilometres"));
    assert!(!says(json!("random:5"), "Lengths"));
    assert!(!says(json!(Listing { measure: Some("geo".into()), ..file() }), "great-circle"));

    let report = run(&json!({"view": "plan", "network": switch(&file(), "hops")})).unwrap();
    let svg = |export| {
        draw::svg(
            &draw::scene(&report, &Frame { export, ..Frame::default() }).unwrap(),
            &Theme::LIGHT,
        )
    };
    assert!(svg(true).contains("Lengths are hops: each link counts 1. Merged 2 links."));
    assert!(!svg(false).contains("Merged"));
}
