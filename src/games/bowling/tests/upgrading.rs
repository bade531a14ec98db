//! Formats 1 and 2. The figures for `v2-league` are those that the page of format 2 showed as it wrote them.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::*;
use crate::state::Storage;
use crate::state::format::LoadError;

const STORAGE: &str = include_str!("../../../../tests/fixtures/saves/v2-league/storage.json");
const BACKUP: &str = include_str!("../../../../tests/fixtures/saves/v2-league/backup.json");

fn old_items() -> BTreeMap<String, String> {
    serde_json::from_str(STORAGE).unwrap()
}

fn old_storage() -> MemoryStorage {
    let storage = MemoryStorage::default();
    old_items().iter().for_each(|(key, text)| storage.put(key, text));
    storage
}

fn has_old_keys(storage: &MemoryStorage) -> bool {
    ["bowling", "history", "lane"]
        .iter()
        .any(|name| storage.keys().iter().any(|key| key.split(':').any(|part| part == *name)))
}

#[track_caller]
fn assert_holds_the_league(tab: &Tab) {
    let cards = tab.cards();
    let expected: [&[&str]; 8] =
        [&["Eva 167"], &["Leo 80"], &["Owls 167"], &["Foxes 109"], &["Owls 100"], &[], &[], &[]];
    assert_eq!(cards.iter().map(winners).collect::<Vec<_>>(), expected);
    // Ben changed teams for the third game, so that is a series of its own.
    assert_eq!(cards.iter().map(|card| card.index).collect::<Vec<_>>(), [0, 1, 0, 1, 0, 0, 0, 0]);
    assert_eq!(totals(&Results::of_series(cards[0].series()).bowlers), ["Eva 187", "Leo 170"]);
    assert_eq!(tab.counted(), [157, 20, 80, 167, 150, 20, 40, 60, 60, 40, 20]);
    assert_eq!(
        (&*cards[2].series().note, cards[2].card().date),
        ("Liga de los jueves", "2026-03-15".parse().ok())
    );
    assert_eq!(
        (tab.text(), totals(&tab.card().results().bowlers)),
        ("Ana: X|7\nBen: X|7?\nDee: |81".into(), vec!["Ana 106".into(), "Dee 9".into()])
    );
    assert_eq!(text::write(&tab.0.get::<LaneState>().game(&tab.history()).card, ""), "-");
}

#[test]
fn format_2_opens_whole_from_storage_and_from_a_backup() {
    let storage = old_storage();
    assert_holds_the_league(&Tab::on(&storage));
    assert!(!has_old_keys(&storage));
    assert_holds_the_league(&Tab::on(&storage));

    let mut backup: Value = serde_json::from_str(BACKUP).unwrap();
    backup["data"].as_object_mut().unwrap().retain(|name, _| !["snakes", "board"].contains(&name.as_str()));
    let restored = after([]);
    restored.restore(&backup.to_string());
    assert_holds_the_league(&restored);
    assert_eq!(Tab::on(&storage).restore(&backup.to_string()), report(0, 0, 0));
    assert_eq!(restored.then([Redo]).text(), "Ana: X|72\nDee: |81");
}

#[test]
fn the_old_keys_stay_until_the_new_ones_are_stored() {
    let storage = old_storage();
    storage.leave_room(100);
    let tab = Tab::on(&storage);
    assert_holds_the_league(&tab);
    assert_eq!((storage.items(), tab.0.is_at_risk()), (old_items(), true));
    storage.leave_room(100_000);
    tab.then([pins(1)]);
    assert_eq!((has_old_keys(&storage), Tab::on(&storage).listed().len()), (false, 8));
}

#[test]
fn what_an_old_tab_writes_again_is_merged_as_a_backup_is() {
    let storage = old_storage();
    let tab = Tab::on(&storage);
    tab.then([pins(3)]);
    for (key, text) in old_items() {
        storage.put(&key, &text.replace(r#""score":157}]}"#, r#""score":157}]},{"id":5,"series":5,"date":5,"changed":5,"bowlers":[{"id":5,"name":"Kim","balls":"1,2"}]}"#));
    }
    tab.0.upgrade_old_saves();
    assert_eq!(
        (tab.listed().len(), &*tab.listed()[8], tab.text()),
        (9, "Kim 3", "Ana: X|7/\nDee: |81".into())
    );
    assert!(!has_old_keys(&storage));
}

#[test]
fn saves_that_were_set_aside_are_merged_and_a_damaged_one_stays_where_it_is() {
    let (storage, old) = (MemoryStorage::default(), old_items());
    storage.put("recreo:aside:history:1", &old["recreo:history"]);
    storage.put("recreo:aside:bowling:2", &old["recreo:bowling"]);
    storage.put("recreo:bowling", "{");
    storage.put("recreo:lane", &old["recreo:lane"]);
    let tab = Tab::on(&storage);
    assert_eq!(
        (tab.listed().len(), tab.cards().iter().any(|card| card.series().note == "Ben: X|7?")),
        (8, true)
    );
    assert_eq!(
        tab.0.unopened().iter().map(|save| save.error).collect::<Vec<_>>(),
        [Some(LoadError::Damaged)]
    );
    assert_eq!(storage.get("recreo:bowling").as_deref(), Some("{"));
    tab.0.discard(&tab.0.unopened()[0]);
    assert_eq!((tab.0.unopened(), has_old_keys(&storage)), (vec![], false));
}

#[test]
fn a_series_is_split_where_its_handicaps_change_and_a_new_name_is_another_bowler() {
    let card = |id: u64, name: &str, average: u16| {
        let bowlers = json!([{ "id": 1, "name": name, "balls": "", "score": 100, "average": average }]);
        json!({ "id": id, "series": 1, "date": id, "changed": id, "rule": [200, 100], "bowlers": bowlers })
    };
    let storage = MemoryStorage::default();
    storage.put(
        "recreo:history",
        &json!({ "version": 2, "data": [card(1, "Ana", 150), card(2, "Zoe", 190), card(3, "Ana", 160)] })
            .to_string(),
    );
    let series = Tab::on(&storage).history().series();
    let rows: Vec<_> =
        series.iter().map(|first| totals(&Results::of_series(first.series()).bowlers)).collect();
    assert_eq!(rows, [&["Zoe 110", "Ana 150"][..], &["Ana 140"]]);
}

#[test]
fn a_full_history_never_refuses_a_migration() {
    assert_eq!(Tab::on(&with_games(5_100)).counted().len(), 5_100);
}
