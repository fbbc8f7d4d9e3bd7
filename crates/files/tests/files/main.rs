//! Files as people save them, and as nobody should.

mod limits;
mod lists;
mod members;
mod random;

use afterglow_files::{Content, Opened, Refusal, open, read_list};
use std::io::{Cursor, Write};
use zip::write::SimpleFileOptions;

fn list(bytes: impl AsRef<[u8]>) -> Result<Content, Refusal> {
    read_list(Cursor::new(bytes.as_ref()))
}

fn table<const WIDTH: usize>(rows: &[[&str; WIDTH]]) -> Result<Content, Refusal> {
    Ok(Content::Table(rows.iter().map(|row| row.map(str::to_owned).to_vec()).collect()))
}

/// Each member of a file named `in`, as `name: text` or `name: refusal`.
fn members(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let Opened::Members(members) = open("in", Cursor::new(bytes.as_ref())) else {
        return vec!["long JSON".to_owned()];
    };
    let line = |member: afterglow_files::Member| match member.text {
        Ok(text) => format!("{}: {}", member.name, text.trim()),
        Err(refusal) => format!("{}: {refusal:?}", member.name),
    };
    members.into_iter().map(line).collect()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A workbook with these sheets' XML. Its styles are: plain, a date, a percentage, a time, and a
/// date with its time.
fn xlsx(sheets: &[&str], shared_texts: &str) -> Vec<u8> {
    let formats = [0, 14, 9, 20, 22].map(|id| format!("<xf numFmtId='{id}'/>")).concat();
    xlsx_with_styles(sheets, shared_texts, &formats)
}

fn xlsx_with_styles(sheets: &[&str], shared_texts: &str, formats: &str) -> Vec<u8> {
    const TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let related = |id: &str, kind: &str| {
        format!("<Relationship Id='{id}' Type='{TYPES}/{kind}' Target='{id}'/>")
    };
    let (mut listed, mut relations, mut files) = (String::new(), String::new(), Vec::new());
    for (number, sheet) in (1..).zip(sheets) {
        let path = format!("worksheets/sheet{number}.xml");
        listed += &format!("<sheet name='Sheet {number}' sheetId='{number}' r:id='{path}'/>");
        relations += &related(&path, "worksheet");
        let claim = "<dimension ref='A1:XFD1048576'/>";
        let xml = format!("<worksheet>{claim}<sheetData>{sheet}</sheetData></worksheet>");
        files.push((format!("xl/{path}"), xml));
    }
    let workbook = related("xl/workbook.xml", "officeDocument");
    let parts = [
        ("_rels/.rels", format!("<Relationships>{workbook}</Relationships>")),
        ("xl/_rels/workbook.xml.rels", format!("<Relationships>{relations}</Relationships>")),
        (
            "xl/workbook.xml",
            format!("<workbook xmlns:r='{TYPES}'><sheets>{listed}</sheets></workbook>"),
        ),
        ("xl/sharedStrings.xml", format!("<sst>{shared_texts}</sst>")),
        ("xl/styles.xml", format!("<styleSheet><cellXfs>{formats}</cellXfs></styleSheet>")),
    ];
    files.extend(parts.map(|(name, xml)| (name.to_owned(), xml)));
    zip(&Vec::from_iter(files.iter().map(|(name, xml)| (name.as_str(), xml.as_bytes()))))
}

/// A workbook whose one sheet has these rows.
fn ods(rows: &str) -> Vec<u8> {
    let content =
        format!("<office:body><table:table table:name='A'>{rows}</table:table></office:body>");
    zip(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", b"<manifest:manifest/>"),
        ("content.xml", content.as_bytes()),
    ])
}

/// A row of an .ods, with `cell` standing so many times in each of so many rows.
fn ods_row(rows: usize, columns: usize, cell: &str) -> String {
    format!(
        "<table:table-row table:number-rows-repeated='{rows}'>\
         <table:table-cell table:number-columns-repeated='{columns}' {cell}</table:table-cell>\
         </table:table-row>"
    )
}

fn mail(parts: &[(&str, &str)]) -> String {
    let parts =
        parts.iter().map(|(headers, body)| format!("--part\r\n{headers}\r\n\r\n{body}\r\n"));
    let head = "MIME-Version: 1.0\r\nContent-Type: multipart/mixed; boundary=part";
    format!("From: a@example.org\r\n{head}\r\n\r\n{}--part--\r\n", String::from_iter(parts))
}
