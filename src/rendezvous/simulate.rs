//! Drives the protocol in time: steps start when their turn comes, and messages take as long as
//! their distance says.

use super::program::{Act, inside};
use super::protocol::{Effect, End, Packet, Protocol, What};
use super::trace::{Event, Message};
use super::{Change, Mode, Program, Trace};
use crate::queue::EventQueue;
use crate::words::counted;
use crate::{Diagnostic, Result, limits};

enum Due {
    /// With its index among the messages, unless it stays within a site.
    Arrival(Packet, Option<usize>),
    Step(usize),
    Expiry(usize),
}

struct Simulator<'a> {
    program: &'a Program<'a>,
    protocol: Protocol,
    /// By tick; within a tick, arrivals, then steps, then expiries.
    queue: EventQueue<(u64, u8), Due>,
    now: u64,
    trace: Trace,
    steps: Vec<Progress>,
}

#[derive(Clone, Default)]
struct Progress {
    unmet: usize,
    tries: u32,
    /// Each step that waits for this one, and whether it wants success or failure.
    sleepers: Vec<(usize, bool)>,
}

/// Runs a program until nothing is left to happen. `changes` come from [`Program::changes`].
pub fn simulate(program: &Program, mode: Mode, changes: &[Change]) -> Result<Trace> {
    let mut simulator = Simulator::new(program, mode);
    for change in changes {
        simulator.run_to(change.moment)?;
        simulator.fork(change).map_err(|error| inside(error, "forks", "fork", change.index))?;
    }
    simulator.run_to(usize::MAX)?;
    let Simulator { mut trace, protocol, steps, .. } = simulator;
    trace.unstarted = steps[..program.scripted].iter().filter(|step| step.tries == 0).count();
    trace.finish(program, &protocol);
    Ok(trace)
}

impl<'a> Simulator<'a> {
    fn new(program: &'a Program, mode: Mode) -> Self {
        let sites = program.cache.network.hosts.len();
        let mut simulator = Self {
            program,
            protocol: Protocol::new(mode, sites, program.capacity, &program.homes, &program.ports),
            queue: EventQueue::default(),
            now: 0,
            trace: Trace { mode, ..Trace::default() },
            steps: vec![Progress::default(); program.tasks.len()],
        };
        for (step, task) in program.tasks[..program.scripted].iter().enumerate() {
            simulator.steps[step].unmet = task.needs.len();
            for &(earlier, success) in &task.needs {
                simulator.steps[earlier].sleepers.push((step, success));
            }
            if task.needs.is_empty() {
                simulator.schedule(task.wait, Due::Step(step));
            }
        }
        simulator
    }

    fn schedule(&mut self, delay: u32, due: Due) {
        let rank = match due {
            Due::Arrival(..) => 0,
            Due::Step(_) => 1,
            Due::Expiry(_) => 2,
        };
        self.queue.push((self.now + u64::from(delay), rank), due);
    }

    fn run_to(&mut self, moment: usize) -> Result<()> {
        while self.trace.events.count() < moment
            && let Some(((tick, _), due)) = self.queue.pop()
        {
            let effect = match due {
                Due::Step(step) => self.start(step),
                Due::Expiry(op) => self.protocol.expire(op),
                Due::Arrival(_, Some(message)) if self.trace.messages.lost[message] => None,
                Due::Arrival(packet, message) => {
                    let effect = self.protocol.arrive(packet);
                    if let Some(message) = message {
                        self.trace.end_message(message, effect.what == What::Lost);
                    }
                    Some(effect)
                }
            };
            // A spent timer must not move the clock, since a fork may come after the last event.
            if let Some(effect) = effect {
                self.now = tick;
                self.apply(effect);
                limits::EVENTS.check("script", self.trace.events.count())?;
            }
        }
        Ok(())
    }

    fn start(&mut self, step: usize) -> Option<Effect> {
        let call = self.program.tasks[step].call;
        let effect = self.protocol.call(call)?;
        self.steps[step].tries += 1;
        self.trace.start(step, call, self.protocol.table_of(effect.op));
        Some(effect)
    }

    fn apply(&mut self, effect: Effect) {
        if let Some(packet) = effect.sent {
            self.send(packet);
        }
        if effect.what == What::Stored {
            self.schedule(self.program.timeout, Due::Expiry(effect.op));
        }
        effect.ended().for_each(|(op, end)| self.wake(op, end));
        self.trace.record(self.now, &effect);
    }

    fn send(&mut self, packet: Packet) {
        let Packet { kind, from, to, op, mate, .. } = packet;
        if from == to {
            return self.schedule(0, Due::Arrival(packet, None));
        }
        let clock = self.program.clock;
        let distance = clock.distance(self.program.host_of(from), self.program.host_of(to));
        let delay = clock.delay(distance);
        self.schedule(delay, Due::Arrival(packet, Some(self.trace.messages.count())));
        let (sent, due) = (self.trace.events.count(), self.now + u64::from(delay));
        let (ended, lost, route) = (usize::MAX, false, None);
        let message = Message { kind, from, to, op, mate, distance, sent, due, ended, lost, route };
        self.trace.messages.push(message);
    }

    fn wake(&mut self, op: usize, end: End) {
        let (step, tasks) = (self.trace.operations.step[op], &self.program.tasks);
        let worth_retrying = !end.succeeded() && !matches!(end, End::Withdrawn | End::Stopped);
        if worth_retrying && self.steps[step].tries <= tasks[step].retries {
            return self.schedule(1, Due::Step(step));
        }
        for (sleeper, success) in std::mem::take(&mut self.steps[step].sleepers) {
            if success == end.succeeded() {
                self.steps[sleeper].unmet -= 1;
                if self.steps[sleeper].unmet == 0 {
                    self.schedule(tasks[sleeper].wait, Due::Step(sleeper));
                }
            }
        }
    }

    fn fork(&mut self, change: &Change) -> Result<()> {
        let refuse = |place: &str, cause: &str| {
            let hint = "Make the change again on this run, or remove it.";
            Diagnostic::new(place, cause, hint)
        };
        let (tick, moment) = (self.now, self.trace.events.count());
        if moment < change.moment {
            let cause = format!("the run is already over, after {}", counted(moment, "event"));
            return Err(refuse(".moment", &cause));
        }
        self.trace.forks.push(moment);
        match change.act {
            Act::Add(step) => {
                let stopped = || refuse(".add.by", "the process's site has stopped");
                let effect = self.start(step).ok_or_else(stopped)?;
                self.apply(effect);
            }
            Act::Drop(number) => {
                let index = number.wrapping_sub(1);
                if self.trace.messages.ended.get(index) != Some(&usize::MAX) {
                    return Err(refuse(".drop", &format!("message {number} is not on its way")));
                }
                let Message { from: site, op, mate, .. } = self.trace.messages.get(index);
                self.trace.end_message(index, true);
                self.trace.push(Event { tick, what: What::Dropped, site, op: Some(op), mate });
            }
            Act::Stop(site) if self.protocol.is_stopped(site) => {
                return Err(refuse(".stop", "the site has already stopped"));
            }
            Act::Stop(site)
                if self.trace.mode != Mode::Star && site != self.program.host_of(site) =>
            {
                return Err(refuse(".stop_centre", "distributed mode has no centre"));
            }
            Act::Stop(site) => {
                self.protocol.table(site).iter().for_each(|&entry| self.trace.clear(entry));
                for op in self.protocol.stop(site) {
                    self.trace.end(op, End::Stopped);
                    self.wake(op, End::Stopped);
                }
                self.trace.push(Event { tick, what: What::Stopped, site, op: None, mate: None });
            }
        }
        Ok(())
    }
}
