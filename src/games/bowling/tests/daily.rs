//! The day's spares.

use std::collections::HashSet;

use chrono::NaiveDate;
use recreo::bowling::Leave;

use super::*;
use crate::games::bowling::lane::{LanePlay, SpareBowled, leaves_of};
use crate::state::format;
use crate::state::testing::assert_survives_saving;

fn date(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

impl Tab {
    fn days(&self) -> Rc<DailySpares> {
        self.0.get()
    }

    fn spare(&self, day: &str, is_made: bool) -> SpareBowled {
        let ball = self.days().round(date(day)).next_ball().unwrap();
        SpareBowled { date: date(day), ball, left: if is_made { Leave::default() } else { ball.standing } }
    }

    /// Each `/` is a spare that is made, and each `-` one that is missed.
    fn shoot(&self, day: &str, marks: &str) -> &Self {
        marks.chars().for_each(|mark| self.0.dispatch::<DailySpares>(self.spare(day, mark == '/')).unwrap());
        self
    }

    fn marks(&self, day: &str) -> String {
        self.days().round(date(day)).results().map(|is_made| if is_made { '/' } else { '-' }).collect()
    }
}

/// They were recorded from this code. A shared link must give them for ever.
#[test]
fn a_date_keeps_its_leaves() {
    let leaves: Vec<_> = leaves_of(date("2026-03-14")).iter().map(Leave::to_string).collect();
    assert_eq!(leaves.join(" "), "8 9 6 4 1-2 2-5 3-9 1-2-4 3-5-6-9 5-6");
}

#[test]
fn every_date_has_ten_different_leaves_from_single_pins_to_one_split() {
    let mut seen = HashSet::new();
    for day in date("2026-01-01").iter_days().take(1000).chain([NaiveDate::MIN, NaiveDate::MAX]) {
        let leaves = leaves_of(day);
        let bits: Vec<_> = leaves.iter().map(|leave| leave.bits()).collect();
        assert_eq!(bits.iter().collect::<HashSet<_>>().len(), 10);
        assert!(leaves[..4].iter().all(|leave| leave.count() == 1));
        assert_eq!(leaves.iter().position(|leave| leave.is_split()), Some(9), "{day}");
        assert!(seen.insert(bits), "{day}");
    }
}

#[test]
fn the_first_try_counts_across_a_reload_and_enters_no_history() {
    let storage = MemoryStorage::default();
    let (one, other) = (Tab::on(&storage), Tab::on(&storage));
    let late = other.spare("2026-03-14", true);
    one.shoot("2026-03-14", "-//");
    assert_eq!(other.0.dispatch::<DailySpares>(late), Err(Refusal::Outdated));
    let round = Tab::on(&storage).shoot("2026-03-14", "///---/").days().round(date("2026-03-14"));
    assert_eq!((round.made(), round.is_finished(), round.next_ball()), (6, true, None));
    assert_eq!(one.0.dispatch::<DailySpares>(late), Err(Refusal::Outdated));
    assert!(one.history().is_empty());
    assert_survives_saving(&*one.days());
}

#[test]
fn a_run_is_of_dates_in_a_row_in_whatever_order_the_clock_gave_them() {
    let tab = after([]);
    for day in ["2028-03-01", "2028-02-26", "1970-01-01", "2028-02-28", "+12345-06-07", "2028-02-29"] {
        tab.shoot(day, "/");
    }
    let runs =
        ["2028-03-01", "2028-02-28", "2028-02-27", "1970-01-01"].map(|day| tab.days().run_to(date(day)));
    assert_eq!(runs, [3, 1, 0, 1]);
    assert_survives_saving(&*tab.days());
}

#[test]
fn a_backup_adds_dates_and_balls_and_changes_no_first_try() {
    let (tab, other) = (after([]), after([]));
    tab.shoot("2026-03-14", "-/").shoot("2026-03-15", "/").shoot("2026-03-17", "//");
    other
        .shoot("2026-03-14", "///")
        .shoot("2026-03-15", "/-")
        .shoot("2026-03-16", "-")
        .shoot("2026-03-17", "/");
    tab.restore(&other.backup());
    assert_eq!(
        ["14", "15", "16", "17"].map(|day| tab.marks(&format!("2026-03-{day}"))),
        ["-/", "/-", "-", "//"]
    );
}

#[test]
fn an_impossible_save_is_damage() {
    let read =
        |data: &str| format::decode::<DailySpares>(&format!(r#"{{"version":1,"data":{data}}}"#)).is_ok();
    assert!(read(r#"{"2026-03-14":[0,0]}"#));
    for data in
        [r#"{"2026-02-30":[0]}"#, r#"{"2026-03-14":[1023]}"#, r#"{"2026-03-14":[0,0,0,0,0,0,0,0,0,0,0]}"#]
    {
        assert!(!read(data), "{data}");
    }
}
