//! Ready-made workloads. All are synthetic, and links depend on their exact contents.

use super::input::{Job, Room};
use crate::random::Random;
use crate::{Diagnostic, Result, limits};

pub struct Preset {
    pub name: &'static str,
    pub title: &'static str,
    /// What it is made of, and what it shows.
    pub about: &'static str,
    pub room: Room,
    /// `None` for the hand check, whose jobs are fixed.
    mix: Option<Mix>,
}

struct Mix {
    /// The mean seconds between arrivals.
    gap: f64,
    /// The least and most GB for a group.
    memory: [usize; 2],
    /// Job types take these group counts in turn.
    groups: &'static [u32],
    /// The least and most access frequency.
    access: [usize; 2],
}

const JOBS: usize = 200;
const TYPES: usize = 20;

/// Each class's cumulative share of the types, and its slowdown with all its memory in the pool.
/// The first two shares are Pond's (Li et al., ASPLOS 2023); all else is our assumption.
const CLASSES: [(f64, f64); 4] = [(0.26, 0.005), (0.43, 0.03), (0.79, 0.15), (1.0, 0.35)];

pub const PRESETS: [Preset; 4] = [
    Preset {
        name: "synthetic",
        title: "Synthetic mix",
        about: "Synthetic jobs of 20 types, in four classes of sensitivity to pooled memory. \
                The shares of the two least sensitive follow Pond (Li et al., 2023); the rest is assumed.",
        room: Room::DEFAULT,
        mix: Some(Mix { gap: 15.0, memory: [32, 128], groups: &[1], access: [0, 0] }),
    },
    Preset {
        name: "bandwidth",
        title: "Bandwidth-bound mix",
        about: "Synthetic jobs that contend for each node's memory bandwidth. \
                Pooling a busy job takes load off its node, which is our guess at why claim 5 exists.",
        room: Room { contention: true, bandwidth: 300.0, ..Room::DEFAULT },
        mix: Some(Mix { gap: 20.0, memory: [16, 64], groups: &[1], access: [10, 200] }),
    },
    Preset {
        name: "groups",
        title: "Jobs on several groups",
        about: "Synthetic jobs on one, two or four nodes. Claim 4 pools the sensitive ones among \
                those on several; any saving in network traffic between nodes is not modelled.",
        room: Room::DEFAULT,
        mix: Some(Mix { gap: 35.0, memory: [32, 128], groups: &[1, 2, 4], access: [0, 125] }),
    },
    Preset {
        name: "hand-check",
        title: "Two jobs, by hand",
        about: "Two synthetic jobs of 60 GB on one node of 100 GB. \
                A hardly minds the pool, and B runs half as long again on it.",
        room: Room { nodes: 1, slots: 2, local: 100.0, pool: 100.0, ..Room::DEFAULT },
        mix: None,
    },
];

impl Preset {
    /// Reads a name such as `synthetic`, or `synthetic:5000` for that many jobs.
    pub fn named(text: &str) -> Result<(&'static Self, usize)> {
        let (name, count) = text.split_once(':').map_or((text, None), |(a, b)| (a, Some(b)));
        let Some(preset) = PRESETS.iter().find(|preset| preset.name == name) else {
            let known = PRESETS.each_ref().map(|preset| preset.name);
            return Err(Diagnostic::unknown("preset", "memory preset", name, &known));
        };
        let count = match count.map(str::parse::<u64>) {
            None => JOBS,
            Some(Ok(count @ 1..)) if preset.mix.is_some() => count.try_into().unwrap_or(usize::MAX),
            Some(_) => {
                let hint = "Only the mixes take a number of jobs, as in \"synthetic:5000\".";
                return Err(Diagnostic::new("preset", "this number of jobs cannot be used", hint));
            }
        };
        limits::MEMORY_JOBS.check("preset", count)?;
        Ok((preset, count))
    }

    pub fn is_random(&self) -> bool {
        self.mix.is_some()
    }

    pub fn jobs(&self, count: usize, seed: u32, pool_share: f64) -> Vec<Job> {
        let Some(mix) = &self.mix else {
            let job = |(name, pooled_time): (&str, f64)| Job {
                name: Some(name.to_owned()),
                memory: 60.0,
                local_time: 100.0,
                pooled_time,
                access: Some(0.0),
                ..Job::default()
            };
            return [("A", 102.0), ("B", 150.0)].map(job).to_vec();
        };
        let mut random = Random::new(seed.into());
        let types: Vec<Job> =
            (0..TYPES).map(|index| mix.job_type(index, pool_share, &mut random)).collect();
        let mut clock = 0.0;
        let mut runs = [0; TYPES];
        let job = |_| {
            let index = random.below(TYPES);
            runs[index] += 1;
            let arrival = Some(f64::round(clock));
            clock -= mix.gap * libm::log(1.0 - random.unit());
            let name = Some(format!("{}{}", letter(index), runs[index]));
            Job { name, arrival, ..types[index].clone() }
        };
        (0..count).map(job).collect()
    }
}

impl Mix {
    fn job_type(&self, index: usize, pool_share: f64, random: &mut Random) -> Job {
        let mut whole = |[low, high]: [usize; 2]| (low + random.below(high - low + 1)) as f64;
        let rank = (index as f64 + 0.5) / TYPES as f64;
        let slowdown = CLASSES[CLASSES.partition_point(|class| class.0 < rank)].1;
        let local_time = whole([60, 600]);
        Job {
            kind: Some(letter(index).to_string()),
            memory: whole(self.memory),
            groups: Some(self.groups[index % self.groups.len()]),
            local_time,
            pooled_time: (local_time * (1.0 + pool_share * slowdown) * 1e4).round() / 1e4,
            access: Some(whole(self.access)),
            ..Job::default()
        }
    }
}

fn letter(index: usize) -> char {
    char::from(b'A' + index as u8)
}
