//! The values that a sweep takes when the scenario gives none. Released links depend on them.

use crate::allocation::Job;
use crate::network::Edge;

/// From 0 to where the program outweighs all else that could move, and migrating is optimal.
pub fn program_sizes(job: &Job, hosts: usize) -> Vec<f64> {
    let reach = (2.0 * job.request + job.data.iter().sum::<f64>()).max(job.program);
    up_to(reach, if hosts <= 20 { 40 } else { 20 })
}

/// From 0 to at least twice an item's size.
pub fn item_sizes(size: f64) -> Vec<f64> {
    up_to((2.0 * size).min(1e30), 20)
}

/// Even steps from 0 to a round number that is at least `reach`.
fn up_to(reach: f64, steps: i32) -> Vec<f64> {
    let power = power_of_ten(reach);
    let digit = [1.0, 2.0, 4.0, 6.0, 8.0]
        .into_iter()
        .find(|&digit| decimal(digit, power) >= reach)
        .unwrap_or(10.0);
    (0..=steps).map(|i| decimal(digit * f64::from(i * 1000 / steps), power - 3.0)).collect()
}

/// Four a decade, from about a hundredth of a link's length to a hundred times it.
pub fn localities(links: &[Edge]) -> Vec<f64> {
    let power =
        power_of_ten(links.iter().map(|link| link.length).sum::<f64>() / links.len().max(1) as f64);
    (0..=16)
        .map(|i| decimal([10.0, 18.0, 32.0, 56.0][i % 4], power + (i / 4) as f64 - 3.0))
        .collect()
}

fn power_of_ten(value: f64) -> f64 {
    if value > 0.0 { libm::log10(value).floor() } else { 0.0 }
}

/// Dividing by a power of ten gives the double nearest to a short decimal; multiplying may not.
fn decimal(digits: f64, power: f64) -> f64 {
    if power < 0.0 { digits / libm::pow(10.0, -power) } else { digits * libm::pow(10.0, power) }
}
