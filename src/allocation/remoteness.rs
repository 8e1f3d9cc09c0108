//! How far each host is from where things happen.

use super::vectors::{add_scaled, dot};
use crate::network::Metric;

#[derive(Clone)]
pub struct Remoteness {
    /// The mean distance from it to where it would meet another item.
    pub outward: Vec<f64>,
    /// The mean distance from an item to it.
    pub inward: Vec<f64>,
    /// The distance from it to the nearest working host.
    pub to_working: Vec<f64>,
}

impl Remoteness {
    /// `chance` and `barred` are as in a `Model`.
    pub fn new(metric: &Metric, chance: &[f64], barred: &[f64]) -> Self {
        let hosts = 0..metric.count();
        let (mut outward, mut inward) = (Vec::new(), vec![0.0; metric.count()]);
        for host in hosts.clone() {
            outward.push(dot(metric.row(host), chance));
            add_scaled(&mut inward, chance[host], metric.row(host));
        }
        // Where the way to the other item is the long direction, the two meet at the centre.
        let centre = hosts.clone().min_by(|&a, &b| inward[a].total_cmp(&inward[b])).unwrap_or(0);
        for (host, outward) in outward.iter_mut().enumerate() {
            *outward = outward.min(metric.distance(host, centre) + inward[centre]);
        }
        let to_working = |host: usize| {
            let ways =
                metric.row(host).iter().zip(barred).map(|(distance, barred)| distance + barred);
            if barred[host] == 0.0 { 0.0 } else { ways.fold(f64::INFINITY, f64::min) }
        };
        Self { outward, inward, to_working: hosts.map(to_working).collect() }
    }
}
