use crate::refused;
use watari::network::Network;
use watari::network::import::{Options, read};
use watari::random::Random;

#[test]
fn deep_nesting_is_refused() {
    let deep = |start: &str, level: &str| start.to_owned() + &level.repeat(200_000);
    refused(&deep("graph [", " a ["), "line 1", "nested");
    refused(&deep("graph {", "{"), "line 1", "nested");
    refused(&deep("graph {", "a -- {"), "line 1", "nested");
    refused(&deep("<graphml>", "<a>"), "line 1", "nested");
    refused(&deep("[", "["), "line 1", "JSON");
    refused(&(deep("", "{\"graph\":") + "1" + &"}".repeat(200_000)), "file", "no list of links");
}

#[test]
fn limits_are_refused_by_name() {
    let names = |count: usize| (0..count).map(|host| format!("h{host} ")).collect::<String>();
    refused(&format!("graph {{ {} }}", names(5001)), "file", "5,000 hosts");
    refused(&format!("graph {{ {{{0}}} -- {{{0}}} }}", names(4000)), "line 1", "1,000,000 links");
    refused(&"0,".repeat(20_000), "file", "5,000 hosts");
    refused(&",".repeat(2_000_000), "line 1", "1 MB");
}

/// Damaged files are read or refused. None panics, and what is read is a sound network.
#[test]
fn damage_never_panics() {
    let samples = [
        "graph [ node [ id 1 label \"é&amp;\" lon 3 lat 4 ] node [ id 2 ] edge [ source 1 target 2 cost 2 ] ]",
        "<graphml><key id='x'><default>1</default></key><graph><node id='é'><data key='x'>2</data></node>\
         <node id='b'><graph/></node><edge source='é' target='b'/></graph></graphml>",
        "digraph é { node [label=<<b>é</b>>] a:p -> {b \"c\\\"\"} [cost=1e-3] subgraph { d } }",
        r#"{"nodes": [{"id": "é", "pos": [11.1, 2]}, {"id": 1}], "links": [{"source": "é", "target": 1, "cost": NaN}]}"#,
        "sep=;\n# é\nfrom;to;cost (€)\n\"a\"; \"b\";1.234,5 €\nTotal;;3",
        ",a,é,c\na,0,2,3\né,2,0,4\nc,3,4,0",
        "a b c\na 0 2 3\nb 0 4\nc 0",
        "0 2 3\n2 0 4\n3 4 0",
        "2\n3 4\n5 6 7",
        "a b {'weight': 2}\nb -> c 3",
    ];
    let mut random = Random::new(1);
    for round in 0..60_000 {
        let mut text: Vec<char> = samples[round % samples.len()].chars().collect();
        for _ in 0..=random.below(6) {
            let [at, other] = [(); 2].map(|()| random.below(text.len()));
            match random.below(3) {
                0 => drop(text.remove(at)),
                1 => text.insert(at, text[other]),
                _ => text.swap(at, other),
            }
        }
        let text = String::from_iter(text);
        if let Ok(imported) = read(&text, &Options::default()) {
            assert!(Network::new(&imported.network).is_ok(), "{text}");
        }
    }
}
