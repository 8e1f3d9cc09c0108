//! The link codec, and what happens to links on their way.

use base64::Engine;
use watari::Scenario;
use watari::scenario::link::{decode, encode};

fn sample() -> (Scenario, String) {
    let text = r#"{"network": {"hosts": [{"id": "東京", "x": 0.1, "y": 1e-7}, {"id": "a&b"}], "links": [{"from": "東京", "to": "a&b", "length": 0.30000000000000004}]},
        "locality": 2.5, "terminals": "all", "job": {"program": 0.7}, "show": {"relative": true}}"#;
    let scenario = Scenario::from_json(text).unwrap();
    let link = encode(&scenario).unwrap();
    (scenario, link)
}

#[test]
fn a_link_survives_chat_and_mail() {
    let (scenario, link) = sample();
    let escaped: String = link.bytes().map(|byte| format!("%{byte:02X}")).collect();
    for mangled in [
        link.clone(),
        format!("https://example.org/~user/course/?page=2{link})."),
        format!("<https://example.org/{link}>,\n"),
        format!("https://example.org/{escaped}"),
        format!("{}\r\n {}", &link[..40], &link[40..]),
        format!("> https://example.org/{}\n> {}\n>\n", &link[..40], &link[40..]),
        format!(">> > <https://example.org/{}\r\n>> > {}>", &link[..40], &link[40..]),
        format!("https://example.org/{}%3E%20{}", &link[..40], &link[40..]),
        format!("https://example.org/{link}?utm_source=news&utm_medium=email"),
        format!("https://example.org/?page=2{link}&utm_source=news"),
    ] {
        assert!(Scenario::is_meant_by(&mangled) || mangled.contains(&escaped), "{mangled}");
        assert_eq!(Scenario::read(&mangled).as_ref(), Ok(&scenario), "{mangled}");
    }
    assert!(link.ends_with(|c: char| c.is_ascii_alphanumeric()));
}

#[test]
fn the_command_line_opens_a_quoted_link_with_a_tracker() {
    let link = encode(&Scenario::from_json(r#"{"network": "ring:5"}"#).unwrap()).unwrap();
    let quoted =
        format!("> > https://example.org/{}\n> > {}?utm_source=x", &link[..20], &link[20..]);
    let report = |given: &str| {
        let mut watari = std::process::Command::new(env!("CARGO_BIN_EXE_watari"));
        let output = watari.args(["run", given]).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        output.stdout
    };
    assert_eq!(report(&quoted), report(&link));
}

#[test]
fn a_damaged_link_never_gives_another_scenario() {
    let (scenario, link) = sample();
    for at in 1..link.len() {
        assert_eq!(decode(&link[..at]).unwrap_err().place, "link");
        let swaps =
            ('a'..='z').chain('A'..='Z').chain('0'..='9').chain(['-', '_']).map(String::from);
        for swap in swaps.chain([String::new()]) {
            if let Ok(other) = decode(&format!("{}{swap}{}", &link[..at], &link[at + 1..])) {
                assert_eq!(other, scenario);
            }
        }
    }
}

#[test]
fn links_to_presets_are_short() {
    for network in watari::network::presets::EXAMPLES {
        let text = format!(
            r#"{{"network": "{network}", "view": "failures", "terminals": ["6"], "job": {{"program": 2.5}}}}"#
        );
        assert!(encode(&Scenario::from_json(&text).unwrap()).unwrap().len() < 160);
    }
}

#[test]
fn a_newer_link_is_refused_by_its_version() {
    assert!(decode(&sample().1.replace("#v1.", "#v2.")).unwrap_err().cause.contains("version 2"));
}

#[test]
fn a_link_that_inflates_past_the_limit_is_refused() {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; 8_000_001], 1);
    let link = format!("#v1.{}w", base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(packed));
    assert!(decode(&link).unwrap_err().cause.contains("8 MB"));
}

fn mails(link: &str) -> Vec<String> {
    let url = format!("https://example.org/{link}");
    let mut mails = vec![
        format!("{url}\n\nSee you Monday"),
        format!("{url} works well now"),
        format!("> {url}\n> \n> Thanks"),
        format!("Try this:\n> {url}"),
        format!(
            "Hi Bo,\n\nSince #v1.2, see [this]({url}), 100% new.\n\nBest wishes\nAnn Lee\nRoom #4"
        ),
    ];
    for at in [21, 22, 24, 40] {
        let (start, end) = url.split_at(at);
        mails.push(format!(
            "On Monday, Ann wrote:\r\n> {start}\r\n> {end}\r\n> \r\n> See you, we will"
        ));
        mails.push(format!("Look:\n{start}\n{end}\nwhat now"));
    }
    mails
}

#[test]
fn a_link_opens_from_the_middle_of_a_mail() {
    // Links of every length modulo four.
    for length in 1..12 {
        let text = format!(r#"{{"title": "{}"}}"#, &"qwertyuiopas"[..length]);
        let scenario = Scenario::from_json(&text).unwrap();
        for mail in mails(&encode(&scenario).unwrap()) {
            assert!(Scenario::is_meant_by(&mail), "{mail}");
            assert_eq!(Scenario::read(&mail).as_ref(), Ok(&scenario), "{mail}");
        }
    }
}

#[test]
fn a_damaged_link_in_a_mail_is_called_damaged() {
    let (_, link) = sample();
    let cut = &link[..link.len() - 9];
    let above_a_whole_one = format!("New: {cut}\n\n> Old: {link}");
    for mail in mails(cut).into_iter().chain([above_a_whole_one]) {
        assert!(Scenario::is_meant_by(&mail), "{mail}");
        assert!(Scenario::read(&mail).unwrap_err().cause.contains("damaged"), "{mail}");
    }
}

#[test]
fn data_that_cites_a_link_is_still_data() {
    let url = format!("https://example.org/{}", sample().1);
    for data in [
        format!("from,to,source\na,b,{url}"),
        format!("{url}\nfrom;to\na;b"),
        format!("# From {url}\na b"),
        format!("a b 1\nb c 2\n\nSource: {url}"),
        format!("New York, Paris, 1\nParis, Rome, 2\nSee {url}"),
        format!("graph {{ label=\"{url}\"; a -- b }}"),
        format!("graph [ comment \"{url}\" node [ id 1 ] ]"),
        format!("<graphml><desc>{url}</desc></graphml>"),
        format!(r#"{{"nodes": [], "links": [], "source": "{url}"}}"#),
    ] {
        assert!(!Scenario::is_meant_by(&data), "{data}");
    }
}
