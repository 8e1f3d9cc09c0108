use crate::{by_length, check, import, import_with, links, refused};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use watari::network::import::read;

#[test]
fn the_plainest_complete_attribute_is_the_length() {
    let text = "from,to,weight,speed,latency,dist\na,b,1,2,3,4\nb,c,5,6,7,";
    let imported = import(text);
    assert_eq!(links(&imported.network), "a-b=3 b-c=7");
    assert_eq!(imported.lengths, ["weight", "speed", "latency", "hops"]);
    assert!(
        imported
            .notices
            .iter()
            .any(|notice| notice.contains("\"dist\" is not used") && notice.contains("line 3"))
    );
    assert_eq!(links(&import_with(text, &by_length("SPEED")).network), "a-b=2 b-c=6");
    assert_eq!(read(text, &by_length("dist")).unwrap_err().problem.place, "line 3");
    assert!(read(text, &by_length("sped")).unwrap_err().problem.hint.contains("speed"));
    check("a-b", &["from,to,speed\na,b,5", "from,to,cost\na,b,high"]);
}

#[test]
fn a_damaged_length_is_an_error_that_offers_hops() {
    for (cell, cause) in
        [("-1", "negative"), ("#DIV/0!", "not a number"), ("3 s", "unit"), ("1e99", "limit")]
    {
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
            prop_assert_eq!(links(&import(&text).network), expected.join(" "), "{}", text);
        }
    }
}
