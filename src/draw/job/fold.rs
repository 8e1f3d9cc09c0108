//! Folds a job's stages into few enough groups to draw.

use crate::allocation::Feed;
use crate::allocation::plan::Pipeline;
use rustc_hash::FxHashMap;
use std::borrow::Cow;

const MOST_GROUPS: usize = 150;
/// Where kinds leave too many groups, stages are folded by their depth into this many.
const BANDS: usize = 16;

/// The stages of one kind, or of one depth, or one stage by itself.
pub struct Group<'a> {
    pub name: Cow<'a, str>,
    pub stages: Vec<usize>,
}

/// All that one group sends to another, or to itself.
pub struct Link {
    pub from: usize,
    pub to: usize,
    pub size: f64,
}

pub struct Folded<'a> {
    /// In the order that their first stages run.
    pub groups: Vec<Group<'a>>,
    pub group_of: Vec<usize>,
    pub links: Vec<Link>,
}

impl<'a> Folded<'a> {
    /// The job's stages must be in running order, as a Report's are.
    pub fn new(job: &'a Pipeline) -> Self {
        let feeds = job.feeds().unwrap_or_default();
        let kind = |stage: usize| job.stages[stage].kind.as_deref();
        let mut folded = Self::by(job, &kind, None);
        if folded.groups.len() > MOST_GROUPS {
            let bands = bands(&feeds, job.stages.len());
            folded = Self::by(job, &kind, Some(&bands));
            if folded.groups.len() > MOST_GROUPS {
                folded = Self::by(job, &|_| None, Some(&bands));
            }
        }
        folded.link(&feeds);
        folded
    }

    /// A stage with no kind joins its band, or with no bands stands alone.
    fn by(
        job: &'a Pipeline,
        kind: &dyn Fn(usize) -> Option<&'a str>,
        bands: Option<&[usize]>,
    ) -> Self {
        let (mut groups, mut group_of) = (Vec::<Group>::new(), Vec::new());
        let (mut of_kind, mut of_band) = (FxHashMap::default(), [None; BANDS]);
        for stage in 0..job.stages.len() {
            let new = groups.len();
            let group = match (kind(stage), bands) {
                (Some(kind), _) => *of_kind.entry(kind).or_insert(new),
                (None, Some(bands)) => *of_band[bands[stage]].get_or_insert(new),
                (None, None) => new,
            };
            if group == new {
                groups.push(Group { name: job.name(stage), stages: Vec::new() });
            } else if groups[group].stages.len() == 1 && kind(stage).is_none() {
                groups[group].name += " and others";
            }
            if let Some(kind) = kind(stage) {
                groups[group].name = kind.into();
            }
            groups[group].stages.push(stage);
            group_of.push(group);
        }
        Self { groups, group_of, links: Vec::new() }
    }

    fn link(&mut self, feeds: &[Vec<Feed>]) {
        let count = self.groups.len();
        let mut index = vec![None; count * count];
        for (feeds, &to) in feeds.iter().zip(&self.group_of) {
            for feed in feeds {
                let Some(from) = feed.from.map(|stage| self.group_of[stage]) else { continue };
                let at = *index[from * count + to].get_or_insert(self.links.len());
                if at == self.links.len() {
                    self.links.push(Link { from, to, size: 0.0 });
                }
                self.links[at].size += feed.size;
            }
        }
    }
}

/// Each stage's band, by the longest run of stages that leads to it.
fn bands(feeds: &[Vec<Feed>], stages: usize) -> Vec<usize> {
    let mut depths = vec![0; stages];
    for (stage, feeds) in feeds.iter().enumerate() {
        let after = feeds.iter().filter_map(|feed| Some(depths[feed.from?] + 1));
        depths[stage] = after.max().unwrap_or(0);
    }
    let levels = depths.iter().max().map_or(1, |deepest| deepest + 1);
    depths.iter().map(|depth| depth * BANDS / levels).collect()
}
