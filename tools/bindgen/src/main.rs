//! `bindgen WASM OUT_DIR`: writes the JavaScript glue for a module.
//! It builds in a fraction of the time that wasm-bindgen's own CLI takes.

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().collect();
    let [_, wasm, out] = &args[..] else { return Err("usage: bindgen WASM OUT_DIR".into()) };
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(out)?;
    Ok(())
}
