//! Makes the main module small, since a first visit is mostly the time that its bytes take.

use super::Build;
use crate::tools::{self, root};
use anyhow::Result;
use lzma_rust2::{CheckType, XzOptions, XzWriter};
use std::io::Write;
use std::path::Path;
use std::process::Command;

/// The bytes of a module without its functions' names. Ordered by those, the copies of a generic
/// function lie together and compress better.
pub fn reordered(node: &Path, module: &Path) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    let output = folder.path().join("module.wasm");
    let mut wasm_opt = Command::new(node);
    wasm_opt.arg(root().join("crates/web/node_modules/binaryen/bin/wasm-opt")).arg(module);
    wasm_opt.args(["--duplicate-function-elimination", "--reorder-functions-by-name", "--output"]);
    tools::run(wasm_opt.arg(&output))?;
    Ok(std::fs::read(output)?)
}

/// These bytes as an .xz file, which the loader unpacks. That is nearly a quarter smaller than the
/// gzip that a static server offers.
pub fn xz(bytes: &[u8], build: Build) -> Result<Vec<u8>> {
    let mut options = XzOptions::with_preset(if build == Build::Quick { 0 } else { 6 });
    options.set_check_sum_type(CheckType::Crc32);
    let mut writer = XzWriter::new(Vec::new(), options)?;
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}
