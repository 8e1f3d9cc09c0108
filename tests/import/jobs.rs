//! Directed graphs and tables, read as jobs.

use crate::options;
use crate::saved::savings;
use watari::allocation::plan::Stage;
use watari::import::{Contents, ImportedJob, Reading, read};
use watari::network::import::Refusal;

/// Options are as for [`options`].
pub fn attempt(text: &str, given: &str) -> Result<ImportedJob, Refusal> {
    match read(text, &options(&format!("as=job,{given}")))? {
        Contents::Job(job) => Ok(*job),
        Contents::Network(_) => panic!("{text} is read as a network"),
    }
}

/// The engine must take whatever is imported.
pub fn job(text: &str, given: &str) -> ImportedJob {
    let job = attempt(text, given).unwrap_or_else(|it| panic!("{text}\n{}", it.problem));
    watari::run(&job.scenario).expect(text);
    job
}

pub fn stages(job: &ImportedJob) -> &[Stage] {
    &job.scenario.pipeline.as_ref().unwrap().stages
}

/// Every input, sorted: `a>b=2 b>c=0`.
pub fn inputs(job: &ImportedJob) -> String {
    let mut all = Vec::new();
    for Stage { name, inputs, .. } in stages(job) {
        for input in inputs.as_ref().expect("every stage has inputs") {
            all.push(format!("{}>{}={}", input.from, name.as_ref().unwrap(), input.size));
        }
    }
    all.sort();
    all.join(" ")
}

pub fn kinds(job: &ImportedJob) -> Vec<&str> {
    stages(job).iter().map(|stage| stage.kind.as_deref().unwrap_or("")).collect()
}

pub fn refused(text: &str, place: &str, cause: &str) -> Refusal {
    let start = watari::words::shortened(text, 300);
    let refusal = attempt(text, "").map(|job| job.summary).expect_err(&start);
    let problem = &refusal.problem;
    assert!(problem.place == place && problem.cause.contains(cause), "{start}\n{problem}");
    refusal
}

#[test]
fn every_format_gives_the_same_job() {
    for text in [
        "from,to,size\na,b,2\na,c,3\nb,c,0",
        "a b 2\na c 3\nb c 0",
        "a b 2\na c 1\na c 2\nb c 0",
        "task,depends on,bytes\nb,a,2\nc,a,3\nc,b,0",
        "child,parent,GB\nb,a,2\nc,a,3\nc,b,0",
        "from,to,latency,size\na,b,9,2\na,c,9,3\nb,c,9,0",
        "digraph { a -> b [size=2, len=7]; c -> a [size=3, dir=back]; b -> c [size=0] }",
        "digraph { a -> b [weight=2, len=7]; a -> c [weight=3]; b -> c [weight=0] }",
        r#"graph [ directed 1 node [ id 1 label "a" ] node [ id 2 label "b" ] node [ id 3 label "c" ]
            edge [ source 1 target 2 size 2 ] edge [ source 1 target 3 size 3 ]
            edge [ source 2 target 3 size 0 ] ]"#,
        r#"<graphml><key id="k" for="edge" attr.name="size"><default>0</default></key>
            <graph edgedefault="directed"><node id="a"/><node id="b"/><node id="c"/>
            <edge source="a" target="b"><data key="k">2</data></edge><edge source="b" target="c"/>
            <edge source="a" target="c"><data key="k">3</data></edge></graph></graphml>"#,
        r#"{"directed": true, "nodes": [{"id": "a"}, {"id": "b"}, {"id": "c"}], "links": [
            {"source": "a", "target": "b", "value": 2}, {"source": "a", "target": "c", "value": 3},
            {"source": "b", "target": "c", "value": 0}]}"#,
    ] {
        assert_eq!(inputs(&job(text, "")), "a>b=2 a>c=3 b>c=0", "{text}");
    }
    let matrix = ",a,b,c\na,-,2,3\nb,-,-,0\nc,-,-,-";
    assert_eq!(inputs(&job(matrix, "zeros=free")), "a>b=2 a>c=3 b>c=0");
}

#[test]
fn every_saving_gives_the_same_job() {
    let rows = ["from|to|size", "load|mask|350", "load|join|2.25", "mask|join|1150.5"];
    for text in savings(&rows) {
        let job = attempt(&text, "").unwrap_or_else(|it| panic!("{text}\n{}", it.problem));
        assert_eq!(inputs(&job), "load>join=2.25 load>mask=350 mask>join=1150.5", "{text}");
    }
}

#[test]
fn repeats_add_up_in_the_first_unit() {
    let job = job("from,to,size\na,b,2 GB\na,b,500 MB\nb,c,0", "");
    assert_eq!(inputs(&job), "a>b=2.5 b>c=0");
    assert_eq!(job.scenario.units.size.as_deref(), Some("GB"));
    assert!(job.notes.contains(&"Added up 1 repeated link.".to_owned()), "{:?}", job.notes);
    let headed = self::job("from,to,Size (MiB)\na,b,2", "");
    assert_eq!(headed.scenario.units.size.as_deref(), Some("MiB"));
}

#[test]
fn a_cycle_is_named_on_its_line() {
    refused("from,to,size\nx,a,1\na,b,1\nb,a,1", "line 4", "a → b → a");
    refused("from,to,size\na,b,1\nb,b,1\nb,c,1", "line 3", "b → b");
    refused("digraph {\n a -> b -> c\n c -> a }", "line 3", "a → b → c → a");
    refused(",a,b\na,-,2\nb,-,5", "line 3", "b → b");
}

#[test]
fn what_is_unclear_is_asked() {
    let undirected = refused("graph {\n b -- a }", "line 2", "no direction");
    assert_eq!(undirected.answers[0].option, "direction");
    assert_eq!(inputs(&job("graph { b -- a }", "direction=one-way")), "b>a=1");
    assert!(attempt("digraph { a -> b }", "direction=both").is_err());

    let table = "from,to,p,q\na,b,1,2\nb,c,3,4";
    let answers = refused(table, "file", "could be the size").answers;
    assert_eq!(answers.iter().map(|it| &*it.value).collect::<Vec<_>>(), ["p", "q", "hops"]);
    assert_eq!(inputs(&job(table, "length=q")), "a>b=2 b>c=4");
    refused("from,to,latency\na,b,1", "file", "\"latency\" may be no size");
    refused("from,to,size\na,b,1\nb,c,", "line 3", "has no \"size\"");
    refused("from,to,size\na,b,-1", "line 2", "the size -1 is negative");
    refused("from,to,size\na,b,9e29\na,b,9e29", "line 3", "past the limit");
}

#[test]
fn numbered_nodes_go_by_their_labels() {
    let snakemake = job(
        r#"digraph snakemake_dag { node[shape=box, penwidth=2]; edge[penwidth=2, color=grey];
        0[label = "all"]; 1[label = "trim\nsample: A"]; 2[label = "sort"];
        3[label = "trim\nsample: B"]; 4[label = "sort"]; 5[label = "lone"]
        1 -> 2 3 -> 4 2 -> 0 4 -> 0 }"#,
        "",
    );
    let sent = "sort 2>all=1 sort 4>all=1 trim sample: A>sort 2=1 trim sample: B>sort 4=1";
    assert_eq!(inputs(&snakemake), sent);
    assert_eq!(kinds(&snakemake), ["", "trim", "sort", "trim", "sort", ""]);

    let nextflow = r#"digraph "dag" { v0 [shape=point, label="", xlabel="Channel.of"];
        v1 [label="RNA:COUNT"]; v0 -> v1 [label="reads"]; }"#;
    let nextflow = job(nextflow, "");
    assert_eq!((&*inputs(&nextflow), kinds(&nextflow)[1]), ("Channel.of>RNA:COUNT=1", "COUNT"));

    let airflow =
        r#"digraph { "eu.load" [label=load] "us.load" [label=load] {"eu.load" "us.load"} -> sum }"#;
    assert_eq!(inputs(&job(airflow, "")), "eu.load>sum=1 us.load>sum=1");
    let clash = r#"digraph { 1 [label=a] 2 [label=a] 3 [label="a 1"] 1 -> 3 }"#;
    assert_eq!(inputs(&job(clash, "")), "1>3=1");
}

#[test]
fn numbered_steps_of_a_chain_are_no_kind() {
    let job = job("from,to\nmap_1,step_1\nmap_2,step_1\nstep_1,step_2", "");
    assert_eq!(kinds(&job), ["map", "", "map", ""]);
}

#[test]
fn a_job_may_have_twice_a_networks_nodes() {
    let chain = |stages: usize| {
        let rows = (1..stages).map(|stage| format!("s{},s{stage},1\n", stage - 1));
        format!("from,to,size\n{}", String::from_iter(rows))
    };
    assert_eq!(stages(&attempt(&chain(10_000), "").unwrap()).len(), 10_000);
    refused(&chain(10_001), "line 10001", "10,000 stages");
}

#[test]
fn the_preview_says_what_looks_like_a_job() {
    for (text, could_be, leans) in [
        ("From;To;Size (GB)\na;b;1", false, true),
        ("from,to,latency,size\na,b,1,2", false, false),
        ("from,to,km\na,b,1", false, false),
        ("digraph { a -> b }", true, true),
        ("digraph { a -> b [len=2] }", true, false),
        ("digraph { a -> b -> a }", false, false),
        ("graph { a -- b }", false, false),
    ] {
        let Reading { preview, imported, .. } = Reading::new(text, &options(""));
        assert_eq!((preview.could_be_job, preview.leans_to_job), (could_be, leans), "{text}");
        assert!(imported.is_some(), "unless asked, {text} stays a network");
    }
}
