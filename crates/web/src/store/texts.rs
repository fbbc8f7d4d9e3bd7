//! Reads the text of a file that the player picks.

use super::errors::cause;
use super::script::text;
use crate::host::{self, File};
use afterglow_app::Transfer;
use afterglow_history::hand_in::{MAX_TEXT_BYTES, TEXTS_IN_ZIP, ZIP_START, is_text_of_results};
use wasm_bindgen::{JsCast, JsValue};

/// The largest file that is imported. It is lower than the desktop's limit, since a file is held in
/// memory until all of it has been checked.
pub const MAX_FILE_MB: u64 = 200;

pub async fn open_text(most_bytes: usize) -> Transfer {
    let Some(file) = host::pick_files(false).await.into_iter().next() else {
        return Transfer::Cancelled;
    };
    let file: File = file.unchecked_into();
    match host::read_text(&file, most_bytes).await {
        Ok(read) => Transfer::Opened(file.name(), afterglow_history::Content::Text(text(read))),
        Err(error) => Transfer::Failed(cause(&error).at(file.name())),
    }
}

/// The text of a file that holds handed-in results, or of the texts in a zip. `None` for any other
/// file.
pub async fn text_of_results(file: &File) -> Result<Option<String>, JsValue> {
    if host::read_start(file, ZIP_START.len()).await?.to_vec() != ZIP_START {
        let text = text(host::read_text(file, MAX_TEXT_BYTES).await?);
        return Ok(Some(text).filter(|text| is_text_of_results(text)));
    }
    // A zip is held in memory with its pictures and films.
    if file.size() > MAX_FILE_MB as f64 * 1e6 {
        return Ok(None);
    }
    let endings = TEXTS_IN_ZIP.map(str::to_owned).to_vec();
    Ok(Some(text(host::read_zip(file, endings, MAX_TEXT_BYTES).await?)))
}
