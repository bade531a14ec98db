use yew::prelude::*;

use super::{Value, button, csv, row, use_pager};
use crate::old::browser::files;
use crate::old::ui::app::{App, use_app};

/// What a table or a chart shows. Rows are made on demand, since a table draws only a page of them.
#[derive(Clone, PartialEq)]
pub struct Data {
    pub title: &'static str,
    pub columns: Vec<AttrValue>,
    pub rows: usize,
    /// Rows are added at the end as play goes on.
    pub grows: bool,
    pub row: Callback<usize, Vec<Value>>,
}

impl Data {
    pub fn new(
        title: &'static str,
        columns: &[&'static str],
        rows: usize,
        row: Callback<usize, Vec<Value>>,
    ) -> Self {
        Self {
            title,
            columns: columns.iter().map(|&column| column.into()).collect(),
            rows,
            row,
            grows: false,
        }
    }

    pub fn of_rows(title: &'static str, columns: &[&'static str], rows: Vec<Vec<Value>>) -> Self {
        Self::new(title, columns, rows.len(), Callback::from(move |index: usize| rows[index].clone()))
    }

    fn to_csv(&self) -> String {
        let cell = |value: Value| match value {
            Value::Text(text) => csv::as_text(text),
            other => other.plain().unwrap_or_default(),
        };
        let header = self.columns.iter().map(|column| Value::Text(column.to_string())).collect();
        let rows = [header].into_iter().chain((0..self.rows).map(|index| self.row.emit(index)));
        csv::write(&mut rows.map(|row: Vec<Value>| row.into_iter().map(cell).collect()))
    }
}

pub fn csv_button(app: &App, data: &Data) -> Html {
    let (label, data) = (app.text().download_csv(), data.clone());
    let download =
        button("csv", label).icon("download").class("plain").spoken(format!("{label}: {}", data.title));
    download.on(Callback::from(move |()| {
        files::download(&format!("{}.csv", data.title), "text/csv", &data.to_csv())
    }))
}

pub fn table(data: Data) -> Html {
    html!(<Table {data} />)
}

#[derive(Properties, PartialEq)]
struct Props {
    data: Data,
}

#[component]
fn Table(Props { data }: &Props) -> Html {
    let app = use_app();
    let (page, pager) = use_pager(data.rows, data.grows);
    html! {
        <div class="table">
            // Focusable, so that a keyboard can scroll a table that is wider than the screen.
            <div class="scroller" tabindex="0" role="group" aria-label={data.title}>
                <table>
                    <thead><tr>for column in &data.columns { <th scope="col">{ column.clone() }</th> }</tr></thead>
                    <tbody>
                        for index in page {
                            <tr>
                                for value in data.row.emit(index) {
                                    <td class={matches!(value, Value::Text(_)).then_some("words")}>{ value.read_out(&app.format) }</td>
                                }
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
            { row([pager, csv_button(&app, data)]) }
        </div>
    }
}
