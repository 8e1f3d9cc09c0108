//! A CSV file says all that its table does.

use crate::*;
use serde_json::json;

fn records(report: &Report, table: &str) -> Vec<Vec<String>> {
    let text = draw::table(report, &Show::default(), table).unwrap().to_csv();
    let mut reader =
        ::csv::ReaderBuilder::new().has_headers(false).flexible(true).from_reader(text.as_bytes());
    reader.records().map(|record| record.unwrap().iter().map(str::to_owned).collect()).collect()
}

/// A cell's own field, its heading, and the field of its interval.
fn check_cell(cell: &Cell, field: &str, heading: &str, interval: Option<&String>) {
    if cell.is_void {
        return assert_eq!(field, "");
    }
    let text = format!(" {}", cell.text);
    let Some((shown, slack)) = number_after(&text, " ").filter(|_| cell.value.is_some()) else {
        return assert_eq!(
            field.trim_start_matches('\''),
            if text == " exact" || text == " level" { "0" } else { &cell.text }
        );
    };
    assert!((field.parse::<f64>().unwrap() - shown).abs() <= 1.001 * slack, "{field} for{text}");
    assert!(!text.contains('%') || heading.ends_with("(%)"), "{heading} for{text}");
    if let Some((shown, slack)) = number_after(&text, " ± ") {
        let error: f64 = interval.unwrap().parse().unwrap();
        assert!(error > 0.0 && (error - shown).abs() <= 2.001 * slack, "{error} for{text}");
    }
}

#[test]
fn every_cell_keeps_its_number_unit_and_interval() {
    let sampled = |view| json!({"view": view, "network": "ring:12", "precision": 0.05, "sweep": {"values": [1, 2]}, "strategies": ["fetch", "optimal"]});
    let scenarios = [
        sampled("sweep"),
        sampled("failures"),
        json!({"view": "cost", "network": "line:1"}),
        written::join("sweep"),
        written::join("failures"),
        json!({"view": "failures", "network": "line:1"}),
        plan::join(),
        json!({"view": "memory", "preset": "synthetic:20"}),
        json!({"view": "rendezvous", "preset": "retry"}),
    ];
    let (mut intervals, show) = (0, Show::default());
    for report in scenarios.iter().map(run).chain([paper::report(json!([]))]) {
        for name in draw::tables(&report) {
            let (records, table) =
                (records(&report, name), draw::table(&report, &show, name).unwrap());
            for (row, record) in rows(&report, &show, name).iter().zip(&records[1..]) {
                let mut at = 0;
                for (cell, heading) in row.iter().zip(&table.head) {
                    let wanted = format!("{heading} {}", table.error_name);
                    let has_interval =
                        records[0].get(at + 1).is_some_and(|next| next.starts_with(&wanted));
                    if !cell.text.starts_with('±') {
                        check_cell(
                            cell,
                            &record[at],
                            &records[0][at],
                            record.get(at + 1).filter(|_| has_interval),
                        );
                        intervals += usize::from(cell.text.contains('±'));
                    }
                    at += 1 + usize::from(has_interval);
                }
            }
        }
    }
    assert!(intervals > 20);
}

#[test]
fn the_papers_tables_keep_percent_and_failed() {
    let report = paper::report(json!([]));
    let loads = records(&report, "table-3");
    assert_eq!(loads[0][..4], ["Network", "Source", "1 (%)", "2 (%)"]);
    assert_eq!(loads[2], ["(a)", "printed", "5.64", "failed"]);
    assert_eq!(
        records(&report, "curves"),
        [["Panel", "k or c", "optimal", "optimal 95% interval"], ["3a-1", "2", "40.5", "0.25"]]
    );
}
