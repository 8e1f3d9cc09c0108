//! What the name of a column or an attribute plainly says.

use crate::sheet::{folded, is_among, key, words};
use crate::{Diagnostic, Result};

/// The names of a link's two ends, alone or with one of `KINDS` before or after.
const ENDS: [&str; 2] = [
    "from source sources src origin origins orig sender senders von quelle origen origine 始点 起点 送信元",
    "to target targets dst dest destination destinations tgt receiver receivers \
        nach ziel destino 終点 终点 宛先",
];
/// Names for them that may well mean something else.
const WEAK_ENDS: [&str; 2] = ["start tail client u s 1 a", "end head server v d t 2 b z"];
const KINDS: &str = "id nodeid name label node host region city site router vertex end endpoint";
/// The names of a length, the plainest first, and the units that may follow them.
const LENGTHS: &str = "len length dist distance latency delay cost weight price";
const UNITS: &str = " m km mi miles s ms us µs ns sec msec min usd eur pergb usdpergb";
const LENGTH_WORDS: &str = "rtt ping km kms kilometers kilometres miles ms msec millis \
    milliseconds entfernung distanz latenz kosten distancia latence 距離 遅延 距离 延迟";
const LABELS: &str = "id ids uid index idx key no nr row unnamed port vlan asn year date \
    timestamp stamp ts epoch created updated";
const OTHER_MEASURES: &str = "bandwidth bw capacity speed throughput bitrate bps kbps mbps gbps \
    mbit gbit mtu loss traffic bytes packets utilization utilisation population bandbreite 帯域";

/// Words for a size, and for the earlier and the later of two stages.
const SIZES: &str = "size sizes volume data bytes payload";
const SIZE_UNITS: [&str; 10] = ["bytes", "kB", "MB", "GB", "TB", "PB", "KiB", "MiB", "GiB", "TiB"];
const EARLIER: &str = "parent parents upstream producer predecessor predecessors prerequisite \
    dependency dependencies depends needs requires after input inputs";
const LATER: &str = "child children downstream consumer successor successors dependent";

/// Which end of a link a heading names, and a rank that is lower the more plainly it does.
pub fn end(heading: &str) -> Option<(usize, usize)> {
    let key = key(heading);
    let rank = |word: &str| {
        let rest = key.strip_prefix(word).or_else(|| key.strip_suffix(word))?;
        // `a` and `1` alone are likelier hosts than headings.
        let alone = (rest.is_empty() && !is_among(word, "1 2 a b z")).then_some(0);
        alone.or(KINDS.split(' ').position(|kind| kind == rest).map(|at| 1 + at.min(4)))
    };
    let lists = ENDS.iter().chain(&WEAK_ENDS).enumerate();
    let mut ranked = lists.filter_map(|(at, list)| Some((at, list.split(' ').find_map(rank)?)));
    ranked.next().map(|(at, rank)| (at % 2, 10 * (at / 2) + rank))
}

/// Whether words such as `To \ From` or `rows are sources` make a matrix's rows its sources.
/// Words that name no axis are about the rows if `is_beside` them, and else about the columns.
pub fn rows_are_sources(text: &str, is_beside: Option<bool>) -> Option<bool> {
    let arrows = text.replace('↓', " rows ").replace('→', " columns ");
    // In `From → To` the arrow points along a link, not along an axis.
    let words = words(if text.contains('↓') || text.ends_with('→') { &arrows } else { text });
    let first = |lists: [&str; 2]| {
        words.iter().find_map(|word| lists.iter().position(|list| is_among(word, list)))
    };
    let of_rows = first(["row rows", "column columns"]).map(|axis| axis == 0).or(is_beside)?;
    Some((first(ENDS)? == 0) == of_rows)
}

/// How plainly a name means a length; lower is plainer.
pub fn length_rank(name: &str) -> Option<usize> {
    let key = key(name);
    let is_it = |plain: &str| key.strip_prefix(plain).is_some_and(|unit| is_among(unit, UNITS));
    // A `cost index` is a cost, whereas a `cost id` is not.
    let is_amount = || !is_label(name) || has_word(name, "index");
    let is_hinted = || (has_word(name, LENGTHS) || has_word(name, LENGTH_WORDS)) && is_amount();
    let hinted = || (is_hinted() && !has_word(name, "queue jitter")).then_some(usize::MAX);
    LENGTHS.split(' ').position(is_it).or_else(hinted)
}

/// How plainly a name means the size of what a job sends; lower is plainer.
pub fn size_rank(name: &str) -> Option<usize> {
    let is_hinted = (has_word(name, SIZES) || unit_of_size(name).is_some()) && !is_label(name);
    let is_rate = name.contains('/') || has_word(name, "per rate") || length_rank(name).is_some();
    match &*key(name) {
        "size" => Some(0),
        _ if is_hinted && !is_rate => Some(1),
        "weight" | "value" => Some(2),
        _ => None,
    }
}

/// The unit in a name such as `Size (GB)` or `size_mb`.
pub fn unit_of_size(name: &str) -> Option<&'static str> {
    let parts = || name.split(|c: char| !c.is_alphabetic()).map(str::to_owned).chain(words(name));
    SIZE_UNITS.into_iter().find(|unit| parts().any(|word| word.eq_ignore_ascii_case(unit)))
}

/// Whether the stages under the first heading come after those under the second.
pub fn run_back(first: &str, second: &str) -> bool {
    has_word(first, LATER) || has_word(second, EARLIER)
}

/// Whether numbers under this name only tell rows apart, as ids and time stamps do.
pub fn is_label(name: &str) -> bool {
    name == "#" || has_word(name, LABELS)
}

/// Whether numbers under this name, or in this unit, measure something that is no length.
pub fn is_other_measure(name: &str) -> bool {
    has_word(name, OTHER_MEASURES) || name.ends_with("b/s") || name.ends_with("B/s")
}

/// Which of these names the user means by an option's value.
pub fn by_name(names: &[&str], option: &str, name: &str) -> Result<usize> {
    let forms: [fn(&str) -> String; 3] = [str::to_owned, folded, key];
    let find = |form: &fn(&str) -> String| names.iter().position(|other| form(other) == form(name));
    let unknown = || Diagnostic::unknown(option, "column or attribute", name, names);
    forms.iter().find_map(find).ok_or_else(unknown)
}

fn has_word(name: &str, list: &str) -> bool {
    words(name).iter().any(|word| is_among(word, list))
}
