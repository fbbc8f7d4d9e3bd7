//! Afterglow in the browser. [`html`] turns a page into HTML and SVG, which Yew keeps up to date.
//! The scripts in `page/app` hear the document's events, hand them to the [`shell`], and look after
//! the focus, the address and the other things that belong to the browser.

// What needs no browser is also compiled elsewhere, for its tests.
#![cfg(any(target_arch = "wasm32", test))]

mod keys;

#[cfg(target_arch = "wasm32")]
mod frame;
#[cfg(target_arch = "wasm32")]
mod host;
#[cfg(target_arch = "wasm32")]
mod html;
#[cfg(target_arch = "wasm32")]
mod input;
#[cfg(target_arch = "wasm32")]
mod platform;
#[cfg(target_arch = "wasm32")]
mod shell;
#[cfg(target_arch = "wasm32")]
mod store;
#[cfg(target_arch = "wasm32")]
mod variables;
