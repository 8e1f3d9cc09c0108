//! What the page asks of `rendezvous` besides a Report.
