use csv::{Terminator, WriterBuilder};
use yew::prelude::*;

use super::hooks::use_text;
use super::{Button, TableData, Value};
use crate::browser::{files, intl};
use crate::state::cell_text::guarded;

#[derive(Properties, PartialEq)]
pub struct CsvButtonProps {
    pub data: TableData,
}

#[component]
pub fn CsvButton(CsvButtonProps { data }: &CsvButtonProps) -> Html {
    let label = use_text().common.download_csv;
    let spoken = format!("{label}: {}", data.title);
    let data = data.clone();
    let on_press = move |()| {
        files::download(&format!("{}.csv", data.title), "text/csv", &to_csv(&data, intl::has_decimal_comma()))
    };
    html!(<Button action="csv" class="plain" icon="download" {label} {spoken} {on_press} />)
}

/// It starts with a byte-order mark, without which Excel misreads accents. Where the comma is the decimal
/// point, Excel expects semicolons between cells.
fn to_csv(data: &TableData, has_decimal_comma: bool) -> String {
    let mut writer = WriterBuilder::new()
        .delimiter(if has_decimal_comma { b';' } else { b',' })
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let header = data.columns.iter().map(|column| Value::Text(column.to_string())).collect();
    for row in [header].into_iter().chain(data.rows.all()) {
        let cells = row.iter().map(|value| cell(value, has_decimal_comma));
        writer.write_record(cells).expect("every row has a cell for each column");
    }
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

fn cell(value: &Value, has_decimal_comma: bool) -> String {
    let plain = value.plain().unwrap_or_default();
    match value {
        Value::Custom { plain, .. } => cell(plain, has_decimal_comma),
        Value::Text(_) | Value::List(_) => guarded(&plain),
        Value::Real(_) | Value::Share(_) if has_decimal_comma => plain.replace('.', ","),
        _ => plain,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text_between_either_separator() {
        let row = vec![Value::Text("Pérez, \"Ace\"".into()), Value::Unknown, Value::custom("", "00")];
        let data = TableData::new("", &["=1+1", "a;=1", "7-10"], [row].into_iter().collect());
        assert_eq!(to_csv(&data, false), "\u{feff}'=1+1,a;'=1,'7-10\r\n\"Pérez, \"\"Ace\"\"\",,'00\r\n");
        assert_eq!(to_csv(&data, true), "\u{feff}'=1+1;\"a;'=1\";'7-10\r\n\"Pérez, \"\"Ace\"\"\";;'00\r\n");
    }
}
