//! What the page asks of `plan` besides a Report.
