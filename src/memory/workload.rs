//! Jobs and cluster in whole units, checked and in arrival order, ready for any number of runs.

use super::decimal::{Decimal, Unit};
use super::input::{Job, Room, Stored};
use super::records::Catalogue;
use crate::words::plain;
use crate::{Diagnostic, Result, limits, order};

/// Contention and a changed pace make fractions of the times as written; these digits hold them.
const SPARE_DIGITS: i32 = 6;

/// What a job takes on one kind of memory group.
#[derive(Clone, Copy)]
pub struct Need {
    /// On each of its nodes.
    pub local: u64,
    /// For all its groups together.
    pub pool: u64,
    pub time: u64,
    /// On each of its nodes.
    pub load: u64,
    /// Whether it fits in the empty cluster.
    pub possible: bool,
}

#[derive(Clone)]
pub struct Task {
    /// Its place among the Scenario's jobs.
    pub job: usize,
    /// Its row of the tables of run counts and times.
    pub record: usize,
    pub arrival: u64,
    pub groups: u32,
    pub access: Option<f64>,
    /// Its times as written, for the rule.
    pub times: [Decimal; 2],
    pub needs: [Need; 2],
}

#[derive(Clone, Copy)]
pub struct Capacity {
    pub nodes: usize,
    pub slots: u32,
    pub local: u64,
    pub pool: u64,
    /// In the unit of `Need::load`.
    pub bandwidth: f64,
}

pub struct Workload<'a> {
    pub tasks: Vec<Task>,
    pub capacity: Capacity,
    pub catalogue: Catalogue<'a>,
    pub time: Unit,
    pub memory: Unit,
    /// Whether any number had more digits than its unit holds.
    pub rounded: bool,
}

impl<'a> Workload<'a> {
    pub fn new(jobs: &'a [Job], room: &Room, stored: &'a [Stored]) -> Result<Self> {
        check(jobs)?;
        let written: Vec<[Decimal; 4]> = jobs
            .iter()
            .map(|job| {
                [job.arrival.unwrap_or(0.0), job.local_time, job.pooled_time, job.memory]
                    .map(Decimal::of)
            })
            .collect();
        let finest = |fields: std::ops::Range<usize>| {
            let numbers = written.iter().flat_map(|numbers| &numbers[fields.clone()]);
            numbers.fold(0, |finest, number| number.exponent.min(finest))
        };
        let sum = |of: fn(&Job) -> f64| jobs.iter().map(of).sum::<f64>();
        let most = |of: fn(&Job) -> f64| jobs.iter().map(of).fold(0.0, f64::max);

        let sharers = f64::from(room.slots).min(jobs.len() as f64);
        let peak_load = sharers * most(|job| job.access.unwrap_or(0.0));
        let stretch = if room.contention { (peak_load / room.bandwidth).max(1.0) } else { 1.0 };
        // No run outlasts the last arrival followed by every job, one at a time, at its slowest.
        let horizon = most(|job| job.arrival.unwrap_or(0.0))
            + stretch * sum(|job| job.local_time.max(job.pooled_time));
        let time = Unit::new(finest(0..3) - SPARE_DIGITS, horizon);
        let [local, pool] = [room.local, room.pool].map(Decimal::of);
        let memory = Unit::new(
            finest(3..4).min(local.exponent).min(pool.exponent),
            sum(|job| job.memory * f64::from(job.groups.unwrap_or(1))),
        );
        let load = Unit::new(i32::MIN, peak_load.max(room.bandwidth) * 1e4);
        let load_unit = load.value(1);
        let capacity = Capacity {
            nodes: room.nodes as usize,
            slots: room.slots,
            local: memory.count(local),
            pool: memory.count(pool),
            bandwidth: (room.bandwidth / load_unit).round().max(1.0),
        };

        let (catalogue, records) = Catalogue::new(jobs, stored)?;
        let mut tasks = Vec::with_capacity(jobs.len());
        for index in order::ascending(jobs.iter().map(|job| job.arrival.unwrap_or(0.0))) {
            let (job, [arrival, local_time, pooled_time, size]) = (&jobs[index], written[index]);
            let groups = job.groups.unwrap_or(1);
            let size = counted(memory, size, index, "memory")?;
            let from_pool = memory.count(Decimal::of(room.pooled_part(job.memory)));
            let access = job.access.filter(|_| room.contention).unwrap_or(0.0) / load_unit;
            let need = |from_pool: u64, time: u64, load: f64| {
                let (local, pool) = (size - from_pool, from_pool * u64::from(groups));
                let possible =
                    groups <= room.nodes && local <= capacity.local && pool <= capacity.pool;
                Need { local, pool, time, load: (load + 0.5) as u64, possible }
            };
            tasks.push(Task {
                job: index,
                record: records[index],
                arrival: time.count(arrival),
                groups,
                access: job.access,
                times: [local_time, pooled_time],
                needs: [
                    need(0, counted(time, local_time, index, "local_time")?, access),
                    need(
                        from_pool,
                        counted(time, pooled_time, index, "pooled_time")?,
                        access * (1.0 - room.pool_share),
                    ),
                ],
            });
        }
        let rounded = time.exponent > finest(0..3) || memory.exponent > finest(3..4);
        Ok(Self { tasks, capacity, catalogue, time, memory, rounded })
    }
}

fn check(jobs: &[Job]) -> Result<()> {
    crate::limits::MEMORY_JOBS.check("jobs", jobs.len())?;
    if jobs.is_empty() {
        let hint = "Add a job, or leave \"jobs\" out to see a preset.";
        return Err(Diagnostic::new("jobs", "the list is empty", hint));
    }
    for (index, job) in jobs.iter().enumerate() {
        job.check(&|field| format!("jobs[{index}].{field}"))?;
    }
    limits::MEMORY_GROUPS
        .check("jobs", jobs.iter().map(|job| job.groups.unwrap_or(1) as usize).sum())
}

/// Refuses a number that the unit is too coarse to hold to five digits.
fn counted(unit: Unit, amount: Decimal, job: usize, field: &str) -> Result<u64> {
    let count = unit.count(amount);
    if count < 100_000 && (unit.value(count) - amount.value()).abs() > 1e-5 * amount.value() {
        return Err(Diagnostic::new(
            format!("jobs[{job}].{field}"),
            format!("{} is too small to add up with the largest values", plain(amount.value())),
            "Check that every job uses the same unit, and count arrivals from the first job.",
        ));
    }
    Ok(count)
}
