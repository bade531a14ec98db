/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// The local date of `time`, for programs: 2026-12-25.
pub fn plain_date(time: u64) -> String {
    let (year, month, day) = local_day(time);
    format!("{year}-{month:02}-{day:02}")
}

/// The year, month and day of `time`, where the user is. Months count from 1.
pub fn local_day(time: u64) -> (u16, u8, u8) {
    let date = js_sys::Date::new(&(time as f64).into());
    (date.get_full_year() as u16, date.get_month() as u8 + 1, date.get_date() as u8)
}

/// A time that stays on that day in most other time zones too.
pub fn local_noon(year: u16, month: u8, day: u8) -> u64 {
    js_sys::Date::new_with_year_month_day_hr(year.into(), i32::from(month) - 1, day.into(), 12).get_time()
        as u64
}
