//! Scenes and tables as short text.

use watari::draw::{Pen, Scene, Shape, Table, Theme};

const MOST_ROWS: usize = 10;

fn pen(pen: &Pen) -> String {
    let dash = pen.dash.map(|dash| format!(" {dash:.1?}")).unwrap_or_default();
    format!("{} {:.1}{dash}", Theme::LIGHT.hex(pen.ink), pen.width)
}

/// A shape's kind and style, and its points.
pub fn parts(shape: &Shape) -> (String, &[[f64; 2]]) {
    let hex = |ink| Theme::LIGHT.hex(ink);
    let one = std::slice::from_ref;
    match shape {
        Shape::Path(points, line) => (format!("path {}", pen(line)), points),
        Shape::Polygon(corners, ink) => (format!("fill {}", hex(*ink)), corners),
        Shape::Disc(at, radius, ink) => (format!("disc {} r{radius:.1}", hex(*ink)), one(at)),
        Shape::Ring(at, radius, line) => (format!("ring {} r{radius:.1}", pen(line)), one(at)),
        Shape::Text(at, _, font) => {
            let bold = if font.bold { " bold" } else { "" };
            (format!("text {} {:.1} {:?}{bold}", hex(font.ink), font.size, font.align), one(at))
        }
    }
}

/// A line for each style, in the order of first use. Labels are listed; other shapes are counted,
/// with their extent and their mean point, which moves if any of them does.
pub fn scene(scene: &Scene) -> String {
    let mut styles: Vec<(String, Vec<&Shape>)> = Vec::new();
    for shape in &scene.shapes {
        let style = parts(shape).0;
        match styles.iter_mut().find(|known| known.0 == style) {
            Some(known) => known.1.push(shape),
            None => styles.push((style, vec![shape])),
        }
    }
    styles.iter().map(|(style, shapes)| format!("{style}: {}\n", summary(shapes))).collect()
}

fn summary(shapes: &[&Shape]) -> String {
    let label = |shape: &&Shape| match shape {
        Shape::Text([x, y], text, _) => Some(format!("{text} @{x:.0},{y:.0}")),
        _ => None,
    };
    if let Some(labels) = shapes.iter().map(label).collect::<Option<Vec<_>>>() {
        return labels.join(" | ");
    }
    let [across, down] = [0, 1].map(|axis| {
        let all = || shapes.iter().flat_map(|shape| parts(shape).1).map(|point| point[axis]);
        let (low, high) = (all().fold(f64::MAX, f64::min), all().fold(f64::MIN, f64::max));
        let mean = all().sum::<f64>() / all().count() as f64;
        if low == high { format!("{low:.0}") } else { format!("{low:.0}<{mean:.1}<{high:.0}") }
    });
    format!("{} @{across},{down}", shapes.len())
}

/// The first and the last spot of each kind.
pub fn spots(scene: &Scene) -> String {
    let kind = |key: &str| key.split(':').next().unwrap().to_owned();
    let mut text = format!("{} spots\n", scene.spots.len());
    for (i, spot) in scene.spots.iter().enumerate() {
        let alike = |other: &watari::draw::Spot| kind(&other.key) == kind(&spot.key);
        if !scene.spots[..i].iter().any(alike) || !scene.spots[i + 1..].iter().any(alike) {
            let [x, y] = spot.area.centre();
            text += &format!("spot {} @{x:.0},{y:.0} {:?}\n", spot.key, spot.text);
        }
    }
    text
}

pub fn table(table: &Table) -> String {
    let mut text = format!("{} ({} rows)\n{}\n", table.title, table.rows, table.head.join(" | "));
    for row in (0..table.rows.min(MOST_ROWS)).map(&table.row) {
        let cells = row.into_iter().map(|cell| cell.text + if cell.strong { "*" } else { "" });
        text += &format!("{}\n", cells.collect::<Vec<_>>().join(" | ").trim_end());
    }
    text
}
