//! What the page asks of `memory` besides a Report.
