use csv::{Terminator, WriterBuilder};
use yew::prelude::*;

use super::hooks::use_text;
use super::{Button, TableData, Value};
use crate::browser::files;

#[derive(Properties, PartialEq)]
pub struct CsvButtonProps {
    pub data: TableData,
}

#[component]
pub fn CsvButton(CsvButtonProps { data }: &CsvButtonProps) -> Html {
    let label = use_text().common.download_csv;
    let spoken = format!("{label}: {}", data.title);
    let data = data.clone();
    let on_press = move |()| files::download(&format!("{}.csv", data.title), "text/csv", &to_csv(&data));
    html!(<Button action="csv" class="plain" icon="download" {label} {spoken} {on_press} />)
}

/// It starts with a byte-order mark, without which Excel misreads accents.
fn to_csv(data: &TableData) -> String {
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    let header = data.columns.iter().map(|column| Value::Text(column.to_string())).collect();
    for row in [header].into_iter().chain(data.rows.all()) {
        writer.write_record(row.into_iter().map(cell)).expect("every row has a cell for each column");
    }
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

/// An apostrophe keeps a spreadsheet from running a user's text as a formula, or a game like `-8|X` as a sum.
fn cell(value: Value) -> String {
    let (is_text, plain) =
        (matches!(value, Value::Text(_) | Value::List(_)), value.plain().unwrap_or_default());
    if is_text && plain.starts_with(['=', '+', '-', '@', '\t', '\r']) { format!("'{plain}") } else { plain }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        let row = vec![Value::Text("Pérez, \"Ace\"".into()), Value::Unknown, Value::Text("-8|X".into())];
        let csv = to_csv(&TableData::new("", &["=1+1", "b", "c"], [row].into_iter().collect()));
        assert_eq!(csv, "\u{feff}'=1+1,b,c\r\n\"Pérez, \"\"Ace\"\"\",,'-8|X\r\n");
    }
}
