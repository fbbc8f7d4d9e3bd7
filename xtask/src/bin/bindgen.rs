//! Writes the JavaScript glue for a WebAssembly file: `bindgen INPUT FOLDER`. As a library,
//! wasm-bindgen's tool has the version that the lock file pins.

fn main() -> anyhow::Result<()> {
    let [_, input, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        anyhow::bail!("usage: bindgen INPUT FOLDER")
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(input)
        .out_name("afterglow")
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .generate(folder)
}
