use crate::{by_length, check, import, import_with, links, options, refused};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use watari::network::import::{Imported, read};

#[test]
fn the_plainest_name_is_the_length_and_the_others_stay_open() {
    let text = "from,to,weight,speed,latency,dist\na,b,1,2,3,4\nb,c,5,6,7,8";
    let Imported { network, lengths, .. } = import(text);
    assert_eq!((&*links(&network), network.measure.as_deref()), ("a-b=4 b-c=8", Some("dist")));
    assert_eq!(lengths, ["weight", "speed", "latency", "dist", "hops"]);
    assert_eq!(network.spare, ["weight", "speed", "latency"]);
    assert_eq!(links(&import_with(text, &by_length("SPEED")).network), "a-b=2 b-c=6");
    assert!(read(text, &by_length("sped")).unwrap_err().problem.hint.contains("speed"));
}

#[test]
fn an_only_column_of_numbers_is_the_length_unless_it_says_otherwise() {
    let table = |heading: &str| format!("id,from,to,{heading}\n1,a,b,2\n2,b,c,5");
    for heading in [
        "km",
        "$/GB",
        "Fahrzeit",
        "value",
        "time",
        "hops",
        "Ping p50",
        "cost per Gbps",
        "cost index",
    ] {
        check("a-b=2 b-c=5", &[&table(heading)]);
    }
    for heading in ["linkId", "Timestamp", "Bandwidth", "capacity (Gb/s)", "VLAN"] {
        check("a-b b-c", &[&table(heading)]);
    }
    check("a-b b-c", &["a b 1700000000\nb c 1700000060", "from,to,x\na,b,10 Gbps\nb,c,1 Gbps"]);
    check(
        "a-b=2 b-c=5",
        &["from,to,mbps,miles\na,b,9,2\nb,c,9,5", "a b 2 1700000000\nb c 5 1700000060"],
    );
    let graph = "graph [ node [ id 1 ] node [ id 2 ] edge [ source 1 target 2 value 5 ] ]";
    assert_eq!(import(graph).network.measure.as_deref(), Some("hops"));
}

#[test]
fn units_of_one_kind_may_be_mixed() {
    check("a-b=12 b-c=0.25 c-d=2000", &["from,to,delay\na,b,12 ms\nb,c,250 µs\nc,d,2s"]);
    check("a-b=2 b-c=0.5 c-d=0", &["from,to,x\na,b,2 km\nb,c,500m\nc,d,0"]);
    check("a-b=500 b-c=2000", &["from,to,distance,unit\na,b,500,m\nb,c,2,km"]);
    for other in ["3 km", "3", "$3"] {
        refused(&format!("from,to,delay\na,b,12 ms\nb,c,{other}"), "line 3", "unit");
    }
    refused("from,to,price\na,b,$1/GB\nb,c,€1/GB", "line 3", "unit");
}

#[test]
fn only_a_declared_direction_makes_links_one_way() {
    check(
        "a>b=2 b>c=3 c>a=4",
        &[
            "Source,Target,Type,Weight\na,b,Directed,2\nb,c,Directed,3\nc,a,Directed,4",
            "from,to,km,one way\na,b,2,yes\nb,c,3,yes\nc,a,4,yes",
            "a -> b 2\nc <- b 3\nc -> a 4",
            ",a,b,c\na,0,2,inf\nb,inf,0,3\nc,4,inf,0",
            r#"{"a": {"b": 2, "c": Infinity}, "b": {"a": Infinity, "c": 3}, "c": {"a": 4, "b": Infinity}}"#,
            r#"{"graph": {"edges": [["a", "b", 2], ["b", "c", 3], ["c", "a", 4]]}}"#,
            r#"{"hosts": [{"id": "a"}, {"id": "b"}, {"id": "c"}], "links": [{"from": "a", "to": "b", "length": 2, "one_way": true},
            {"from": "b", "to": "c", "length": 3, "one_way": true}, {"from": "c", "to": "a", "length": 4, "one_way": true}]}"#,
        ],
    );
    let (ring, both) = ("a b 2\nb c 3\nc a 4", "a-b=2 a-c=4 b-c=3");
    check(both, &[ring, ",a,b,c\na,0,2,\nb,,0,3\nc,4,,0"]);
    assert_eq!(
        links(&import_with(ring, &options("direction=one-way")).network),
        "a>b=2 b>c=3 c>a=4"
    );
    assert_eq!(
        links(&import_with("a -> b 2\nb -> c 3\nc -> a 4", &options("direction=both")).network),
        both
    );
}

#[test]
fn a_damaged_length_is_an_error_that_offers_hops() {
    for (cell, cause) in [
        ("-1", "negative"),
        ("#DIV/0!", "not a number"),
        ("3 s", "unit"),
        ("1e99", "limit"),
        ("", "has no"),
        ("n/a", "has no"),
    ] {
        let text = format!("from,to,cost\na,b,1\nb,c,{cell}");
        assert_eq!(refused(&text, "line 3", cause).answers[0].value, "hops");
        assert_eq!(links(&import_with(&text, &by_length("hops")).network), "a-b b-c");
    }
    refused(
        "graph [ node [ id 1 ] node [ id 2 ] edge [ source 1 target 2\ndist -1 ] ]",
        "line 2",
        "negative",
    );
}

#[test]
fn a_length_that_no_link_gives_plainly_is_an_error() {
    for text in [
        "from,to,latency\na,b,\nb,c,",
        "from,to,km,note\na,b,n/a,new\nb,c,-,old",
        "from,to,rtt\na,b,#DIV/0!\nb,c,#DIV/0!",
        "from to cost\na b\nb c",
        "from,to,time\na,b,1:30\nb,c,0:45",
        "from,to,Laufzeit\na,b,<1\nb,c,~3",
        "[\n{\"from\": \"a\", \"to\": \"b\", \"delay\": {\"mean\": 3}}, {\"from\": \"b\", \"to\": \"c\"}]",
        "{\"nodes\": [\"a\", \"b\", \"c\"], \"links\":\n[[\"a\", \"b\", {\"dist\": null}], [\"b\", \"c\"]]}",
    ] {
        assert_eq!(refused(text, "line 2", "link from").answers.last().unwrap().value, "hops");
        assert_eq!(links(&import_with(text, &by_length("hops")).network), "a-b b-c");
    }
    check("a-b", &["from,to,price plan,note\na,b,gold,", r#"[["a", "b", {"id": 7}]]"#]);
}

#[test]
fn lengths_that_there_is_no_room_for_are_named() {
    let network = import("from,to,cost,c,d,e,f,g,h,i,j,k,l\na,b,0,1,2,3,4,5,6,7,8,9,10").network;
    assert_eq!(network.spare.len(), 8);
    assert!(network.notes.concat().contains("other lengths: k and l."), "{:?}", network.notes);

    let pairs = (0..500).flat_map(|a| (0..a).map(move |b| format!("h{a},h{b},1,2,3\n")));
    let network = import(&format!("from,to,dist,cost,price\n{}", String::from_iter(pairs))).network;
    assert_eq!(network.spare, ["cost"]);
    assert!(network.notes.concat().contains("other lengths: price."), "{:?}", network.notes);

    let matrix = import_with(",a,b\na,0,2\nb,2,0", &by_length("hops")).network;
    assert_eq!(matrix.spare, ["matrix cells"]);
}

#[test]
fn a_host_without_coordinates_is_put_between_its_neighbours() {
    let text = "graph { a [lon=179 lat=0]; c [longitude=-179 latitude=0]; a -- b -- c }";
    let imported = import_with(text, &by_length("geo"));
    for link in &imported.network.links {
        // One degree of the equator.
        assert!((link.length.unwrap() - 40_030.2 / 360.0).abs() < 0.01);
    }
    assert!(read("graph { a [lon=1 lat=0]; b -- c }", &by_length("geo")).is_err());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn every_format_keeps_the_shortest_of_each_direction(
        arcs in prop::collection::vec((0..5usize, 0..5usize, 0..9u32), 1..16),
        directed: bool,
    ) {
        let shortest = |a, b| {
            let ways = arcs.iter().filter(|arc| (arc.0, arc.1) == (a, b) || (!directed && (arc.1, arc.0) == (a, b)));
            ways.map(|arc| arc.2).min()
        };
        let mut expected = Vec::new();
        for (a, b) in (0..5).flat_map(|a| (a + 1..5).map(move |b| (a, b))) {
            match (shortest(a, b), shortest(b, a)) {
                (Some(out), Some(back)) if out != back => expected.push(format!("{a}-{b}={out}/{back}")),
                (Some(length), _) | (_, Some(length)) => expected.push(format!("{a}-{b}={length}")),
                _ => {}
            }
        }
        let fill = |form: &str| -> String {
            let one = |&(a, b, length): &(usize, usize, u32)| {
                form.replace('A', &a.to_string()).replace('B', &b.to_string()).replace('L', &length.to_string())
            };
            arcs.iter().map(one).collect()
        };
        let hosts = |form: &str| -> String { (0..5).map(|id| form.replace('A', &id.to_string())).collect() };
        let (kind, arrow) = if directed { ("directed", "->") } else { ("undirected", "--") };
        for text in [
            format!("graph [ {} {} directed {} ]", hosts("node [ id A ]"), fill("edge [ source A target B cost L ]"), u8::from(directed)),
            format!("<graphml><graph edgedefault='{kind}'>{}{}</graph></graphml>", hosts("<node id='A'/>"),
                fill("<edge source='A' target='B'><data key='cost'>L</data></edge>")),
            format!("digraph {{ {} }}", fill(&format!("A {arrow} B [cost=L];"))),
            format!("{{\"directed\": {directed}, \"links\": [[0, 0]{}]}}", fill(",{\"source\": A, \"target\": B, \"cost\": L}")),
            format!("from,to,type,cost\n{}", fill(&format!("A,B,{kind},L\n"))),
        ] {
            prop_assert_eq!(links(&import_with(&text, &options("direction=both")).network), expected.join(" "), "{}", text);
        }
    }
}
