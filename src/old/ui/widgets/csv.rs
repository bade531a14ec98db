use csv_core::{Terminator, WriterBuilder};

/// Keeps a spreadsheet from running a user's text as a formula, or a game such as `-8|X` as a sum.
pub fn as_text(cell: String) -> String {
    if cell.starts_with(['=', '+', '-', '@', '\t', '\r']) { format!("'{cell}") } else { cell }
}

/// Starts with a byte-order mark, without which Excel misreads accents.
pub fn write(rows: &mut dyn Iterator<Item = Vec<String>>) -> String {
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).build();
    let mut bytes = Vec::from("\u{feff}");
    for row in rows {
        for (index, cell) in row.iter().enumerate() {
            // Room for every byte to be a doubled quote, and for what encloses and ends the cell.
            let mut buffer = vec![0; cell.len() * 2 + 8];
            let (.., body) = writer.field(cell.as_bytes(), &mut buffer);
            let rest = &mut buffer[body..];
            let (_, end) =
                if index + 1 < row.len() { writer.delimiter(rest) } else { writer.terminator(rest) };
            bytes.extend_from_slice(&buffer[..body + end]);
        }
    }
    String::from_utf8(bytes).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        let row = ["=1+1", "Pérez, \"Ace\"", "", "-8|X"].map(|cell| as_text(cell.into()));
        let csv = write(&mut [row.to_vec(), vec!["\"".into()]].into_iter());
        assert_eq!(csv, "\u{feff}'=1+1,\"Pérez, \"\"Ace\"\"\",,'-8|X\r\n\"\"\"\"\r\n");
    }
}
