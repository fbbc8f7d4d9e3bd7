//! Tells a file with results from a history file. A zip counts as the texts in it, and a workbook
//! is a zip of texts.

use super::{SHARE_HEADING, has_result};
use crate::import::Reader;

/// The bytes with which every zip begins.
pub const ZIP_START: [u8; 4] = *b"PK\x03\x04";
/// The endings of the names of those files in a zip that are unpacked.
pub const TEXTS_IN_ZIP: [&str; 7] = [".txt", ".csv", ".xml", ".html", ".htm", ".eml", ".json"];

/// Whether a file's text holds results, and is no history. Any other file is left to the import,
/// which names what is wrong with it.
pub fn is_text_of_results(text: &str) -> bool {
    let is_history = Reader::new(text.as_bytes()).next().is_some_and(|first| first.is_ok());
    !is_history && (has_result(text) || text.contains(SHARE_HEADING))
}

/// The text of a file of results, or of the texts in a zip; `None` for any other file. Of one that
/// is too large, it gives enough to be refused for that.
#[cfg(not(target_arch = "wasm32"))]
pub fn text_in(path: &std::path::Path) -> Option<String> {
    use super::MAX_TEXT_BYTES;
    use std::io::Read;
    // A pipe can't be read twice.
    let mut file = path.is_file().then(|| std::fs::File::open(path).ok())??;
    let mut start = [0; ZIP_START.len()];
    if file.read_exact(&mut start).is_err() || start != ZIP_START {
        return crate::exchange::text_file::read_text(path, MAX_TEXT_BYTES)
            .ok()
            .filter(|text| is_text_of_results(text));
    }
    // What can't be unpacked has no result, and is refused for that.
    let Ok(mut zip) = zip::ZipArchive::new(file) else { return Some(String::new()) };
    let mut bytes = Vec::new();
    for place in 0..zip.len() {
        let Ok(member) = zip.by_index(place) else { continue };
        let name = String::from_utf8_lossy(member.name_raw()).to_lowercase();
        if TEXTS_IN_ZIP.iter().any(|ending| name.ends_with(ending)) {
            let room = (MAX_TEXT_BYTES + 1).saturating_sub(bytes.len());
            _ = member.take(room as u64).read_to_end(&mut bytes);
            bytes.push(b'\n');
        }
    }
    Some(String::from_utf8_lossy(&bytes).into_owned())
}
