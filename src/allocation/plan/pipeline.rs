//! A job as a Scenario writes it.

use crate::allocation::needs::Needs;
use crate::allocation::task::Task;
use crate::network::{HostId, Metric, Network};
use crate::{Diagnostic, Result, limits};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pipeline {
    /// The size of what returns to the terminal.
    #[serde(default = "one")]
    pub result: f64,
    pub stages: Vec<Stage>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    /// The size of this stage's input: the previous stage's output.
    #[serde(default = "one")]
    pub request: f64,
    pub program: Item,
    #[serde(default)]
    pub data: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Item {
    #[serde(default = "one")]
    pub size: f64,
    /// The hosts that hold a copy.
    pub at: Vec<HostId>,
}

fn one() -> f64 {
    1.0
}

impl Pipeline {
    pub(super) fn task(&self, network: &Network, metric: &Metric) -> Result<Task> {
        limits::STAGES.check("pipeline.stages", self.stages.len())?;
        if self.stages.is_empty() {
            return Err(Diagnostic::new("pipeline.stages", "the list is empty", "Add a stage."));
        }
        let items = self.stages.iter().flat_map(Stage::items);
        limits::COPIES.check("pipeline.stages", items.map(|item| item.at.len()).sum())?;
        let result = limits::amount(self.result, || "pipeline.result".to_owned())?;
        let mut task = Task { stages: Vec::new(), copies: Vec::new(), result };
        for (i, stage) in self.stages.iter().enumerate() {
            let place = format!("pipeline.stages[{i}]");
            limits::DATA_ITEMS.check(&format!("{place}.data"), stage.data.len())?;
            let request = limits::amount(stage.request, || format!("{place}.request"))?;
            let (mut needs, mut copies) = (Needs { request, items: Vec::new() }, Vec::new());
            let data =
                stage.data.iter().enumerate().map(|(j, item)| (item, format!("{place}.data[{j}]")));
            for (item, place) in
                std::iter::once((&stage.program, format!("{place}.program"))).chain(data)
            {
                let hosts = item.holders(network, metric, &format!("{place}.at"))?;
                needs
                    .items
                    .push((limits::amount(item.size, || format!("{place}.size"))?, hosts.len()));
                copies.push(hosts);
            }
            task.stages.push(needs);
            task.copies.push(copies);
        }
        Ok(task)
    }
}

impl Stage {
    /// The program, then each data item.
    pub fn items(&self) -> impl Iterator<Item = &Item> {
        std::iter::once(&self.program).chain(&self.data)
    }
}

impl Item {
    /// The copies that can reach the terminal, each once.
    fn holders(&self, network: &Network, metric: &Metric, place: &str) -> Result<Vec<usize>> {
        let mut seen = rustc_hash::FxHashSet::default();
        let reached =
            network.find_all(&self.at, place)?.into_iter().filter_map(|host| metric.local(host));
        let hosts: Vec<usize> = reached.filter(|&host| seen.insert(host)).collect();
        match (hosts.is_empty(), self.at.is_empty()) {
            (false, _) => Ok(hosts),
            (true, true) => {
                Err(Diagnostic::new(place, "the item is on no host", "Name a host that holds it."))
            }
            (true, false) => Err(Diagnostic::new(
                place,
                "no copy has a path to the terminal",
                "Add a link, or another copy.",
            )),
        }
    }
}
