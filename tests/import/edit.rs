use crate::{import, links};
use watari::network::edit::rows;
use watari::network::edit::{Edit, apply, host_called};
use watari::network::{NetworkCache, NetworkSpec};

fn cache(text: &str) -> NetworkCache {
    NetworkCache::new(&NetworkSpec::Listed(import(text).network)).unwrap()
}

#[test]
fn each_edit_changes_only_what_it_names() {
    let path = cache("from,to,length,back\na,b,2,\nb,c,3,4");
    for (edit, expected) in [
        (Edit::SetLength(0, "0,5"), "a-b=0.5 b-c=3/4"),
        (Edit::SetLength(1, "5"), "a-b=2 b-c=5/4"),
        (Edit::SetBack(0, "0"), "a-b=2/0 b-c=3/4"),
        (Edit::SetBack(1, ""), "a-b=2 b-c=3"),
        (Edit::AddLink([2, 0], "9"), "a-b=2 a-c=9 b-c=3/4"),
        (Edit::RemoveLink(0), "b-c=3/4"),
        (Edit::RemoveHost(2), "a-b=2"),
        (Edit::Rename(0, " A "), "A-b=2 b-c=3/4"),
    ] {
        assert_eq!(links(&apply(&path, &edit).unwrap().network), expected);
    }
}

#[test]
fn an_edit_that_would_break_the_network_is_refused() {
    let path = cache("a b\nb c");
    for (edit, cause) in [
        (Edit::SetLength(0, "-1"), "negative"),
        (Edit::SetLength(0, "1,200"), "thousands"),
        (Edit::SetBack(0, "far"), "not a number"),
        (Edit::AddLink([1, 0], ""), "linked already"),
        (Edit::AddLink([1, 1], ""), "one host"),
        (Edit::Move(0, [1e40, 0.0]), "range"),
    ] {
        assert!(apply(&path, &edit).is_err_and(|error| error.cause.contains(cause)), "{cause}");
    }
    assert!(apply(&cache("graph { a }"), &Edit::RemoveHost(0)).is_err());
}

#[test]
fn the_other_hosts_stay_where_they_were_drawn() {
    let before = cache("a b\nb c\nc d\nd e");
    for edit in [Edit::AddLink([0, 4], ""), Edit::AddHost(None), Edit::RemoveHost(4)] {
        let after = NetworkCache::new(&NetworkSpec::Listed(apply(&before, &edit).unwrap().network))
            .unwrap();
        for (old, new) in before.map().hosts.iter().zip(&after.map().hosts) {
            assert!((old.x - new.x).hypot(old.y - new.y) < 0.02);
        }
    }
}

#[test]
fn a_label_names_a_host_only_if_no_other_has_it() {
    let hosts = import("graph { 1 [label=Ash]; 2 [label=Ash]; 3 [label=Elm] }").network.hosts;
    let find = |typed| host_called(&hosts, typed, "from").ok();
    assert_eq!([find("2"), find(" elm"), find("Ash"), find("Oak")], [Some(1), Some(2), None, None]);
}

#[test]
fn the_table_turns_to_the_page_of_a_selected_row() {
    let ring = NetworkCache::new(&NetworkSpec::Preset("ring:100".to_owned())).unwrap();
    let page = rows::page(&ring, false, "", 0, "host:60");
    assert_eq!(page.rows[59 - page.first][0], "host:60");
    let page = rows::page(&ring, true, "60", 500, "");
    assert_eq!((page.first, page.total), (0, 2));
}
