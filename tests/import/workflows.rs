//! WfFormat.

use crate::jobs::{attempt, inputs, job, kinds, refused, stages};
use crate::options;
use serde_json::{Value, json};
use watari::import::{Contents, is_workflow, read};

/// A task is `id parents children reads writes`, with commas in a list and `-` for an empty one.
/// A file's id ends with its size in GB.
fn workflow(tasks: &[&str]) -> Value {
    let mut files = Vec::new();
    let mut task = |text: &&str| {
        let lists: Vec<Vec<&str>> =
            text.split(' ').map(|list| list.split(',').filter(|&it| it != "-").collect()).collect();
        for id in lists[3].iter().chain(&lists[4]) {
            let size: u64 = id.trim_start_matches(char::is_alphabetic).parse().unwrap();
            files.push(json!({"id": id, "sizeInBytes": size * 1_000_000_000}));
        }
        json!({"id": lists[0][0], "name": lists[0][0], "parents": lists[1], "children": lists[2],
            "inputFiles": lists[3], "outputFiles": lists[4]})
    };
    let tasks: Vec<Value> = tasks.iter().map(&mut task).collect();
    json!({"name": "Survey", "schemaVersion": "1.5",
        "workflow": {"specification": {"tasks": tasks, "files": files}}})
}

fn diamond() -> Value {
    let mut file = workflow(&[
        "split - left,right raw7 x1,y2,log3",
        "left split join x1,y2,raw7 l4",
        "right split join y2,y2 -",
        "join left,right - l4 out5,out5",
    ]);
    file["workflow"]["execution"] = json!({"tasks": [
        {"id": "join", "runtimeInSeconds": 900, "coreCount": 8},
        {"id": "split", "runtimeInSeconds": 1800.0}, {"id": "left", "runtimeInSeconds": 0}]});
    file
}

#[test]
fn files_become_inputs_items_and_results() {
    let job = job(&diamond().to_string(), "");
    let mut scenario: Value = serde_json::from_str(&job.scenario.to_json()).unwrap();
    for stage in scenario["pipeline"]["stages"].as_array_mut().unwrap() {
        stage.as_object_mut().unwrap().remove("kind");
    }
    let expected = json!({"version": 1, "view": "plan", "title": "Survey", "units": {"size": "GB"},
        "pipeline": {"result": 0.0, "items": {"raw7": {"size": 7.0}}, "stages": [
            {"name": "split", "inputs": [], "data": ["raw7"], "work": {"cpu": 0.5}, "result": 3.0},
            {"name": "left", "inputs": [{"from": "split", "size": 3.0}], "data": ["raw7"],
                "work": {"cpu": 0.0}},
            {"name": "right", "inputs": [{"from": "split", "size": 2.0}]},
            {"name": "join", "work": {"cpu": 2.0}, "result": 5.0,
                "inputs": [{"from": "left", "size": 4.0}, {"from": "right", "size": 0.0}]}]}});
    assert_eq!(scenario, expected);
    assert_eq!(job.summary, "4 stages, 4 inputs and 1 item, read as WfFormat 1.5.");
    assert_eq!(job.notes, ["No run time is given for 1 task, and so no work."]);
}

#[test]
fn a_workflow_is_a_job_however_it_is_saved() {
    let (plain, pretty) = (diamond().to_string(), format!("{:#}", diamond()));
    for text in [
        format!("\u{feff}{}", pretty.replace('\n', "\r\n")),
        format!("```json\n{pretty}\n```"),
        format!("// Saved in May\n{plain}"),
        plain.replace("\"1.5\"", "\"1.6\"").replace(":900", ":\"900\""),
        plain.replace("\"parents\":[]", "\"parents\":[\"\"],\"avgCPU\":NaN"),
        plain.replace("Survey", " Survey\\n"),
    ] {
        let Ok(Contents::Job(read)) = read(&text, &options("")) else { panic!("{text}") };
        assert_eq!(read.scenario, job(&plain, "").scenario, "{text}");
    }
    assert!(read(&plain, &options("as=network")).is_err());
    assert!(!is_workflow(r#"{"workflow": {"a": ["b"], "b": []}}"#));
}

#[test]
fn either_relative_or_a_file_makes_an_input() {
    let job =
        job(&workflow(&["d - - f2 -", "a - b - -", "b - - - -", "c b - - f2"]).to_string(), "");
    assert_eq!(inputs(&job), "a>b=0 b>c=0 c>d=2");
    assert!(job.notes.iter().any(|note| note.starts_with("Kept 2 links")), "{:?}", job.notes);
}

#[test]
fn a_reader_gets_one_version_of_a_file() {
    for (tasks, expected, items) in [
        // Two branches use one name.
        (&["a - - - f1", "b - - - f1", "c a - f1 -", "d b - f1 -"][..], "a>c=1 b>d=1", 0),
        // Each changes it in place.
        (&["a - - f1 f1", "b a - f1 f1", "c b - f1 f1"], "a>b=1 b>c=1", 1),
        (&["a - - f1 f1", "b - - f1 f1"], "", 1),
        // The latest ancestor has it, whatever the order written.
        (
            &["d c - f1 -", "b a - - f1", "a - - - f1", "c b - - -", "e - - - f1"],
            "a>b=0 b>c=0 b>d=1 c>d=0",
            0,
        ),
        // It is written only after it is read.
        (&["a - - f1 -", "b a - - f1"], "a>b=0", 1),
    ] {
        let job = job(&workflow(tasks).to_string(), "");
        let found = job.scenario.pipeline.as_ref().unwrap().items.len();
        assert_eq!((&*inputs(&job), found), (expected, items), "{tasks:?}");
    }
}

#[test]
fn only_the_tasks_are_needed() {
    let text = r#"{"workflow": {"specification": {"tasks": [
        {"id": "a", "outputFiles": ["f"]}, {"id": "b", "inputFiles": ["f"]}]}}}"#;
    let job = job(text, "");
    assert_eq!((&*inputs(&job), job.notes.len()), ("a>b=0", 2));
    assert!(stages(&job).iter().all(|stage| stage.work.is_empty()));
}

#[test]
fn each_system_names_its_kinds() {
    let names = [
        ("warp_ID0000012", "warp"),
        ("merge_all_00000003", "merge_all"),
        ("index2-build_ID01", "index2-build"),
        ("trim_trim_lane_A_1_part_8_ID0000009", "trim"),
        ("chr7_chr7_ID0000001", "chr7"),
        ("LAB.RNA.ALIGN.SORT", "SORT"),
        ("LAB.RNA.MERGE.SORT", "SORT 2"),
        ("LAB.RNA.ALIGN.SORT", "SORT"),
        ("LAB:QC:STATS__liver.bam__ID0000004", "STATS"),
        ("LAB:QC:STATS (lung)", "STATS"),
        ("plot.py", "plot.py"),
        ("align_liver", "align"),
        ("17", "17"),
    ];
    let task = |(id, (name, _))| json!({"id": format!("t{id}"), "name": name});
    let tasks: Vec<Value> = names.iter().copied().enumerate().map(task).collect();
    let file = json!({"workflow": {"specification": {"tasks": tasks},
        "execution": {"tasks": [{"id": "t11", "command": {"program": "align"}}]}}});
    assert_eq!(kinds(&job(&file.to_string(), "")), names.map(|(_, kind)| kind));
}

#[test]
fn a_fault_is_named_on_its_line() {
    let text = r#"{"schemaVersion": "1.5", "workflow": {"specification": {"tasks": [
        {"id": "load", "parents": [], "outputFiles": ["rows"]},
        {"id": "sum", "parents": ["load"], "inputFiles": ["rows"]}],
        "files": [{"id": "rows", "sizeInBytes": 5}]},
        "execution": {"tasks": [{"id": "sum", "runtimeInSeconds": 7}]}}}"#;
    for (from, to, line, cause) in [
        ("[\"load\"]", "[\"laod\"]", 3, "no task \"laod\" to be a parent of \"sum\""),
        ("\"parents\": []", "\"parents\": [\"sum\"]", 2, "load → sum → load"),
        ("\"parents\": []", "\"children\": [\"load\"]", 2, "load → load"),
        ("\"parents\": []", "\"parents\": \"sum\"", 2, "\"parents\" is no list"),
        ("\"id\": \"sum\", \"p", "\"id\": \"load\", \"p", 3, "also the id of the task on line 2"),
        ("\"id\": \"load\", ", "", 2, "has no \"id\""),
        ("[\"rows\"]}]", "[\"cols\"]}]", 3, "\"cols\", which is not in \"files\""),
        (": 5", ": -5", 4, "\"sizeInBytes\""),
        ("sizeInBytes", "size", 4, "has no \"sizeInBytes\""),
        (": 7", ": \"long\"", 5, "\"runtimeInSeconds\""),
        ("]}}}", "", 5, "the JSON breaks"),
    ] {
        let text = text.replace(from, to);
        refused(&text, &format!("line {line}"), cause);
        assert!(is_workflow(&text));
    }
    refused(&workflow(&[]).to_string(), "line 1", "no tasks");
    refused(&workflow(&["a - - g1 f1", "b - - f1 g1"]).to_string(), "line 1", "a → b → a");
    let old = r#"{"schemaVersion": "1.4", "workflow": {"tasks": [{"name": "a"}]}}"#;
    assert!(refused(old, "file", "WfFormat 1.4").problem.hint.contains("migrate"));
}

#[test]
fn ten_thousand_tasks_are_the_most() {
    let fan = |count: usize| {
        let tasks = (1..count).map(|task| format!(r#", {{"id": "t{task}", "inputFiles": ["f"]}}"#));
        let tasks = String::from_iter(tasks);
        format!(
            r#"{{"workflow": {{"specification": {{"tasks": [{{"id": "t0", "outputFiles": ["f"]}}{tasks}]}}}}}}"#
        )
    };
    assert!(
        attempt(&fan(10_000), "").unwrap().summary.starts_with("10,000 stages and 9,999 inputs")
    );
    refused(&fan(10_001), "file", "10,000 stages");
}
