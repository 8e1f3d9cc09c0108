//! Turns a plan into a script: each transfer is one SEND and one RECEIVE on ports of its own.
//!
//! An input starts when its sender has run, and a stage's items when its latest sender has. Both
//! halves of each start on the same tick, so no entry waits longer than one crossing of the network,
//! and none expires.

use crate::allocation::plan::{Cargo, Plan, Transfer, Written};
use crate::limits;
use crate::network::Network;
use crate::rendezvous::{Process, Script, Step, Verb};

/// A chain's request, program and data items may all wait in one table.
const LEAST_CAPACITY: usize = 2 + limits::DATA_ITEMS.most;
/// So that the tables of a wide job do not overflow, no more transfers are under way at once.
const WINDOW: usize = 256;
/// The terminal's process.
const TERMINAL: usize = 0;

struct Writer<'a> {
    network: &'a Network,
    processes: Vec<Process>,
    steps: Vec<Step>,
    /// By host, the process that serves its items.
    depots: Vec<Option<usize>>,
    /// For each stage so far, its process and the number of the step in which it runs.
    stages: Vec<(usize, usize)>,
    /// For each transfer so far, the number of its RECEIVE.
    arrivals: Vec<usize>,
}

pub fn script(plan: &Plan, written: Option<&Written>, network: &Network) -> Script {
    let mut writer = Writer {
        network,
        processes: Vec::new(),
        steps: Vec::new(),
        depots: vec![None; network.hosts.len()],
        stages: Vec::new(),
        arrivals: Vec::new(),
    };
    writer.process("Terminal".to_owned(), plan.transfers.last().map_or(0, |result| result.to));
    let has_names =
        written.is_some_and(|job| job.pipeline.stages.iter().any(|it| it.name.is_some()));
    let (mut rest, mut widest) = (&plan.transfers[..], 0);
    for stage in 0..=plan.route.len() {
        let inputs;
        (inputs, rest) = rest.split_at(rest.partition_point(|one| one.stage == stage));
        widest = widest.max(inputs.len());
        let number = (stage + 1).to_string();
        match plan.route.get(stage) {
            Some(&host) => {
                let name = match written.filter(|_| has_names) {
                    Some(written) => format!("“{}”", written.name(stage)),
                    None => format!("Stage {number}"),
                };
                let process = writer.process(name, host);
                writer.stage(inputs, process, &number, "it has all its inputs");
            }
            None => writer.stage(inputs, TERMINAL, &number, "the job is done"),
        }
    }
    let is_chain = written.is_none_or(|written| written.workflow.is_chain());
    let at_once = if is_chain { widest } else { plan.transfers.len() };
    Script {
        processes: writer.processes,
        steps: Some(writer.steps),
        capacity: Some(at_once.clamp(LEAST_CAPACITY, WINDOW) as u32),
        ..Script::default()
    }
}

impl Writer<'_> {
    fn process(&mut self, name: String, host: usize) -> usize {
        let site = self.network.hosts[host].id.clone();
        self.processes.push(Process { name, site, ports: Vec::new() });
        self.processes.len() - 1
    }

    fn stage(&mut self, inputs: &[Transfer], receiver: usize, number: &str, work: &str) {
        let is_sent = |one: &&Transfer| matches!(one.cargo, Cargo::Request | Cargo::Result);
        let (sent, first) = (inputs.iter().filter(is_sent).count(), self.arrivals.len());
        let latest = inputs.iter().filter_map(|one| one.sender).max();
        let mut items = 0;
        for (at, transfer) in inputs.iter().enumerate() {
            items += usize::from(transfer.cargo == Cargo::Data);
            let input = if sent > 1 { format!("{number}.{}", at + 1) } else { number.to_owned() };
            let (port, text) = match transfer.cargo {
                Cargo::Request => (format!("R{input}"), format!("request {input}")),
                Cargo::Program => (format!("P{number}"), format!("program {number}")),
                Cargo::Data => {
                    (format!("D{number}.{items}"), format!("data item {number}.{items}"))
                }
                Cargo::Result => (format!("R{input}"), "the result".to_owned()),
            };
            let sender = match is_sent(&transfer) {
                true => transfer.sender.map_or(TERMINAL, |stage| self.stages[stage].0),
                false => self.depot(transfer.from),
            };
            let awaited = if is_sent(&transfer) { transfer.sender } else { latest };
            let text = transfer.item.as_ref().unwrap_or(&text);
            self.transfer([sender, receiver], (port, text), transfer.size, awaited);
        }
        let step = Step::new(&self.processes[receiver].name, Verb::Work, "", "");
        self.steps.push(step.text(work).after(&self.arrivals[first..]));
        self.stages.push((receiver, self.steps.len()));
    }

    fn depot(&mut self, host: usize) -> usize {
        let known = self.depots[host];
        let name = |network: &Network| format!("Depot ({})", network.hosts[host].id.0);
        let depot = known.unwrap_or_else(|| self.process(name(self.network), host));
        *self.depots[host].insert(depot)
    }

    /// It starts once the `awaited` stage has run.
    fn transfer(
        &mut self,
        [sender, receiver]: [usize; 2],
        (port, text): (String, &str),
        size: f64,
        awaited: Option<usize>,
    ) {
        let mut after: Vec<usize> = awaited.map(|stage| self.stages[stage].1).into_iter().collect();
        after.extend(self.arrivals.len().checked_sub(WINDOW).map(|earlier| self.arrivals[earlier]));
        let inlet = format!("{port}′");
        let send = Step::new(&self.processes[sender].name, Verb::Send, &port, &inlet).text(text);
        let receive = Step::new(&self.processes[receiver].name, Verb::Receive, &inlet, &port);
        self.steps.push(Step { size: Some(size), ..send.after(&after) });
        self.steps.push(receive.after(&after));
        self.arrivals.push(self.steps.len());
        self.processes[sender].ports.push(port);
        self.processes[receiver].ports.push(inlet);
    }
}
