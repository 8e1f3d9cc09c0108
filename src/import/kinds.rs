//! What kind of task a name stands for. Each workflow system adds to the kind in its own way.

use rustc_hash::FxHashMap;

/// A name without what tells one task of a kind from the next.
pub fn stem(name: &str) -> &str {
    // Nextflow's `FASTQC (sample 1)`, which is `FASTQC__sample_1_` in an id.
    let tag = [" (", "__"].iter().filter_map(|mark| name.find(mark)).filter(|&at| at > 0).min();
    let mut stem = &name[..tag.unwrap_or(name.len())];
    // Snakemake's `align sample: A`.
    if let Some((rule, _)) = stem.split_once(": ").and_then(|(start, _)| start.rsplit_once(' ')) {
        stem = rule;
    }
    // `mProject_ID0000007`, `map_3_12` and `count[4]`.
    while let Some((start, end)) = stem.rsplit_once(['_', '-', ' ', '.', '#', '['])
        && !start.is_empty()
        && is_serial(end)
    {
        stem = start;
    }
    // Pegasus puts the program before a job's own name, as in `map_map_lane_3`.
    let mut words = stem.split('_');
    match (words.next(), words.next()) {
        (Some(first), Some(second)) if first == second && !first.is_empty() => first,
        _ => stem,
    }
}

fn is_serial(word: &str) -> bool {
    let digits = word.strip_prefix("ID").unwrap_or(word).trim_end_matches(']');
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// A short name for each task's stem. Nextflow's `RNA.ALIGN.SORT` is `SORT`; the same process
/// elsewhere in the workflow is another step of the job, `SORT 2`.
pub fn short_names(stems: &[&str]) -> Vec<String> {
    let mut names: FxHashMap<&str, usize> = FxHashMap::default();
    let (mut all, mut uses) = (Vec::<String>::new(), FxHashMap::<&str, usize>::default());
    for (at, &stem) in stems.iter().enumerate() {
        let first = *names.entry(stem).or_insert(at);
        if first < at {
            all.push(all[first].clone());
            continue;
        }
        let short = last_in_path(stem);
        let count = uses.entry(short).or_insert(0);
        *count += 1;
        all.push(if *count == 1 { short.to_owned() } else { format!("{short} {count}") });
    }
    all
}

/// A capital tells a process from the ending of a script's name, as in `plot.py` or `plot.R`.
fn last_in_path(stem: &str) -> &str {
    let last = stem.rsplit(['.', ':']).next().unwrap_or(stem);
    if last.len() > 1 && last.starts_with(char::is_uppercase) { last } else { stem }
}
