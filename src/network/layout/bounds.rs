//! Points, and the room that they take.

pub type Point = [f64; 2];

/// The box around some points; at the origin if there are none.
pub struct Bounds {
    pub low: Point,
    pub high: Point,
}

impl Bounds {
    pub fn of(points: &[Option<Point>]) -> Self {
        let first = points.iter().flatten().next().copied().unwrap_or_default();
        points.iter().flatten().fold(Self { low: first, high: first }, |Self { low, high }, at| {
            Self {
                low: [low[0].min(at[0]), low[1].min(at[1])],
                high: [high[0].max(at[0]), high[1].max(at[1])],
            }
        })
    }

    pub fn size(&self) -> Point {
        [self.high[0] - self.low[0], self.high[1] - self.low[1]]
    }

    /// How far apart `count` hosts would stand if they filled the box evenly.
    pub fn spacing(&self, count: usize) -> f64 {
        let [width, height] = self.size();
        let spacing = width.max(height) / (count as f64).sqrt();
        if spacing > 0.0 { spacing } else { 1.0 }
    }
}
