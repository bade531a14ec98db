/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// The local date of `time`, for programs: 2026-12-25.
pub fn plain_date(time: u64) -> String {
    let date = js_sys::Date::new(&(time as f64).into());
    format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}
