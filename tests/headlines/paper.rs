use crate::*;
use serde_json::json;

/// A few made-up cells.
pub fn report(claims: Value) -> Report {
    let row = |printed: Value, computed: Value| json!([{"label": "(a)", "scenario": "{}", "printed": printed, "computed": computed}]);
    let point = json!({"at": 2, "costs": {"optimal": {"mean": 40.5, "error": 0.25}}});
    let report = json!({
        "view": "paper", "notices": [], "terminals": [], "failed": [],
        "network": watari::network::Map::default(),
        "paper": {
            "networks": [],
            "panels": [{"name": "3a-1", "title": "", "scenario": "{}", "over": "k", "points": [point]}],
            "tables": [
                row(json!([5.24, 19.76]), json!([5.25, 19.9])),
                row(json!([42.97]), json!([42.97])),
                row(json!([5.64, null]), json!([5.64, 0.0]))],
            "claims": claims}});
    serde_json::from_str(&report.to_string()).unwrap()
}

#[test]
fn no_cell_is_judged_before_the_end() {
    let claim = |holds| json!({"source": "", "claim": "", "holds": holds, "finding": ""});
    let [early, done] = [json!([]), json!([claim(true), claim(false), claim(true)])].map(report);
    let disagrees = |report| rows(report, &Show::default(), "table-1")[0][3].strong;
    assert!(!disagrees(&early) && disagrees(&done));
    assert!(draw::headline(&early, &Show::default()).starts_with("Not all"));
    let text = draw::headline(&done, &Show::default());
    assert!(text.starts_with("3 of the 4 printed") && text.contains("2 of the 3 claims"), "{text}");
}

#[test]
fn a_claims_finding_covers_all_that_it_says() {
    let report = run(&json!({"view": "paper"}));
    let watari::report::Body::Paper { paper } = &report.body else { panic!() };
    let finding =
        |words| &paper.claims.iter().find(|one| one.claim.contains(words)).unwrap().finding;
    // The star is the exception to "worst near k = 1".
    let peaks = finding("worst near k = 1").split_once("worst k is 1 in (a)").unwrap().1;
    assert!(number_after(peaks, ", ").unwrap().0 > 2.0, "{peaks}");
    // 46.6% is held to be within "at most 46%".
    assert!(finding("One failure adds").ends_with("The paper drops the decimals."));
}
