//! The slider values that mean costs hold for. A saved figure or table leaves its sliders behind.

use super::units;
use crate::Report;
use crate::allocation::Locality;
use crate::report::Body;
use crate::scenario::Parameter;
use crate::words::{listed, plain, quoted};

/// `at k = 1 and c = 0.5`, or `with "orders" at 600 GB`, leaving out the one that `varies`.
pub fn setting(report: &Report, varies: Option<Parameter>) -> Option<String> {
    let means = report.means()?;
    if means.written.is_some() {
        let Body::Compare(body) = &report.body else { return None };
        let item = body.sweep.as_ref()?.item.as_ref().filter(|_| varies.is_none())?;
        let size = units::size(&report.units, item.size);
        return Some(format!("with {} at {size}", quoted(&item.name)));
    }
    let k = (varies != Some(Parameter::K)).then(|| format!("k = {}", plain(means.job.program)));
    let c = match means.locality {
        Locality::Near(c) if varies != Some(Parameter::C) => Some(format!("c = {}", plain(c))),
        _ => None,
    };
    let values = listed(k.iter().chain(&c).map(String::as_str), 2);
    (!values.is_empty()).then(|| format!("at {values}"))
}

/// A table's title, with the `setting` after it.
pub fn titled(title: &str, report: &Report, varies: Option<Parameter>) -> String {
    setting(report, varies).map_or_else(|| title.to_owned(), |setting| format!("{title} {setting}"))
}
