//! What the page asks of `import` besides a Report.
