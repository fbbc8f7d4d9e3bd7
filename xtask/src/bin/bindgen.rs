//! Readies a WebAssembly file for the site: `bindgen INPUT FOLDER NAME`. It writes the file and
//! its JavaScript glue into the folder. As a library, wasm-bindgen's tool has the version that the
//! lock file pins.

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [input, folder, name] = &arguments[..] else { bail!("usage: bindgen INPUT FOLDER NAME") };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(input)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .remove_producers_section(true)
        .generate(folder)
}
