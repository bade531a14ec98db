mod dates;
mod lines;
mod shapes;
mod shuffled;
mod tables;

use std::sync::LazyLock;

use recreo::bowling::{Cause, Format, NaiveDate};
use serde_json::Value;

use super::*;
use crate::games::bowling::card::Refusal;
use crate::games::bowling::reader::*;
use crate::text::LANGUAGES;

/// It scores 135.
const MARKS: &str = "4/|X|8/|1/|X|61|34|-7|24|6/||X";
const PINS: &str = "4, 6, 10, 8, 2, 1, 9, 10, 6, 1, 3, 4, 0, 7, 2, 4, 6, 4, 10";

/// As `Intl` gives them.
fn month_names(locale: &str) -> [String; 12] {
    let spanish = "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre";
    let names = match locale {
        "es-PE" => spanish.replace("sept", "Set"),
        "es-CL" => spanish.into(),
        _ => "January February March April May June July August September October November December".into(),
    };
    names.split(' ').map(String::from).collect::<Vec<_>>().try_into().unwrap()
}

pub fn vocabulary() -> &'static Vocabulary {
    static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
        Vocabulary::new(LANGUAGES.iter().map(|language| language.reader_words(month_names)))
    });
    &VOCABULARY
}

/// What the import page makes of `text` on 2026-03-14.
pub fn try_preview(text: &str, imports: &Imports) -> Result<Preview, Refusal> {
    Preview::read(text, Answers::none(NaiveDate::from_ymd_opt(2026, 3, 14).unwrap()), imports, vocabulary())
}

pub fn preview(text: &str) -> Preview {
    try_preview(text, &Imports::default()).unwrap()
}

fn answered(preview: &Preview, answer: Answer) -> Preview {
    preview.answered(answer, vocabulary()).unwrap()
}

fn fixture(file: &str) -> Value {
    let path = format!("{}/tests/fixtures/{file}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

fn cases(file: &str, key: &str) -> Vec<Value> {
    Some(fixture(file)[key].as_array().unwrap().clone()).filter(|cases| !cases.is_empty()).unwrap()
}

/// As the card reads it, but for columns in question, which are skipped.
fn read(text: &str) -> Vec<Row> {
    let source = Source::read(text, Format::Standard, vocabulary()).unwrap();
    let roles = source.table().map(|table| table.roles(&[])).unwrap_or_default();
    let mut rows = source.rows(&roles, NumbersAre::Frames, None, vocabulary()).unwrap();
    rows.retain(|row| row.content != Err(Fault::PassedOver(PassedOver::Title)));
    rows
}

fn on_card(case: &Value) -> Vec<Row> {
    read(case["text"].as_str().unwrap())
}

/// Each row in short: `Ana 135`, `Ana 147 final`, `Ana 135 not 140`, or the fault and its line.
fn summary(text: &str) -> Vec<String> {
    let short = |row: Row| match row.content {
        Ok(Found { name, play: Play::Absent(absence), .. }) => {
            format!("{} {absence:?}", name.as_str())
        }
        Ok(found) => {
            let kind = if found.play.game().is_none() { " final" } else { "" };
            let wrong = found.wrong_total().map(|total| format!(" not {}", total.text)).unwrap_or_default();
            format!("{} {}{kind}{wrong}", found.name.as_str(), found.play.score()).trim().to_owned()
        }
        Err(Fault::Slip(error)) => format!("{}: {:?} at {}", row.number, error.cause, &row.text[error.place]),
        Err(Fault::PassedOver(reason)) => format!("{}: {reason:?}", row.number),
        Err(fault) => format!("{}: {fault:?}", row.number),
    };
    read(text).into_iter().map(short).collect()
}

/// In `text`, `$M` and `$P` are the marks and the pins of the game of 135. No column may be in question.
#[track_caller]
fn assert_reads(cases: &[(&str, &[&str])]) {
    let is_misread = |(text, expected): &(&str, &[&str])| {
        let text = text.replace("$M", MARKS).replace("$P", PINS);
        let (found, questions) = (summary(&text), preview(&text).role_questions());
        (found != *expected || !questions.is_empty())
            .then(|| format!("{text:?} gives {found:?} and {questions:?}"))
    };
    let misread: Vec<_> = cases.iter().filter_map(is_misread).collect();
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn the_reference_files_give_their_cards() {
    for case in cases("files", "cards") {
        let (rows, about) = (on_card(&case), &case["about"]);
        let entries: Vec<_> = rows.iter().flat_map(Row::entry).collect();
        let names = entries.iter().map(|(name, _)| Some(name.as_str()).filter(|name| !name.is_empty()));
        assert_eq!(Value::from_iter(names), case["names"], "{about}");
        assert_eq!(
            Value::from_iter(entries.iter().map(|(_, entry)| entry.total())),
            case["totals"],
            "{about}"
        );
        assert_eq!((rows.len() - entries.len()) as u64, case["unread"].as_u64().unwrap_or(0), "{about}");
        let notice = rows.iter().flat_map(|row| &row.content).find_map(|found| found.other_score);
        assert_eq!(Value::from(notice), case["notice"], "{about}");
    }
}

#[test]
fn the_notation_keeps_its_readings() {
    for case in cases("bowling", "lines") {
        let games: Vec<_> = on_card(&case)
            .iter()
            .map(|row| row.entry().map(|(_, entry)| entry.game().unwrap().to_string()))
            .collect();
        let expected = Some(case["reading"].as_str().unwrap()).filter(|_| case["text"] != "");
        assert_eq!(games, Vec::from_iter(expected.map(|it| Ok(it.to_owned()))), "{}", case["text"]);
    }
}

#[test]
fn the_notation_keeps_its_errors() {
    for case in cases("bowling", "refused") {
        let error = case["text"].as_str().unwrap().parse::<recreo::bowling::Game>().unwrap_err();
        let faults: Vec<_> = on_card(&case).iter().map(Row::entry).collect();
        assert_eq!(faults, [Err(Fault::Slip(error))], "{}", case["text"]);
    }
}

#[test]
fn a_card_refuses_a_wrong_total_in_a_table() {
    let row = read(&format!("Name,Marks,Score\nAna,{MARKS},140")).remove(0);
    let Err(Fault::Slip(error)) = row.entry() else { panic!("no slip") };
    assert_eq!((error.cause, &row.text[error.place]), (Cause::WrongTotal { score: 135 }, "140"));
}
