//! Where each host is drawn.

use super::Network;

/// One position for each host, in any unit, with y running down.
pub fn positions(network: &Network) -> Vec<[f64; 2]> {
    let turn = std::f64::consts::TAU / network.hosts.len() as f64;
    let place = |(i, host): (usize, &super::Host)| match (host.x, host.y, host.lon, host.lat) {
        (Some(x), Some(y), ..) => [x, y],
        (.., Some(lon), Some(lat)) => [lon * 0.77, -lat],
        _ => [libm::sin(turn * i as f64), -libm::cos(turn * i as f64)],
    };
    network.hosts.iter().enumerate().map(place).collect()
}
