use crate::{City, Point, centre, chain, frame, is_land, picture, pixel, run, span};
use serde_json::json;
use watari::draw::{self, Frame, Rect, Scene, Shape};

const JAPAN: [City; 12] = [
    ("Asahikawa", 142.37, 43.77),
    ("Morioka", 141.15, 39.70),
    ("Utsunomiya", 139.88, 36.56),
    ("The University of Electro-Communications", 139.54, 35.66),
    ("Chofu 2", 139.54, 35.66),
    ("Chofu 3", 139.54, 35.66),
    ("Chofu 4", 139.54, 35.66),
    ("Nagano", 138.18, 36.65),
    ("Nara", 135.80, 34.69),
    ("Miyoshi", 133.81, 34.03),
    ("Tsuyama", 134.00, 35.07),
    ("Hita", 130.94, 33.32),
];

fn labels(scene: &Scene) -> Vec<(&str, Rect)> {
    let labels = scene.shapes.iter().filter_map(|shape| match shape {
        Shape::Text(at, text, font) => Some((&**text, font.area(*at, text))),
        _ => None,
    });
    labels.collect()
}

fn paths(scene: &Scene) -> impl Iterator<Item = &Vec<Point>> {
    scene.shapes.iter().filter_map(|shape| match shape {
        Shape::Path(points, _) => Some(points),
        _ => None,
    })
}

fn joins(line: &[Point], ends: [Point; 2]) -> bool {
    ends.iter().all(|&end| span(line[0], end).min(span(line[line.len() - 1], end)) < 0.01)
}

#[test]
fn japan_has_its_four_islands_and_the_seas_between() {
    let scene = picture(&run(chain(&JAPAN)), 1.0);
    for (name, lon, lat) in JAPAN {
        assert!(is_land(&scene, pixel(&scene, [lon, lat])), "{name}");
        assert!(span(centre(&scene, name), pixel(&scene, [lon, lat])) < 45.0, "{name}");
    }
    // The Tsugaru Strait, the Inland Sea, the Bungo Channel and Ise Bay; then Sado and Awaji.
    for sea in [[140.6, 41.55], [134.5, 34.5], [132.2, 33.0], [136.72, 34.75]] {
        assert!(!is_land(&scene, pixel(&scene, sea)), "{sea:?}");
    }
    for island in [[138.4, 38.0], [134.8, 34.3]] {
        assert!(is_land(&scene, pixel(&scene, island)), "{island:?}");
    }
}

#[test]
fn every_continent_is_there_wherever_the_earth_is_cut() {
    let inland =
        [[90.0, 60.0], [20.0, 5.0], [-100.0, 45.0], [-60.0, -10.0], [135.0, -25.0], [20.0, 51.0]];
    let water = [[-150.0, 10.0], [-30.0, 30.0], [80.0, -20.0], [51.0, 42.0], [18.0, 35.0]];
    for west in [-179.0, -100.0, -10.0, 75.0] {
        let east = |share: f64| (west + 300.0 * share + 180.0) % 360.0 - 180.0;
        let names = ["a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k"];
        let cities: Vec<City> =
            (0..11).map(|i| (names[i], east(i as f64 / 10.0), [70.0, -50.0][i % 2])).collect();
        let scene = picture(&run(chain(&cities)), 0.7);
        let meridian = scene.projection.unwrap().meridian();
        for (place, expected) in
            inland.map(|at| (at, true)).into_iter().chain(water.map(|at| (at, false)))
        {
            let lon = place[0] + 360.0 * ((meridian - place[0]) / 360.0).round();
            assert_eq!(
                is_land(&scene, pixel(&scene, [lon, place[1]])),
                expected,
                "{place:?} from {west}"
            );
        }
    }
}

#[test]
fn the_date_line_parts_neither_hosts_nor_land() {
    let cities = [
        ("west", 172.0, 66.0),
        ("near", 179.0, 67.0),
        ("east", -176.0, 66.8),
        ("Alaska", -160.0, 67.5),
    ];
    let scene = picture(&run(chain(&cities)), 1.0);
    let across = cities.map(|city| centre(&scene, city.0)[0]);
    assert!(across.is_sorted(), "{across:?}");
    assert!(cities.iter().all(|city| is_land(&scene, centre(&scene, city.0))));
    assert!(is_land(&scene, pixel(&scene, [180.0, 67.5])));
    assert!(!is_land(&scene, pixel(&scene, [191.5, 66.6])), "the Bering Strait");
}

#[test]
fn hosts_of_one_city_fan_out_and_stay_tied_to_it() {
    let scene = picture(&run(chain(&JAPAN)), 1.0);
    let hosts: Vec<_> = scene.spots.iter().filter(|spot| spot.key.starts_with("host:")).collect();
    for (i, a) in hosts.iter().enumerate() {
        assert!(hosts[..i].iter().all(|b| !a.area.overlaps(b.area)), "{}", a.key);
    }
    let city = pixel(&scene, [139.54, 35.66]);
    for (name, ..) in &JAPAN[3..7] {
        let at = centre(&scene, name);
        assert!(
            span(at, city) < 9.0 || paths(&scene).any(|line| joins(line, [at, city])),
            "{name}"
        );
    }
    assert!(span(centre(&scene, "Morioka"), pixel(&scene, [141.15, 39.70])) < 0.01);
}

#[test]
fn a_far_host_waits_at_the_edge_and_leaves_the_map_to_the_rest() {
    let scene =
        picture(&run(chain(&[&JAPAN[..], &[("Los Angeles", -118.24, 34.05)]].concat())), 1.0);
    assert!(span(centre(&scene, "Asahikawa"), centre(&scene, "Hita")) > 300.0);
    assert!((670.0..720.0).contains(&centre(&scene, "Los Angeles")[0]));
    assert!(scene.spots.iter().any(|spot| spot.text == "Los Angeles (off the map)"));
    assert!(labels(&scene).iter().any(|label| label.0 == "Los Angeles"));
}

#[test]
fn a_dense_network_shows_only_the_links_in_use_as_arcs() {
    let report = run(json!("clouds-2022"));
    let bare = frame("map", [900.0, 460.0]);
    let hovered = Frame { hover: Some("host:aws:af-south-1".into()), ..bare.clone() };
    let [bare, hovered] = [bare, hovered].map(|frame| draw::scene(&report, &frame).unwrap());
    let ends = ["aws:af-south-1", "gcp:southamerica-west1"].map(|id| centre(&bare, id));
    assert!(!paths(&bare).any(|line| joins(line, ends)));
    let arc = paths(&hovered).find(|line| joins(line, ends)).unwrap();
    assert!(arc[arc.len() / 2][1] < ends[0][1].min(ends[1][1]) - 10.0);
}

#[test]
fn labels_keep_apart_and_the_terminal_is_named_in_full() {
    let long_first = [&JAPAN[3..], &JAPAN[..3]].concat();
    for network in
        [chain(&long_first), json!("clouds-2022"), json!("abilene"), json!("arpanet-1970")]
    {
        let report = run(network);
        let terminal = &report.network.hosts[report.terminals[0]].label;
        for size in [[328.0, 230.0], [328.0, 380.0], [560.0, 320.0], [900.0, 500.0]] {
            let scene = draw::scene(&report, &frame("load", size)).unwrap();
            let labels = labels(&scene);
            assert!(
                labels.iter().any(|label| label.0.starts_with(terminal)),
                "{terminal} at {size:?}"
            );
            for (i, (text, area)) in labels.iter().enumerate() {
                assert!(scene.bounds().holds(area.inset(1.0, 1.0)), "{text} is clipped");
                assert!(
                    labels[..i].iter().all(|other| !other.1.overlaps(*area)),
                    "{text} at {size:?}"
                );
            }
        }
    }
}

#[test]
fn land_stays_in_its_frame_and_is_few_points_at_any_zoom() {
    let report = run(json!("clouds-2022"));
    for zoom in [1.0, 3.0, 10.0, 40.0, 200.0] {
        let scene = picture(&report, zoom);
        let land = scene.shapes.iter().filter_map(|shape| match shape {
            Shape::Polygon(corners, _) => Some(corners),
            _ => None,
        });
        let corners: Vec<Point> = land.flatten().copied().collect();
        assert!(scene.bounds().inset(-0.01, -0.01).holds(Rect::holding(&corners)), "at {zoom}");
        assert!(corners.len() + paths(&scene).flatten().count() < 8000, "at {zoom}");
    }
}

#[test]
fn poles_and_tiny_extents_draw_finite_shapes() {
    for cities in [
        [("a", 0.0, 90.0), ("b", 90.0, 90.0)],
        [("a", 0.0, -90.0), ("b", 166.7, -77.8)],
        [("a", 180.0, 0.0), ("b", -179.0, 0.0)],
        [("a", 5.0, 5.0), ("b", 5.0, 5.000001)],
    ] {
        let scene = picture(&run(chain(&cities)), 1.0);
        let [a, b] = ["a", "b"].map(|id| centre(&scene, id));
        assert!(span(a, b) > 10.0 && scene.bounds().holds(Rect::holding(&[a, b])), "{cities:?}");
    }
}

#[test]
fn a_drawing_gets_no_map() {
    assert!(picture(&run(json!("paper-a")), 1.0).projection.is_none());
}
