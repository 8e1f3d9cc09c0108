//! Turns a plan into a script: each transfer is one SEND and one RECEIVE on ports of its own.
//!
//! A stage's transfers all start when the stage before it has run. Both halves of each start on
//! the same tick, so no entry waits longer than one crossing of the network, and none expires.

use crate::allocation::plan::{Cargo, Plan};
use crate::limits;
use crate::network::Network;
use crate::rendezvous::{Process, Script, Step, Verb};

/// A stage's request, program and data items may all wait in one table.
const CAPACITY: usize = 2 + limits::DATA_ITEMS.most;

pub fn script(plan: &Plan, network: &Network) -> Script {
    let mut processes: Vec<Process> = Vec::new();
    let add = |processes: &mut Vec<Process>, name: String, host: usize| {
        processes.push(Process { name, site: network.hosts[host].id.clone(), ports: Vec::new() });
        processes.len() - 1
    };
    let mut depots: Vec<Option<usize>> = vec![None; network.hosts.len()];
    let mut steps: Vec<Step> = Vec::new();
    // The terminal is process 0. It holds the first request, as each stage then holds the next.
    let home = plan.transfers.last().map_or(0, |result| result.to);
    let mut holder = add(&mut processes, "Terminal".to_owned(), home);
    let mut previous_work = Vec::new();
    for inputs in plan.transfers.chunk_by(|a, b| a.stage == b.stage) {
        let stage = inputs[0].stage + 1;
        let (receiver, work) = match inputs[0].cargo {
            Cargo::Result => (0, "the job is done"),
            _ => (
                add(&mut processes, format!("Stage {stage}"), inputs[0].to),
                "it has all its inputs",
            ),
        };
        let (mut arrivals, mut items) = (Vec::new(), 0);
        for transfer in inputs {
            items += usize::from(transfer.cargo == Cargo::Data);
            let (port, text) = match transfer.cargo {
                Cargo::Request => (format!("R{stage}"), format!("request {stage}")),
                Cargo::Program => (format!("P{stage}"), format!("program {stage}")),
                Cargo::Data => (format!("D{stage}.{items}"), format!("data item {stage}.{items}")),
                Cargo::Result => (format!("R{stage}"), "the result".to_owned()),
            };
            let sender = match transfer.cargo {
                Cargo::Request | Cargo::Result => holder,
                _ => *depots[transfer.from].get_or_insert_with(|| {
                    add(
                        &mut processes,
                        format!("Depot ({})", network.hosts[transfer.from].id.0),
                        transfer.from,
                    )
                }),
            };
            let inlet = format!("{port}′");
            let send = Step::new(&processes[sender].name, Verb::Send, &port, &inlet).text(&text);
            let receive = Step::new(&processes[receiver].name, Verb::Receive, &inlet, &port);
            steps.push(Step { size: Some(transfer.size), ..send.after(&previous_work) });
            steps.push(receive.after(&previous_work));
            arrivals.push(steps.len());
            processes[sender].ports.push(port);
            processes[receiver].ports.push(inlet);
        }
        steps.push(
            Step::new(&processes[receiver].name, Verb::Work, "", "").text(work).after(&arrivals),
        );
        (holder, previous_work) = (receiver, vec![steps.len()]);
    }
    Script { processes, steps: Some(steps), capacity: Some(CAPACITY as u32), ..Script::default() }
}
