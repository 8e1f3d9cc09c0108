use std::io::Write;
use std::process::{Command, Stdio};

/// The exit status, and all that was printed.
fn watari(args: &[&str], input: &[u8]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_watari"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn a_question_names_the_options_that_answer_it() {
    let table = b"circuit,far,near,km\nc1,a,b,1\nc2,b,c,2";
    let (status, said) = watari(&["import", "-"], table);
    assert!(status == 1 && said.contains("--from") && said.contains("--to"), "{said}");
    let (status, said) = watari(&["import", "-", "--from", "near", "--to", "far"], table);
    assert!(status == 0 && said.contains(r#"{"from":"b","to":"a","length":1.0}"#), "{said}");
}

#[test]
fn bytes_are_decoded_only_as_told() {
    let xml = b"<?xml version='1.0' encoding='ISO-8859-1'?><graphml><graph><node id='\xc5re'/></graph></graphml>";
    assert!(watari(&["import", "-"], xml).1.contains("Åre"));
    for (verb, text) in
        [("import", &b"from,to\n\xc5re,b"[..]), ("jobs", b"name,mem,t1,t2\n\xc5re,1,2,3")]
    {
        let (status, said) = watari(&[verb, "-"], text);
        assert!(status == 1 && said.contains("line 2") && said.contains("--encoding"), "{said}");
        assert!(watari(&[verb, "-", "--encoding", "latin1"], text).1.contains("Åre"));
    }
    let (status, said) =
        watari(&["run", "-"], b"{\"network\": {\"hosts\": [{\"id\": \"\xc5re\"}]}}");
    assert!(status == 1 && said.contains("UTF-8"), "{said}");
}

#[test]
fn a_job_takes_its_size_by_that_name() {
    let table = b"from,to,p,q\na,b,1,2";
    let (status, said) = watari(&["import", "-", "--as", "job"], table);
    assert!(status == 1 && said.contains("--size one of \"p\" and \"q\""), "{said}");
    let (status, said) = watari(&["import", "-", "--as", "job", "--size", "q"], table);
    assert!(status == 0 && said.contains(r#""inputs":[{"from":"a","size":2.0}]"#), "{said}");
}

#[test]
fn a_workflow_is_imported_before_it_is_run() {
    let workflow = br#"{"workflow": {"specification": {"tasks": [{"id": "sum"}]}}}"#;
    let (status, said) = watari(&["import", "-"], workflow);
    assert!(status == 0 && said.contains(r#""view":"plan""#), "{said}");
    let (status, said) = watari(&["run", "-"], workflow);
    assert!(status == 1 && said.contains("watari import"), "{said}");
}
