//! The `watari` command.

use std::io::Write;
use std::process::{Command, Output, Stdio};

fn watari(args: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_watari"));
    let mut child = command
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

fn printed(args: &[&str], input: &str) -> String {
    let output = watari(args, input.as_bytes());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn threads_give_the_same_report_as_one() {
    for scenario in [
        r#"{"view": "sweep", "network": "paper-c", "precision": 0.005}"#,
        r#"{"view": "failures", "network": "abilene"}"#,
    ] {
        assert_eq!(
            printed(&["run", "-", "--json"], scenario).trim(),
            watari::to_json(&crate::run(scenario).unwrap())
        );
    }
}

#[test]
fn a_link_runs_like_its_file() {
    let link =
        printed(&["link", "-", "--base", "https://example.org/w/"], r#"{"network": "paper-d"}"#);
    assert!(link.starts_with("https://example.org/w/#v1."));
    assert!(printed(&["run", link.trim()], "").contains("40.06"));
}

#[test]
fn a_graph_is_plotted_as_a_graph_and_a_chain_as_a_race() {
    let join = include_str!("../../www/examples/join.json");
    for (scenario, figure) in [(join, "graph"), (r#"{"view": "plan"}"#, "race")] {
        let named = printed(&["plot", "-", "--figure", figure], scenario);
        assert!(printed(&["plot", "-"], scenario) == named, "{figure}");
    }
}

#[test]
fn files_with_a_byte_order_mark_are_read() {
    let utf16: Vec<u8> = "\u{feff}{}".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [&utf16[..], "\u{feff}{}\r\n".as_bytes()] {
        assert!(String::from_utf8(watari(&["run", "-"], bytes).stdout).unwrap().contains("42.97"));
    }
}

#[test]
fn labels_stay_text_in_svg_and_csv() {
    let hosts = r#"[{"id": "a", "label": "<b>"}, {"id": "b", "label": "a&b\u0001"}, {"id": "c", "label": "=1+1"}]"#;
    let scenario = format!(
        r#"{{"network": {{"hosts": {hosts}, "links": [{{"from": "a", "to": "b"}}, {{"from": "b", "to": "c"}}]}}}}"#
    );
    let svg = printed(&["plot", "-", "--figure", "load"], &scenario);
    assert!(["&lt;b&gt;", "a&amp;b", "=1+1"].iter().all(|label| svg.contains(label)), "{svg}");
    assert!(!svg.contains("<b>") && !svg.contains('\u{1}'));
    assert!(printed(&["run", "-", "--csv", "load"], &scenario).contains("\n'=1+1,"));
}

#[test]
fn an_error_goes_to_stderr_with_status_1() {
    for args in [&["run", "-"][..], &["link", "-"], &["plot", "-"]] {
        let output = watari(args, br#"{"failed": ["9"]}"#);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
        assert!(
            String::from_utf8_lossy(&output.stderr)
                .starts_with("error: failed[0]: there is no host \"9\"")
        );
    }
}

#[test]
fn a_table_or_a_figure_that_the_report_lacks_is_an_error() {
    let graph = include_str!("../../www/examples/video.json");
    for (verb, flag, name, scenario, words) in [
        ("run", "--csv", "points", "{}", "Choose from costs and load."),
        ("run", "--latex", "points", "{}", "only the view \"sweep\""),
        ("run", "--csv", "???", "{}", "Choose from costs and load."),
        ("run", "--csv", "table", graph, "only a chain"),
        ("run", "--csv", "candidates", graph, "\"why\""),
        ("plot", "--figure", "table", graph, "only a chain"),
        ("plot", "--figure", "race/zz", graph, "no part \"zz\""),
    ] {
        let output = watari(&[verb, "-", flag, name], scenario.as_bytes());
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(output.stdout.is_empty() && error.contains(words), "{name}: {error}");
    }
    let asked = graph.replacen('{', r#"{"why": "detect","#, 1);
    assert!(printed(&["run", "-", "--csv", "candidates"], &asked).contains("Edge box"));
    // That nothing waits is a result.
    let waiting = printed(&["run", "-", "--csv", "waiting"], r#"{"view": "rendezvous"}"#);
    assert_eq!(waiting.lines().count(), 1);
}

#[test]
fn the_papers_figures_have_only_their_own_parts() {
    // Its panels are there before any question is answered.
    let scenario = watari::Scenario::from_json(r#"{"view": "paper"}"#).unwrap();
    let report = watari::Work::new(scenario.clone(), None).unwrap().report().unwrap();
    let fault = |figure: &str| {
        let figure = Some(figure.to_owned());
        let plot = watari::native::Plot { figure, width: None, height: None, dark: false };
        plot.of(&report, &scenario.show).err().map(|error| error.to_string())
    };
    assert_eq!(["panel", "panel/7-3x3", "network/d", "weight"].map(fault), [const { None }; 4]);
    assert!(fault("panel/zz").unwrap().contains("no panel \"zz\"\n  hint: Choose from 3a-1, "));
    assert!(fault("network/bc").unwrap().contains("no network \"bc\""));
}
