//! The paper's (DP): the cheapest route, with every placement known in advance.
//!
//! The paper could only sample its mean. But the programme's cost to go, less its minimum, is a
//! Markov chain from the last stage back, and on regular networks it has few states.

use super::{Horizon, Method, Places, cheapest};
use crate::allocation::batch::Rule;
use crate::allocation::draws::Draws;
use crate::allocation::model::{Model, TIE};
use crate::allocation::step::Step;
use crate::allocation::steps::Known;
use crate::allocation::vectors::{dot, least_of, mix};
use crate::allocation::{Effort, Outcome};
use crate::network::{LANES, Lanes, each_lane, members};
use rustc_hash::FxHashMap;

pub const SUMMARY: &str = "knowing the whole job";
pub const HORIZON: Horizon = Horizon::Whole;
pub(super) const METHOD: Method = Method::Search { exact, rule: |_, _, _, _| Rule::Foresight };
pub(super) const PLACES: Places = Places::Any(cheapest::placer);

/// A chain that outgrows this rarely stops growing.
const MOST_STATES: f64 = 400.0;
/// Nor does one with this many states found and not yet followed up.
const MOST_WAITING: usize = 180;

fn exact(model: &Model, effort: &Effort, _: Known, _: &dyn Fn(f64)) -> Option<Outcome> {
    let most = (effort.exact / 40.0 / Step::work(model, &model.needs)).min(MOST_STATES) as usize;
    if most < if model.job.stages > 1 { model.holders().len().min(8) } else { 1 } {
        return None;
    }
    let chain = Chain::explore(model, most)?;
    let (stages, count) = (model.job.stages, model.count());
    // `chances[left]` is the chance of each state with that many stages left.
    let mut chances = vec![vec![0.0; chain.states.len()]; stages];
    chances[0][0] = 1.0;
    let mut mean = 0.0;
    for left in 0..stages - 1 {
        for (state, row) in chain.rows.iter().enumerate() {
            let chance = chances[left][state];
            mean += chance * row.gain;
            row.onward.iter().for_each(|&(next, share)| chances[left + 1][next] += chance * share);
        }
    }
    mean += chain
        .rows
        .iter()
        .zip(&chances[stages - 1])
        .map(|(row, chance)| chance * row.from_terminal)
        .sum::<f64>();
    let moves = chain.rows.len() * chain.rows[0].next.len() * count;
    let affordable =
        count <= 64 && moves as f64 * (4 * stages + count) as f64 <= effort.exact / 80.0;
    Some(Outcome::exact(
        mean,
        if effort.load && affordable { chain.load(&chances) } else { Vec::new() },
    ))
}

struct Chain<'a> {
    model: &'a Model<'a>,
    draws: Draws,
    /// Costs to go from each host, less their minimum. The first is the way home.
    states: Vec<Vec<f64>>,
    rows: Vec<Row>,
}

/// What one earlier stage makes of a state.
#[derive(Default)]
struct Row {
    /// The next state for each draw. Empty for a state that only the first stage can meet.
    next: Vec<u16>,
    onward: Vec<(usize, f64)>,
    /// The mean of the minimum that is taken off.
    gain: f64,
    /// The mean cost to go from the terminal, for when this stage is the first.
    from_terminal: f64,
}

impl<'a> Chain<'a> {
    fn explore(model: &'a Model<'a>, most: usize) -> Option<Self> {
        let home = model.way_home(model.job.request);
        let mut chain = Self {
            model,
            draws: Draws::every(model, &model.needs),
            states: vec![home],
            rows: Vec::new(),
        };
        // States are the same if they agree to 36 bits, once raised by a typical cost.
        let fetching =
            model.needs.total_size() * dot(&model.chance, model.metric.row(model.terminal));
        let typical = Lanes::splat(fetching.min(model.job.request * model.metric.diameter) * 0.739);
        // Known by a 64-bit hash alone: among so few states, a clash is less likely than 1e-11.
        let mut known: FxHashMap<u64, u16> = FxHashMap::default();
        known.reserve(most);
        let (mut depths, mut values) = (vec![0], vec![Lanes::ZERO; model.count()]);
        while let Some(&depth) = depths.get(chain.rows.len()) {
            let base = chain.base(chain.rows.len());
            let (mut row, mut onward) = (Row::default(), vec![0.0; most]);
            let (mut gain, mut from_terminal) = (Lanes::ZERO, Lanes::ZERO);
            for (places, chance) in chain.draws.blocks() {
                model.needs.gather(model.metric, places, &base, &mut values);
                model.metric.relax(&mut values, model.job.request);
                let least = least_of(&values);
                gain += least * chance;
                from_terminal += values[model.terminal] * chance;
                if depth + 1 == model.job.stages {
                    continue;
                }
                let mut keys = [0u64; LANES];
                for value in &mut values {
                    *value = *value - least;
                    let raised = *value + typical;
                    keys = each_lane!(lane => mix(keys[lane], raised.as_array()[lane].to_bits() >> 16));
                }
                for (lane, key) in keys.iter().enumerate() {
                    let next = *known.entry(*key).or_insert(depths.len() as u16);
                    if usize::from(next) == depths.len() {
                        let growing =
                            depths.len() > chain.rows.len() + MOST_WAITING && model.job.stages > 3;
                        if growing || depths.len() == most {
                            return None;
                        }
                        chain
                            .states
                            .push(values.iter().map(|value| value.as_array()[lane]).collect());
                        depths.push(depth + 1);
                    }
                    row.next.push(next);
                    onward[usize::from(next)] += chance.as_array()[lane];
                }
            }
            (row.gain, row.from_terminal) = (gain.sum(), from_terminal.sum());
            row.onward =
                onward.into_iter().enumerate().filter(|(_, chance)| *chance > 0.0).collect();
            chain.rows.push(row);
        }
        Some(chain)
    }

    fn base(&self, state: usize) -> Vec<f64> {
        self.states[state]
            .iter()
            .zip(&self.model.barred)
            .map(|(to_go, barred)| to_go + barred)
            .collect()
    }

    /// For each draw and each last host, the set of best hosts as bits.
    fn choices(&self, state: usize) -> Vec<u64> {
        let (model, count) = (self.model, self.model.count());
        let (base, mut costs, mut choices) =
            (self.base(state), vec![Lanes::ZERO; count], Vec::new());
        let noise = Lanes::splat(
            TIE * self.states[state].iter().copied().fold(0.0, f64::max).min(self.rows[state].gain),
        );
        for (places, _) in self.draws.blocks() {
            model.needs.gather(model.metric, places, &base, &mut costs);
            let first = choices.len();
            choices.resize(first + LANES * count, 0);
            for last in 0..count {
                let requests = model
                    .metric
                    .row(last)
                    .iter()
                    .map(|distance| Lanes::splat(model.job.request * distance));
                let totals = requests.zip(&costs).map(|(request, cost)| request + *cost);
                let limit = totals.clone().fold(Lanes::splat(f64::INFINITY), Lanes::fast_min)
                    * Lanes::splat(1.0 + TIE)
                    + noise;
                for (host, total) in totals.enumerate() {
                    for lane in members(total.simd_le(limit).to_bitmask().into()) {
                        choices[first + lane * count + last] |= 1 << host;
                    }
                }
            }
        }
        choices
    }

    /// A state depends on later stages only. So, from the first stage on, this tracks where a
    /// stage runs given the state after it; ties share the chance evenly.
    fn load(&self, chances: &[Vec<f64>]) -> Vec<f64> {
        let (count, stages) = (self.model.count(), chances.len());
        let choices: Vec<Vec<u64>> =
            (0..self.states.len()).map(|state| self.choices(state)).collect();
        let draw_chances: Vec<f64> =
            self.draws.blocks().flat_map(|(_, chance)| *chance.as_array()).collect();
        let (start, mut load) = (self.model.at_terminal(), vec![0.0; count]);
        let mut before: Vec<Vec<f64>> = Vec::new();
        for chances in chances.iter().rev() {
            let mut after = vec![vec![0.0; count]; self.states.len()];
            for state in (0..after.len()).filter(|&state| chances[state] > 0.0) {
                for (draw, (sets, chance)) in
                    choices[state].chunks(count).zip(&draw_chances).enumerate()
                {
                    let last = if before.is_empty() {
                        &start
                    } else {
                        &before[usize::from(self.rows[state].next[draw])]
                    };
                    for (&set, share) in sets.iter().zip(last).filter(|(_, share)| **share > 0.0) {
                        let each = chance * share / f64::from(set.count_ones());
                        members(set).for_each(|host| after[state][host] += each);
                    }
                }
                load.iter_mut()
                    .zip(&after[state])
                    .for_each(|(load, share)| *load += chances[state] * share / stages as f64);
            }
            before = after;
        }
        load
    }
}
