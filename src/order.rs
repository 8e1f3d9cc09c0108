//! Sorting by a number. Each distinct `sort_by` adds kilobytes to the page; this one serves all.

/// The positions of `keys` from the least to the greatest, equal keys staying in order.
pub fn ascending(keys: impl IntoIterator<Item = f64>) -> Vec<usize> {
    positions(&keys.into_iter().collect::<Vec<f64>>())
}

fn positions(keys: &[f64]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..keys.len()).collect();
    order.sort_by(|&a, &b| keys[a].total_cmp(&keys[b]));
    order
}
