//! Works out what a workbook would cost before calamine opens it. That library keeps every shared
//! text and every style of an .xlsx, and writes out every repeated cell of an .ods, so a small file
//! could ask it for gigabytes.

use super::archive::Archive;
use super::budget::Budget;
use crate::{MAX_CELLS, Refusal};
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

/// About what a cell or a shared text takes in memory, apart from its letters.
pub const BYTES_OF_A_CELL: usize = 32;
/// About what a style takes in memory, apart from the names in it.
const BYTES_OF_A_STYLE: usize = 500;

/// What one XML file of a workbook asks for.
#[derive(Default)]
struct Cost {
    bytes: usize,
    styles: usize,
    /// The length of the longest tag whose text every style may copy.
    longest_in_style: usize,
    /// The cells of the .ods sheets that have ended.
    cells: usize,
    sheet: OdsSheet,
}

/// How far an .ods sheet has been read.
#[derive(Default)]
struct OdsSheet {
    /// The rows and columns up to the end of the latest cell, with their repeats.
    rows: usize,
    columns: usize,
    /// The rows and columns up to the last that have a value.
    height: usize,
    width: usize,
    row_repeats: usize,
    /// How often the latest cell stands in the sheet. It is 0 for an empty one.
    copies: usize,
}

pub fn check(zip: &mut Archive, budget: &mut Budget) -> Result<(), Refusal> {
    for place in 0..zip.len() {
        let cost = Cost::of(&budget.read(zip.by_index(place)?)?);
        if cost.cells > MAX_CELLS {
            return Err(Refusal::TooManyCells);
        }
        budget.spend_bytes(cost.bytes)?;
        budget.spend_bytes(cost.styles.saturating_mul(BYTES_OF_A_STYLE + cost.longest_in_style))?;
    }
    Ok(())
}

impl Cost {
    /// Counts up to the first fault in the XML, where calamine stops too.
    fn of(xml: &[u8]) -> Self {
        let (mut cost, mut reader) = (Self::default(), Reader::from_reader(xml));
        reader.config_mut().check_end_names = false;
        reader.config_mut().allow_unmatched_ends = true;
        loop {
            let before = reader.buffer_position();
            match reader.read_event() {
                Ok(Event::Start(tag) | Event::Empty(tag)) => cost.count(&tag),
                Ok(Event::End(tag)) if tag.local_name().as_ref().ends_with("table-cell") => {
                    cost.sheet.copies = 0;
                }
                Ok(Event::Eof) | Err(_) => break,
                Ok(_) => {}
            }
            let length = (reader.buffer_position() - before) as usize;
            // The first copy was counted as it was unpacked.
            cost.add_bytes(length, cost.sheet.copies.saturating_sub(1));
        }
        cost.end_sheet();
        cost
    }

    fn count(&mut self, tag: &BytesStart) {
        let sheet = &mut self.sheet;
        match tag.local_name().as_ref() {
            "si" => self.add_bytes(BYTES_OF_A_CELL, 1),
            "xf" | "font" | "fill" | "border" | "sheet" => self.styles += 1,
            "name" | "numFmt" => self.longest_in_style = self.longest_in_style.max(tag.len()),
            "table" => {
                self.end_sheet();
                self.styles += 1;
            }
            "table-row" => {
                sheet.row_repeats = number(tag, "table:number-rows-repeated");
                (sheet.rows, sheet.columns) = (sheet.rows.saturating_add(sheet.row_repeats), 0);
            }
            "table-cell" | "covered-table-cell" => {
                let repeats = number(tag, "table:number-columns-repeated");
                (sheet.columns, sheet.copies) = (sheet.columns.saturating_add(repeats), 0);
                if has_value(tag) {
                    (sheet.height, sheet.width) = (sheet.rows, sheet.width.max(sheet.columns));
                    sheet.copies = repeats.saturating_mul(sheet.row_repeats);
                }
            }
            // A run of spaces.
            "s" => {
                let copies = sheet.copies;
                self.add_bytes(number(tag, "text:c"), copies);
            }
            _ => {}
        }
    }

    fn add_bytes(&mut self, bytes: usize, times: usize) {
        self.bytes = self.bytes.saturating_add(bytes.saturating_mul(times));
    }

    fn end_sheet(&mut self) {
        let OdsSheet { height, width, .. } = std::mem::take(&mut self.sheet);
        self.cells = self.cells.saturating_add(height.saturating_mul(width));
    }
}

fn has_value(cell: &BytesStart) -> bool {
    let mut attributes = cell.attributes();
    attributes.with_checks(false).flatten().any(|attribute| {
        let name = attribute.key.local_name();
        name.as_ref().contains("value") || name.as_ref() == "formula"
    })
}

/// The count in this attribute: 1 if there is none, and the most if it is no plain number.
fn number(tag: &BytesStart, name: &str) -> usize {
    match tag.try_get_attribute(name) {
        Ok(None) => 1,
        Ok(Some(attribute)) => attribute.value.parse().unwrap_or(usize::MAX).max(1),
        Err(_) => usize::MAX,
    }
}
