//! Afterglow in the browser. The scripts in `page/` own the document: they gather input, ask this
//! for frames, and mirror each frame's accessibility tree into HTML.

#![cfg(target_arch = "wasm32")]

mod host;
mod input;
mod page;
mod platform;
mod store;
mod tree;
