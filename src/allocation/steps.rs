//! Exact steps over a model's own stage, each by the quickest way that applies.

use super::listing::Listing;
use super::model::Model;
use super::standings::Standings;
use super::step::Step;
use std::cell::RefCell;

/// Where one failure after another is tried, each one's standings serve all its exact steps.
pub type Known<'a> = Option<&'a RefCell<Standings>>;

pub struct Steps<'a> {
    model: &'a Model<'a>,
    known: Known<'a>,
    listing: Option<Listing>,
}

impl<'a> Steps<'a> {
    pub fn new(model: &'a Model<'a>, known: Known<'a>) -> Self {
        Self { model, known, listing: None }
    }

    /// `ahead` is a cost to go: it falls by no more than it costs to send the request.
    pub fn before(&mut self, ahead: &[f64], with_moves: bool) -> Step {
        let model = self.model;
        let known = self.known.and_then(|standings| standings.borrow_mut().step(model, ahead));
        known.or_else(|| Step::on_heaviest(model, ahead, with_moves)).unwrap_or_else(|| {
            let listing = self.listing.get_or_insert_with(|| Listing::every(model, &model.needs));
            Step::new(model, listing, ahead, with_moves)
        })
    }
}
