//! Readies a WebAssembly file for the site: `bindgen INPUT FOLDER [--small]`. It writes the file and
//! its JavaScript glue into the folder. As a library, wasm-bindgen's tool has the version that the
//! lock file pins.

mod likeness;
mod renumber;

use anyhow::{Result, bail};
use std::fs;
use std::path::Path;

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let (input, folder, must_be_small) = match &arguments[..] {
        [input, folder] => (input, folder, false),
        [input, folder, flag] if flag == "--small" => (input, folder, true),
        _ => bail!("usage: bindgen INPUT FOLDER [--small]"),
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(input)
        .out_name("afterglow")
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    if must_be_small {
        let module = Path::new(folder).join("afterglow_bg.wasm");
        fs::write(&module, renumber::functions(&fs::read(&module)?, likeness::alike_together)?)?;
    }
    Ok(())
}
