//! Links made by a released Watari keep their meaning for good.

use serde_json::Value;

#[test]
fn released_links_give_their_answers() {
    let lines: Vec<&str> =
        include_str!("released.txt").lines().filter(|line| line.starts_with("https")).collect();
    assert!(lines.len() >= 40);
    for (link, answers) in lines.iter().filter_map(|line| line.split_once(' ')) {
        let report = serde_json::to_value(crate::run(link).unwrap()).unwrap();
        for (path, want) in serde_json::from_str::<Value>(answers).unwrap().as_object().unwrap() {
            let got =
                report.pointer(path).unwrap_or_else(|| panic!("{path} is missing from {link}"));
            let close = got
                .as_f64()
                .zip(want.as_f64())
                .is_some_and(|(a, b)| (a - b).abs() <= 1e-9 * b.abs());
            assert!(close || got == want, "{path} is {got}, not {want}, for {link}");
        }
    }
}
