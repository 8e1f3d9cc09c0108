//! A hint names what to type next, and a shell and Python spell that differently.

pub struct Spelling {
    /// Such as `` `watari import` ``.
    pub importer: &'static str,
    /// An option by its name, such as `--length`.
    pub option: fn(&str) -> String,
    /// An option with a value, such as `--length hops`.
    pub setting: fn(&str, &str) -> String,
}
