//! Ready-made workloads. All their jobs are synthetic, and links depend on their exact contents.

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
    slowdowns: Slowdowns,
}

/// Where the job types' slowdowns come from.
#[derive(Clone, Copy, PartialEq)]
enum Slowdowns {
    Classes,
    Measured,
}

const JOBS: usize = 200;
const TYPES: usize = 20;

/// Each class's cumulative share of the types, and its slowdown with all its memory in the pool.
/// The first two shares are Pond's (Li et al., ASPLOS 2023); all else is our assumption.
const CLASSES: [(f64, f64); 4] = [(0.26, 0.005), (0.43, 0.03), (0.79, 0.15), (1.0, 0.35)];

/// Shares of workloads, each with the most that they took on CXL memory, over their local time.
/// From Melody (Liu et al., ASPLOS 2025): MoatLab/Melody, data/emr/emr-cxl-a.csv.
/// The two workloads that ran faster count as unchanged.
const QUANTILES: [(f64, f64); 8] = [
    (0.0, 1.0),
    (0.1, 1.0),
    (0.25, 1.03),
    (0.5, 1.09),
    (0.75, 1.26),
    (0.9, 1.75),
    (0.95, 2.72),
    (1.0, 6.65),
];

const MELODY: &str = "Slowdowns are drawn from those that Melody (Liu et al., ASPLOS 2025) measured \
    on real CXL memory. The jobs' times, sizes and arrivals are synthetic, and a job with part of its \
    memory in the pool is assumed to suffer that part of its slowdown.";

const PLAIN: Mix = Mix {
    gap: 15.0,
    memory: [32, 128],
    groups: &[1],
    access: [0, 0],
    slowdowns: Slowdowns::Classes,
};

pub const PRESETS: [Preset; 5] = [
    Preset {
        name: "measured",
        title: "Measured slowdowns",
        about: "Measured: how much real CXL memory slows about 260 workloads, from not at all to 6.65 \
                times (Melody, Liu et al., 2025). Assumed: the jobs' times, sizes and arrivals, the \
                cluster, and that pooling part of a job's memory costs that part of its slowdown. \
                This is one draw, and draws differ widely.",
        room: Room::DEFAULT,
        mix: Some(Mix { slowdowns: Slowdowns::Measured, ..PLAIN }),
    },
    Preset {
        name: "synthetic",
        title: "Synthetic mix",
        about: "Synthetic jobs of 20 types, in four classes of sensitivity to pooled memory. \
                The shares of the two least sensitive follow Pond (Li et al., 2023); the rest is assumed.",
        room: Room::DEFAULT,
        mix: Some(PLAIN),
    },
    Preset {
        name: "bandwidth",
        title: "Bandwidth-bound mix",
        about: "Synthetic jobs that contend for each node's memory bandwidth. \
                Pooling a busy job takes load off its node, which is our guess at why claim 5 exists.",
        room: Room { contention: true, bandwidth: 300.0, ..Room::DEFAULT },
        mix: Some(Mix { gap: 20.0, memory: [16, 64], access: [10, 200], ..PLAIN }),
    },
    Preset {
        name: "groups",
        title: "Jobs on several groups",
        about: "Synthetic jobs on one, two or four nodes. Claim 4 pools the sensitive ones among \
                those on several; any saving in network traffic between nodes is not modelled.",
        room: Room::DEFAULT,
        mix: Some(Mix { gap: 35.0, groups: &[1, 2, 4], access: [0, 125], ..PLAIN }),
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
    /// For a scenario that names none. Links depend on it.
    pub const DEFAULT: &str = "synthetic";
    /// What the page's Memory tab first opens on.
    pub const FIRST_SHOWN: &str = "measured";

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

    /// Whose measurements it uses, if anyone's, and what it adds to them.
    pub fn credit(&self) -> Option<&'static str> {
        self.mix.as_ref().filter(|mix| mix.slowdowns == Slowdowns::Measured).map(|_| MELODY)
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
        let slowdown = self.slowdowns.of_type(index, random);
        let mut whole = |[low, high]: [usize; 2]| (low + random.below(high - low + 1)) as f64;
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

impl Slowdowns {
    /// How much longer a type runs with all its memory in the pool, as a share of its local time.
    /// Each type stands for its own slice of the workloads, so every draw has the whole range.
    fn of_type(self, index: usize, random: &mut Random) -> f64 {
        let rank = |within: f64| (index as f64 + within) / TYPES as f64;
        match self {
            Self::Classes => CLASSES[CLASSES.partition_point(|class| class.0 < rank(0.5))].1,
            Self::Measured => {
                let rank = rank(random.unit());
                let above = QUANTILES.partition_point(|quantile| quantile.0 < rank).max(1);
                let ((from, low), (to, high)) = (QUANTILES[above - 1], QUANTILES[above]);
                low + (high - low) * (rank - from) / (to - from) - 1.0
            }
        }
    }
}

fn letter(index: usize) -> char {
    char::from(b'A' + index as u8)
}
