use chrono::NaiveDate;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn today() -> NaiveDate {
    local_date(now())
}

/// The date of `time`, where the user is.
pub fn local_date(time: u64) -> NaiveDate {
    let date = js_sys::Date::new(&(time as f64).into());
    NaiveDate::from_ymd_opt(date.get_full_year() as i32, date.get_month() + 1, date.get_date())
        .unwrap_or_default()
}
