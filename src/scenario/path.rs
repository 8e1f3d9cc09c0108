//! Where in a JSON text a reader has come to.
//!
//! Tracking that while reading would put a second reader for every type into the page's module.

enum Step {
    /// Its name, once that has been read.
    Field(Option<Vec<u8>>),
    Entry(usize),
}

/// The path, such as `job.data[2]`, of the field or entry that is being read after these bytes.
pub fn path_after<'a>(mut bytes: impl Iterator<Item = &'a u8>) -> String {
    let mut steps = Vec::new();
    while let Some(byte) = bytes.next() {
        match (byte, steps.last_mut()) {
            (b'{', _) => steps.push(Step::Field(None)),
            (b'[', _) => steps.push(Step::Entry(0)),
            (b'}' | b']', _) => drop(steps.pop()),
            (b',', Some(Step::Entry(index))) => *index += 1,
            (b',', Some(Step::Field(name))) => *name = None,
            (b'"', Some(Step::Field(name @ None))) => *name = Some(rest_of_string(&mut bytes)),
            (b'"', _) => drop(rest_of_string(&mut bytes)),
            _ => {}
        }
    }
    let written = steps.iter().map(|step| match step {
        Step::Field(Some(name)) => format!(".{}", String::from_utf8_lossy(name)),
        Step::Field(None) => String::new(),
        Step::Entry(index) => format!("[{index}]"),
    });
    written.collect::<String>().trim_start_matches('.').to_owned()
}

fn rest_of_string<'a>(bytes: &mut impl Iterator<Item = &'a u8>) -> Vec<u8> {
    let mut text = Vec::new();
    while let Some(&byte) = bytes.next().filter(|&&byte| byte != b'"') {
        text.push(byte);
        if byte == b'\\' {
            text.extend(bytes.next());
        }
    }
    text
}
