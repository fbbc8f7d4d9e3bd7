//! CSV as spreadsheets read it.

/// Without it, Excel reads UTF-8 as a legacy code page and spoils accents.
pub(crate) const BOM: &[u8] = "\u{feff}".as_bytes();
const IN_MEMORY: &str = "writing to memory can't fail";

/// Appends rows to `bytes`.
pub(crate) fn write_rows<'a>(bytes: &mut Vec<u8>, rows: impl IntoIterator<Item = Vec<&'a str>>) {
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(bytes);
    for row in rows {
        writer.write_record(row).expect(IN_MEMORY);
    }
    writer.flush().expect(IN_MEMORY);
}

/// Puts an apostrophe wherever a spreadsheet could start a formula: at the start of the name, and
/// after a semicolon, at which spreadsheets in much of Europe split a row.
pub(crate) fn without_formulas(name: &str) -> String {
    let starts_formula = |part: &str| {
        let part = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        part.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    let parts = name
        .split(';')
        .map(|part| if starts_formula(part) { format!("'{part}") } else { part.to_owned() });
    parts.collect::<Vec<_>>().join(";")
}
