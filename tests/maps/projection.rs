use crate::{Point, span};
use watari::draw::Projection;

/// From an origin, on a unit sphere with y up, as references give it.
fn offset(projection: Projection, origin: Point, place: Point) -> Point {
    let ([left, top], [x, y]) = (projection.flatten(origin), projection.flatten(place));
    [x - left, top - y].map(f64::to_radians)
}

#[test]
fn the_projections_agree_with_d3_geo() {
    let world = |meridian, place| offset(Projection::World { meridian }, [meridian, 0.0], place);
    let usa = Projection::conic(-96.0, [29.5, 45.5]);
    let australia = Projection::conic(134.0, [-18.0, -36.0]);
    for (found, known) in [
        (world(0.0, [139.7, 35.7]), [1.993036, 0.629989]),
        (world(14.0, [-122.7, 45.5]), [-1.866426, 0.801718]),
        (world(170.0, [242.0, -60.0]), [0.896011, -1.044570]),
        (offset(usa, [-96.0, 23.0], [-75.0, 35.0]), [0.295272, 0.241677]),
        (offset(australia, [134.0, -27.0], [151.2, -33.9]), [0.247064, -0.138320]),
    ] {
        assert!(span(found, known) < 2e-6, "{found:?} is not {known:?}");
    }
}

#[test]
fn every_place_is_found_again() {
    let conics = [[30.0, 44.0], [-18.0, -36.0], [-4.0, 4.0], [84.0, 90.0]]
        .map(|parallels| Projection::conic(140.0, parallels));
    for projection in conics.into_iter().chain([Projection::World { meridian: 140.0 }]) {
        for (east, north) in (-5..=5).flat_map(|east| (-5..=5).map(move |north| (east, north))) {
            let place = [140.0 + 33.0 * f64::from(east), 17.0 * f64::from(north)];
            let found = projection.locate(projection.flatten(place));
            assert!(span(found, place) < 1e-6, "{projection:?}: {found:?} is not {place:?}");
        }
    }
}

#[test]
fn a_country_keeps_its_shape_at_any_latitude() {
    for lat in [-45.0f64, 0.0, 36.0, 65.0] {
        let projection = Projection::suiting(&[[10.0, lat - 5.0], [30.0, lat + 5.0]]);
        let step = |to| span(projection.flatten([20.0, lat]), projection.flatten(to));
        let (east, north) = (step([20.1, lat]), step([20.0, lat + 0.1]));
        assert!((east / north / lat.to_radians().cos() - 1.0).abs() < 0.01, "at {lat}");
    }
}
