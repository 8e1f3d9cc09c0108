//! Writing a scenario in its several forms, and changing it.

use super::convert::{from_js, text_of, to_js_by_text};
use super::links::{self, LongLinks};
use crate::network::{NetworkCache, NetworkSpec};
use crate::scenario::link;
use crate::{Diagnostic, Scenario, from_json, to_json, views};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub enum Form {
    /// JSON with the defaults filled in.
    Full = "full",
    /// JSON with the defaults left out.
    Shortest = "shortest",
    Link = "link",
    /// The text inside a link, unchecked, so that a refused one can be corrected. Any other text
    /// comes back as it is.
    Unpacked = "unpacked",
}

/// `scenario` is JSON or a link. The full form leaves its long lists of links in `long`, if given.
#[wasm_bindgen]
pub fn rewrite(
    scenario: &str,
    form: Form,
    #[wasm_bindgen(unchecked_optional_param_type = "Map<string, Uint8Array>")] long: Option<
        LongLinks,
    >,
) -> Result<String, Diagnostic> {
    match form {
        Form::Full => {
            let mut scenario = Scenario::read(scenario)?;
            links::take_all(&mut scenario, long.as_ref());
            Ok(to_json(&scenario))
        }
        Form::Shortest => Ok(Scenario::read(scenario)?.to_json()),
        Form::Link => link::encode(&Scenario::read(scenario)?),
        _ => {
            let inside = link::is_link(scenario).then(|| link::unpack(scenario).ok()).flatten();
            Ok(inside.unwrap_or_else(|| scenario.to_owned()))
        }
    }
}

#[wasm_bindgen(unchecked_return_type = "[T.Scenario, T.ActionOutcome]")]
pub fn apply(
    #[wasm_bindgen(unchecked_param_type = "T.Scenario")] scenario: JsValue,
    #[wasm_bindgen(unchecked_param_type = "T.Action")] action: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Map<string, Uint8Array>")] long: Option<
        LongLinks,
    >,
) -> Result<JsValue, Diagnostic> {
    apply_with(&scenario, &action, long, &|network| NetworkCache::new(network).map(Rc::new))
}

pub(super) fn apply_with(
    scenario: &JsValue,
    action: &JsValue,
    long: Option<LongLinks>,
    read: &dyn Fn(&NetworkSpec) -> crate::Result<Rc<NetworkCache>>,
) -> Result<JsValue, Diagnostic> {
    // Work may outgrow the limit on a file, and it must still be possible to delete some.
    let text = text_of(scenario);
    let scenario: Scenario = from_json(&text).or_else(|_| Scenario::from_json(&text))?;
    let (mut next, outcome) = scenario.apply_with(from_js(action)?, read)?;
    links::take_all(&mut next, long.as_ref());
    Ok(to_js_by_text(&(next, outcome)))
}

/// A drawn job that suits a strategy badly.
#[wasm_bindgen(js_name = hardJob, unchecked_return_type = "T.HardJob")]
pub fn hard_job(
    scenario: &str,
    #[wasm_bindgen(unchecked_param_type = "T.Strategy")] strategy: JsValue,
) -> Result<JsValue, Diagnostic> {
    Ok(to_js_by_text(&views::hard_job(&Scenario::read(scenario)?, from_js(&strategy)?)?))
}

/// Short enough to read out.
#[wasm_bindgen(js_name = randomSeed)]
pub fn random_seed() -> Result<u32, js_sys::Error> {
    getrandom::u32()
        .map(|bits| bits % 1_000_000)
        .map_err(|_| js_sys::Error::new("this browser gives no random numbers"))
}

#[wasm_bindgen(unchecked_return_type = "T.Choices")]
pub fn choices() -> JsValue {
    to_js_by_text(&views::Choices::all())
}
