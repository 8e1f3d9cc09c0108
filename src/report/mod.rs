//! The output. Every picture and table is made from a [`Report`].

mod cut;
mod lists;
mod parts;
mod pieces;
mod whole;

pub use parts::{
    Claim, Comparison, Copies, Costs, Curves, Exchange, Failure, Failures, MeanCosts, OneJob,
    Panel, Paper, PaperRow, Point, SweptItem, Weighing, WrittenCosts,
};
pub use whole::{Body, Report};
