use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

const SEASON: &[u8] = include_bytes!("../../../tests/fixtures/season.xlsx");

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// The season's workbook, with other rows in its sheet.
fn xlsx(rows: &str) -> Vec<u8> {
    let mut season = zip::ZipArchive::new(Cursor::new(SEASON)).unwrap();
    let mut part = |name| (name, std::io::read_to_string(season.by_name(name).unwrap()).unwrap());
    let parts = ["_rels/.rels", "xl/workbook.xml", "xl/_rels/workbook.xml.rels"].map(&mut part);
    let sheet = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
    let mut files: Vec<_> = parts.iter().map(|(name, text)| (*name, text.as_str())).collect();
    files.push(("xl/worksheets/sheet1.xml", &sheet));
    zipped(&files)
}

fn ods(manifest: &str, tables: &str) -> Vec<u8> {
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", &format!("<manifest:manifest>{manifest}</manifest:manifest>")),
        ("content.xml", &format!("<office:document-content>{tables}</office:document-content>")),
    ])
}

fn first_text(bytes: &[u8]) -> Result<String, FileRefusal> {
    open(bytes)?.remove(0).text
}

#[test]
fn a_long_file_is_read_whole_wherever_its_accents_are_and_wherever_the_sample_ends() {
    for padding in 0..9 {
        let text = format!("{}ñ{}{}", "1\n".repeat(9_000), " ".repeat(padding), "ganó ñ\n".repeat(2_000));
        let latin1: Vec<_> = text.chars().map(|c| c as u8).collect();
        assert_eq!([first_text(text.as_bytes()), first_text(&latin1)], [Ok(text.clone()), Ok(text)]);
    }
}

#[test]
fn a_workbook_gives_a_line_for_each_row_and_its_own_dates() {
    let expected = "Thursday league\n\t\nDate\tBowler\tGame 1\tGame 2\n2026-03-14\tLucía\t148\t171\n\
                    \tTomás\t96\t132\n2026-03-21\tLucía\t203\n\tTomás\t118\t125\n";
    assert_eq!(open(SEASON), Ok(vec![Sheet { name: "Season".into(), text: Ok(expected.into()) }]));
}

#[test]
fn an_ods_file_gives_its_filled_sheets() {
    let row = r#"<table:table-row><table:table-cell/>
        <table:table-cell office:value-type="string"><text:p>"Ace"</text:p><text:p>Ríos</text:p></table:table-cell>
        <table:table-cell office:value-type="date" office:date-value="2026-03-14"/>
        <table:table-cell office:value-type="float" office:value="152"/></table:table-row>"#;
    let row = row.replace("\n        ", "");
    let tables = format!(
        r#"<table:table table:name="Blank"></table:table><table:table table:name="Liga">{row}</table:table>"#
    );
    let text = Ok("\t\"\"\"Ace\"\" Ríos\"\t2026-03-14\t152\n".into());
    assert_eq!(open(&ods("", &tables)), Ok(vec![Sheet { name: "Liga".into(), text }]));
}

#[test]
fn a_text_is_the_same_in_each_encoding() {
    for text in ["Fecha;Jugador\nJosé;115", "Zoë Müller,152", "Iñigo 150", "Año,Lucía,Tomás,Raúl"] {
        let marked = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        let encodings: [Vec<u8>; 5] = [
            text.into(),
            format!("\u{feff}{text}").into(),
            marked().flat_map(u16::to_le_bytes).collect(),
            marked().flat_map(u16::to_be_bytes).collect(),
            // These letters have the same numbers in Windows-1252.
            text.chars().map(|letter| letter as u8).collect(),
        ];
        assert_eq!(encodings.map(|bytes| first_text(&bytes)), [(); 5].map(|()| Ok(text.to_owned())));
    }
}

#[test]
fn each_kind_of_bad_file_is_refused_as_such() {
    let encrypted = "<manifest:file-entry><manifest:encryption-data/></manifest:file-entry>";
    let far = r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#;
    for (bytes, refusal) in [
        (SEASON[..SEASON.len() / 2].into(), FileRefusal::Damaged),
        (xlsx("<row><c><v>1</c>"), FileRefusal::Damaged),
        (ods(encrypted, ""), FileRefusal::Locked),
        (zipped(&[("word/document.xml", "")]), FileRefusal::OtherKind),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".into(), FileRefusal::OtherKind),
        (b"%PDF-1.7".into(), FileRefusal::OtherKind),
        (COMPOUND_FILE.into(), FileRefusal::OtherKind),
        (b" \n".into(), FileRefusal::Empty),
        (xlsx(r#"<row r="1048576"><c r="XFD1048576"/></row>"#), FileRefusal::Empty),
        (xlsx(far), FileRefusal::FarCell("XFD1048576".into())),
        (xlsx(&r#"<row><c/><c t="str"><v>12345678</v></c></row>"#.repeat(100_001)), FileRefusal::TooLong),
        (vec![b'7'; 1_000_001], FileRefusal::TooLong),
        (xlsx(&" ".repeat(50_000_000)), FileRefusal::TooLarge),
    ] {
        assert_eq!(first_text(&bytes), Err(refusal));
    }
}
