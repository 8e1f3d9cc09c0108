//! Files with more than one reading, and files with none.

use crate::{import_with, links, options};
use watari::import::Reading;
use watari::network::import::read;

/// Checks that the text is asked about, with the first of `answers` on offer, and what they give.
fn asked(text: &str, answers: &str, expected: &str) {
    let refusal = read(text, &options("")).map(|read| links(&read.network)).expect_err(text);
    let first = answers.split(',').next().unwrap();
    let offers = refusal.answers.iter().any(|it| format!("{}={}", it.option, it.value) == first);
    assert!(offers, "{text}\n{refusal:?}");
    assert_eq!(links(&import_with(text, &options(answers)).network), expected, "{text}");
}

#[test]
fn each_question_offers_its_answer() {
    let zeros = ",a,b,c\na,0,2,0\nb,2,0,4\nc,0,4,0";
    asked(zeros, "zeros=absent", "a-b=2 b-c=4");
    asked(zeros, "zeros=free", "a-b=2 a-c=0 b-c=4");
    asked(r#"{"a": {"b": 2, "c": 0}, "b": {"c": 4}}"#, "zeros=absent", "a-b=2 b-c=4");

    let square = "1 2 7 7\n2 3 7 7\n3 4 7 7\n4 1 7 7";
    asked(square, "table=links,length=3", "1-2=7 1-4=7 2-3=7 3-4=7");
    asked(square, "table=matrix", "1-2=2 1-3=7/3 1-4=7/4 2-3=7/4 2-4=7/1 3-4=7");
    asked("site,x,y\na,1,2\nb,3,4\nc,5,6", "table=matrix", "a-x=1 a-y=2 b-x=3 b-y=4 c-x=5 c-y=6");
    asked(r#"{"a": {"x": 1, "y": 2}, "b": {"x": 3}}"#, "table=matrix", "a-x=1 a-y=2 b-x=3");

    let german = "from\tto\tkm\na\tb\t350\nb\tc\t1.150";
    asked(german, "decimal=comma", "a-b=350 b-c=1150");
    asked(german, "decimal=point", "a-b=350 b-c=1.15");

    asked("from,to,min_rtt,avg_rtt\na,b,1,2\nb,c,3,4", "length=avg_rtt", "a-b=2 b-c=4");
    asked("a b 1 2\nb c 3 4", "length=column 4", "a-b=2 b-c=4");
    asked(r#"[{"s": 0, "d": 1, "PR": 4, "BW": 9}]"#, "length=PR", "0-1=4");
    asked("from,to,dist,cost\na,b,1,2\nb,c,,4", "length=cost", "a-b=2 b-c=4");

    let circuits = "circuit,far,near,km\nc1,a,b,1\nc2,b,a,2";
    asked(circuits, "from=near,to=far", "a-b=2/1");
    asked(circuits, "from=far,to=3", "a-b=1/2");
    asked("e 1 2 5\ne 2 3 6", "from=column 2,to=3", "1-2=5 2-3=6");

    asked("left,right\na,b\nb,c", "header=1", "a-b b-c");
    asked("left,right\na,b\nb,c", "header=0", "a-b b-c left-right");
    asked(",20,30\n20,,4\n30,4,", "header=1", "20-30=4");
    asked(",20,30\n20,,4\n30,4,", "header=0", "1-2=20 1-3=30 2-3=4");
    asked("a,b x 1\nc,d x 2", "separator=space", "a,b-x=1 c,d-x=2");
}

#[test]
fn what_could_be_a_host_or_a_remark_is_asked_about() {
    let four = "a-b=1 a-c=2 a-x=7 b-c=4 b-x=8 c-x=9";
    asked(",a,b,c,x\na,0,1,2,7\nb,1,0,4,8\nc,2,4,0,9", "table=matrix", four);
    asked(",a,b,c\na,0,1,2\nb,1,0,4\nc,2,4,0\nx,7,8,9", "table=matrix", four);
    asked(",a,b,c,x\na,,1,2,7\nb,1,,4,8\nc,2,4,,9\nx,7,8,9,5", "table=matrix", four);
    asked(",a,b,x\na,0,1,2\nb,1,0,\ny,3,,4", "table=matrix", "a-b=1 a-x=2 a-y=3 x-y=4");

    asked("from,to\na,b\nb,c\nBy Ann,IT", "table=links", "By Ann-IT a-b b-c");
    asked("a b\nb c\n(2 rows)", "table=links", "(2-rows) a-b b-c");
    asked("from,to,ms\na,b,3\nb,c,4\nAll,All,7", "table=links", "a-b=3 b-c=4");
    asked("3 2\n0 1\n1 2", "header=1", "0-1 1-2");
    asked("3 2\n0 1\n1 2", "header=0", "0-1 1-2 2-3");
    asked("Mbps,a,b\na,0,5\nb,5,0", "length=length", "a-b=5");
}

#[test]
fn a_matrix_may_be_turned() {
    for text in [",a,b\na,0,2\nb,5,0", r#"{"a": {"b": 2}, "b": {"a": 5}}"#] {
        for option in ["from=columns", "to=rows"] {
            assert_eq!(links(&import_with(text, &options(option)).network), "a-b=5/2");
        }
    }
}

#[test]
fn what_is_no_network_is_refused() {
    for text in [
        "Hello world",
        "Buy milk\nBuy eggs\nCall mum",
        "Dear all, hello\nthis is no network at all\nbye",
        "Well, I think that it is so.\nWell, perhaps it is not.",
        "the cat sat\nthe dog ran",
        "apples,3\npears,5\nplums,2",
        "product,colour,price\nhat,red,3\ncap,red,5",
        "city,x,y\nUlm,1.5,2\nRom,3,4\nBonn,5,6",
        "Ulm 10 13\nRom 17 20\nBonn 31 38\nGraz 4 5",
        "0.5 1.5\n1.5 2.5\n2.5 0.5",
        "a b c\nb a c\nc a b",
        "name: x\nname: y",
        "x = 1\nx = 2",
        "links:\n  - a\n  - b",
        "p sp 3 2\na 1 2 5\na 2 3 6",
        "from,to,metric,value\na,b,latency,20\na,b,loss,0.1",
        "from,to,ms\na,b,1,5\nb,c,2,25",
        "h1-eth0<->s1-eth1 (OK OK)\nh2-eth0<->s1-eth2 (OK OK)",
        "%%MatrixMarket matrix coordinate real general\n3 3 2\n1 2 5\n2 3 6",
        "Nodes 3\n0 10 20 R\n1 30 40 R\n2 50 60 R\nEdges 1\n0 0 1 5.5 9 E",
        r#"{"server": {"port": 80}, "client": {"retries": 3}}"#,
        r#"[{"name": "Ulm", "age": 3}, {"name": "Rom", "age": 4}]"#,
    ] {
        let found = read(text, &options("")).map(|read| links(&read.network));
        assert!(found.is_err(), "{text}\n{found:?}");
    }
}

#[test]
fn a_refused_table_is_still_shown_as_read() {
    let Reading { preview, refusal, .. } =
        Reading::new("May\n\nZiel;Quelle;p;q\na;b;1;2", &options(""));
    assert!(refusal.is_some());
    let lines: Vec<usize> = preview.rows.iter().map(|row| row.0).collect();
    assert_eq!((lines, preview.above, preview.read.header), (vec![1, 3, 4], 2, Some(3)));
    let told = [preview.read.separator, preview.read.from, preview.read.to];
    assert_eq!(told.map(Option::unwrap), ["semicolon", "Quelle", "Ziel"]);
}

#[test]
fn the_preview_has_the_faulty_row_and_the_last_two() {
    let row = |line| format!("h{line},hub,{}\n", if line == 42 { "far" } else { "1" });
    let text = format!("from,to,km\n{}", String::from_iter((2..=60).map(row)));
    let Reading { preview, refusal, .. } = Reading::new(&text, &options(""));
    assert!(refusal.is_some());
    let lines: Vec<usize> = preview.rows.iter().map(|row| row.0).collect();
    assert_eq!(lines, [1, 2, 3, 4, 5, 6, 7, 42, 59, 60]);
    assert_eq!(preview.columns, ["from", "to", "km"]);
}

#[test]
fn a_table_of_something_else_says_so() {
    let jobs = read("name,memory,local_time,pooled_time\na,1,2,3", &options("")).unwrap_err();
    assert!(jobs.problem.hint.contains("watari jobs"));
    let list = read("from,to,min,avg,max\na,b,1,2,3\nb,c,2,3,4", &options("table=matrix"));
    assert!(list.unwrap_err().problem.cause.contains("no cell"));
}
