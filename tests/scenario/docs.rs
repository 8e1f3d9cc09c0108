//! Every JSON example in the manual is a scenario that runs.

use std::fs;

#[test]
fn the_manuals_examples_run() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain([root.join("README.md")]);
    let mut examples = 0;
    for page in pages.filter(|path| path.extension().is_some_and(|kind| kind == "md")) {
        for block in fs::read_to_string(&page).unwrap().split("```json\n").skip(1) {
            let example = block.split("```").next().unwrap();
            crate::run(example)
                .unwrap_or_else(|error| panic!("{}: {error}\n{example}", page.display()));
            examples += 1;
        }
    }
    assert!(examples >= 8);
}
