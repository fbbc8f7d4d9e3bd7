//! Numbers the functions that a module takes from its glue. wasm-bindgen ends each of their names
//! with a hash, which stands in both files and which gzip can't shrink.

use anyhow::{Result, ensure};
use std::convert::Infallible;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{ImportSection, Module};
use wasmparser::{ImportSectionReader, Parser};

/// The same module and glue, with short names for those functions.
pub fn for_imports(wasm: &[u8], glue: &str) -> Result<(Vec<u8>, String)> {
    let mut renamer = Renamer { glue: glue.to_owned() };
    let mut module = Module::new();
    renamer.parse_core_module(&mut module, Parser::new(0), wasm)?;
    ensure!(renamer.glue != glue, "wasm-bindgen's glue no longer defines its imports as expected");
    Ok((module.finish(), renamer.glue))
}

struct Renamer {
    glue: String,
}

impl Reencode for Renamer {
    type Error = Infallible;

    fn parse_import_section(
        &mut self,
        renamed: &mut ImportSection,
        section: ImportSectionReader,
    ) -> Result<(), Error> {
        for (number, import) in section.into_imports().enumerate() {
            let import = import?;
            let mut name = import.name.to_owned();
            // What the glue doesn't define comes straight from one of our scripts, under its name there.
            let definition = format!(" {name}: function(");
            if self.glue.contains(&definition) {
                name = format!("i{number}");
                self.glue = self.glue.replace(&definition, &format!(" {name}: function("));
            }
            renamed.import(import.module, &name, self.entity_type(import.ty)?);
        }
        Ok(())
    }
}

#[test]
fn only_what_the_glue_defines_is_renamed_and_in_both_files() {
    let importing = |names: [&str; 2]| {
        let mut imports = ImportSection::new();
        for name in names {
            imports.import("./glue.js", name, wasm_encoder::EntityType::Function(0));
        }
        let mut module = Module::new();
        module.section(&imports);
        module.finish()
    };
    let (wasm, glue) = (importing(["now", "__wbg_now_46"]), "{ __wbg_now_46: function() {} }");
    assert_eq!(
        for_imports(&wasm, glue).unwrap(),
        (importing(["now", "i1"]), "{ i1: function() {} }".to_owned())
    );
}
