//! The sheets of an .xlsx or .ods file.

use super::archive::{self, Archive, Source};
use super::budget::Budget;
use super::{cell, workbook_cost};
use crate::Refusal;
use calamine::{Ods, OdsError, Reader, SheetType, Xlsx, XlsxError};
use std::io::Read;

const ODS_TYPE: &[u8] = b"application/vnd.oasis.opendocument.spreadsheet";

#[derive(Clone, Copy)]
pub enum Format {
    Xlsx,
    Ods,
}

pub struct Sheet {
    pub name: String,
    pub rows: Vec<Vec<String>>,
}

/// A cell that is not empty: its row, its column and its text.
type Cell = (usize, usize, String);

/// The format of the workbook that this zip is; `None` for any other zip.
pub fn format_of(zip: &mut Archive) -> Option<Format> {
    if zip.index_for_name("xl/workbook.xml").is_some() {
        return Some(Format::Xlsx);
    }
    let mut stated = [0; ODS_TYPE.len()];
    zip.by_name("mimetype").ok()?.read_exact(&mut stated).ok()?;
    (stated == ODS_TYPE).then_some(Format::Ods)
}

/// The sheets that have any cells, in their order, up to `most` of them.
pub fn sheets(
    format: Format,
    source: &mut dyn Source,
    most: usize,
    budget: &mut Budget,
) -> Result<Vec<Sheet>, Refusal> {
    workbook_cost::check(&mut archive::open(source)?, budget)?;
    let mut workbook = match format {
        Format::Xlsx => Workbook::Xlsx(Box::new(Xlsx::new(source)?)),
        Format::Ods => Workbook::Ods(Ods::new(source)?),
    };
    let mut sheets = Vec::new();
    for name in workbook.sheet_names() {
        budget.spend_members(1)?;
        let cells = workbook.cells(&name, budget)?;
        if !cells.is_empty() {
            sheets.push(Sheet { name, rows: rows_of(cells, budget)? });
        }
        if sheets.len() == most {
            break;
        }
    }
    Ok(sheets)
}

enum Workbook<'a> {
    Xlsx(Box<Xlsx<&'a mut dyn Source>>),
    Ods(Ods<&'a mut dyn Source>),
}

impl Workbook<'_> {
    fn sheet_names(&self) -> Vec<String> {
        let sheets = match self {
            Self::Xlsx(workbook) => workbook.sheets_metadata(),
            Self::Ods(workbook) => workbook.sheets_metadata(),
        };
        let with_cells = sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
        with_cells.map(|sheet| sheet.name.clone()).collect()
    }

    fn cells(&mut self, sheet: &str, budget: &mut Budget) -> Result<Vec<Cell>, Refusal> {
        let mut cells = Vec::new();
        let mut add = |row: usize, column: usize, text: String, budget: &mut Budget| {
            if !text.trim().is_empty() {
                budget.spend_cells(1)?;
                cells.push((row, column, text));
            }
            Ok::<_, Refusal>(())
        };
        match self {
            // Cell by cell, so that the range which a sheet claims costs nothing.
            Self::Xlsx(workbook) => {
                let mut reader = workbook.worksheet_cells_reader(sheet)?;
                while let Some((cell, style)) = reader.next_cell_with_style_id()? {
                    let format =
                        reader.styles().get(style).and_then(|it| it.number_format.as_ref());
                    let format = format.map_or("", |format| &format.format_code);
                    let text = cell::text_of(&cell.get_value().clone().into(), format);
                    // Many cells may share one long text, and many sheets one file of empty cells.
                    budget.spend_bytes(text.len().max(workbook_cost::BYTES_OF_A_CELL))?;
                    let (row, column) = cell.get_position();
                    add(row as usize, column as usize, text, budget)?;
                }
            }
            Self::Ods(workbook) => {
                let range = workbook.worksheet_range(sheet)?;
                budget
                    .spend_bytes(range.width() * range.height() * workbook_cost::BYTES_OF_A_CELL)?;
                let (top, left) = range.start().unwrap_or_default();
                for (row, column, value) in range.used_cells() {
                    let text = cell::text_of(value, "");
                    budget.spend_bytes(text.len())?;
                    add(top as usize + row, left as usize + column, text, budget)?;
                }
            }
        }
        Ok(cells)
    }
}

fn rows_of(cells: Vec<Cell>, budget: &mut Budget) -> Result<Vec<Vec<String>>, Refusal> {
    let (height, width) = cells.iter().fold((0, 0), |(height, width), (row, column, _)| {
        (row.saturating_add(1).max(height), column.saturating_add(1).max(width))
    });
    budget.spend_cells(height.saturating_mul(width).saturating_sub(cells.len()))?;
    let mut rows = vec![vec![String::new(); width]; height];
    for (row, column, text) in cells {
        rows[row][column] = text;
    }
    Ok(rows)
}

impl From<XlsxError> for Refusal {
    fn from(_: XlsxError) -> Self {
        Self::Damaged
    }
}

impl From<OdsError> for Refusal {
    fn from(error: OdsError) -> Self {
        if matches!(error, OdsError::Password) { Self::Locked } else { Self::Damaged }
    }
}
