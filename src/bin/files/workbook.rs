//! The sheets of an `.xlsx` or `.ods` file.

use std::io::Cursor;

use calamine::{Ods, OdsError, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use recreo::workers::files::{FileRefusal, MAX_UNPACKED_BYTES, Opened, Sheet};
use zip::ZipArchive;

use crate::sheet_text::SheetText;

type Bytes<'a> = Cursor<&'a [u8]>;

pub fn is_locked(bytes: &[u8]) -> bool {
    matches!(Xlsx::new(Cursor::new(bytes)), Err(XlsxError::Password))
}

pub fn sheets(bytes: &[u8]) -> Opened {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).or(Err(FileRefusal::Damaged))?;
    // An entry that unpacks to more than it states is an error when it is read.
    let sizes = (0..archive.len()).filter_map(|index| Some(archive.by_index_raw(index).ok()?.size()));
    if sizes.fold(0, u64::saturating_add) > MAX_UNPACKED_BYTES {
        return Err(FileRefusal::TooLarge);
    }
    match ["xl/workbook.xml", "content.xml"].map(|name| archive.index_for_name(name).is_some()) {
        [true, _] => xlsx_sheets(Cursor::new(bytes)),
        [_, true] => ods_sheets(Cursor::new(bytes)),
        _ => Err(FileRefusal::OtherKind),
    }
}

/// It goes cell by cell, since a whole sheet with one cell in a far corner would take gigabytes.
fn xlsx_sheets(bytes: Bytes) -> Opened {
    let workbook = Xlsx::new(bytes).or(Err(FileRefusal::Damaged))?;
    Ok(each_sheet(workbook, |workbook, name, text| {
        let mut cells = workbook.worksheet_cells_reader(name).or(Err(FileRefusal::Damaged))?;
        while let Some(cell) = cells.next_cell().or(Err(FileRefusal::Damaged))? {
            let (row, column) = cell.get_position();
            text.put(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
        Ok(())
    }))
}

fn ods_sheets(bytes: Bytes) -> Opened {
    let workbook = Ods::new(bytes).map_err(|error| match error {
        OdsError::Password => FileRefusal::Locked,
        OdsError::InvalidMime(_) => FileRefusal::OtherKind,
        OdsError::CellLimitExceeded { .. } => FileRefusal::TooLarge,
        _ => FileRefusal::Damaged,
    })?;
    Ok(each_sheet(workbook, |workbook, name, text| {
        let cells = workbook.worksheet_range(name).or(Err(FileRefusal::Damaged))?;
        let (top, left) = cells.start().unwrap_or_default();
        cells
            .used_cells()
            .try_for_each(|(row, column, value)| text.put(top as usize + row, left as usize + column, value))
    }))
}

/// Hidden sheets and charts are left out.
fn each_sheet<'a, Workbook: Reader<Bytes<'a>>>(
    mut workbook: Workbook,
    fill: impl Fn(&mut Workbook, &str, &mut SheetText) -> Result<(), FileRefusal>,
) -> Vec<Sheet> {
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| (sheet.typ, sheet.visible) == (SheetType::WorkSheet, SheetVisible::Visible));
    let read = |name: String| {
        let mut text = SheetText::default();
        Sheet { text: fill(&mut workbook, &name, &mut text).and_then(|()| text.finish()), name }
    };
    sheets.into_iter().map(|sheet| sheet.name).map(read).collect()
}
