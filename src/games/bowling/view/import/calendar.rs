use crate::browser::clock;
use crate::games::bowling::model::import::Calendar;
use crate::games::bowling::model::reading::Day;

/// That of the browser's time zone.
pub const CALENDAR: Calendar = Calendar {
    day_of: |time| {
        let (year, month, day) = clock::local_day(time);
        Day { year, month, day }
    },
    noon_of: |Day { year, month, day }| clock::local_noon(year, month, day),
};
