use crate::{by_length, check, import, import_with, links, refused};

const PATH: &str = "a-b=2 b-c=0.5";

#[test]
fn gml() {
    check(
        PATH,
        &[
            r#"graph [ node [ id 0 label "a" ] node [ id 1 label "b" ] node [ id 2 label "c" ]
           edge [ source 0 target 1 weight 2 ] edge [ source 1 target 2 weight 5E-1 ] ]"#,
            "# by igraph\rCreator \"x [y]\"\rVersion 1\rGraph\r[\redge[dist \"2\" target b source a]\r\
         edge[source b target c dist .5 graphics[width 3]]node[id a]node[id b]node[id c]]",
            r#"graph [ directed 1 node [ id 9 label "rack" isGroup 1 ]
           node [ id 0 LabelGraphics [ text "a" ] gid 9 ] node [ id 1 name "b" ]
           node [ id 2 name "z" label "&#x63;" ] edge [ source 0 target 1 delay "2ms" ]
           edge [ source 2 target 1 delay "0.5ms" ] edge [ source 9 target 2 ] ]"#,
        ],
    );
    let text = r#"graph [ node [ id 1 label "&Eacute;&yuml; R&D &quot;[#]&quot; 東" graphics [ x 1 y 2 ] ] ]"#;
    let host = &import(text).network.hosts[0];
    assert_eq!((host.name(), host.x, host.y), ("Éÿ R&D \"[#]\" 東", Some(1.0), Some(2.0)));

    refused("graph [\nnode [ id 1 ]\nedge [ source 1 target 2 ] ]", "line 3", "no host's id");
    refused("graph [\nnode [ id 1 ]\nnode [ id 1 ] ]", "line 3", "line 2");
    refused("graph [\nnode [ id 1 label \"a ] ]", "line 2", "quote");
    refused("graph [\nnode [ id 1 ]", "line 2", "ends too soon");
    refused("graph [ node [ id 1 ] ]\nnode [ id 2 ] ]", "line 2", "after the graph");
}

#[test]
fn graphml() {
    let yed = |id: &str, label: &str| {
        format!(
            r#"<node id="{id}"><data key="g"><y:ShapeNode><y:Geometry x="10" y="20" width="4" height="6"/>
            <y:NodeLabel/><y:NodeLabel>{label}<y:LabelModel/></y:NodeLabel><y:NodeLabel>10.0.0.1</y:NodeLabel>
            </y:ShapeNode></data></node>"#
        )
    };
    let grouped = format!(
        r#"<graphml><key id="w" for="edge" attr.name="cost"/><graph edgedefault="directed">{}
        <node id="g"><data key="g"><y:NodeLabel>Rack</y:NodeLabel></data><graph>{}{}
        <edge source="g::1" target="g::2"><data key="w">0.5</data></edge></graph></node>
        <edge source="0" target="g::1"><data key="w"><![CDATA[2]]></data></edge></graph></graphml>"#,
        yed("0", "a"),
        yed("g::1", "&lt;html>&lt;b>b&lt;/b>"),
        yed("g::2", "c"),
    );
    check(
        PATH,
        &[
            &grouped,
            r#"
        <?xml version="1.0"?><!-- x --><graphml><key id="d0" for="edge" attr.name="Weight">
        <default>2</default></key><graph><edge source="a" target="b"/><edge source="b" target="c">
        <data key="d0"> 0.5 </data></edge><node id="a"/><node id="b"/><node id="c"/></graph>
        <graph><node id="d"/></graph></graphml>"#,
        ],
    );
    let host = &import(&grouped).network.hosts[0];
    assert_eq!((host.x, host.y), (Some(12.0), Some(23.0)));

    refused("<graphml>\n<graph>\n</graphml>", "line 3", "not well formed");
    refused("\n<graphml>\n<graph a=1>", "line 3", "not well formed");
    refused("<?xml version=\"1.0\"?>\n<gexf/>", "line 2", "not GraphML");
}

#[test]
fn dot() {
    check(
        PATH,
        &[
            "graph { a -- b [weight=2] b--c[weight=.5] }",
            "/* x */ STRICT Digraph \"G\" { rankdir=LR; graph [x=1]; edge [cost=2]\n# 1 \"x\"\n\
         a:p:n -> b:q // y\n subgraph s { edge [cost=5e-1]; c -> b } }",
            r#"graph { node [label="\N"]; 1 [label=<<b>a</b>>]; 2 [label="" + "b"];
           1 -- 2 [length="2"][color=red]; 2 -- "c" [bold; length=0.5,] }"#,
        ],
    );
    check(
        "a-c a-d b-c b-d c-e d-e",
        &["graph { {a b a} -- subgraph x {c; d} -- e }", "graph { a, b -- c, d -- e }"],
    );
    check("a-b=1/3", &["digraph { a -> b [cost=1]; b -> a [cost=3] }"]);
    check("a-b=1", &["digraph { a -> b [cost=1 dir=both]; b -> a [cost=3] }"]);
    let host = &import(r#"graph { node1 [pos="3,4!" label="New\nYork \"1\""] }"#).network.hosts[0];
    assert_eq!((host.name(), host.x, host.y), ("New York \"1\"", Some(3.0), Some(-4.0)));

    refused("graph {\na -- ;\n}", "line 2", "a name");
    refused("graph {\na -- b", "line 2", "ends too soon");
}

#[test]
fn dot_len_is_the_length_and_is_1_where_missing() {
    check(
        "a-b=10 b-c=1",
        &[
            "graph { a -- b [len=10, weight=1]; b -- c [len=1, weight=100] }",
            "graph { b -- c [weight=100]; a -- b [weight=3, len=10] }",
            "graph { a -- b [latency=10, len=2]; b -- c [latency=1] }",
        ],
    );
    let both = "graph { a -- b [len=10, weight=3] }";
    assert_eq!(links(&import_with(both, &by_length("weight")).network), "a-b=3");
}

#[test]
fn a_strict_dot_graph_changes_the_edge_that_it_has() {
    check(
        "a-b=9",
        &[
            "strict graph { a -- b [cost=1]; b -- a [cost=9] }",
            "strict graph { a -- b [cost=9]; edge [cost=1]; a -- b [style=bold] }",
            "strict graph { a -- b; {a} -- b [cost=9] }",
            "graph { a -- b [cost=9]; a -- b [cost=12] }",
        ],
    );
    check("a-b=9/2", &["strict digraph { a -> b [cost=1]; b -> a [cost=2]; a -> b [cost=9] }"]);
}

#[test]
fn dot_dir_says_which_way_an_edge_leads() {
    check(
        "a-b=9/5",
        &[
            "digraph { a -> b [dir=back, cost=5]; a -> b [cost=9] }",
            "digraph { edge [dir=back]; a -> b [cost=5]; b -> a [cost=9] }",
            "graph { a -- b [dir=back, cost=5]; a -- b [dir=forward, cost=9] }",
            "digraph { a -> b [dir=none, cost=9]; b -> a [cost=5] }",
        ],
    );
}

#[test]
fn a_dot_subgraph_that_is_opened_again_keeps_its_members_and_defaults() {
    check(
        "a-t b-t",
        &[
            "graph { subgraph r { a; b } t -- subgraph r { } }",
            "graph { subgraph r { a } subgraph r { b } -- t }",
            "graph { subgraph r { subgraph s { a } } subgraph \"r\" { {b} } t -- subgraph r {} }",
            "graph { subgraph p { subgraph s { t } } subgraph s { a b } -- t }",
        ],
    );
    check(
        "a-b=2 b-c=7",
        &["graph { subgraph s { edge [cost=2] } edge [cost=7]; subgraph s { a -- b } b -- c }"],
    );
}

#[test]
fn character_references_are_worked_out_once() {
    let written = "&Lstrok;&#243;d&#x17A; R&D &amp;lt; &copy=1";
    for text in [
        format!("graph [ node [ id 1 label \"{written}\" ] ]"),
        format!("graph {{ 1 [label=\"{written}\"] }}"),
        format!("<graphml><graph><node id='{written}'/></graph></graphml>"),
        format!(
            "<graphml><graph><node id='1'><data key='label'>{written}</data></node></graph></graphml>"
        ),
    ] {
        assert_eq!(import(&text).network.hosts[0].name(), "Łódź R&D &lt; &copy=1", "{text}");
    }
}

#[test]
fn json() {
    check(
        PATH,
        &[
            r#"{"edges": [{"source": 7, "target": "8", "dist": 2}, {"source": 8.0, "target": 0, "dist": "0.5"}],
            "nodes": [{"id": 7, "name": "a", "lat": NaN}, {"id": 8, "label": "b"}, {"id": 0, "name": "\u0063"}]}"#,
            r#"{"nodes": [{"name": "a"}, {"name": "b"}, {"name": "c"}],
            "links": [{"source": 0, "target": 1, "weight": 2}, {"source": 1, "target": 2, "weight": 0.5}]}"#,
            r#"{"nodes": [{"id": "a"}, {"id": "b"}, {"id": "c"}],
            "links": [{"source": 0, "target": 1, "weight": 2}, {"source": 1, "target": 2, "weight": 0.5}]}"#,
            r#"{"nodes": ["a", "b", "c"], "links": [["a", "b", 2], ["b", "c", {"weight": 0.5}]]}"#,
            r#"{"data": [], "elements": {"nodes": [{"data": {"id": "g"}}, {"data": {"id": "a", "parent": "g"}},
            {"data": {"id": "b"}}, {"data": {"id": "c"}}], "edges": [{"data": {"source": "a", "target": "b", "cost": 2}},
            {"data": {"source": "b", "target": "c", "cost": 0.5}}]}}"#,
            r#"[{"data": {"id": "a"}}, {"data": {"id": "e", "source": "a", "target": "b", "cost": 2}}, {"data": {"id": "b"}},
            {"data": {"id": "c"}}, {"data": {"source": "b", "target": "c", "cost": 0.5}}]"#,
            r#"{"options": {"type": "mixed"}, "nodes": [{"key": "1", "attributes": {"label": "a"}}, {"key": "b"}, {"key": "c"}],
            "edges": [{"source": "1", "target": "b", "undirected": true, "attributes": {"weight": 2}},
            {"source": "b", "target": "1", "attributes": {"weight": 9}}, {"source": "b", "target": "c", "attributes": {"weight": 0.5}}]}"#,
            r#"{"graphs": [{"nodes": {"1": {"label": "a"}, "b": {}, "c": {}}, "edges": [
            {"source": "1", "target": "b", "metadata": {"cost": 2}}, {"source": "b", "target": "c", "metadata": {"cost": 0.5}}]}]}"#,
            r#"// x
           [{"from": "a", "to": {"id": "b"}, "length": 2}, {"from": "b", "to": "c", "length": 0.5}]"#,
            r#"{"nodes": [{"id": "a"}, {"id": "b"}, {"id": "c"}], "adjacency": [[{"id": "b", "weight": 2}],
            [{"id": "a", "weight": 2}, {"id": "c", "weight": 0.5}], [{"id": "b", "weight": 0.5}]]}"#,
        ],
    );
    check(
        "a-b b-c",
        &[r#"{"nodes": [{"name": "a"}, {"name": "b"}, {"name": "c"}],
        "links": [{"source": "a", "target": "b", "value": 3}, {"source": "b", "target": "c", "value": 1}]}"#],
    );
    check(
        "a-b=1 b-c=2/3",
        &[r#"{"version": 1, "network": {"hosts": [{"id": "a"}, {"id": "b"}, {"id": "c"}],
        "links": [{"from": "a", "to": "b"}, {"from": "b", "to": "c", "length": 2, "back": 3}]}}"#],
    );

    let nested =
        r#"{"nodes": ["a", "b"], "links": [["a", "b", {"ping": {"avg": 2}, "ecmp": {"deg": 9}}]]}"#;
    assert_eq!(import(nested).lengths, ["ping.avg", "hops"]);

    let poles = r#"{"nodes": [{"id": "a", "pos": [0.1, 90]}, {"id": "b", "pos": [0.1, -90]}], "links": [["a", "b"]]}"#;
    assert!(links(&import_with(poles, &by_length("geo")).network).starts_with("a-b=20015.1"));

    refused("{\"nodes\": [\"a\"],\n\"links\": [[\"a\", \"b\"]]}", "line 2", "no host's id");
    refused("{\"links\": [\n{\"source\": 1}]}", "line 2", "ends of links");
    refused("{\"links\": [\n1,]}", "line 2", "JSON breaks");
    refused(r#"{"type": "FeatureCollection"}"#, "file", "no list of links");
    check("1-2=1 1-3=2 2-3=3", &["[[0, 1, 2], [1, 0, 3], [2, 3, 0]]"]);
}
