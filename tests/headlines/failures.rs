use crate::*;
use serde_json::json;
use watari::allocation::{Estimate, Strategy};
use watari::random::Random;
use watari::report::{Body, Failure, Failures};

/// One strategy's view of a Report, with the least and the most that each rise could be.
struct Case<'a> {
    report: &'a Report,
    body: &'a Failures,
    strategy: Strategy,
    text: String,
}

impl Case<'_> {
    fn before(&self) -> Estimate {
        self.body.means.costs[&self.strategy]
    }

    fn rounding(&self) -> f64 {
        2e-9 * self.before().mean.max(1e-3)
    }

    fn rise(&self, row: &Failure) -> Estimate {
        row.impacts[&self.strategy].rise
    }

    fn range(&self, row: &Failure) -> [f64; 2] {
        let Estimate { mean, error } = self.rise(row);
        [mean - error, mean + error]
    }

    fn row(&self, called: &str) -> &Failure {
        let is_it = |row: &&Failure| self.report.network.called(row.index) == called;
        self.body.failures.iter().find(is_it).unwrap_or_else(|| panic!("{called}: {}", self.text))
    }

    /// Whether a list such as `host 1 and host 2`, or `7 hosts`, stands for just these.
    fn names(&self, list: &str, hosts: &[usize]) -> bool {
        let named: Vec<&str> = list.split(", ").flat_map(|part| part.split(" and ")).collect();
        let is_named = |&host: &usize| named.contains(&&*self.report.network.called(host));
        list == format!("{} hosts", hosts.len())
            || named.len() == hosts.len() && hosts.iter().all(is_named)
    }

    fn assert_share(&self, before: &str, rise: f64) {
        if self.before().mean > 0.0 {
            assert_says(&self.text, before, 100.0 * rise / self.before().mean);
        }
    }

    fn check_verdict(&self, all: usize) {
        let (text, rows) = (&self.text, &self.body.failures);
        if text.starts_with("Failures tried") {
            assert!(rows.len() < all && text.contains(&format!("{} of {all}.", rows.len())));
            return;
        }
        let needed: Vec<usize> =
            rows.iter().filter(|row| row.needed_by.is_some()).map(|row| row.index).collect();
        if let Some(list) =
            between(text, "needs each of ", ":").or(between(text, "cannot run without ", ":"))
        {
            return assert!(self.names(list, &needed), "{text}");
        }
        assert!(needed.is_empty(), "{text}");
        assert_eq!(rows.len(), all, "a verdict before the end: {text}");
        if text.starts_with("Only") {
            return assert_eq!(all, 1);
        }
        let most = rows.iter().map(|row| self.rise(row).mean).fold(f64::MIN, f64::max);
        let tied = rows.iter().filter(|row| self.rise(row).mean >= most - self.rounding());
        let tied: Vec<usize> = tied.map(|row| row.index).collect();
        let is_exact = |row: &Failure| !tied.contains(&row.index) || self.rise(row).error == 0.0;
        if text.contains("no failure raises the cost.") {
            assert!(rows.iter().all(|row| self.range(row)[1] <= self.rounding()), "{text}");
        } else if text.contains("no failure raises the cost by more than") {
            assert!(rows.iter().any(|row| self.rise(row).error > 0.0), "{text}");
            assert!(rows.iter().all(|row| self.range(row)[0] <= self.doubt(row)), "{text}");
        } else if let Some(list) = between(text, "is one of ", ", too close") {
            let first = rows.iter().find(|row| self.rise(row).mean == most).unwrap();
            let floor = self.range(first)[0] - self.doubt(first);
            let near = rows.iter().filter(|row| self.range(row)[1] + self.doubt(row) >= floor);
            let near: Vec<usize> = near.map(|row| row.index).collect();
            assert!(near.len() > 1 && self.names(list, &near), "{near:?}: {text}");
        } else if text.contains("cost the same") {
            assert!(tied.len() == all && rows.iter().all(is_exact), "{text}");
            self.assert_share(": ", most);
        } else if let Some(list) = between(text, ", ", " tie as") {
            assert!(self.names(list, &tied) && rows.iter().all(is_exact), "{text}");
            self.assert_share(": ", most);
        } else {
            let worst = self.row(between(text, "most costly failure is ", ":").unwrap());
            let others = rows.iter().filter(|row| row.index != worst.index);
            let rival = others.map(|row| self.range(row)[1]).fold(0.0, f64::max);
            assert!(self.range(worst)[0] > rival + self.rounding() / 4.0, "{text}");
            self.assert_share(": ", most);
            self.check_load(worst);
        }
    }

    /// What the interval of the cost before adds to a rise that is given as a share of it.
    fn doubt(&self, row: &Failure) -> f64 {
        let before = self.before();
        self.rounding() + self.rise(row).mean.abs() * before.error / before.mean.max(1e-300)
    }

    fn check_one(&self, row: &Failure) {
        let (text, [least, most]) = (&self.text, self.range(row));
        if text.contains("raises the cost") {
            assert!(least > 0.0, "{text}");
            self.assert_share("the cost by ", self.rise(row).mean);
        } else if text.contains("lowers the cost") {
            assert!(most < 0.0 && text.contains(", and the failure "), "{text}");
            self.assert_share("the cost by ", -self.rise(row).mean);
        } else if text.contains("as it is") {
            assert!(-least.min(-most) <= self.rounding(), "{text}");
        } else if text.contains("too little to tell") {
            assert!(least < most && least <= self.doubt(row) && most >= -self.doubt(row), "{text}");
        }
        self.check_load(row);
    }

    fn check_load(&self, row: &Failure) {
        let (text, shifts) = (&self.text, &row.impacts[&self.strategy].shifts);
        if text.contains(" then costs ") && row.impacts[&self.strategy].cost.mean > 0.0 {
            assert_says(text, " then costs ", row.impacts[&self.strategy].cost.mean);
        }
        let lost = self.body.means.load[&self.strategy][row.index];
        let hosts: Vec<usize> = shifts.iter().map(|shift| shift.0).collect();
        assert!(self.body.means.written.is_none() || !text.contains("Its load"), "{text}");
        if let Some(list) = between(text, "more stages on ", ".") {
            let list = list.trim_end_matches(" and others");
            assert!(self.names(list, &hosts[..hosts.len().min(3)]), "{text}");
        } else if let Some(list) = between(text, "goes mostly to ", ".") {
            let few = (1..=hosts.len()).find(|&few| self.names(list, &hosts[..few])).unwrap();
            assert!(shifts[..few].iter().map(|shift| shift.1).sum::<f64>() > lost / 2.0, "{text}");
            assert!(shifts.get(few).is_none_or(|next| next.1 < 0.9 * shifts[few - 1].1), "{text}");
        } else if let Some(list) =
            between(text, "evenly by ", ".").or(between(text, "goes to ", "."))
        {
            let part = lost / hosts.len() as f64;
            assert!(self.names(list, &hosts), "{text}");
            assert!(shifts.iter().all(|shift| (shift.1 - part).abs() < 1e-8), "{text}");
        } else if text.contains("spread") {
            assert_says(text, "largest gain is ", 100.0 * shifts[0].1);
        }
    }
}

pub fn check(report: &Report, said: &mut Vec<String>) {
    let Body::Failures(body) = &report.body else { panic!() };
    for &strategy in body.means.costs.keys() {
        let mut case = |selected: Option<String>| {
            let show = Show { strategy: Some(strategy), selected, ..Show::default() };
            let text = draw::headline(report, &show);
            said.push(text.clone());
            Case { report, body, strategy, text }
        };
        case(None).check_verdict(report.network.hosts.len());
        for row in body.failures.iter().filter(|row| !row.impacts.is_empty()) {
            match case(Some(row.host.clone())) {
                case if case.text.contains("most costly") => {
                    case.check_verdict(report.network.hosts.len());
                }
                case => case.check_one(row),
            }
        }
    }
}

#[test]
fn each_claim_is_in_the_report() {
    let mut said = Vec::new();
    for seed in 0..120 {
        let mut reports = generated::reports(&generated::means("failures", seed));
        reports.iter().for_each(|report| check(report, &mut said));
        let (mut report, mut random) = (reports.pop().unwrap(), Random::new(!seed));
        let Body::Failures(body) = &mut report.body else { panic!() };
        for impact in body.failures.iter_mut().flat_map(|row| row.impacts.values_mut()) {
            generated::blur(&mut impact.rise, &mut random);
        }
        check(&report, &mut said);
    }
    assert_met(
        &said,
        &["Failures tried", "Only", "failure is host", "tie as", "the same", "too close"],
    );
    assert_met(&said, &["no failure raises the cost.", "its 95% interval", "too little"]);
    assert_met(&said, &["raises the cost by", "from 0", "lowers the", "as it is"]);
    assert_met(&said, &["goes to", "evenly", "mostly", "spread"]);
}

#[test]
fn no_winner_is_named_where_nothing_rises_and_the_fall_is_explained() {
    let fields = json!({"view": "failures", "network": "abilene", "terminals": ["denver"], "strategies": ["fetch"]});
    let text = headline(fields.clone());
    assert!(text.starts_with(
        "For fetch, no failure raises the cost. Losing Denver even lowers it. Fetch stays"
    ));
    assert!(draw::remark(&run(&fields)).unwrap().contains("here for fetch."));
}

#[test]
fn a_rings_hosts_tie_and_a_stars_leaves_share_alike() {
    let of = |network, terminals| {
        headline(
            json!({"view": "failures", "network": network, "terminals": terminals, "strategies": ["greedy"]}),
        )
    };
    assert!(of("ring:8", json!("all")).contains("all 8 failures cost the same"));
    assert!(of("star:8", json!(["1"])).ends_with("Its load is shared evenly by 7 hosts."));
    // More leaves gain than the Report lists.
    assert!(of("star:30", json!(["1"])).contains("Its load is spread out"));
}

#[test]
fn hosts_that_are_failed_or_cut_off_are_not_waited_for() {
    let network = json!({"hosts": [{"id": "a"}, {"id": "b"}, {"id": "c"}, {"id": "far"}],
        "links": [{"from": "a", "to": "b"}, {"from": "b", "to": "c"}]});
    let fields =
        json!({"view": "failures", "network": network, "failed": ["c"], "strategies": ["fetch"]});
    let said: Vec<String> = generated::reports(&fields)
        .iter()
        .map(|one| draw::headline(one, &Show::default()))
        .collect();
    assert!(said[1].contains("so far: 1 of 2") && said[2].starts_with("For fetch"), "{said:?}");
}

#[test]
fn equal_failures_are_in_host_order() {
    let report = run(&json!({"view": "failures", "network": "ring:8", "terminals": "all"}));
    let rows = rows(&report, &Show::default(), "failures");
    assert_eq!(rows.iter().map(|row| &*row[0].text).collect::<String>(), "12345678");
}

#[test]
fn a_ranking_reads_in_order_and_has_one_number_of_decimals() {
    let fields = json!({"view": "failures", "locality": 0.01, "strategies": ["lookahead"]});
    // As they are, and so small that two decimals would show none.
    for (shrink, decimals) in [(1.0, 2), (1e-5, 3)] {
        let mut report = run(&fields);
        let Body::Failures(body) = &mut report.body else { panic!() };
        let impacts = body.failures.iter_mut().flat_map(|row| row.impacts.values_mut());
        for (i, rise) in impacts.map(|impact| &mut impact.rise).enumerate() {
            rise.mean *= shrink;
            rise.error = shrink * [0.0, 0.002][i % 2];
        }
        let rows = rows(&report, &Show::default(), "failures");
        let texts = rows.iter().map(|row| format!(" {}", row[1].text));
        let read: Vec<(f64, f64)> = texts
            .filter(|text| text != " 0%")
            .map(|text| number_after(&text, " ").unwrap())
            .collect();
        assert!(read.is_sorted_by(|a, b| a.0 >= b.0) && read[0].0 > 0.0, "{read:?}");
        assert!(read.iter().all(|it| it.1 == 0.5 * 10f64.powi(-decimals)), "{read:?}");
    }
}
