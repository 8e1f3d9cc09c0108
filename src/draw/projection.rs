//! From `[longitude, latitude]` to the plane, and back. A unit of the plane is about one degree
//! of the equator, and y runs down.

use super::geometry::{Point, Rect};
use libm::{asin, atan2, cos, sin};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Projection {
    /// Albers' equal-area conic, for a country or a continent. `cone` and `size` are Snyder's n and C.
    Conic { meridian: f64, cone: f64, size: f64 },
    /// Natural Earth (Šavrič, Jenny, Patterson, Petrovič and Hurni, 2011), for anything wider.
    World { meridian: f64 },
}

impl Projection {
    /// For places whose longitudes run on across the date line. Its figures are round, so that
    /// moving one host seldom turns the map.
    pub fn suiting(places: &[Point]) -> Self {
        let Rect { left: west, top: south, right: east, bottom: north } = Rect::holding(places);
        let meridian = ((west + east) / 4.0).round() * 2.0;
        if east - west > 100.0 || north - south > 70.0 {
            return Self::World { meridian };
        }
        let inset = (north - south) / 6.0;
        Self::conic(meridian, [south + inset, north - inset].map(|lat| (lat / 2.0).round() * 2.0))
    }

    /// True to scale along two `parallels`.
    pub fn conic(meridian: f64, parallels: [f64; 2]) -> Self {
        let [first, second] = parallels.map(|lat| sin(lat.to_radians()));
        // About the equator the cone opens into a cylinder, which these formulas only approach.
        let cone = (first + second) / 2.0;
        let cone = cone.abs().max(0.001).copysign(cone);
        Self::Conic { meridian, cone, size: 1.0 - first * first + 2.0 * cone * first }
    }

    /// The longitude in the middle. The Earth is cut open opposite it.
    pub fn meridian(self) -> f64 {
        let (Self::Conic { meridian, .. } | Self::World { meridian }) = self;
        meridian
    }

    pub fn flatten(self, [lon, lat]: Point) -> Point {
        let (east, north) = ((lon - self.meridian()).to_radians(), lat.to_radians());
        let flat = match self {
            Self::Conic { cone, size, .. } => {
                let reach = (size - 2.0 * cone * sin(north)).max(0.0).sqrt() / cone;
                [reach * sin(cone * east), reach * cos(cone * east)]
            }
            Self::World { .. } => [east * parallel_length(north), -parallel_height(north)],
        };
        flat.map(f64::to_degrees)
    }

    /// The reverse of `flatten`. A point beyond a pole is taken to be at it.
    pub fn locate(self, flat: Point) -> Point {
        let [x, y] = flat.map(f64::to_radians);
        let [east, north] = match self {
            Self::Conic { cone, size, .. } => {
                let sine = (size - (x * x + y * y) * cone * cone) / (2.0 * cone);
                [atan2(x * cone, y * cone) / cone, asin(sine.clamp(-1.0, 1.0))]
            }
            Self::World { .. } => {
                let (mut north, mut step) = (0.0, std::f64::consts::FRAC_PI_4);
                for _ in 0..44 {
                    north += step.copysign(-y - parallel_height(north));
                    step /= 2.0;
                }
                [x / parallel_length(north), north]
            }
        };
        [self.meridian() + east.to_degrees(), north.to_degrees()]
    }
}

fn parallel_length(north: f64) -> f64 {
    even_powers(north, &[0.8707, -0.131_979, -0.013_791, 0.0, 0.0, 0.003_971, -0.001_529])
}

fn parallel_height(north: f64) -> f64 {
    north * even_powers(north, &[1.007_226, 0.015_085, 0.0, -0.044_475, 0.028_874, -0.005_916])
}

fn even_powers(x: f64, factors: &[f64]) -> f64 {
    factors.iter().rev().fold(0.0, |sum, factor| sum * x * x + factor)
}
