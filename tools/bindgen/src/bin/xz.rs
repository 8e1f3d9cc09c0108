//! `xz FILE OUT PRESET`: compresses the module for the site. Node has no xz of its own.

use lzma_rust2::{CheckType, XzOptions, XzWriter};
use std::error::Error;
use std::io::Write;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().collect();
    let [_, file, out, preset] = &args[..] else { return Err("usage: xz FILE OUT PRESET".into()) };
    let mut options = XzOptions::with_preset(preset.parse()?);
    // The one check that every decoder knows.
    options.set_check_sum_type(CheckType::Crc32);
    // Code has no alignment, and a byte says much about the next.
    (options.lzma_options.lc, options.lzma_options.pb) = (4, 0);
    let mut writer = XzWriter::new(std::fs::File::create(out)?, options)?;
    writer.write_all(&std::fs::read(file)?)?;
    writer.finish()?;
    Ok(())
}
