//! Every placement of a stage and its last host, grouped by which hosts compete for the stage.
//!
//! A cost to go falls by no more than it costs to send the request. So, whatever the cost to go is,
//! only a few hosts can win a placement, and placements with the same rivals at the same margins
//! have the same winner. Grouping them takes as long as some dozens of steps, and makes each later
//! one nearly free. That pays where every host fails in turn; see [`Standings`](super::standings).

use super::Effort;
use super::draws::Draws;
use super::model::{Model, TIE};
use super::vectors::{lesser, mix};
use crate::network::{LANES, Lanes, members};
use rustc_hash::FxHashMap;

/// Some hosts, a bit each.
pub type HostSet = u128;

/// Where placements hardly group, contests would take more time and memory than they save. This
/// caps their rivals in all, at about 100 MB.
const MOST_RIVALS: usize = 3_000_000;

pub struct Contests {
    pub all: Vec<Contest>,
    /// No tie is wider than this, at any stage.
    pub widest_tie: f64,
    /// The request is among their items, with its like in the first slots.
    draws: Draws,
}

#[derive(Default)]
pub struct Contest {
    /// Each host that could win, and how much more it costs than the cheapest.
    pub rivals: Vec<(usize, f64)>,
    /// The least and the most that the cheapest costs, over the placements.
    pub costs: [f64; 2],
    pub entries: Vec<Entry>,
    /// The placements' numbers.
    draws: Vec<u32>,
}

/// A contest's placements from one last host.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub last: usize,
    pub chance: f64,
    /// The sum of each one's chance times its cheapest rival's cost.
    pub spent: f64,
}

impl Contests {
    /// Unless they would take too much memory: about 15 bytes for each slot of each placement.
    pub fn new(model: &Model, effort: &Effort) -> Option<Self> {
        let needs = model.needs.with_request();
        let fits = Draws::possible(model, &needs) * needs.slots() as f64 <= effort.exact / 100.0;
        if !fits || model.count() > HostSet::BITS as usize || !model.can_list_request(&needs) {
            return None;
        }
        let dearest = (needs.total_size() + needs.request) * model.metric.diameter;
        let widest_tie = TIE * dearest * model.job.stages as f64;
        let draws = Draws::every(model, &needs);
        Some(Self { all: group(model, &draws, widest_tie)?, widest_tie, draws })
    }

    /// The placements of these contests, grouped anew among the hosts that work in `model`.
    pub fn regroup(&self, model: &Model, contests: &[usize]) -> Option<Vec<Contest>> {
        let mut numbers = Vec::new();
        contests.iter().for_each(|&index| numbers.extend_from_slice(&self.all[index].draws));
        group(model, &self.draws.only(&numbers), self.widest_tie)
    }
}

fn group(model: &Model, draws: &Draws, widest_tie: f64) -> Option<Vec<Contest>> {
    let (mut contests, mut cheapest) = (Vec::<Contest>::new(), Vec::new());
    // Known by a 64-bit hash alone: among a million, a clash is less likely than 1e-7.
    let mut known: FxHashMap<u64, usize> = FxHashMap::default();
    let [mut costs, mut reached] = [(); 2].map(|()| vec![Lanes::ZERO; model.count()]);
    let (mut rivals, mut room) = (Vec::new(), MOST_RIVALS);
    for (places, chance) in draws.blocks() {
        draws.needs.gather(model.metric, places, &model.barred, &mut costs);
        reached.copy_from_slice(&costs);
        // A host cannot win if another is cheaper even after sending the request on to it.
        model.metric.reversed().relax(&mut reached, model.job.request);
        let (mut least, mut sets) = (costs[0], [Lanes::ZERO; 2]);
        for (word, (costs, reached)) in costs.chunks(64).zip(reached.chunks(64)).enumerate() {
            let mut set = Lanes::ZERO;
            for (bit, (cost, reached)) in costs.iter().zip(reached).enumerate() {
                let can_win = cost.simd_le(*reached + Lanes::splat(widest_tie));
                set = set | can_win & Lanes::from_set(1 << bit);
                least = least.fast_min(*cost);
            }
            sets[word] = set;
        }
        for lane in 0..LANES {
            let (number, least) = (cheapest.len() as u32, least.as_array()[lane]);
            cheapest.push(least);
            if chance.as_array()[lane] == 0.0 {
                continue;
            }
            rivals.clear();
            for (word, set) in sets.iter().enumerate() {
                for host in members(set.as_sets()[lane]) {
                    let host = 64 * word + host;
                    rivals.push((host, costs[host].as_array()[lane] - least));
                }
            }
            let index = *known.entry(key(&rivals, least)).or_insert(contests.len());
            if index == contests.len() {
                // A contest itself takes as much room as a few rivals.
                room = room.checked_sub(rivals.len() + 8)?;
                let (rivals, costs) = (rivals.clone(), [least; 2]);
                contests.push(Contest { rivals, costs, ..Contest::default() });
            }
            contests[index].draws.push(number);
        }
    }
    add_entries(model, draws, &cheapest, &mut contests);
    Some(contests)
}

/// The same for margins that agree to about 1e-13 of the `least` cost.
#[inline(always)]
fn key(rivals: &[(usize, f64)], least: f64) -> u64 {
    // The least, to within a factor of 16, and far from any round number.
    let typical = f64::from_bits(least.to_bits() >> 54 << 54) * 2.956_123_7;
    let mut key = mix(rivals.len() as u64, typical.to_bits());
    for &(host, margin) in rivals {
        key = mix(key, (margin + typical).to_bits() >> 8 << 8 | host as u64);
    }
    key
}

/// A placement counts for each of the slots that could be its request.
fn add_entries(model: &Model, draws: &Draws, cheapest: &[f64], contests: &mut [Contest]) {
    let like = draws.needs.like(model.job.request);
    let (mut hosts, mut sums) = (vec![0; draws.needs.slots()], vec![[0.0; 2]; model.count()]);
    for contest in contests {
        let mut seen = [0u64; 2];
        for &number in &contest.draws {
            let (chance, cost) = (draws.read(number, &mut hosts), cheapest[number as usize]);
            contest.costs = [lesser(contest.costs[0], cost), -lesser(-contest.costs[1], -cost)];
            for &last in &hosts[..like] {
                sums[last] = [sums[last][0] + chance, sums[last][1] + chance * cost];
                seen[last / 64] |= 1 << (last % 64);
            }
        }
        contest.entries.reserve_exact((seen[0].count_ones() + seen[1].count_ones()) as usize);
        for (word, set) in seen.into_iter().enumerate() {
            for last in members(set).map(|host| 64 * word + host) {
                let [chance, spent] = std::mem::take(&mut sums[last]);
                let share = like as f64 * model.chance[last];
                contest.entries.push(Entry { last, chance: chance / share, spent: spent / share });
            }
        }
    }
}
