use crate::{by_length, check, import, import_with, links, refused};

#[test]
fn edge_lists() {
    check(
        "a-b=2 b-c=0.5",
        &[
            "from,to,length\na,b,2\nb,c,0.5",
            "Latency (ms);Destination Region;Source Region\n2;b;a\n0,5;c;b\n2,5;;Total",
            "Source,Target,Type,Id,Label,Weight\na,b,Undirected,0,,2.0\nb,a,Undirected,1,,7\nb,c,Directed,2,,0.5",
            ",src,dst,cost_usd\n0,a,b,$2\n1,b,c,$0.50",
            "Prices\n\nport one,port two,cost\na,b,2\nb,c,0.5",
            "id,node1,node2,dist\n1,a,b,2\n2,b,c,0.5",
            "From,To,Price\na,b,2\nb,c,0.5",
            "a b 2\nb c 0.5",
            ",a,b,2\n,b,c,0.5",
            "Links,,,\n,a,b,2\n,b,c,0.5",
            "0,a,b,2\n1,b,c,0.5",
            "head,tail,cost\nb,a,2\nc,b,0.5",
            "from,to,km\na,b,2\na Total,,2\nb,c,0.5\nGrand Total,,2.5\n\nMeasured in May",
            "a b 2\nb c 0.5\nSource: survey 2025",
            "My network\na b 2\nb c 0,5",
            "a\tb\t2\nb  c\t0.5",
            "a --> b 2\na <- b 2\nb -- c 0.5",
            "3 2\na b 2\nb c 0.5",
            "# u v weight\na b 2\nb c 0.5",
            "a b {'weight': 2, 'color': 'red'}\nb c {'color': 'blue', 'weight': np.float64(0.5)}",
            "a,b,{'weight': 2, 'x': 1}\nb,c,{'weight': 0.5}",
        ],
    );
    check(
        "a-b b-c",
        &[
            "a b\nb c",
            "a,b\nb,c",
            "a b {}\nb c {}",
            "from,to\na,b\nb,c",
            "a b fibre\nb c radio",
            "from,to\na,b\nb,c\n\nDrawn up in haste, March 2025",
        ],
    );
    check("node1-node2 node2-node3", &["node1 node2\nnode2 node3"]);
    check("a-source a-target", &["source,a\na,target"]);
    check("1-2 1-3 2-3", &["left,right\n1,2\n2.0,3\n3,1"]);
    check("1-2=3 1-3=5 2-3=4", &["1 2 3\n2 3 4\n3 1 5", "[[1, 2, 3], [2, 3, 4], [3, 1, 5]]"]);
    check("a-hub=1 b-hub=2", &["hub a 1\nhub b 2", "pop A,pop B,km\nhub,a,1\nhub,b,2"]);
    check("A,+X1-B,+Y2=4 B,+Y2-C,+Y3=9", &["A,+X1 B,+Y2 4\nB,+Y2 C,+Y3 9"]);
    check("Room 1-Room 2 Room 2-Room 3", &["Room 1,Room 2\nRoom 2,Room 3"]);
    check(
        "Los Angeles-New York=5 New York-Rome=7",
        &["New York  Los Angeles  5\nRome      New York     7"],
    );
    check("New York-Rome=4 Rome-San Jose=7", &["New York  Rome  4\nRome  San Jose  7"]);
    assert_eq!(links(&import_with("1 2 5\n2 3 7", &by_length("weight")).network), "1-2=5 2-3=7");

    refused("from,to\na,b\nc,", "line 3", "lacks a host");
    refused("from,cost\na,1\nb,2", "line 1", "ends of links");
    refused("Id,Label,Size\n1,a,3\n2,b,4", "line 1", "ends of links");
    refused("Rome Paris 4\nNew York Rome 5\nOslo Rome 1", "line 2", "not a link");
    refused("a b 1\nb c", "line 2", "has no");
    refused("from,to,cost", "file", "no hosts");
    refused("1 Ash\n2 Elm\n#\n1 2", "file", "TGF");
    check("1-2=5 2-3=6 3-4=7", &["4 3\n1 2 5\n2 3 6\n3 4 7"]);
}

#[test]
fn matrices() {
    check(
        "a-b=2 a-c=3 b-c=4",
        &[
            ",a,b,c\na,0,2,3\nb,2,0,4\nc,3,4,0",
            "Latencies\nFrom/To\tC\tA\tB\na\t3\tx\t2\nb\t4\t2\t-\nc\t9\t3\t4",
            "city,a,b,c,Remarks\n,-,-,-\na,,2,3,ok\nb,,,4,ok\nc,,,,ok\nTotal,0,2,7",
            "c,b,a,city\n3,2,0,a\n4,0,2,b\n0,4,3,c",
            "  a b c\na 0 2 3\nb 2 0 4\nc 3 4 0",
            "a b c\na 0\nb 2 0\nc 3 4 0",
            "a b c\na\nb 2\nc 3 4",
            "Year,2024\n,a,b,c\na,0,2,3\nb,2,0,4\nc,3,4,0",
            "a b c\na 0 2 3\nb   0 4\nc     0",
            "a b c\na 2 3\nb 4\nc",
            ",b,c\na,2,3\nb,,4",
            ",a,b\nb,2\nc,3,4",
            "a,b,c\n0,2,3\n2,0,4\n3,4,0",
            ",a,b,c\n0,0,2,3\n1,2,0,4\n2,3,4,0",
            "src,a,b,c,All\na,1,2,3,2\nb,2,1,4,2.3\nc,3,4,1,2.7\nAll,2,2.3,2.7,2.3",
            r#"{"columns": ["a", "b", "c"], "index": ["a", "b", "c"], "data": [[0, 2, 3], [2, 0, 4], [3, 4, 0]]}"#,
            "3\na 0 2 3\nb 2 0 4\nc 3 4 0",
            "a\nb 2\nc 3 4",
            "| | a | b | c |\n|-|-|-|-|\n| a | | 2 ms | 3 ms |\n| b | | | 4 ms |",
        ],
    );
    check(
        "1-2=2 1-3=3 2-3=4",
        &[
            "0 2 3\n2 0 4\n3 4 0",
            ",1,2,3\n1,0,2,3\n2,2,0,4\n3,3,4,0",
            "1 2 3\n1 0 2 3\n2 2 0 4\n3 3 4 0",
            "1,2,3\n0,2,3\n2,0,4\n3,4,0",
            "0\n2 0\n3 4 0",
            "0 2 3\n0 4\n0",
            "2\n3 4",
            "2 3\n4",
            ",2,3\n,,4\n,,",
            "0.0e+00 2.0e+00 3.0e+00\ninf 0.0e+00 4.0e+00\ninf inf 0.0e+00",
        ],
    );
    check("a-b=2/5 b-c=4", &[",a,b,c\na,0,2,\nb,5,0,4\nc,,,0"]);
    check("a-b=2 a-c=3", &[",a,b,c\na,0,2,3\nb,2,0,\nc,3,,"]);
    check("1-2 2-3", &["0 1 0\n1 0 1\n0 1 0", "1,1,0\n1,1,1\n0,1,1"]);

    assert!(refused(",a,b\na,0,1\nb,-2,0", "line 3", "negative").answers.is_empty());
    refused(",a,b\na,0,1\nb,far,0", "line 3", "not a number");
    refused(",a,b,c\na,0,1,2\nb,1,0,2\na,1,1,2", "line", "also the id");
    refused("a b c\na 0 1 2\nb 1 0\nc 2 3 0", "line 3", "2 of the 3");
    refused("0 1 2 3 4\n1 0 2 3 4\n1 2 0 3 4", "line 1", "not a square");
}

#[test]
fn what_stands_around_a_matrix_is_no_host() {
    check(
        "a-b=2/5 a-c=3/6 b-c=4/7",
        &[
            "To \\ From,a,b,c\na,0,5,6\nb,2,0,7\nc,3,4,0",
            "Destination,a,b,c\na,0,5,6\nb,2,0,7\nc,3,4,0",
            "From → To ↓,a,b,c\na,0,5,6\nb,2,0,7\nc,3,4,0",
            ",From,,\n,a,b,c\na,0,5,6\nb,2,0,7\nc,3,4,0",
            "Columns are senders\n,a,b,c\na,0,5,6\nb,2,0,7\nc,3,4,0",
            ",,Source\n,,a,b,c\nTarget,a,0,5,6\n,b,2,0,7\n,c,3,4,0",
            ",,To\n,,a,b,c\nFrom,a,0,2,3\n,b,5,0,4\n,c,6,7,0",
            "Sum of ms,Column Labels\nRow Labels,a,b,c,Grand Total\na,,2,3,5\nb,5,,4,9\nc,6,7,,13\nGrand Total,11,9,7,27",
            ",a,b,c,Yhteensä\na,0,2,3,5\nb,5,0,4,9\nc,6,7,0,13\nYhteensä,11,9,7,27",
            ",a,b,c,Average,Max\na,0,2,3,2.5,3\nb,5,0,4,4.5,5\nc,6,7,0,6.5,7",
            ",a,b,c\nEurope\na,0,2,3\nb,5,0,4\nAsia\nc,6,7,0\n\nIn ms, as of May 2025\nDraft",
            ",a,b,c\na,0,2,3\nb,5,0,4\nc,6,7,0\nTotal,11,9,7\nSource: survey, 2025",
            ",a,b,c\na,0,2,3\nb,5,0,4\nc,6,7,0\n\nUpdated,2025",
            ",a,b,c,Row avg\na,0,2,3,2\nb,5,0,4,4\nc,6,7,0,6\nColumn avg,5,4,3\nUpdated,2025-03-01",
            ",a,b,c\na,0,$2/GB,$3/GB\nb,$5/GB,0,$4/GB\nc,$6/GB,$7/GB,0",
            r#"{"sites": ["a", "b", "c"], "rtt": {"a": {"a": 1, "b": 2, "c": 3}, "b": {"a": 5, "c": 4}, "c": {"a": 6, "b": 7}}}"#,
            r#"[["", "a", "b", "c"], ["a", 0, 2, 3], ["b", 5, 0, 4], ["c", 6, 7, null]]"#,
        ],
    );
}

#[test]
fn a_matrix_may_be_a_slice() {
    check("a-x=1 a-y=2 b-x=4 b-y=5 x-y=3", &["Source,x,y\na,1,2\ny,3,\nb,4,5"]);
    refused(",a,b\na,0,2\nb,2,0\nUpdated,2025", "line 4", "host or a remark");
    check(
        "a-c=1 a-d=2 b-c=3 b-d=4 c-d=5/6 c-e=7 d-e=8",
        &[
            "Source,c,d\na,1,2\nb,3,4\nc,,5\nd,6,\ne,7,8",
            "Source,a,b,c,d,e\nc,1,3,,5,7\nd,2,4,6,,8",
        ],
    );
}

#[test]
fn json_records_are_a_table() {
    check(
        "a-b=2 b-c=0.5",
        &[
            r#"[{"src": "a", "dst": "b", "t": 2}, {"t": 0.5, "dst": "c", "src": "b"}]"#,
            r#"{"entity": [{"id": "a"}, {"id": "b"}, {"id": "c"}], "link": [{"s": "a", "d": "b", "PR": 2}, {"s": "b", "d": "c", "PR": 0.5}]}"#,
            r#"{"nodes": [{"name": "a"}, {"name": "b"}, {"name": "c"}], "links": [
            {"source": "a", "destination": "b", "latency": 2, "bw": Infinity}, {"source": "b", "destination": "c", "latency": 0.5}]}"#,
            r#"{"a": {"b": {"weight": 2}}, "b": {"a": {"weight": 2}, "c": {"weight": 0.5}}, "c": {}}"#,
            r#"{"a": {"b": 2}, "b": {"c": 0.5}}"#,
            r#"[{"from": "a", "to": "b", "stats": {"rtt": 2}}, {"from": "b", "to": "c", "stats": {"rtt": 0.5}}]"#,
            r#"{"count": 2, "results": [{"from": "a", "to": "b", "ms": 2}, {"from": "b", "to": "c", "ms": 0.5}]}"#,
        ],
    );
    check("a-b b-c", &[r#"{"a": ["b"], "b": ["a", "c"]}"#]);
}

#[test]
fn a_name_typed_two_ways_is_one_host() {
    let text = "from,to\nTokyo,a\ntokyo,A\nＴｏｋｙｏ.,b";
    check("A-Tokyo Tokyo-a Tokyo-b", &[text]);
    assert!(import(text).network.notes.join("").contains("\"tokyo\" as \"Tokyo\""));
    check("hostA-hosta hostB-hosta", &["from,to\nhostA,hosta\nhosta,hostB"]);
}

#[test]
fn a_matrix_may_name_its_columns_otherwise_if_its_diagonal_shows_the_order() {
    check(
        "a-b=2 a-c=3 b-c=4",
        &[",x,y,z\na,0,2,3\nb,2,0,4\nc,3,4,0", "city,a,b,see\na,,2,3\nb,2,,4\nc,3,4,"],
    );
    check("LON-a=1 LON-b=3 NYC-a=2 NYC-b=4", &[",LON,NYC\na,1,2\nb,3,4"]);
    check("a-x=1 a-y=2 b-x=3 b-y=4", &[",x,y\na,1,2\nb,3,4"]);
    refused(",a,b,see\na,1,2,3\nb,2,1,4\nc,3,4,1", "line 4", "\"see\"");
}

#[test]
fn a_first_row_of_numbers_is_not_always_a_header() {
    check("1-2=2.5 1-3=3 2-3=4", &[",2.5,3\n2.5,,4\n3,4,", "NaN,2.5,3\n2.5,NaN,4\n3,4,NaN"]);
    check("1-2 1-3", &[",1,1\n1,,0\n1,0,"]);
    check("20-30=4", &[",20,30\n20,0,4\n30,4,0", "host,20,30\n20,,4\n30,4,"]);
    refused(",20,30\n20,,4\n30,4,", "line 1", "hosts or lengths");
}

#[test]
fn a_host_that_only_receives_is_named() {
    let named = |text: &str| {
        crate::import(text)
            .network
            .notes
            .iter()
            .any(|notice| notice.contains("no link out of internet"))
    };
    assert!(named("src,dst,cost\na,b,1\nb,a,1\nb,c,2\nc,b,2\na,internet,9"));
    assert!(!named("src,dst,cost\na,b,1\nb,c,2\na,internet,9"));
}
