mod examples;
mod shapes;

use recreo::bowling::Cause;
use serde_json::Value;

use super::*;

/// It scores 135.
const MARKS: &str = "4/|X|8/|1/|X|61|34|-7|24|6/||X";
const PINS: &str = "4, 6, 10, 8, 2, 1, 9, 10, 6, 1, 3, 4, 0, 7, 2, 4, 6, 4, 10";

fn cases(file: &str, key: &str) -> Vec<Value> {
    let path = format!("{}/tests/fixtures/{file}.json", env!("CARGO_MANIFEST_DIR"));
    let all: Value = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    Some(all[key].as_array().unwrap().clone()).filter(|cases| !cases.is_empty()).unwrap()
}

fn on_card(case: &Value) -> Vec<Row> {
    read(case["text"].as_str().unwrap(), Some(Format::Standard))
}

/// Each row in short: `Ana 135`, `Ana 147 final`, `Ana 135 not 140`, or the fault and its line.
fn summary(text: &str) -> Vec<String> {
    let short = |row: Row| match row.content {
        Ok(found) => {
            let kind = if found.play.game().is_none() { " final" } else { "" };
            let wrong = found.wrong_total().map(|total| format!(" not {total}")).unwrap_or_default();
            format!("{} {}{kind}{wrong}", found.name.as_str(), found.play.score()).trim().to_owned()
        }
        Err(Fault::Slip(error)) => format!("{}: {:?} at {}", row.number, error.cause, &row.text[error.place]),
        Err(fault) => format!("{}: {fault:?}", row.number),
    };
    read(text, None).into_iter().map(short).collect()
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
    let row = read(&format!("Name,Marks,Score\nAna,{MARKS},140"), None).remove(0);
    let Err(Fault::Slip(error)) = row.entry() else { panic!("no slip") };
    assert_eq!((error.cause, &row.text[error.place]), (Cause::WrongTotal { score: 135 }, "140"));
}
