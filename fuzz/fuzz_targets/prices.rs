//! A pasted table of prices and zones: what it leaves is a job that runs, or a draft.

#![no_main]

use watari::Scenario;
use watari::scenario::Action;
use watari::scenario::job::JobEdit;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let job =
        r#"{"view": "plan", "network": "line:3", "pipeline": {"stages": [{"work": {"cpu": 1}}]}}"#;
    for text in [text.to_owned(), format!("host,cpu,zone\n{text}")] {
        let paste = Action::EditJob(JobEdit::Paste(text));
        if let Ok((scenario, _)) = Scenario::from_json(job).unwrap().apply(paste) {
            watari::run(&scenario).expect("a job that cannot run is a draft");
        }
    }
});
