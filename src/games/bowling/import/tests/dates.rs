use super::*;

fn column_of(dates: &[&str]) -> Preview {
    preview(&format!("Date;Score\n{};150", dates.join(";150\n")))
}

fn days(preview: &Preview) -> Vec<String> {
    preview.listing.games.iter().map(|game| game.day.map_or("?".into(), |day| day.to_string())).collect()
}

#[test]
fn a_date_that_is_one_day_only_is_not_asked_about() {
    for date in [
        "2026-09-14",
        "2026/9/14 19:30",
        "2026-09-14T23:30:00-03:00",
        "20260914",
        "46279",
        "46279,8125",
        "46.279",
        "4.6279E+04",
        "14.09.2026",
        "9/14/2026 7:30 PM",
        "14 de setiembre de 2026",
        "lunes, 14 de Septiembre del 2026",
        "Mon Sep 14 19:30:00 2026",
        "Sept. 14th, 2026",
        "14-SEP-26",
    ] {
        let read = column_of(&[date]);
        assert_eq!((days(&read), read.open_questions()), (vec!["2026-09-14".into()], 0), "{date}");
    }
}

#[test]
fn the_order_is_asked_only_if_the_column_leaves_it_open() {
    assert_eq!(days(&column_of(&["04/09/2025", "18/09/2025"])), ["2025-09-04", "2025-09-18"]);
    assert_eq!(days(&column_of(&["09/04/2025", "09/18/2025", "31/02/2025"])), ["2025-09-04", "2025-09-18"]);
    assert_eq!(column_of(&["04/04/2025", "2025-09-04"]).open_questions(), 0);

    let either = column_of(&["04/04/2025", "04/09/2025"]);
    assert_eq!((days(&either), either.open_questions()), (vec!["2025-04-04".into(), "?".into()], 1));
    let [DateQuestion::Order { example, answers }] = &either.calendar.questions[..] else {
        panic!("not asked")
    };
    assert_eq!((&*example.text, answers.len()), ("04/09/2025", 2));
    assert_eq!(days(&answered(&either, Answer::Order(DateOrder::MonthDayYear)))[1], "2025-04-09");

    let short = column_of(&["03/04/05"]);
    let in_order = DateOrder::ALL.map(|order| days(&answered(&short, Answer::Order(order))).remove(0));
    assert_eq!(in_order, ["2005-04-03", "2005-03-04", "2003-04-05"]);
}

#[test]
fn a_date_that_the_chosen_order_cannot_read_is_listed() {
    let mixed = column_of(&[
        "18/09/2025",
        "09/18/2025",
        "1965-01-01",
        "2026-01-01",
        "2026-01-02",
        "2026-01-03",
        "soon",
    ]);
    assert_eq!(mixed.open_questions(), 1);
    let unread = answered(&mixed, Answer::Order(DateOrder::DayMonthYear)).listing.unread.clone();
    let faults: Vec<_> = unread.into_iter().map(|line| line.fault).collect();
    assert_eq!(faults, ["09/18/2025", "1965-01-01", "soon"].map(|date| Fault::BadDate(date.into())));
}

#[test]
fn dates_with_no_year_may_run_over_the_new_year() {
    let winter = column_of(&["Nov 20 19:30", "18/12", "8 de enero"]);
    assert_eq!(
        winter.calendar.questions,
        [DateQuestion::Year { example: "Nov 20".into(), first_month: Some(11) }]
    );
    let in_season =
        |first_month| days(&answered(&winter, Answer::Season(Season { first_year: 2025, first_month })));
    assert_eq!(in_season(11), ["2025-11-20", "2025-12-18", "2026-01-08"]);
    assert_eq!(in_season(1)[2], "2025-01-08");
}

#[test]
fn a_date_holds_for_the_games_under_it_and_others_take_the_one_shown() {
    let lines = preview("Ana: 150\n2026-01-08\nAna: 150\nBo: 160");
    assert_eq!(days(&lines), ["2026-03-14", "2026-01-08", "2026-01-08"]);
    assert_eq!(days(&answered(&lines, Answer::Day("2025-12-24".into())))[..2], ["2025-12-24", "2026-01-08"]);
    assert!(answered(&lines, Answer::Day(String::new())).field_error().is_some());

    let table = "Liga, 2026-01-01\nDate,Name,Score\n,Ana,150\n2026-01-08,Ana,\n,Bo,160\n15 Jan 2026\n,Bo,170";
    assert_eq!(days(&preview(table)), ["2026-01-01", "2026-01-08", "2026-01-15"]);
    for title in ["# Exported: 2026-01-01", "From 2025-09-04 to 2026-01-01"] {
        assert_eq!(days(&preview(&format!("{title}\nName,Score\nAna,150"))), ["2026-03-14"]);
    }
    let merged = ",2026-01-01,,2026-01-08,\nName,G1,G2,G1,G2\nAna,150,160,170,180";
    assert_eq!(days(&preview(merged)), ["2026-01-01", "2026-01-01", "2026-01-08", "2026-01-08"]);
}
