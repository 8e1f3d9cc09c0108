//! A formula's scores for drawn stages, one in each lane.

use super::formula::{Formula, Term, Values};
use super::model::Model;
use super::needs::{Hosts, Needs, add_distances};
use crate::network::Lanes;

pub struct Scorer<'a> {
    model: &'a Model<'a>,
    pub values: Values<'a>,
    /// A stage with a program of no size.
    pub data: Needs,
    zeros: Vec<f64>,
}

impl<'a> Scorer<'a> {
    pub fn new(model: &'a Model<'a>, formula: &'a Formula) -> Self {
        let barred = model.barred.iter().map(|&barred| Lanes::splat(barred)).collect();
        let mut values = Values::new(formula, barred);
        values.set(Term::Home, |row| in_every_lane(&model.way_home(model.job.request), row));
        values.set(Term::Spread, |row| in_every_lane(&model.remoteness().inward, row));
        let mut data = model.needs.clone();
        data.items[0].0 = 0.0;
        Self { model, values, data, zeros: vec![0.0; model.count()] }
    }

    /// `places` starts with a stage's slots.
    pub fn set_data(&mut self, places: &[Hosts]) {
        let metric = self.model.metric;
        self.values.set(Term::Data, |row| self.data.gather(metric, places, &self.zeros, row));
    }

    /// For the program or the request, which each come from one host.
    pub fn set_sent(&mut self, term: Term, from: &Hosts, size: f64) {
        self.values.set(term, |row| {
            row.fill(Lanes::ZERO);
            add_distances(self.model.metric, from, size, row);
        });
    }

    /// The same, from one host in every lane.
    pub fn set_sent_alike(&mut self, term: Term, from: usize, size: f64) {
        self.values.set(term, |row| {
            for (cost, distance) in row.iter_mut().zip(self.model.metric.row(from)) {
                *cost = Lanes::splat(size * distance);
            }
        });
    }
}

fn in_every_lane(values: &[f64], row: &mut [Lanes]) {
    row.iter_mut().zip(values).for_each(|(lanes, &value)| *lanes = Lanes::splat(value));
}
