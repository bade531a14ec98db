//! A figure has two forms: one for people, in their language, and a plain one for programs.

use yew::prelude::*;

use crate::old::browser::format::{Format, plain_date, plain_real};
use crate::old::ui::app::App;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    /// Words for people, and a code for programs.
    Coded(String, String),
    Whole(u64),
    Money(u64),
    Real(f64),
    Share(f64),
    Date(u64),
    Unknown,
}

impl Value {
    pub fn whole(number: impl Into<u64>) -> Self {
        Self::Whole(number.into())
    }

    pub fn count(count: usize) -> Self {
        Self::Whole(count as u64)
    }

    pub fn share_of(part: u64, whole: u64) -> Self {
        if whole == 0 { Self::Unknown } else { Self::Share(part as f64 / whole as f64) }
    }

    pub fn read_out(&self, format: &Format) -> String {
        match self {
            Self::Text(text) | Self::Coded(text, _) => text.clone(),
            Self::Whole(number) => format.whole(*number),
            Self::Money(amount) => format.money(*amount),
            Self::Real(number) => format.real(*number),
            Self::Share(share) => format.percent(*share),
            Self::Date(time) => format.date(*time),
            Self::Unknown => "–".into(),
        }
    }

    pub fn plain(&self) -> Option<String> {
        Some(match self {
            Self::Text(text) | Self::Coded(_, text) => text.clone(),
            Self::Whole(number) | Self::Money(number) => number.to_string(),
            Self::Real(number) | Self::Share(number) => plain_real(*number),
            Self::Date(time) => plain_date(*time),
            Self::Unknown => return None,
        })
    }

    /// Its size on a chart.
    pub fn magnitude(&self) -> Option<f64> {
        match *self {
            Self::Whole(number) | Self::Money(number) => Some(number as f64),
            Self::Real(number) | Self::Share(number) => Some(number),
            _ => None,
        }
    }
}

/// `value` as the page's field called `name`.
pub fn shown(app: &App, name: &'static str, value: &Value) -> Html {
    html!(<span data-field={name} data-value={value.plain()}>{ value.read_out(&app.format) }</span>)
}

/// A labelled figure with a remark, which may be empty. It belongs in [`figures`].
pub fn figure(
    app: &App,
    name: &'static str,
    label: impl Into<AttrValue>,
    value: Value,
    remark: &str,
) -> Html {
    fn build(label: AttrValue, value: Html, remark: &str) -> Html {
        html! {
            <div>
                <dt>{ label }</dt>
                <dd>{ value }</dd>
                if !remark.is_empty() { <dd class="about">{ remark.to_owned() }</dd> }
            </div>
        }
    }
    build(label.into(), shown(app, name, &value), remark)
}

pub fn figures(class: &'static str, all: impl Into<Vec<Html>>) -> Html {
    super::wrap("dl", class, all)
}
