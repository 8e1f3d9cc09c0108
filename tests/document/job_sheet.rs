//! Prices and zones pasted from a sheet.

use crate::job::{cities, edit, join, refusal};
use crate::*;

fn blank() -> Scenario {
    scenario(json!({"view": "plan", "network": cities(), "pipeline": {"stages": [{}]}}))
}

fn pasted(mut scenario: Scenario, text: &str) -> Value {
    edit(&mut scenario, json!([{"paste": text}]));
    json!([field(&scenario, "/prices"), field(&scenario, "/zones")])
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let expected = json!([{"cpu": {"par": 1.5, "nyc": 0.25}, "gpu": {"par": 1200.5}}, {"eu": ["par"], "us": ["nyc"]}]);
    for text in [
        "host,cpu,gpu,zone\npar,1.5,1200.5,eu\nnyc,0.25,,us",
        "Prices in May\r\n\r\nHost;CPU;GPU;Zone\r\nPARIS;1,5;1.200,5;eu\r\n;;;\r\nnew york;0,25;-;us\r\n",
        "Zone\tRegion\tCPU price ($/h)\tgpu_price\neu\tParis\t$1.50\t$1,200.50\nus\tNYC\t$0.25\tn/a",
        "| host | cpu | gpu | zone |\n|---|---|---|---|\n| par | 1,5 € | 1200,5 € | eu |\n| nyc | 0,25 € | | us |",
        "#,id,place,lat,cpu,gpu,zone\n1,par,France,48.9,\"1,5\",\"1200,5\",eu\n2,nyc,USA,-40,\"0,25\",,us",
        "host,kind,price,zone\npar,cpu,1.5,eu\npar,gpu,1200.5,ＥＵ.\nnyc,CPU,0.25,us",
    ] {
        assert_eq!(pasted(blank(), text), expected, "{text}");
    }
}

#[test]
fn two_columns_need_no_header() {
    assert_eq!(
        pasted(blank(), "Paris\t0,5\nTokyo\t2"),
        json!([{"cpu": {"par": 0.5, "tok": 2.0}}, null])
    );
    assert_eq!(
        pasted(blank(), "Zones\npar,\"eu, ours\"\nnyc,NA"),
        json!([null, {"eu": ["par"], "ours": ["par"], "NA": ["nyc"]}])
    );
}

#[test]
fn whole_prices_are_not_taken_for_numbered_hosts() {
    let ring =
        || scenario(json!({"view": "plan", "network": "ring:4", "pipeline": {"stages": [{}]}}));
    for text in ["cpu,host\n1,3\n2,4", "3,1\n4,2", "computer,cpu\n3,1\n4,2"] {
        assert_eq!(pasted(ring(), text)[0], json!({"cpu": {"3": 1.0, "4": 2.0}}), "{text}");
    }
    assert_eq!(refusal(&ring(), json!({"paste": "host,cpu\n3,1\n9,2"})).place, "line 3, column 1");
}

#[test]
fn it_changes_only_the_hosts_and_columns_that_it_lists() {
    assert_eq!(
        pasted(join(), "host,CPU,zone\nlis,4,islands\ntok,,"),
        json!([{"cpu": {"lis": 4.0, "par": 2.0, "nyc": 1.0}}, {"eu": ["par"], "islands": ["lis"]}])
    );
    assert_eq!(pasted(join(), "host,price\nlis,4")[1], field(&join(), "/zones"));
}

#[test]
fn it_says_what_it_read_and_skipped() {
    let told =
        edit(&mut blank(), json!([{"paste": "host,owner,cpu,zone\npar,Ann,1,eu\nlis,Bo,2,eu"}]));
    assert_eq!(
        told.said,
        "Read 2 prices and 1 zone for 2 hosts. Skipped, as neither prices nor zones: \"owner\"."
    );
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (text, told) in [
        ("May\n\nhost,cpu\npar,1\nTokio,2", "line 5, column 1: there is no host \"Tokio\""),
        ("Tokio,asia\npar,eu", "line 1, column 1: there is no host \"Tokio\""),
        ("host,cpu\npar,1,5", "line 2: this row has 3 cells, and the header on line 1 has 2"),
        ("host,cpu,gpu\npar,0,05", "line 2, column 3: \"05\" starts with a 0"),
        (
            "host;cpu\npar;1,500",
            "line 2, column 2: \"1,500\" has either a thousands or a decimal mark",
        ),
        ("host,cpu\npar,1\nnyc,ask\ntok,2", "line 3, column 2: \"ask\" is not a number"),
        ("host,cpu\npar,-1", "line 2, column 2: -1 is negative"),
        ("host,cpu\npar,1\nParis,2", "line 3, column 2: \"par\" has another cpu price on line 2"),
        (
            "host,cpu\npar,€1\nnyc,$1",
            "line 3, column 2: \"$1\" is in $, and the job's costs are in €",
        ),
        (
            "host,cpu\npar,1/h\nnyc,1/s",
            "line 3, column 2: \"1/s\" is not in the unit of the prices above",
        ),
        (
            "par,1,2\nnyc,3,4",
            "line 1, column 3: nothing says what kind of work these prices are for",
        ),
        (
            "host,zone\npar,nyc",
            "line 2, column 2: \"nyc\" is a host's id, so it cannot name a zone",
        ),
        ("host,cpu", "The sheet: it has no row with a host and a price or a zone"),
    ] {
        let error = refusal(&blank(), json!({"paste": text}));
        assert_eq!(format!("{}: {}", error.place, error.cause), told, "{text}");
    }
}

#[test]
fn a_zone_of_the_network_keeps_the_hosts_that_are_not_listed() {
    let mut network = cities();
    for host in 0..2 {
        network["hosts"][host]["zones"] = json!(["eu"]);
    }
    let zoned =
        || scenario(json!({"view": "plan", "network": network, "pipeline": {"stages": [{}]}}));
    assert_eq!(pasted(zoned(), "host,cpu,zone\nnyc,1,EU")[1], json!({"eu": ["lis", "par", "nyc"]}));
    assert_eq!(
        pasted(zoned(), "host,zone\nlis,islands\nnyc,eu\ntok,eu")[1],
        json!({"eu": ["par", "nyc", "tok"], "islands": ["lis"]})
    );
}

#[test]
fn a_misspelt_id_or_label_gets_the_nearest() {
    for (typed, near) in [("nyk", "nyc"), ("Lisbn", "Lisbon")] {
        let error = refusal(&blank(), json!({"paste": format!("host,cpu\n{typed},1")}));
        assert_eq!(error.hint, format!("Did you mean \"{near}\"?"));
    }
}

#[test]
fn a_numbered_host_may_be_called_as_the_page_calls_it() {
    let ring = scenario(json!({"view": "plan", "network": "ring:4", "pipeline": {"stages": [{}]}}));
    assert_eq!(
        pasted(ring, "host,cpu\nHost 2,7\nhost 3,8")[0],
        json!({"cpu": {"2": 7.0, "3": 8.0}})
    );
}
