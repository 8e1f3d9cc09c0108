//! One table, saved in many ways.

use crate::check;

const LINKS: &str = "Kiel-Rom=1150.5 Kiel-Ulm=350/2.25 Rom-Ulm=980";

/// Every way to save these rows, whose cells are parted by `|`.
pub fn savings(rows: &[&str]) -> Vec<String> {
    let mut texts = Vec::new();
    for (separator, ways) in
        [",", ";", "\t", "|", " "].iter().flat_map(|it| (0..128).map(move |ways| (it, ways)))
    {
        let [comma, quoted, upper, title, gaps, crlf, footnote] =
            std::array::from_fn(|bit| ways >> bit & 1 == 1);
        let cell = |cell: &str| {
            let is_heading = upper && ["from", "to", "km"].iter().any(|word| cell.contains(word));
            let cell = if is_heading {
                cell.to_uppercase()
            } else {
                cell.replace('.', if comma { "," } else { "." })
            };
            if quoted || cell.contains(separator) { format!("\"{cell}\"") } else { cell }
        };
        let row = |row: &&str| row.split('|').map(cell).collect::<Vec<_>>().join(separator);
        let mut lines: Vec<String> = rows.iter().map(row).collect();
        lines.splice(..0, title.then(|| "Our network as it was in 2024".to_owned()));
        lines.extend(footnote.then(|| "Note: measured on a quiet day".to_owned()));
        let end = if crlf { "\r\n" } else { "\n" };
        texts.push(lines.join(&end.repeat(1 + usize::from(gaps))));
    }
    texts
}

#[test]
fn every_saving_gives_the_same_network() {
    let list = ["from|to|km", "Kiel|Ulm|350", "Ulm|Kiel|2.25", "Kiel|Rom|1150.5", "Ulm|Rom|980"];
    for rows in [
        &list[..],
        &list[1..],
        &["km|to|from", "350|Ulm|Kiel", "2.25|Kiel|Ulm", "1150.5|Rom|Kiel", "980|Rom|Ulm"],
        &["from/to|Kiel|Ulm|Rom", "Kiel|0|350|1150.5", "Ulm|2.25|0|980", "Rom|-|-|0"],
        &["to/from|Kiel|Ulm|Rom", "Kiel|0|2.25|-", "Ulm|350|0|-", "Rom|1150.5|980|0"],
    ] {
        check(LINKS, &savings(rows).iter().map(String::as_str).collect::<Vec<_>>());
    }
}
