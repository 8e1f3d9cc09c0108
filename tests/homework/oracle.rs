//! A student's job on a preset of numbered hosts, priced by Floyd–Warshall and by trying every route.

use watari::allocation::plan::{Pipeline, Read};
use watari::network::{HostId, NetworkSpec, presets};
use watari::report::Body;
use watari::scenario::link;

pub struct Case {
    distance: Vec<Vec<f64>>,
    job: Pipeline,
    terminal: usize,
    failed: Vec<usize>,
}

fn index(id: &HostId) -> usize {
    id.0.parse::<usize>().unwrap() - 1
}

impl Case {
    /// The job is as the student's page lists it.
    pub fn of(challenge: &str) -> Self {
        let scenario = link::decode(challenge).unwrap();
        let NetworkSpec::Preset(name) = &scenario.network else { panic!("this is no preset") };
        let listing = presets::listing(name).unwrap();
        let hosts = listing.hosts.len();
        let mut distance = vec![vec![f64::INFINITY; hosts]; hosts];
        (0..hosts).for_each(|host| distance[host][host] = 0.0);
        for link in &listing.links {
            let (a, b, length) = (index(&link.from), index(&link.to), link.length.unwrap_or(1.0));
            (distance[a][b], distance[b][a]) = (length, length);
        }
        for via in 0..hosts {
            for (a, b) in (0..hosts * hosts).map(|pair| (pair / hosts, pair % hosts)) {
                distance[a][b] = distance[a][b].min(distance[a][via] + distance[via][b]);
            }
        }
        let report = watari::run(&scenario).unwrap();
        let Body::Plan(body) = report.body else { panic!("this is another view's Report") };
        Self { distance, job: body.race.job, terminal: report.terminals[0], failed: report.failed }
    }

    fn allowed(&self, stage: usize) -> Vec<usize> {
        let on = &self.job.stages[stage].on;
        let is_on =
            |host: &usize| on.as_ref().is_none_or(|on| on.iter().any(|id| index(id) == *host));
        (0..self.distance.len()).filter(is_on).filter(|host| !self.failed.contains(host)).collect()
    }

    fn stored(&self, stage: usize, host: usize) -> f64 {
        let fetch = |read: &Read| {
            let item = self.job.item(read).unwrap();
            let ways = item.at.iter().flatten().map(|id| self.distance[index(id)][host]);
            item.size * ways.fold(f64::INFINITY, f64::min)
        };
        self.job.stages[stage].reads().map(fetch).sum()
    }

    /// What the stage after `before` costs on `host`, with its result's way home.
    fn step(&self, before: &[usize], host: usize) -> f64 {
        let stage = &self.job.stages[before.len()];
        let named = |name: &str| (0..before.len()).find(|&at| self.job.name(at) == name).unwrap();
        let sent = match &stage.inputs {
            Some(inputs) => {
                inputs.iter().map(|it| it.size * self.distance[before[named(&it.from)]][host]).sum()
            }
            None => {
                let last = before.last().unwrap_or(&self.terminal);
                stage.request.unwrap() * self.distance[*last][host]
            }
        };
        let home = self.job.result_of(before.len()) * self.distance[host][self.terminal];
        sent + self.stored(before.len(), host) + home
    }

    pub fn cost(&self, route: &[usize]) -> f64 {
        (0..route.len()).map(|stage| self.step(&route[..stage], route[stage])).sum()
    }

    pub fn routes(&self) -> Vec<Vec<usize>> {
        (0..self.job.stages.len()).fold(vec![Vec::new()], |routes, stage| {
            let hosts = self.allowed(stage);
            routes
                .iter()
                .flat_map(|it| hosts.iter().map(|&host| [&it[..], &[host]].concat()))
                .collect()
        })
    }

    /// The least cost among the routes of a kind.
    pub fn least(&self, is_of_kind: impl Fn(&[usize]) -> bool) -> f64 {
        let routes = self.routes().into_iter().filter(|route| is_of_kind(route));
        routes.map(|route| self.cost(&route)).fold(f64::INFINITY, f64::min)
    }

    /// Whether greedy takes this route for some fall of its ties.
    pub fn is_greedy(&self, route: &[usize]) -> bool {
        (0..route.len()).all(|stage| {
            let cost = |host| self.step(&route[..stage], host);
            self.allowed(stage).into_iter().all(|other| cost(route[stage]) <= cost(other) + 1e-9)
        })
    }

    /// Equal for two jobs only if they differ in no more than the order of like items.
    pub fn signature(&self) -> Vec<u64> {
        let row = |stage| (0..self.distance.len()).map(move |host| self.stored(stage, host));
        (0..self.job.stages.len()).flat_map(row).map(|cost| (cost * 1e6).round() as u64).collect()
    }
}
