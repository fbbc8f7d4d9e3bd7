//! Writes the JavaScript glue for a WebAssembly file, and cuts code that can't run from it:
//! `bindgen INPUT FOLDER`. As a library, wasm-bindgen's tool has the version that the lock file pins.

use walrus::{FunctionKind, Module};

/// egui links a reader for every kind of font and a painter for every kind of fill, and chooses at
/// run time, so the linker must keep them all. In the browser it only ever sees our two static
/// TrueType fonts, unhinted, and fills their outlines in one colour. `docs/building.md` says how to
/// check this list after a change of font or of egui.
const NEVER_RUN: &[&str] = &[
    "harfrust::aat::kerx",
    "harfrust::aat::morx",
    "harfrust::tag_table::tags_from_complex_language",
    "kurbo::offset",
    "kurbo::stroke::stroke",
    "peniko::blend",
    "read_fonts::model::glyph::color",
    "read_fonts::ps::",
    "read_fonts::tables::aat",
    "read_fonts::tables::gvar",
    "read_fonts::tables::variations",
    "skrifa::outline::autohint",
    "skrifa::outline::cff",
    "skrifa::outline::glyf::hint",
    "skrifa::outline::hint",
    "skrifa::outline::varc::Outlines::draw",
    "vello_cpu::filter::gaussian_blur",
    "vello_cpu::fine::Fine<S,T>::indexed_fill",
    "vello_cpu::fine::common",
    "vello_cpu::fine::highp",
    "vello_cpu::fine::lowp::blend",
    "vello_cpu::fine::lowp::compose",
    "vello_cpu::fine::lowp::gradient",
    "vello_cpu::fine::lowp::image",
];
/// The compiler merges small functions that happen to be alike, so their names can't be trusted.
const FEWEST_INSTRUCTIONS: u64 = 60;

fn main() -> anyhow::Result<()> {
    let [_, input, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        anyhow::bail!("usage: bindgen INPUT FOLDER")
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen
        .input_path(input)
        .out_name("afterglow")
        .web(true)?
        .typescript(true)
        .remove_name_section(true);
    let mut output = bindgen.generate_output()?;
    cut(output.wasm_mut());
    output.emit(folder)
}

/// Replaces each such function with a trap, and drops all that only they called.
fn cut(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default().trim_start_matches('<');
        if let FunctionKind::Local(code) = &mut function.kind
            && NEVER_RUN.iter().any(|start| name.starts_with(start))
            && code.size() >= FEWEST_INSTRUCTIONS
        {
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    walrus::passes::gc::run(module);
}
