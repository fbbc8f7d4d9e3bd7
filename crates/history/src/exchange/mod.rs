//! How games leave a history and enter another: exports, backups, imports, and results that are
//! handed in as text.

pub mod backup;
#[cfg(not(target_arch = "wasm32"))]
pub mod disk;
pub mod export;
pub mod hand_in;
pub mod import;
mod report;
