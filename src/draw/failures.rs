//! The `failures` view's figures and tables.

use super::chart::Scale;
use super::drawings::Drawings;
use super::estimates::{error_text, estimate_text, scale_of};
use super::network::{Look, NetworkView, shade_key};
use super::scene::{Align, Font, Rect};
use super::theme::{Ink, Pen};
use super::{Cell, Frame, Scene, Table};
use crate::Report;
use crate::allocation::{Estimate, Shift, Strategy};
use crate::report::{Costs, Failure, Failures};
use crate::scenario::Show;
use crate::words::{listed, percent, signed_percent};

pub const DRAWINGS: Drawings<Failures> = Drawings {
    figures: &[("ranking", [640.0, 400.0], ranking), ("shift", [640.0, 400.0], shift)],
    tables: &[("failures", rises), ("failure-costs", costs)],
    headline,
};

/// The failures as one strategy feels them.
struct Ranked<'a> {
    report: &'a Report,
    before: &'a Costs,
    strategy: Strategy,
    rows: Vec<&'a Failure>,
    selected: Option<&'a Failure>,
}

impl<'a> Ranked<'a> {
    fn new(report: &'a Report, body: &'a Failures, show: &Show) -> Self {
        let (strategy, all) = (body.means.focus(show.strategy), &body.failures);
        let rows: Vec<&Failure> =
            Failure::worst_first(all, strategy).into_iter().map(|i| &all[i]).collect();
        let selected = rows
            .iter()
            .find(|row| show.selected.as_ref() == Some(&row.host))
            .or(rows.first())
            .copied();
        Self { report, before: &body.means.costs, strategy, rows, selected }
    }

    /// The rise as a share of the cost before, unless that was 0 and the rise is not.
    fn share(&self, row: &Failure, strategy: Strategy) -> Option<Estimate> {
        let (rise, before) = (row.impacts.get(&strategy)?.rise, self.before[&strategy].mean);
        match before > 0.0 {
            true => Some(Estimate { mean: rise.mean / before, error: rise.error / before }),
            false => (rise.mean == 0.0).then_some(rise),
        }
    }

    fn rise_text(&self, row: &Failure, strategy: Strategy) -> String {
        match (self.share(row, strategy), row.impacts.get(&strategy)) {
            (Some(share), _) if share.error > 0.0 => format!(
                "{} {}",
                signed_percent(share.mean, 2),
                error_text(100.0 * share.error, 1.0)
            ),
            (Some(share), _) => signed_percent(share.mean, 2),
            (None, Some(impact)) => {
                format!("0 to {}", estimate_text(impact.cost, impact.cost.mean))
            }
            (None, None) => "cannot run".to_owned(),
        }
    }

    fn shifts(&self, row: &'a Failure) -> &'a [Shift] {
        row.impacts.get(&self.strategy).map_or(&[], |impact| &impact.shifts)
    }

    fn takers(&self, row: &'a Failure) -> String {
        let shifts = self.shifts(row);
        let main = shifts.iter().take(3).filter(|shift| shift.1 > 0.3 * shifts[0].1);
        let names: Vec<String> = main.map(|shift| self.report.network.called(shift.0)).collect();
        listed(names.iter().map(String::as_str), 3)
    }

    fn name_cell(&self, row: &Failure) -> Cell {
        let selected = self.selected.is_some_and(|selected| selected.index == row.index);
        Cell::text(&self.report.network.hosts[row.index].label)
            .key(format!("host:{}", row.host))
            .strong(selected)
    }
}

fn headline(report: &Report, body: &Failures, show: &Show) -> String {
    let ranked = Ranked::new(report, body, show);
    let Some(row) = ranked.selected else { return "Trying each failure in turn…".to_owned() };
    let (host, name) = (report.network.called(row.index), ranked.strategy.name());
    if row.impacts.is_empty() {
        return format!("Only {host} is working, so no job could run without it.");
    }
    let (rise, takers) = (ranked.rise_text(row, ranked.strategy), ranked.takers(row));
    let start = match ranked.rows[0].index == row.index {
        true => format!("For {name}, the most costly failure is {host}: {rise}."),
        false => format!("For {name}, losing {host} changes the cost by {rise}."),
    };
    if takers.is_empty() { start } else { format!("{start} Its load goes mostly to {takers}.") }
}

fn ranking(report: &Report, body: &Failures, frame: &Frame) -> Scene {
    let ranked = Ranked::new(report, body, &frame.show);
    let rows = &ranked.rows[..ranked.rows.len().min(((frame.height - 26.0) / 22.0) as usize)];
    if rows.is_empty() {
        return Scene::saying(frame, "Working…");
    }
    let mut scene = Scene::new(frame);
    let rise = |row: &Failure| {
        row.impacts.get(&ranked.strategy).map(|impact| impact.rise).unwrap_or_default()
    };
    let name =
        |row: &Failure| Font::LABEL.fitted(&report.network.called(row.index), frame.width * 0.28);
    let widest =
        |width: &dyn Fn(&Failure) -> f64| rows.iter().map(|row| width(row)).fold(0.0, f64::max);
    let left = widest(&|row| Font::LABEL.bold().width(&name(row))) + 14.0;
    let right = frame.width
        - widest(&|row| Font::SMALL.width(&ranked.rise_text(row, ranked.strategy)))
        - 12.0;
    let scale = Scale::over(
        rows.iter()
            .map(|row| rise(row))
            .flat_map(|rise| [0.0, rise.mean - rise.error, rise.mean + rise.error]),
    );
    let across = |value: f64| left + scale.share(value) * (right - left);
    let (ink, pitch) =
        (Pen::of(ranked.strategy).ink, ((frame.height - 26.0) / rows.len() as f64).min(38.0));
    for (i, row) in rows.iter().enumerate() {
        let (level, key, Estimate { mean, error }) =
            ((i as f64 + 0.5) * pitch, format!("host:{}", row.host), rise(row));
        let area = Rect::around([frame.width / 2.0, level], frame.width, pitch);
        let selected = ranked.selected.is_some_and(|selected| selected.index == row.index);
        if frame.hovers(&key) {
            scene.fill(area, Ink::GRID);
        }
        let font = Font { bold: selected, ..Font::LABEL.align(Align::Right) };
        scene.text([left - 8.0, level], name(row), font);
        let bar =
            Rect::new([across(0.0), level - pitch * 0.3], [across(mean), level + pitch * 0.3]);
        scene.fill(bar, if selected { ink } else { ink.tint(0.45) });
        if error > 0.0 {
            scene.line(
                [across(mean - error), level],
                [across(mean + error), level],
                Ink::TEXT.pen(1.2),
            );
        }
        let text = ranked.rise_text(row, ranked.strategy);
        scene.text(
            [across((mean + error).max(0.0)) + 6.0, level],
            text,
            Font::SMALL.align(Align::Left),
        );
        let lines = row
            .impacts
            .keys()
            .map(|&strategy| format!("\n{}\t{}", strategy.name(), ranked.rise_text(row, strategy)));
        scene.spot(
            key,
            area,
            format!("Without {}{}", report.network.called(row.index), lines.collect::<String>()),
        );
    }
    let bottom = rows.len() as f64 * pitch;
    scene.line([across(0.0), 0.0], [across(0.0), bottom], Ink::LINE.pen(1.0));
    let accuracy =
        if rows.iter().any(|row| rise(row).error > 0.0) { "95% intervals" } else { "exact" };
    let (strategy, shown, all) = (ranked.strategy.name(), rows.len(), ranked.rows.len());
    let caption = match shown < all {
        true => format!("rise in {strategy}'s cost, worst {shown} of {all} ({accuracy})"),
        false => format!("rise in {strategy}'s cost ({accuracy})"),
    };
    scene.text(
        [frame.width / 2.0, frame.height - 9.0],
        Font::SMALL.fitted(&caption, frame.width),
        Font::SMALL,
    );
    scene
}

fn shift(report: &Report, body: &Failures, frame: &Frame) -> Scene {
    let ranked = Ranked::new(report, body, &frame.show);
    let (lost, shifts) = (
        ranked.selected.map(|row| row.index),
        ranked.selected.map_or(&[][..], |row| ranked.shifts(row)),
    );
    let (mut scene, ink) = (Scene::new(frame), Pen::of(ranked.strategy).ink);
    let view = NetworkView::above_key(&mut scene, &report.network, frame);
    let look = |host: usize| {
        let mut look = Look::plain(&report.terminals, &report.failed, host);
        look.failed |= lost == Some(host);
        let Some(&Shift(_, gain)) = shifts.iter().find(|shift| shift.0 == host) else {
            return look;
        };
        let (note, details) =
            (signed_percent(gain, 1), format!("gains {} of all stages", percent(gain, 2)));
        let note = if gain > 0.1 * shifts[0].1 { note } else { String::new() };
        Look { note, details, ..look.shaded(ink, gain / shifts[0].1, view.radius) }
    };
    let mut labeller = view.hosts(&mut scene, frame, &look);
    view.lengths(&mut scene, &mut labeller);
    if let Some(host) = lost {
        shade_key(
            &mut scene,
            ink,
            &format!("share of stages gained without {}", report.network.called(host)),
        );
    }
    scene
}

fn strategies(body: &Failures) -> impl Iterator<Item = Strategy> {
    body.means.costs.keys().copied()
}

fn rises<'a>(report: &'a Report, body: &'a Failures, show: &Show) -> Table<'a> {
    let ranked = Ranked::new(report, body, show);
    let takers = format!("{}'s load goes to", ranked.strategy.name());
    let head: Vec<&str> = ["Failed"]
        .into_iter()
        .chain(strategies(body).map(|strategy| strategy.name()))
        .chain([&*takers])
        .collect();
    Table::new(
        "Change in mean cost when one host fails (exact, or ± a 95% interval)",
        &head,
        ranked.rows.len(),
        move |i| {
            let row = ranked.rows[i];
            let cell = |strategy: Strategy| Cell {
                value: ranked.share(row, strategy).map(|share| share.mean),
                ..Cell::text(ranked.rise_text(row, strategy))
            };
            [ranked.name_cell(row)]
                .into_iter()
                .chain(strategies(body).map(cell))
                .chain([Cell::text(ranked.takers(row))])
                .collect()
        },
    )
}

fn costs<'a>(report: &'a Report, body: &'a Failures, show: &Show) -> Table<'a> {
    let ranked = Ranked::new(report, body, show);
    let head: Vec<&str> =
        ["Failed"].into_iter().chain(strategies(body).map(Strategy::name)).collect();
    let scale = scale_of(ranked.before);
    let cell = move |cost: Estimate| Cell::number(cost.mean, estimate_text(cost, scale));
    Table::new("Mean cost when one host fails", &head, ranked.rows.len() + 1, move |i| {
        match i.checked_sub(1) {
            None => [Cell::text("none")]
                .into_iter()
                .chain(ranked.before.values().copied().map(cell))
                .collect(),
            Some(i) => [ranked.name_cell(ranked.rows[i])]
                .into_iter()
                .chain(ranked.rows[i].impacts.values().map(|impact| cell(impact.cost)))
                .collect(),
        }
    })
}
