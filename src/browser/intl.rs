//! Numbers, dates, lists and the order of names, through `Intl`.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::collections::BTreeMap;

use chrono::{NaiveDate, NaiveTime};
use js_sys::{Array, Function, Intl, JSON, Object};
use wasm_bindgen::{JsCast, JsValue};

// Options for `Intl.NumberFormat`.
const WHOLE: &str = "{}";
const REAL: &str = r#"{"maximumSignificantDigits":3}"#;
const FINE: &str = r#"{"maximumSignificantDigits":6}"#;
const ROUGH: &str = r#"{"maximumSignificantDigits":2}"#;
const COMPACT: &str = r#"{"notation":"compact","maximumSignificantDigits":3}"#;
const PERCENT: &str = r#"{"style":"percent","maximumSignificantDigits":3}"#;
const FINE_PERCENT: &str = r#"{"style":"percent","maximumSignificantDigits":5}"#;

pub struct Formatter {
    locales: Array,
    /// Whether means and percentages have more than three significant digits.
    pub has_more_digits: bool,
    /// By their options. They are costly to make, so each is made on first use and kept.
    formats: RefCell<BTreeMap<&'static str, Function>>,
}

impl Formatter {
    pub fn new(locale: &str) -> Self {
        Self { locales: Array::of1(&locale.into()), has_more_digits: false, formats: RefCell::default() }
    }

    pub fn with_more_digits(self) -> Self {
        Self { has_more_digits: true, ..self }
    }

    /// Every digit, even past 2⁵³.
    pub fn whole(&self, number: u64) -> String {
        self.number(WHOLE, number.into())
    }

    /// Every digit, up to three decimals.
    pub fn decimal(&self, number: f64) -> String {
        self.number(WHOLE, number.into())
    }

    pub fn money(&self, amount: u64) -> String {
        format!("${}", self.whole(amount))
    }

    pub fn real(&self, number: f64) -> String {
        self.number(if self.has_more_digits { FINE } else { REAL }, number.into())
    }

    pub fn roughly(&self, number: f64) -> String {
        self.number(ROUGH, number.into())
    }

    /// For tight places: 12.5K.
    pub fn compact(&self, number: f64) -> String {
        // Spanish has 5 K but 10 k, which looks like a slip on chips side by side.
        self.number(COMPACT, number.into()).replace('k', "K")
    }

    pub fn percent(&self, share: f64) -> String {
        self.number(if self.has_more_digits { FINE_PERCENT } else { PERCENT }, share.into())
    }

    pub fn date(&self, date: NaiveDate) -> String {
        self.date_as(r#"{"dateStyle":"long","timeZone":"UTC"}"#, date)
    }

    /// For tight places: Mar 14, 2026.
    pub fn short_date(&self, date: NaiveDate) -> String {
        self.date_as(r#"{"day":"numeric","month":"short","year":"numeric","timeZone":"UTC"}"#, date)
    }

    pub fn day_and_month(&self, date: NaiveDate) -> String {
        self.date_as(r#"{"day":"numeric","month":"long","timeZone":"UTC"}"#, date)
    }

    /// "Ana, Luis, and Eva".
    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        let items: Array = items.into_iter().map(JsValue::from).collect();
        Intl::ListFormat::new(&self.locales, &Object::new()).format(&items).into()
    }

    /// Compares two names alphabetically, with 2 before 10.
    pub fn name_order(&self) -> impl Fn(&str, &str) -> Ordering + use<> {
        let compare = Intl::Collator::new(&self.locales, &parsed(r#"{"numeric":true}"#)).compare();
        move |a, b| {
            let order = compare.call2(&JsValue::NULL, &a.into(), &b.into());
            order.ok().and_then(|order| order.as_f64()?.partial_cmp(&0.0)).unwrap_or(Ordering::Equal)
        }
    }

    pub fn sort_by_name<T>(&self, items: &mut [T], name: impl Fn(&T) -> &str) {
        let compare = self.name_order();
        items.sort_by(|a, b| compare(name(a), name(b)));
    }

    fn date_as(&self, options: &'static str, date: NaiveDate) -> String {
        let make = |locales: &_, options: &_| Intl::DateTimeFormat::new(locales, options).format();
        let midnight = date.and_time(NaiveTime::MIN).and_utc().timestamp_millis();
        self.format(options, make, (midnight as f64).into())
    }

    fn number(&self, options: &'static str, number: JsValue) -> String {
        self.format(options, |locales, options| Intl::NumberFormat::new(locales, options).format(), number)
    }

    fn format(&self, options: &'static str, make: fn(&Array, &Object) -> Function, value: JsValue) -> String {
        let mut formats = self.formats.borrow_mut();
        let format = formats.entry(options).or_insert_with(|| make(&self.locales, &parsed(options)));
        format.call1(&JsValue::NULL, &value).ok().and_then(|text| text.as_string()).unwrap_or_default()
    }
}

fn parsed(options: &str) -> Object {
    JSON::parse(options).unwrap_or_default().unchecked_into()
}

/// A real number for programs, with all its digits, as JavaScript writes it: `1.02e-7`.
pub fn plain_real(number: f64) -> String {
    JSON::stringify(&number.into()).map(String::from).unwrap_or_default()
}

/// From January on.
pub fn month_names(locale: &str) -> [String; 12] {
    let formatter = Formatter::new(locale);
    std::array::from_fn(|month| {
        let first_day = NaiveDate::from_ymd_opt(2000, month as u32 + 1, 1).unwrap_or_default();
        formatter.date_as(r#"{"month":"long","timeZone":"UTC"}"#, first_day)
    })
}

/// Whether the browser's own locale writes 1,5. It is not named, since `navigator.language` may be a tag that `Intl`
/// refuses, such as `C`.
pub fn has_decimal_comma() -> bool {
    Formatter { locales: Array::new(), has_more_digits: false, formats: RefCell::default() }
        .real(1.5)
        .contains(',')
}
