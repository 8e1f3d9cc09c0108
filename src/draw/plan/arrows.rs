//! The arrows of a job's graph: their courses, and labels that no arrow crosses.

use super::diagram::{Arrow, Diagram};
use super::reading::Reading;
use crate::draw::labels::Labeller;
use crate::draw::scene::{Font, Point, Rect, between};
use crate::draw::theme::Ink;
use crate::draw::{Frame, Scene};

/// How many straight pieces make a bend.
const BEND: usize = 8;
const HEAD: f64 = 6.0;
const FONT: Font = Font { size: 10.5, ..Font::SMALL };
const LINE: f64 = 12.0;
/// The room between a label and other arrows: enough to show whose it is, or else the least.
const MARGINS: [f64; 2] = [12.0, 4.0];

pub fn arrow_ink(moves: bool) -> Ink {
    if moves { Ink::MUTED } else { Ink::TEXT.tint(0.2) }
}

pub struct Course {
    /// From the top down, with room for a head at the end that needs one.
    points: Vec<Point>,
    is_up: bool,
}

impl Course {
    /// From one box down through the lanes to another.
    pub fn new(upper: Rect, lanes: Vec<Rect>, lower: Rect, is_up: bool) -> Self {
        // An arrow that points up keeps to one side of the arrow that it answers.
        let (aside, lead) = if is_up { (0.14 * upper.width(), HEAD) } else { (0.0, 0.5) };
        let port = |own: Rect, other: &Rect| {
            let (x, reach) = (own.centre()[0], 0.33 * own.width());
            x + aside + (0.3 * (other.centre()[0] - x)).clamp(-reach, reach)
        };
        let start = port(upper, lanes.first().unwrap_or(&lower));
        let end = port(lower, lanes.last().unwrap_or(&upper));
        let (mut points, mut from) = (vec![[start, upper.bottom]], [start, upper.bottom + lead]);
        let stops = lanes.iter().map(|lane| ([lane.centre()[0], lane.top], lane.bottom));
        for (to, leaves) in stops.chain([([end, lower.top - HEAD], lower.top)]) {
            let bend = |step: usize| {
                let share = step as f64 / BEND as f64;
                let eased = share * share * (3.0 - 2.0 * share);
                [between(from, to, eased)[0], between(from, to, share)[1]]
            };
            points.extend((0..=BEND).map(bend));
            from = [to[0], leaves];
        }
        points.push(from);
        Self { points, is_up }
    }

    fn spans(&self, level: f64) -> bool {
        self.points[0][1] < level && level < self.points[self.points.len() - 1][1]
    }

    /// How far across it is at this level.
    fn across(&self, level: f64) -> f64 {
        let next = self.points.partition_point(|point| point[1] < level);
        let next = next.clamp(1, self.points.len() - 1);
        let (a, b) = (self.points[next - 1], self.points[next]);
        between(a, b, ((level - a[1]) / (b[1] - a[1])).clamp(0.0, 1.0))[0]
    }

    /// Places along its first bend and its last, from their middles outwards.
    fn stations(&self) -> Vec<Point> {
        let middles = [1 + BEND / 2, self.points.len() - 2 - BEND / 2];
        let steps = [0, -1, 1, -2, 2, -3, 3];
        let around =
            |step| middles.map(|middle: usize| self.points[middle.wrapping_add_signed(step)]);
        steps.map(around).concat()
    }

    /// An area of this size that stands `gap` to the right of it (side 1) or to the left (side −1).
    fn beside(&self, level: f64, [width, height]: [f64; 2], gap: f64, side: f64) -> Rect {
        let reach = height / 2.0 + gap / 2.0;
        let [top, bottom] = [level - reach, level + reach].map(|at| side * self.across(at));
        Rect::around([side * (top.max(bottom) + gap + width / 2.0), level], width, height)
    }
}

pub struct Arrows<'a> {
    pub reading: &'a Reading<'a>,
    pub frame: &'a Frame,
    pub diagram: &'a Diagram,
    /// One for each of the diagram's arrows.
    pub courses: Vec<Course>,
}

impl Arrows<'_> {
    fn all(&self) -> impl Iterator<Item = (&Arrow, &Course)> {
        self.diagram.arrows.iter().zip(&self.courses)
    }

    fn is_pointed_at(&self, arrow: &Arrow) -> bool {
        arrow.ends.iter().any(|&end| self.frame.hovers(&self.diagram.nodes[end].key))
    }

    fn thickness(&self, arrow: &Arrow) -> f64 {
        let largest = self.diagram.arrows[0].size;
        let share = if largest > 0.0 { arrow.size / largest } else { 0.0 };
        0.9 + share.sqrt() * if self.diagram.is_crowded() { 4.0 } else { 6.0 }
    }

    /// Those between hosts go on top.
    pub fn draw(&self, scene: &mut Scene) {
        for moves in [false, true] {
            for (arrow, course) in self.all().filter(|(arrow, _)| arrow.moves == moves) {
                let ink = if self.is_pointed_at(arrow) { Ink::ACCENT } else { arrow_ink(moves) };
                let (mut points, width) = (course.points.clone(), self.thickness(arrow));
                if course.is_up {
                    points.reverse();
                }
                let (last, wing) = (points.len() - 1, 2.5 + 0.6 * width);
                let ([x, base], tip) = (points[last - 1], points[last]);
                points.pop();
                scene.path(points, ink.pen(width));
                scene.polygon(vec![tip, [x - wing, base], [x + wing, base]], ink);
            }
        }
    }

    /// An arrow with no clear place for a label gets one, over the others, only while it is pointed at.
    pub fn label(&self, scene: &mut Scene, labeller: &mut Labeller) {
        let is_crowded = self.diagram.is_crowded();
        for course in self.courses.iter().filter(|_| !is_crowded) {
            course.points.windows(2).for_each(|leg| labeller.avoid(leg[0], leg[1]));
        }
        let mut unlabelled = Vec::new();
        // Those that are paid for choose first.
        let of_kind = |moves| self.all().filter(move |(arrow, _)| arrow.moves == moves);
        for (arrow, course) in of_kind(true).chain(of_kind(false)) {
            if is_crowded || arrow.is_slight || !self.label_clear(scene, labeller, arrow, course) {
                unlabelled.extend(self.is_pointed_at(arrow).then_some((arrow, course)));
            }
        }
        labeller.is_busy = true;
        for (arrow, course) in unlabelled {
            let (forms, font) = self.forms(arrow);
            labeller.write(scene, &course.stations(), &forms[0], font);
        }
    }

    /// Writes the fullest form that has a clear place, and says whether any has.
    fn label_clear(
        &self,
        scene: &mut Scene,
        labeller: &mut Labeller,
        arrow: &Arrow,
        course: &Course,
    ) -> bool {
        let ((forms, font), gap) = (self.forms(arrow), self.thickness(arrow) / 2.0 + 4.0);
        for form in &forms {
            let lines: Vec<&str> = form.split('\n').collect();
            let width = lines.iter().map(|line| font.width(line)).fold(0.0, f64::max);
            let size = [width, LINE * lines.len() as f64];
            let place = |margin: f64, level: f64, side: f64| {
                let area = course.beside(level, size, gap, side);
                let (own, centre) = (course.across(level), area.centre()[0]);
                // With another arrow between them, it would seem to be that one's.
                let is_between = |other: &Course| {
                    other.spans(level)
                        && (other.across(level) - own) * (centre - other.across(level)) > 0.0
                };
                let spaced = Rect::around(
                    [centre + side * margin / 2.0, level],
                    width + margin + 2.0,
                    size[1] + 6.0,
                );
                (labeller.is_clear(spaced) && !self.courses.iter().any(is_between)).then_some(area)
            };
            let clear = MARGINS.into_iter().find_map(|margin| {
                let sides = |[_, level]: Point| {
                    [1.0, -1.0].into_iter().find_map(|side| place(margin, level, side))
                };
                course.stations().into_iter().find_map(sides)
            });
            let Some(area) = clear else { continue };
            labeller.reserve(area);
            for (row, line) in lines.into_iter().enumerate() {
                scene.text([area.centre()[0], area.top + LINE * (row as f64 + 0.5)], line, font);
            }
            return true;
        }
        false
    }

    /// What its label may say, the fullest first.
    fn forms(&self, arrow: &Arrow) -> (Vec<String>, Font) {
        let (size, cost) = (self.reading.size(arrow.size), self.reading.amount(arrow.cost));
        if arrow.cost == 0.0 {
            return (vec![size], FONT);
        }
        let (joint, cost) = match self.reading.report.units.is_empty() {
            true => (',', format!("costs {cost}")),
            false => (':', cost),
        };
        (
            vec![format!("{size}{joint} {cost}"), format!("{size}\n{cost}"), cost],
            FONT.ink(Ink::TEXT),
        )
    }
}
