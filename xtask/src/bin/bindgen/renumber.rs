//! Moves a module's functions, and renumbers all that refers to them.

use anyhow::Result;
use std::convert::Infallible;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// The same module, with its functions in the order that `choose_order` gives for their bodies.
pub fn functions(wasm: &[u8], choose_order: fn(&[&[u8]]) -> Vec<usize>) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = choose_order(&bodies);
    // Imported functions have the first numbers, and keep them.
    let mut new_numbers = Vec::from_iter(0..imported + order.len() as u32);
    for (new_number, &place) in (imported..).zip(&order) {
        new_numbers[imported as usize + place] = new_number;
    }
    let mut module = Module::new();
    Mover { order, new_numbers }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    let moved = module.finish();
    wasmparser::validate(&moved)?;
    Ok(moved)
}

struct Mover {
    order: Vec<usize>,
    /// Each function's new number, at the place of its old one.
    new_numbers: Vec<u32>,
}

impl Reencode for Mover {
    type Error = Infallible;

    fn function_index(&mut self, old_number: u32) -> Result<u32, Error> {
        Ok(self.new_numbers[old_number as usize])
    }

    fn parse_function_section(
        &mut self,
        moved: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types: Vec<u32> = section.into_iter().collect::<Result<_, _>>()?;
        for &place in &self.order {
            moved.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        moved: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        for place in self.order.clone() {
            self.parse_function_body(moved, bodies[place].clone())?;
        }
        Ok(())
    }
}
