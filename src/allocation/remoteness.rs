//! How far each host is from where things happen.

use super::model::{Model, dot};
use crate::network::{LANES, Lanes};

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
    pub fn new(model: &Model) -> Self {
        let (metric, hosts) = (model.metric, 0..model.count());
        let (mut outward, mut inward) = (Vec::new(), vec![0.0; model.count()]);
        for host in hosts.clone() {
            outward.push(dot(metric.row(host), &model.chance));
            add_scaled(&mut inward, model.chance[host], metric.row(host));
        }
        // Where the way to the other item is the long direction, the two meet at the centre.
        let centre = hosts.clone().min_by(|&a, &b| inward[a].total_cmp(&inward[b])).unwrap_or(0);
        for (host, outward) in outward.iter_mut().enumerate() {
            *outward = outward.min(metric.distance(host, centre) + inward[centre]);
        }
        let to_working = |host: usize| metric.distance(host, model.stand_ins(host)[0]);
        Self { outward, inward, to_working: hosts.map(to_working).collect() }
    }
}

fn add_scaled(sums: &mut [f64], scale: f64, values: &[f64]) {
    let (sum_blocks, sum_rest) = sums.as_chunks_mut::<LANES>();
    let (blocks, rest) = values.as_chunks::<LANES>();
    for (sum, block) in sum_blocks.iter_mut().zip(blocks) {
        *sum = *(Lanes::from(*sum) + Lanes::splat(scale) * Lanes::from(*block)).as_array();
    }
    sum_rest.iter_mut().zip(rest).for_each(|(sum, value)| *sum += scale * value);
}
