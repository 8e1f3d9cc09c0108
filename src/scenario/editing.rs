//! Editing the scenario's network by hand, and keeping the work on it whole.

use super::hosts::Fate;
use super::{Outcome, Scenario};
use crate::network::edit::{self, Edit, rows};
use crate::network::{NetworkCache, NetworkSpec};
use crate::{Diagnostic, Result};
use schemars::JsonSchema;
use serde::Deserialize;

/// Hosts and links go by the keys of their spots. Numbers are as typed.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum NetworkEdit {
    /// At a point of the drawing, or else beside it.
    AddHost(Option<[f64; 2]>),
    /// The host, x and y.
    MoveHost([String; 3]),
    /// The host and its name.
    Rename([String; 2]),
    /// Two ids or labels, and the length.
    AddLink([String; 3]),
    /// The link and its length.
    SetLength([String; 2]),
    /// The link and its length back.
    SetBack([String; 2]),
    /// A host or a link.
    Remove(String),
}

impl NetworkEdit {
    fn looked_up(&self, cache: &NetworkCache) -> Result<Edit<'_>> {
        let gone = || {
            Diagnostic::new("network", "that host or link is no longer there", "Choose another.")
        };
        let (hosts, edges) = (&cache.network.hosts, &cache.network.edges);
        let host = |key: &str| {
            key.strip_prefix("host:").and_then(|id| cache.map().find(id)).ok_or_else(gone)
        };
        let link = |key: &str| {
            rows::link_ends(key).and_then(|ends| edit::link_between(edges, ends)).ok_or_else(gone)
        };
        Ok(match self {
            Self::AddHost(at) => Edit::AddHost(*at),
            Self::MoveHost([key, x, y]) => {
                let at = [edit::number(x, "x")?, edit::number(y, "y")?];
                Edit::Move(host(key)?, at.map(Option::unwrap_or_default))
            }
            Self::Rename([key, name]) => Edit::Rename(host(key)?, name),
            Self::AddLink([from, to, length]) => Edit::AddLink(
                [edit::host_called(hosts, from, "from")?, edit::host_called(hosts, to, "to")?],
                length,
            ),
            Self::SetLength([key, length]) => Edit::SetLength(link(key)?, length),
            Self::SetBack([key, length]) => Edit::SetBack(link(key)?, length),
            Self::Remove(key) => {
                link(key).map(Edit::RemoveLink).or_else(|_| host(key).map(Edit::RemoveHost))?
            }
        })
    }
}

impl Scenario {
    pub(super) fn edit_network(
        &mut self,
        asked: &NetworkEdit,
        cache: &NetworkCache,
        told: &mut Outcome,
    ) -> Result<()> {
        let edit = asked.looked_up(cache)?;
        let edit::Edited { network, said } = edit::apply(cache, &edit)?;
        told.say(&said);
        let is_removal = matches!(edit, Edit::RemoveHost(_));
        match (edit, network.hosts.last()) {
            (Edit::AddHost(_), Some(host)) => told.added = format!("host:{}", host.id.0),
            (Edit::AddLink(ends, _), _) => told.added = rows::link_key(ends),
            (Edit::RemoveHost(host), _) => self.remove_host(cache, host, told),
            _ => {}
        }
        self.network = NetworkSpec::Listed(network);
        if is_removal && self.pipeline.is_some() {
            self.hold_unfit_job(&NetworkCache::new(&self.network)?.network, told);
        }
        Ok(())
    }

    /// What only this host held goes to its nearest neighbour.
    fn remove_host(&mut self, cache: &NetworkCache, host: usize, told: &mut Outcome) {
        let (hosts, near) = (&cache.network.hosts, &cache.network.neighbours[host]);
        let nearest = crate::order::ascending(near.iter().map(|link| link.1));
        let heir = nearest.first().map_or(usize::from(host == 0), |&at| near[at].0);
        let moved = self.move_hosts(&mut |id| match *id == hosts[host].id {
            true => Fate::Leaves(hosts[heir].id.clone()),
            false => Fate::Stays(id.clone()),
        });
        if !moved.is_empty() {
            told.say(&format!("What only it held is now at {}.", cache.map().called(heir)));
        }
    }
}
