//! Writing a Trace. Each note is about the event that is about to be pushed.

use super::protocol::{Call, Effect, End, Protocol, What};
use super::trace::{Event, Operation};
use super::{Mode, Program, Trace};
use rustc_hash::FxHashMap;

/// The routes of one trace hold about this many hosts in all; later messages get none.
const MOST_HOPS: usize = 200_000;

impl Trace {
    pub(super) fn start(&mut self, step: usize, call: Call, table: usize) {
        let (Call { verb, process, port, peer, size, .. }, started) = (call, self.events.count());
        self.operations.push(Operation {
            step,
            verb,
            process,
            port,
            peer,
            size,
            table,
            started,
            stored: None,
            cleared: None,
            ended: None,
            end: None,
            last: started,
        });
    }

    pub(super) fn record(&mut self, tick: u64, effect: &Effect) {
        let Effect { what, site, op, mate, .. } = *effect;
        if what == What::Stored {
            self.operations.stored[op] = Some(self.events.count());
        }
        effect.cleared.into_iter().for_each(|entry| self.clear(entry));
        effect.ended().for_each(|(op, end)| self.end(op, end));
        self.push(Event { tick, what, site, op: Some(op), mate });
    }

    pub(super) fn push(&mut self, event: Event) {
        for op in event.op.into_iter().chain(event.mate) {
            self.operations.last[op] = self.events.count();
        }
        self.events.push(event);
    }

    pub(super) fn clear(&mut self, entry: usize) {
        self.operations.cleared[entry] = Some(self.events.count());
        self.operations.last[entry] = self.events.count();
    }

    pub(super) fn end(&mut self, op: usize, end: End) {
        self.operations.ended[op] = Some(self.events.count());
        self.operations.end[op] = Some(end);
    }

    pub(super) fn end_message(&mut self, message: usize, lost: bool) {
        self.messages.ended[message] = self.events.count();
        self.messages.lost[message] = lost;
    }

    /// Adds what a reader needs to make sense of the numbers.
    pub(super) fn finish(&mut self, program: &Program, protocol: &Protocol) {
        let hosts = program.cache.network.hosts.len();
        let mut used = vec![false; hosts + 1];
        used[hosts] = self.mode == Mode::Star;
        for &site in program.homes.iter().chain(&self.events.site).chain(&self.messages.to) {
            used[site] = true;
        }
        self.sites = (0..=hosts).filter(|&site| used[site]).collect();
        self.labels = program.labels.clone();
        self.centre = program.centre;
        self.processes = program.process_names.list.clone();
        self.homes = program.homes.clone();
        self.ports = program.port_names.list.clone();
        self.owners = program.ports.iter().map(|port| port.owner).collect();
        self.numbers =
            (0..self.ports.len()).map(|port| Some(protocol.number(port)? as usize)).collect();
        self.texts = program.tasks.iter().map(|task| task.text.clone()).collect();
        (self.tick, self.timeout) = (program.clock.tick, program.timeout);
        self.capacity = program.capacity;
    }

    /// Finds the links that each message follows, which only a picture needs.
    pub fn add_routes(&mut self, program: &Program) {
        let metric = program.clock.metric;
        let mut known: FxHashMap<(usize, usize), usize> = FxHashMap::default();
        let mut hops = 0;
        for i in 0..self.messages.count() {
            let local = |site| metric.local(program.host_of(site)).unwrap_or_default();
            let ends = (local(self.messages.from[i]), local(self.messages.to[i]));
            if hops < MOST_HOPS && !known.contains_key(&ends) {
                let path = metric.path(&program.cache.network, ends.0, ends.1);
                hops += path.len();
                known.insert(ends, self.routes.len());
                self.routes.push(path);
            }
            self.messages.route[i] = known.get(&ends).copied();
        }
    }
}
