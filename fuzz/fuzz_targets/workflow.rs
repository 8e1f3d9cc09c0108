//! WfFormat, and every graph format read as a job: whatever is imported must be a job that runs.

#![no_main]

use watari::import::{Contents, Options, read};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let options = Options { r#as: Some("job".to_owned()), ..Options::default() };
    // Chance would seldom find the way in to a workflow's tasks.
    let workflow = format!(r#"{{"workflow": {{"specification": {{"tasks": [{text}]}}}}}}"#);
    for text in [text, &workflow] {
        if let Ok(Contents::Job(job)) = read(text, &options) {
            watari::run(&job.scenario).expect("an import is valid");
        }
    }
});
