//! Has the site's second module read the files that a player picks.

use super::errors::cause;
use super::script::text;
use crate::host::{self, File};
use afterglow_app::Transfer;
use afterglow_history::Cause;
use afterglow_history::files::{Opened, Refusal};
use afterglow_history::import::MAX_FILE_MB;
use js_sys::Uint8Array;
use std::io::{self, Read};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./readers.js")]
extern "C" {
    #[wasm_bindgen(js_name = Readers)]
    type Script;
    #[wasm_bindgen(constructor, js_class = Readers)]
    fn new() -> Script;
    #[wasm_bindgen(method, catch, js_class = Readers)]
    async fn read(
        this: &Script,
        name: &str,
        bytes: Uint8Array,
        is_list: bool,
    ) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, js_class = Readers)]
    fn close(this: &Script);
}

/// The readers, which run in a worker until this is dropped.
pub struct Readers(Script);

impl Readers {
    pub fn new() -> Self {
        Self(Script::new())
    }

    /// Every text in this file.
    pub async fn open(&self, file: &File) -> Result<Opened<'static>, Cause> {
        let answer = self.ask(&file.name(), bytes_of(file).await?, false).await?;
        Ok(match answer.dyn_into::<Uint8Array>() {
            Ok(json) => {
                // This frees the worker's copy of the file.
                self.0.close();
                Opened::LongJson { bytes: json.length().into(), stream: Box::new(Unread(json)) }
            }
            Err(members) => {
                Opened::Members(serde_json::from_str(&text(members)).expect("the readers wrote it"))
            }
        })
    }

    async fn ask(&self, name: &str, bytes: Uint8Array, is_list: bool) -> Result<JsValue, Refusal> {
        self.0.read(name, bytes, is_list).await.map_err(|failure| {
            if text(failure) == "crashed" { Refusal::Damaged } else { Refusal::ReadersMissing }
        })
    }
}

impl Drop for Readers {
    fn drop(&mut self) {
        self.0.close();
    }
}

/// The rest of a file, which is read a piece at a time. A module's memory never shrinks, so a backup
/// with thousands of photos must not be copied into it whole.
struct Unread(Uint8Array);

impl Read for Unread {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.length().min(buffer.len() as u32);
        self.0.subarray(0, count).copy_to(&mut buffer[..count as usize]);
        self.0 = self.0.subarray(count, self.0.length());
        Ok(count as usize)
    }
}

/// Asks the player for a file, and reads it as a list.
pub async fn open_list() -> Transfer {
    let Some(file) = host::pick_files(false, "").await.into_iter().next() else {
        return Transfer::Cancelled;
    };
    let file: File = file.unchecked_into();
    match bytes_of(&file).await {
        Ok(bytes) => read_list(file.name(), bytes).await,
        Err(cause) => Transfer::Failed(cause.at(file.name())),
    }
}

/// Reads these bytes as the list in a file of this name.
pub async fn read_list(name: String, bytes: Uint8Array) -> Transfer {
    let answer = Readers::new().ask(&name, bytes, true).await;
    let read =
        answer.and_then(|json| serde_json::from_str(&text(json)).expect("the readers wrote it"));
    Transfer::of_list(name, read)
}

async fn bytes_of(file: &File) -> Result<Uint8Array, Cause> {
    if file.size() > MAX_FILE_MB as f64 * 1e6 {
        return Err(Cause::TooLarge(MAX_FILE_MB));
    }
    host::bytes_of(file).await.map_err(|error| cause(&error))
}
