//! What the page asks of `work` besides a Report.
