//! Zones, kinds of work and their prices.

use super::directory::Directory;
use super::editable::EditableJob;
use super::subject::{gone, new_name, numbered, spelling};
use crate::network::HostId;
use crate::{Result, limits};
use std::collections::BTreeSet;

impl EditableJob {
    pub(super) fn add_zone(&mut self, hosts: &Directory) -> Result<String> {
        let is_taken = |name: &str| hosts.members(name, &self.zones).is_some() || hosts.knows(name);
        let name = numbered("zone", self.zones.len() + 1, &is_taken);
        self.zone_called(&name, hosts)
    }

    /// The name of the zone that was typed, which is made if it is new.
    pub(super) fn zone_called(&mut self, typed: &str, hosts: &Directory) -> Result<String> {
        if self.zones.contains_key(typed) {
            return Ok(typed.to_owned());
        }
        let name = spelling(typed, &mut hosts.zones(&self.zones));
        let name = new_name(&name, &|_| false)?;
        hosts.check_zone_name(&name)?;
        self.zones.entry(name.clone()).or_default();
        limits::ZONES.check("", self.zones.len())?;
        Ok(name)
    }

    /// Changing one of the network's zones makes it the job's own.
    pub(super) fn set_zone(
        &mut self,
        name: &str,
        ids: Vec<HostId>,
        hosts: &Directory,
    ) -> Result<()> {
        hosts.members(name, &self.zones).ok_or_else(gone)?;
        self.zones.insert(name.to_owned(), ids);
        Ok(())
    }

    pub(super) fn rename_zone(
        &mut self,
        old: &str,
        typed: &str,
        hosts: &Directory,
    ) -> Result<String> {
        let members = self.zones.remove(old).ok_or_else(gone)?;
        let name = new_name(typed, &|name| self.zones.contains_key(name))?;
        hosts.check_zone_name(&name)?;
        self.zones.insert(name.clone(), members);
        let mentions = self.allowed_lists().flatten().filter(|place| place.0 == old);
        mentions.for_each(|place| place.0.clone_from(&name));
        Ok(name)
    }

    /// A stage that was allowed only there has nowhere to run: it must not come to run anywhere.
    pub(super) fn remove_zone(&mut self, name: &str) -> Result<()> {
        self.zones.remove(name).ok_or_else(gone)?;
        self.allowed_lists().for_each(|on| on.retain(|place| place.0 != name));
        Ok(())
    }

    fn allowed_lists(&mut self) -> impl Iterator<Item = &mut Vec<HostId>> {
        self.pipeline.stages.iter_mut().filter_map(|stage| stage.on.as_mut())
    }

    /// Every kind of work that a stage does or that has a price.
    pub(super) fn works(&self) -> BTreeSet<&str> {
        let done = self.pipeline.stages.iter().flat_map(|stage| stage.work.keys());
        let mut works = BTreeSet::new();
        works.extend(done.chain(self.prices.keys()).map(String::as_str));
        works
    }

    /// The name of the kind of work that was typed, which may be new.
    pub(super) fn work_called(&self, typed: &str) -> Result<String> {
        let works = self.works();
        let name = spelling(typed, &mut works.iter().copied());
        if works.contains(&*name) {
            return Ok(name);
        }
        limits::WORK_KINDS.check("", works.len() + 1)?;
        new_name(&name, &|_| false)
    }

    pub(super) fn set_work(&mut self, stages: &[usize], kind: &str, amount: f64) -> Result<()> {
        let kind = self.work_called(kind)?;
        for &at in stages {
            let work = &mut self.pipeline.stages[at].work;
            _ = if amount > 0.0 { work.insert(kind.clone(), amount) } else { work.remove(&kind) };
        }
        Ok(())
    }

    /// With no price, the host cannot do that work. A list goes with its last price.
    pub(super) fn set_price(&mut self, kind: &str, host: &HostId, price: Option<f64>) {
        let list = self.prices.entry(kind.to_owned()).or_default();
        _ = match price {
            Some(price) => list.insert(host.0.clone(), price),
            None => list.remove(&host.0),
        };
        if list.is_empty() {
            self.prices.remove(kind);
        }
    }

    /// With no new name, the stages' work of that kind and its prices are removed.
    pub(super) fn replace_work(&mut self, old: &str, typed: Option<&str>) -> Result<()> {
        let works = self.works();
        let is_taken = |name: &str| name != old && works.contains(name);
        let name = typed.map(|typed| new_name(typed, &is_taken)).transpose()?;
        for stage in &mut self.pipeline.stages {
            let amount = stage.work.remove(old);
            stage.work.extend(name.clone().zip(amount));
        }
        let list = self.prices.remove(old);
        self.prices.extend(name.zip(list));
        Ok(())
    }

    /// The hosts that one price is typed for: those named, or else all.
    pub(super) fn priced_together(
        &self,
        names: &[String],
        hosts: &Directory,
    ) -> Result<Vec<HostId>> {
        match names {
            [] => Ok(hosts.network.hosts.iter().map(|host| host.id.clone()).collect()),
            _ => hosts.hosts(names, &self.zones),
        }
    }
}
