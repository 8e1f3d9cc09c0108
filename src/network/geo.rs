//! Distances on the Earth.

const MEAN_RADIUS_KM: f64 = 6371.0088;

/// The great-circle distance between two `[longitude, latitude]` points in degrees.
pub fn great_circle_km(a: [f64; 2], b: [f64; 2]) -> f64 {
    let haversine = |degrees: f64| libm::sin(degrees.to_radians() / 2.0).powi(2);
    let shrink = libm::cos(a[1].to_radians()) * libm::cos(b[1].to_radians());
    let angle = haversine(b[1] - a[1]) + shrink * haversine(b[0] - a[0]);
    2.0 * MEAN_RADIUS_KM * libm::asin(angle.clamp(0.0, 1.0).sqrt())
}
