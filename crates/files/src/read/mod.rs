//! The two ways to read a file: as one list, or as all the texts in it.

mod anki;
mod archive;
mod budget;
mod cell;
mod html;
mod mail;
mod members;
mod text;
mod workbook;
mod workbook_cost;

use crate::{Content, MAX_TEXT_BYTES, Member, Opened, Refusal, is_anki_export};
use budget::Budget;
use members::Members;
use std::io::{Read, Seek};

/// Reads a list. A workbook gives the first sheet that has any cells, and Anki's export its fields.
/// Any other text stays a text, since the player may choose where it is split.
pub fn read_list(mut source: impl Read + Seek) -> Result<Content, Refusal> {
    let budget = &mut Budget::default();
    let start = text::start_of(&mut source)?;
    source.rewind()?;
    if archive::is_zip(&start) {
        let format =
            workbook::format_of(&mut archive::open(&mut source)?).ok_or(Refusal::OtherKind)?;
        let first = workbook::sheets(format, &mut source, 1, budget)?.pop();
        return Ok(Content::Table(first.map(|sheet| sheet.rows).unwrap_or_default()));
    }
    text::check_kind(&start)?;
    let text = text::decode_within_limit(&budget.read(text::up_to_limit(source))?)?;
    if is_anki_export(&text) {
        return anki::table(&text, budget).map(Content::Table);
    }
    Ok(Content::Text(text))
}

/// Reads every text in a file, through any zips, mails and workbooks.
pub fn open<'a>(name: &str, source: impl Read + Seek + 'a) -> Opened<'a> {
    try_to_open(name, source).unwrap_or_else(|refusal| {
        Opened::Members(vec![Member { name: name.to_owned(), text: Err(refusal) }])
    })
}

fn try_to_open<'a>(name: &str, mut source: impl Read + Seek + 'a) -> Result<Opened<'a>, Refusal> {
    let start = text::start_of(&mut source)?;
    let size = source.seek(std::io::SeekFrom::End(0))?;
    source.rewind()?;
    if size > MAX_TEXT_BYTES as u64 && text::begins_like_json(&start) {
        return Ok(text::long_json(&start, source, size));
    }
    let mut members = Members::default();
    if archive::is_zip(&start) {
        // A chat's zip may hold films, so it is not read into memory.
        members.add_zip(name, &mut source, 0)?;
    } else {
        members.add_file(name, &mut source, 0)?;
    }
    Ok(Opened::Members(members.found))
}

impl From<std::io::Error> for Refusal {
    fn from(_: std::io::Error) -> Self {
        Self::Damaged
    }
}
