//! Numbers, money and dates as people read them, through `Intl`.

use std::cell::OnceCell;

use js_sys::{Array, Date, Function, Intl, JSON};
use wasm_bindgen::{JsCast, JsValue};

use crate::old::lang::Lang;

#[derive(Clone, Copy)]
enum Style {
    Whole,
    Real,
    Fine,
    Compact,
    Percent,
    FinePercent,
    TinyPercent,
    NearlyCertain,
    Date,
}

impl Style {
    fn options(self) -> &'static str {
        match self {
            Self::Whole => "{}",
            Self::Real => r#"{"maximumFractionDigits":2}"#,
            Self::Fine => r#"{"maximumSignificantDigits":6}"#,
            Self::FinePercent => r#"{"style":"percent","maximumSignificantDigits":4}"#,
            Self::Compact => r#"{"notation":"compact","maximumSignificantDigits":3}"#,
            Self::Percent => r#"{"style":"percent","maximumSignificantDigits":3}"#,
            Self::TinyPercent => {
                r#"{"style":"percent","maximumSignificantDigits":3,"notation":"scientific"}"#
            }
            Self::NearlyCertain => {
                r#"{"style":"percent","maximumSignificantDigits":8,"roundingMode":"floor"}"#
            }
            Self::Date => r#"{"dateStyle":"long"}"#,
        }
    }
}

/// Formatters are costly to make, so each is made on first use and kept.
pub struct Format {
    lang: Lang,
    formatters: [OnceCell<Function>; Style::Date as usize + 1],
}

impl Format {
    pub fn new(lang: Lang) -> Self {
        Self { lang, formatters: Default::default() }
    }

    /// Every digit, even past 2⁵³.
    pub fn whole(&self, number: u64) -> String {
        self.apply(Style::Whole, number.into())
    }

    pub fn money(&self, amount: u64) -> String {
        format!("${}", self.whole(amount))
    }

    pub fn real(&self, number: f64) -> String {
        self.apply(Style::Real, number.into())
    }

    pub fn fine(&self, number: f64) -> String {
        self.apply(Style::Fine, number.into())
    }

    /// For tight places: 12.5K.
    pub fn compact(&self, number: f64) -> String {
        // Spanish has 5 K but 10 k, which looks like a slip on chips side by side.
        self.apply(Style::Compact, number.into()).replace('k', "K")
    }

    pub fn percent(&self, share: f64) -> String {
        self.share(Style::Percent, share)
    }

    pub fn fine_percent(&self, share: f64) -> String {
        self.share(Style::FinePercent, share)
    }

    /// Never rounds a chance up to certainty, nor down to nothing.
    fn share(&self, usual: Style, share: f64) -> String {
        let style = match share {
            _ if share > 0.0 && share < 1e-8 => Style::TinyPercent,
            _ if share > 0.999 && share < 1.0 - 1e-12 => Style::NearlyCertain,
            _ => usual,
        };
        self.apply(style, share.into())
    }

    pub fn date(&self, time: u64) -> String {
        self.apply(Style::Date, (time as f64).into())
    }

    fn apply(&self, style: Style, value: JsValue) -> String {
        let formatter = self.formatters[style as usize].get_or_init(|| {
            let locales = Array::of1(&self.lang.locale().into());
            let options = JSON::parse(style.options()).unwrap_or_default().unchecked_into();
            match style {
                Style::Date => Intl::DateTimeFormat::new(&locales, &options).format(),
                _ => Intl::NumberFormat::new(&locales, &options).format(),
            }
        });
        formatter.call1(&JsValue::NULL, &value).ok().and_then(|text| text.as_string()).unwrap_or_default()
    }
}

/// A real number for programs, with all its digits.
pub fn plain_real(number: f64) -> String {
    JSON::stringify(&number.into()).map(String::from).unwrap_or_default()
}

/// The local date for programs: 2026-12-25.
pub fn plain_date(time: u64) -> String {
    let date = Date::new(&(time as f64).into());
    format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}
