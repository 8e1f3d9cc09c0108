//! Cost against k, c or an item's size.

use super::bars;
use crate::Report;
use crate::allocation::{Estimate, Heuristic, Locality, Strategy};
use crate::draw::chart::{Axis, Curve, Plot, Scale, bands_first};
use crate::draw::estimates::{cost_text, estimate_text, ratio, scale_of};
use crate::draw::labels::Labeller;
use crate::draw::scene::{Font, Rect};
use crate::draw::table::VOID;
use crate::draw::theme::{Ink, Pen};
use crate::draw::units::{self, Money};
use crate::draw::{Frame, Scene};
use crate::report::{Comparison, Costs, Curves, Point};
use crate::scenario::{Parameter, Units};
use crate::words::{percent, plain};

pub struct Sweep<'a> {
    pub over: Parameter,
    pub points: &'a [Point],
    pub relative: bool,
    /// The scenario's own k or c, marked on the curves.
    pub current: Option<Point>,
    pub crossover: Option<f64>,
    pub hidden: &'a [Strategy],
    pub heuristics: &'a [Heuristic],
    /// The name of the written job's item whose size varies.
    pub item: Option<&'a str>,
    pub units: &'a Units,
}

pub fn draw(report: &Report, Comparison { means, sweep }: &Comparison, frame: &Frame) -> Scene {
    let Some(Curves { over, points, item }) = sweep else {
        return match &means.written {
            Some(job) => bars::draw(report, &means.costs, job, frame),
            None => Scene::saying(frame, "Only the view \"sweep\" has curves."),
        };
    };
    let at = match (over, means.locality) {
        (Parameter::K, _) => Some(means.job.program),
        (Parameter::Size, _) => item.as_ref().map(|item| item.size),
        (Parameter::C, Locality::Near(c)) => Some(c),
        _ => None,
    };
    let sweep = Sweep {
        over: *over,
        points,
        relative: frame.show.relative == Some(true),
        current: at
            .filter(|_| frame.has_cursor())
            .map(|at| Point { at, costs: means.costs.clone() }),
        crossover: means.crossover,
        hidden: &[],
        heuristics: &report.heuristics,
        item: item.as_ref().map(|item| &*item.name),
        units: &report.units,
    };
    sweep.draw(frame)
}

impl Sweep<'_> {
    pub fn draw(&self, frame: &Frame) -> Scene {
        let Some(first) = self.points.first() else {
            return Scene::saying(frame, "No point is computed yet.");
        };
        let points: Vec<&Point> = crate::order::ascending(self.points.iter().map(|point| point.at))
            .into_iter()
            .map(|i| &self.points[i])
            .collect();
        let strategies: Vec<Strategy> =
            first.costs.keys().copied().filter(|one| !self.hidden.contains(one)).collect();
        let curve = |&strategy: &Strategy| Curve {
            name: Font::LABEL.fitted(strategy.name(), (0.22 * frame.width).max(64.0)),
            pen: Pen::of(strategy, self.heuristics),
            points: points
                .iter()
                .filter_map(|point| {
                    self.value(&point.costs, strategy).map(|y| [point.at, y.mean, y.error])
                })
                .collect(),
        };
        let mut curves: Vec<Curve> = strategies.iter().map(curve).collect();
        let is_unproven = self.item.is_some()
            && self.points.iter().flat_map(|point| point.costs.values()).any(|it| it.error > 0.0);
        let accuracy =
            if is_unproven { "optimal: best found".to_owned() } else { accuracy(&curves) };
        // A plan's cost is known even where the optimum is not, so it gets no band.
        if is_unproven {
            curves.iter_mut().flat_map(|curve| &mut curve.points).for_each(|point| point[2] = 0.0);
        }
        if curves.iter().all(|curve| curve.points.is_empty()) {
            let known = first.costs.contains_key(&Strategy::Optimal);
            return Scene::saying(
                frame,
                if known {
                    "The optimum is 0: no ratio is defined."
                } else {
                    "Ratios need the optimal strategy."
                },
            );
        }
        let mut scene = Scene::new(frame);
        let heights =
            curves.iter().flat_map(|curve| &curve.points).map(|point| point[1] + point[2]);
        let across = Scale::over(points.iter().map(|point| point.at));
        let size = units::size_heading(self.units, &format!("size of {}", self.item.unwrap_or("")));
        let x = match self.over {
            Parameter::K => Axis::new("program size k", across),
            Parameter::Size => Axis::new(&size, across),
            Parameter::C => {
                Axis::new("locality c (small: items near the terminal)", across.logarithmic())
            }
        };
        let cost = if self.item.is_some() { "cost" } else { "mean cost" };
        let cost = Money::new(self.units, 1.0).heading(cost);
        let ratio = if is_unproven { "cost ÷ best found" } else { "cost ÷ optimum" };
        let y = match self.relative {
            true => Axis::new(ratio, Scale::over(heights.chain([1.0, 1.01]))),
            false => Axis::new(&cost, Scale::over(heights.chain([0.0]))),
        };
        let y = Axis {
            scale: Scale {
                low: y.scale.value(if self.relative { -0.04 } else { 0.0 }),
                ..y.scale.padded()
            },
            ..y
        };
        let bounds = scene.bounds();
        let bounds = Rect { top: bounds.top + 12.0, ..bounds };
        let plot = Plot::with_axes(&mut scene, bounds, &x, &y, Curve::label_room(&curves));
        self.columns(&mut scene, frame, &plot, &points, &strategies);
        plot.curves(&mut scene, &curves);
        self.marks(&mut scene, &plot, &accuracy, &strategies);
        scene
    }

    /// A place along the axis: `k = 2`, or `600 GB`.
    fn reading(&self, at: f64) -> String {
        match self.over {
            Parameter::K => format!("k = {}", plain(at)),
            Parameter::C => format!("c = {}", plain(at)),
            Parameter::Size => units::size(self.units, at),
        }
    }

    fn value(&self, costs: &Costs, strategy: Strategy) -> Option<Estimate> {
        if self.relative { ratio(costs, strategy) } else { costs.get(&strategy).copied() }
    }

    /// A spot `at:VALUE` for each point, as tall as the plot.
    fn columns(
        &self,
        scene: &mut Scene,
        frame: &Frame,
        plot: &Plot,
        points: &[&Point],
        strategies: &[Strategy],
    ) {
        let across = |i: usize| plot.at(points[i.min(points.len() - 1)].at, 0.0)[0];
        for (i, point) in points.iter().enumerate() {
            let key = format!("at:{}", point.at);
            let written = |value: Estimate| match self.relative {
                true => estimate_text(value, 0.5),
                false => cost_text(value, self.units, scale_of(&point.costs)),
            };
            let mut text = self.reading(point.at);
            for &strategy in strategies {
                let value = self.value(&point.costs, strategy).map_or(VOID.to_owned(), written);
                text += &format!("\n{}\t{value}", strategy.name());
            }
            if frame.hovers(&key) {
                scene.line(
                    [across(i), plot.area.top],
                    [across(i), plot.area.bottom],
                    Ink::LINE.pen(1.0),
                );
            }
            let reach = (across(i + 1) - across(i)).max(across(i) - across(i.saturating_sub(1)));
            scene.spot(
                key,
                Rect::around(
                    [across(i), plot.area.centre()[1]],
                    reach.max(8.0),
                    plot.area.height(),
                ),
                text,
            );
        }
    }

    /// The break-even line, the slider's cursor and the accuracy. The first holds still, so the
    /// other two labels give way to it.
    fn marks(&self, scene: &mut Scene, plot: &Plot, accuracy: &str, strategies: &[Strategy]) {
        let (area, inside) = (plot.area, |at: f64| (plot.x.low..=plot.x.high).contains(&at));
        let (above, within) = (area.top - 11.0, area.top + 8.0);
        let mut labeller = Labeller::new(scene.bounds());
        let mut rule = |scene: &mut Scene, at: f64, text: String, pen: Pen, font: Font| {
            let (x, half) = (plot.at(at, 0.0)[0], font.width(&text) / 2.0);
            scene.line([x, area.top - 2.0], [x, area.bottom], pen);
            labeller.avoid([x, area.top], [x, area.bottom]);
            let middle = x.max(area.left - 14.0 + half).min(scene.width - half - 1.0);
            let mut choices = vec![[middle, above]];
            // Beside the line, as long as that keeps off the ticks and the curves' names.
            let beside = [x + half + 5.0, x - half - 5.0].into_iter();
            let fitting =
                beside.filter(|x| area.left - 6.0 < x - half && x + half < area.right + 13.0);
            choices.extend(fitting.map(|x| [x, within]));
            labeller.write(scene, &choices, &text, font);
        };
        if let Some(k) = self.crossover.filter(|&k| self.over == Parameter::K && inside(k)) {
            let pen = Ink::MUTED.pen(1.0).dashed(2.0, 3.0);
            rule(scene, k, format!("break-even {}", plain(k)), pen, Font::SMALL);
        }
        if let Some(current) = self.current.as_ref().filter(|current| inside(current.at)) {
            let text = self.reading(current.at);
            rule(scene, current.at, text, Ink::TEXT.alpha(0.45).pen(1.0), Font::LABEL.bold());
            let dot = |&strategy: &Strategy| {
                let value = self.value(&current.costs, strategy)?.mean.min(plot.y.high);
                Some((plot.at(current.at, value), Pen::of(strategy, self.heuristics)))
            };
            let dots: Vec<_> = strategies.iter().filter_map(dot).collect();
            dots.iter().for_each(|&(at, _)| scene.disc(at, 5.0, Ink::PAPER));
            for &(at, pen) in bands_first(&dots, |dot| dot.1) {
                scene.disc(at, if pen.is_band() { 7.0 } else { 3.5 }, pen.stroke().ink);
            }
        }
        // An exported figure has no caption, so it says this itself.
        let half = Font::SMALL.width(accuracy) / 2.0;
        let choices = [
            [scene.width - half - 1.0, above],
            [area.left + half, above],
            [area.left + half + 6.0, within],
            [scene.width - half - 1.0, area.bottom - 9.0],
        ];
        labeller.write(scene, &choices, accuracy, Font::SMALL);
    }
}

fn accuracy(curves: &[Curve]) -> String {
    let sampled = curves.iter().flat_map(|curve| &curve.points).filter(|point| point[2] > 0.0);
    match sampled.map(|point| point[2] / point[1]).fold(0.0, f64::max) {
        0.0 => "all exact".to_owned(),
        // Rounded up, since it is a bound.
        share @ ..0.01 => format!("95% intervals ≤ ±{}", percent((share * 1e4).ceil() / 1e4, 2)),
        share @ ..1.0 => format!("95% intervals ≤ ±{}", percent((share * 1e3).ceil() / 1e3, 1)),
        _ => "95% intervals shaded".to_owned(),
    }
}
