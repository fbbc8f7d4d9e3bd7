//! The file readers as the site's second module, which the menu need not wait for. It runs in
//! `web/page/app/files-worker.js`, and `web/src/store/readers.rs` reads its answers.

#![cfg(target_arch = "wasm32")]

use afterglow_files::Opened;
use js_sys::Uint8Array;
use std::io::{Cursor, Read};
use wasm_bindgen::prelude::*;

/// A list's content or its refusal, as JSON.
#[wasm_bindgen(js_name = readList)]
pub fn read_list(bytes: &[u8]) -> String {
    let read = afterglow_files::read_list(Cursor::new(bytes));
    serde_json::to_string(&read).expect("a list holds only texts")
}

/// A file's members as JSON, or else the long JSON that the file is: its bytes in UTF-8, or `null` if it
/// is in UTF-8 already.
#[wasm_bindgen]
pub fn open(name: &str, bytes: &[u8]) -> JsValue {
    match afterglow_files::open(name, Cursor::new(bytes)) {
        Opened::Members(members) => {
            serde_json::to_string(&members).expect("a member holds only texts").into()
        }
        Opened::LongJson { bytes: length, .. } if length == bytes.len() as u64 => JsValue::NULL,
        Opened::LongJson { mut stream, bytes } => {
            let mut json = Vec::with_capacity(bytes as usize);
            stream.read_to_end(&mut json).expect("the bytes are in memory");
            Uint8Array::from(&json[..]).into()
        }
    }
}
