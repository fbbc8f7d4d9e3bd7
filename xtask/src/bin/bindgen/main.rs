//! Readies a WebAssembly file for the site: `bindgen INPUT FOLDER [--small]`. It writes the file and
//! its JavaScript glue into the folder. As a library, wasm-bindgen's tool has the version that the
//! lock file pins.

mod likeness;
mod renumber;
mod short_names;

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
        make_small(Path::new(folder))?;
    }
    Ok(())
}

fn make_small(folder: &Path) -> Result<()> {
    let (wasm_path, glue_path) = (folder.join("afterglow_bg.wasm"), folder.join("afterglow.js"));
    let (wasm, glue) = (fs::read(&wasm_path)?, fs::read_to_string(&glue_path)?);
    let (wasm, glue) = short_names::for_imports(&wasm, &glue)?;
    fs::write(wasm_path, renumber::functions(&wasm, likeness::alike_together)?)?;
    fs::write(glue_path, glue)?;
    Ok(())
}
