use std::rc::Rc;

use yew::prelude::*;

use super::pager::PAGE_SIZE;
use crate::components::hooks::{Text, use_text};
use crate::components::{CsvButton, Pager, Value, use_printed_pages};

/// What a table, a chart or a CSV file holds.
#[derive(Clone, PartialEq)]
pub struct TableData {
    pub title: &'static str,
    pub columns: Vec<AttrValue>,
    pub rows: Rows,
}

#[derive(Clone, PartialEq)]
pub enum Rows {
    Listed(Rc<[Vec<Value>]>),
    /// For thousands of rows, of which a table draws only a page.
    OnDemand {
        count: usize,
        row: Callback<usize, Vec<Value>>,
    },
}

impl TableData {
    pub fn new(title: &'static str, columns: &[&'static str], rows: Rows) -> Self {
        Self { title, columns: columns.iter().map(|&column| column.into()).collect(), rows }
    }
}

impl FromIterator<Vec<Value>> for Rows {
    fn from_iter<I: IntoIterator<Item = Vec<Value>>>(rows: I) -> Self {
        Self::Listed(rows.into_iter().collect())
    }
}

impl Rows {
    pub fn on_demand(count: usize, row: impl Fn(usize) -> Vec<Value> + 'static) -> Self {
        Self::OnDemand { count, row: row.into() }
    }

    fn count(&self) -> usize {
        match self {
            Self::Listed(rows) => rows.len(),
            Self::OnDemand { count, .. } => *count,
        }
    }

    fn get(&self, index: usize) -> Vec<Value> {
        match self {
            Self::Listed(rows) => rows[index].clone(),
            Self::OnDemand { row, .. } => row.emit(index),
        }
    }

    pub(super) fn all(&self) -> impl Iterator<Item = Vec<Value>> {
        (0..self.count()).map(|index| self.get(index))
    }
}

/// Only words wrap. A list wraps between its items, and never inside one such as `9-10`.
fn cell(value: &Value, label: Option<AttrValue>, text: &Text) -> Html {
    match value {
        Value::Text(words) => html!(<td class="words" data-label={label}>{ words }</td>),
        Value::List(items) => html! {
            <td class="words" data-label={label}>
                for item in items {
                    <span class="item">{ item }</span>{ " " }
                }
            </td>
        },
        figure => html!(<td data-label={label}>{ figure.shown(text) }</td>),
    }
}

#[derive(Properties, PartialEq)]
pub struct DataTableProps {
    pub data: TableData,
    /// For a table that gains rows as play goes on.
    #[prop_or_default]
    pub follows_end: bool,
    #[prop_or(true)]
    pub offers_csv: bool,
    #[prop_or(PAGE_SIZE)]
    pub page_size: usize,
    /// On a phone, each row becomes an item of a list, with its figures labelled.
    #[prop_or_default]
    pub becomes_list: bool,
}

#[component]
pub fn DataTable(
    DataTableProps { data, follows_end, offers_csv, page_size, becomes_list }: &DataTableProps,
) -> Html {
    let text = use_text();
    // A table that gains rows as play goes on is still the same table. Any other is known by its first page.
    let subject = (!follows_end).then(|| data.rows.all().take(*page_size).collect::<Vec<_>>());
    let pages = use_printed_pages(*page_size, data.rows.count(), *follows_end, subject);
    html! {
        <div class={classes!("table", becomes_list.then_some("becomes-list"))}>
            // Focusable, so that a keyboard can scroll a table that is wider than the screen.
            <div class="scroller" tabindex="0" role="group" aria-label={data.title}>
                <table>
                    <thead>
                        <tr>
                            for column in &data.columns {
                                <th scope="col">{ column }</th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        for index in pages.items.clone() {
                            <tr key={index}>
                                for (value, column) in data.rows.get(index).iter().zip(&data.columns) {
                                    { cell(value, becomes_list.then(|| column.clone()), &text) }
                                }
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
            <div class="row">
                <Pager {pages} />
                if *offers_csv {
                    <CsvButton data={data.clone()} />
                }
            </div>
        </div>
    }
}
