//! Turnaround against the threshold, and against the pace of arrivals.

use super::reading::{Reading, pen};
use super::wording::seconds;
use crate::draw::Frame;
use crate::draw::chart::{Axis, Curve, Plot, Scale};
use crate::draw::labels::Labeller;
use crate::draw::scene::{Font, Rect, Scene};
use crate::draw::theme::Ink;
use crate::memory::Policy;
use crate::words::{grouped, plain};

const NO_JOB: &str = "No job fits this cluster.";

pub fn threshold(reading: Reading, frame: &Frame) -> Scene {
    let (curve, rule) = (&reading.study.curve, reading.study.rule);
    let (Some(best), Some(own)) = (curve.best, reading.policies.claimed.turnaround) else {
        return Scene::saying(frame, NO_JOB);
    };
    let mut scene = Scene::new(frame);
    let ratios = reading.ratio_scale();
    let tried = curve.points.iter().map(|point| point.ratio);
    let x = Scale::over(tried.chain([ratios.low, ratios.high]));
    let points = match &curve.steps {
        Some(steps) => {
            let edge =
                |at: usize| at.checked_sub(1).map_or(x.low, |at| *steps.get(at).unwrap_or(&x.high));
            let levels = curve.points.iter().enumerate();
            levels
                .flat_map(|(at, point)| [at, at + 1].map(|at| [edge(at), point.turnaround, 0.0]))
                .collect()
        }
        None => curve.points.iter().map(|point| [point.ratio, point.turnaround, 0.0]).collect(),
    };
    let level = |policy: Policy| {
        let turnaround = reading.policies.of(policy).turnaround?;
        Some(named(policy, vec![[x.low, turnaround, 0.0], [x.high, turnaround, 0.0]]))
    };
    let mut curves: Vec<Curve> =
        [Policy::FirstFit, Policy::EarliestFinish].into_iter().filter_map(level).collect();
    curves.push(named(Policy::Claimed, points));
    let title = if curve.steps.is_some() { "Ratio threshold" } else { "Ratio threshold (sampled)" };
    let plot = chart(&mut scene, &Axis::new(title, x), "Turnaround (s)", &curves, 22.0);

    for point in &curve.points {
        let at = plot.at(point.ratio, point.turnaround);
        if curve.steps.is_none() && curve.points.len() < 60 {
            scene.disc(at, 2.2, Ink::GREEN);
        }
        let text =
            format!("Threshold {}\nMean turnaround {}", point.ratio, seconds(point.turnaround));
        scene.spot(format!("ratio:{}", point.ratio), Rect::around(at, 12.0, 12.0), text);
    }
    let best_at = plot.at(best.ratio, best.turnaround);
    scene.ring(best_at, 7.0, Ink::GREEN.pen(2.0));
    let mut labeller = Labeller::new(Rect { right: plot.area.right + 8.0, ..scene.bounds() });
    let around = |[x, y]: [f64; 2], text: &str, font: Font| {
        let shift = font.width(text) / 2.0;
        [0.0, shift + 8.0, -shift - 8.0].map(|shift| [x + shift, y])
    };
    let font = Font::LABEL;
    if frame.has_cursor() {
        let (now, Rect { top, bottom, .. }) = (plot.at(rule.ratio, own), plot.area);
        scene.line([now[0], top], [now[0], bottom], Ink::TEXT.pen(1.4));
        scene.disc(now, 4.0, Ink::TEXT);
        let text = format!("now {}: {}", rule.ratio, seconds(own));
        labeller.write(&mut scene, &around([now[0], top - 10.0], &text, font), &text, font);
        labeller.reserve(Rect::new([now[0] - 2.0, top], [now[0] + 2.0, bottom]));
    }
    labeller.reserve(Rect { right: plot.area.left, ..scene.bounds() });
    labeller.reserve(Rect::around(best_at, 14.0, 14.0));
    for curve in &curves[..curves.len() - 1] {
        let level = plot.at(x.low, curve.points[0][1])[1];
        labeller.reserve(Rect { top: level - 1.0, bottom: level + 1.0, ..plot.area });
    }
    let (text, font) = (format!("best {}", best.ratio), font.ink(Ink::GREEN).bold());
    let choices = [17.0, 10.0, -17.0, 31.0, -31.0]
        .map(|down| around([best_at[0], best_at[1] + down], &text, font));
    labeller.write(&mut scene, choices.as_flattened(), &text, font);
    scene
}

pub fn pace(reading: Reading, frame: &Frame) -> Scene {
    let paces = &reading.study.paces;
    let curve = |policy: Policy| {
        let points = paces.iter().filter_map(|at| {
            let [own, rival] =
                [policy, Policy::FirstFit].map(|policy| at.turnarounds[policy as usize]);
            Some([at.pace, own? / rival?, 0.0])
        });
        Some(named(policy, points.collect())).filter(|curve| !curve.points.is_empty())
    };
    let curves: Vec<Curve> = Policy::ALL.into_iter().filter_map(curve).collect();
    if curves.is_empty() {
        return Scene::saying(
            frame,
            if paces.is_empty() { "The jobs arrive all at once." } else { NO_JOB },
        );
    }
    let mut scene = Scene::new(frame);
    let title = match paces[0].jobs {
        jobs if jobs < reading.decisions.len() => {
            format!("Pace of arrivals (first {} jobs)", grouped(jobs))
        }
        _ => "Pace of arrivals".to_owned(),
    };
    let x = Axis {
        format: |pace| format!("×{}", plain(pace)),
        ..Axis::new(&title, Scale::over(paces.iter().map(|at| at.pace)))
    };
    let plot = chart(&mut scene, &x, "Turnaround ÷ first-fit’s", &curves, 0.0);
    for at in paces {
        let across = plot.at(at.pace, plot.y.low)[0];
        let mut text = format!("Arrivals at {} times the pace", at.pace);
        for (policy, turnaround) in Policy::ALL.iter().zip(&at.turnarounds) {
            text.extend(turnaround.map(|time| format!("\n{}: {}", policy.name(), seconds(time))));
        }
        let key = format!("pace:{}", at.pace);
        if at.pace == 1.0 || frame.hovers(&key) {
            scene.line([across, plot.area.top], [across, plot.area.bottom], Ink::LINE.pen(1.0));
        }
        scene.spot(key, Rect { left: across - 10.0, right: across + 10.0, ..plot.area }, text);
    }
    scene
}

fn named(policy: Policy, points: Vec<[f64; 3]>) -> Curve {
    Curve { name: policy.name().to_owned(), pen: pen(policy), points }
}

/// Turnarounds on a scale that keeps the small ones apart when a queue runs away.
fn chart(scene: &mut Scene, x: &Axis, title: &str, curves: &[Curve], top: f64) -> Plot {
    let values = Scale::over(curves.iter().flat_map(|curve| &curve.points).map(|point| point[1]));
    let log = values.high > 3.0 * values.low;
    let scale = if log { values.logarithmic() } else { values };
    let scale = Scale { low: scale.value(-0.14).max(0.0), ..scale.padded() };
    let title = format!("{title}{}", if log { ", log scale" } else { "" });
    let bounds = Rect { top, ..scene.bounds() };
    let plot =
        Plot::with_axes(scene, bounds, x, &Axis::new(&title, scale), Curve::label_room(curves));
    plot.curves(scene, curves);
    plot
}
