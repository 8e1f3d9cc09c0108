//! Networks on a map.

mod editing;
mod pictures;
mod projection;

use serde_json::{Value, json};
use watari::draw::{self, Camera, Frame, Scene, Shape, Theme};
use watari::{Report, Scenario};

type Point = [f64; 2];
type City = (&'static str, f64, f64);

/// Each is linked to the one before.
fn chain(cities: &[City]) -> Value {
    let hosts: Vec<_> =
        cities.iter().map(|(id, lon, lat)| json!({"id": id, "lon": lon, "lat": lat})).collect();
    let links: Vec<_> =
        cities.windows(2).map(|pair| json!({"from": pair[0].0, "to": pair[1].0})).collect();
    json!({"hosts": hosts, "links": links})
}

fn run(network: Value) -> Report {
    let scenario = json!({"version": 1, "network": network, "strategies": ["fetch"]});
    watari::run(&Scenario::from_json(&scenario.to_string()).unwrap()).unwrap()
}

fn frame(figure: &str, [width, height]: Point) -> Frame {
    Frame { figure: figure.into(), width, height, ..Frame::default() }
}

fn picture(report: &Report, zoom: f64) -> Scene {
    let camera = Camera { zoom, ..Camera::default() };
    draw::scene(report, &Frame { camera, ..frame("map", [720.0, 480.0]) }).unwrap()
}

fn centre(scene: &Scene, id: &str) -> Point {
    scene.spots.iter().find(|spot| spot.key == format!("host:{id}")).expect(id).area.centre()
}

fn span(a: Point, b: Point) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// Where the map has a longitude and latitude.
fn pixel(scene: &Scene, place: Point) -> Point {
    let [x, y] = scene.projection.unwrap().flatten(place);
    scene.plot.unwrap().at(x, y)
}

/// Whether the last opaque polygon painted at a point is not the paper's colour.
fn is_land(scene: &Scene, [x, y]: Point) -> bool {
    let holds = |corners: &[Point]| {
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        let crossed = sides.filter(|(a, b)| {
            (a[1] > y) != (b[1] > y) && x < a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])
        });
        crossed.count() % 2 == 1
    };
    let ground = scene.shapes.iter().take_while(|shape| !matches!(shape, Shape::Disc(..)));
    let fills = ground.filter_map(|shape| match shape {
        Shape::Polygon(corners, ink) if holds(corners) => Some(Theme::LIGHT.hex(*ink)),
        _ => None,
    });
    fills.last().is_some_and(|fill| fill != "#ffffff")
}
