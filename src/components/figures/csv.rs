use csv::{Terminator, WriterBuilder};
use yew::prelude::*;

use crate::browser::{files, intl};
use crate::components::hooks::{use_store, use_text};
use crate::components::{Button, Choice, Select, TableData, Value};
use crate::state::cell_text::guarded;
use crate::state::settings::CsvSeparator::{self, Comma, Semicolon};
use crate::state::settings::{Action, Settings};

#[derive(Properties, PartialEq)]
pub struct CsvButtonProps {
    pub data: TableData,
}

/// A browser's language only hints at the separator that its user's spreadsheet expects, so that can be changed.
#[component]
pub fn CsvButton(CsvButtonProps { data }: &CsvButtonProps) -> Html {
    let (text, settings) = (&use_text().language.common, use_store::<Settings>());
    let likely = use_memo((), |()| if intl::has_decimal_comma() { Semicolon } else { Comma });
    let separator = settings.state.csv_separator.unwrap_or(*likely);
    let spoken = format!("{}: {}", text.download_csv, data.title);
    let data = data.clone();
    let on_press =
        move |()| files::download(&format!("{}.csv", data.title), "text/csv", &to_csv(&data, separator));
    html! {
        <div class="csv">
            <Button
                action="csv"
                class="plain"
                icon="download"
                label={text.download_csv}
                {spoken}
                {on_press}
            />
            <Select<CsvSeparator>
                name="csv-separator"
                label={text.csv_separator}
                choices={vec![Choice::new(Comma, text.csv_commas), Choice::new(Semicolon, text.csv_semicolons)]}
                chosen={separator}
                on_choose={settings.send.reform(Action::ChooseCsvSeparator)}
                hides_label=true
            />
        </div>
    }
}

/// It starts with a byte-order mark, without which Excel misreads accents. Where the comma is the decimal
/// point, Excel expects semicolons between cells.
fn to_csv(data: &TableData, separator: CsvSeparator) -> String {
    let has_decimal_comma = separator == Semicolon;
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
        Value::Real(_) | Value::Share(_) | Value::Observed { .. } if has_decimal_comma => {
            plain.replace('.', ",")
        }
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
        assert_eq!(to_csv(&data, Comma), "\u{feff}'=1+1,a;'=1,'7-10\r\n\"Pérez, \"\"Ace\"\"\",,'00\r\n");
        assert_eq!(
            to_csv(&data, Semicolon),
            "\u{feff}'=1+1;\"a;'=1\";'7-10\r\n\"Pérez, \"\"Ace\"\"\";;'00\r\n"
        );
    }
}
