//! All the games' saves together, and the links. The fixtures in tests/fixtures/saves/ were written by the
//! page, and stay for good.

use std::collections::BTreeMap;

use proptest::prelude::*;
use recreo::bowling::{Ball, Handicap, Results};
use recreo::roulette::casino::Table;
use recreo::snakes::Ending;
use serde_json::{Value, json};

use super::games::open_store;
use super::routes::{Destination, LinkProblem};
use crate::games::bowling::card::{ActionContext, Ids, SeriesCard, WithContext, text};
use crate::games::bowling::records::History;
use crate::games::bowling::scorekeeper;
use crate::games::bowling::scorekeeper::{Action, Scorekeeper};
use crate::games::roulette::model::Ledger;
use crate::games::snakes;
use crate::games::snakes::model::{Drawing, Match};
use crate::state::format::{self, LoadError};
use crate::state::link::Link;
use crate::state::settings::{self, Settings};
use crate::state::testing::{MemoryStorage, assert_survives_saving, seeded, utc_date};
use crate::state::{RestoreError, RestoreScope, Store};

const BACKUP_V1: &str = include_str!("../../tests/fixtures/saves/v1/backup.json");
const STORAGE_V1: &str = include_str!("../../tests/fixtures/saves/v1/storage.json");
const DAMAGED: RestoreError = RestoreError::Unreadable(LoadError::Damaged);

fn stored_v1() -> BTreeMap<String, String> {
    serde_json::from_str(STORAGE_V1).unwrap()
}

fn empty_store() -> Store {
    open_store(MemoryStorage::default(), utc_date)
}

fn restored(backup: &str) -> Result<Store, RestoreError> {
    let store = empty_store();
    store.restore(&store.read_backup(backup)?, RestoreScope::Everything)?;
    Ok(store)
}

fn edited_backup(edit: impl FnOnce(&mut Value)) -> String {
    let mut backup: Value = serde_json::from_str(BACKUP_V1).unwrap();
    edit(&mut backup["data"]);
    backup.to_string()
}

fn bowl(store: &Store, action: Action) {
    let context = ActionContext { now: 5, today: utc_date(5), ids: Ids::new(5) };
    store.dispatch::<Scorekeeper>(WithContext { action, context }).unwrap();
}

fn open_card(store: &Store) -> SeriesCard {
    store.get::<Scorekeeper>().card(&store.get())
}

fn box_text(store: &Store) -> String {
    store
        .get::<Scorekeeper>()
        .draft
        .clone()
        .map_or_else(|| text::write(&open_card(store), ""), |draft| draft.text)
}

/// The total of each bowler of each card that the history counts.
fn totals(store: &Store) -> Vec<Vec<u16>> {
    let of_card = |card: &SeriesCard| {
        card.card().lines.iter().filter(|it| it.is_counted).filter_map(|it| it.entry.total()).collect()
    };
    store
        .get::<History>()
        .counted_cards()
        .iter()
        .map(of_card)
        .filter(|totals: &Vec<_>| !totals.is_empty())
        .collect()
}

#[track_caller]
fn assert_holds_the_fixture(store: &Store) {
    let (settings, card, snakes) = (store.get::<Settings>(), open_card(store), store.get::<Match>());
    assert_eq!((settings.language.as_deref(), settings.has_sound), (Some("es"), false));
    assert_eq!(store.get::<scorekeeper::Preferences>().rule(), Handicap::new(200, 90));
    let first_ball = card.card().lines[0].entry.game().unwrap().throws()[0].ball;
    assert!(matches!(first_ball, Ball::Leaving(leave) if leave.to_string() == "7-10"));
    let luis = Results::of_series(card.series()).bowlers[1].total().scratch;
    assert_eq!((&*box_text(store), luis), ("Ana: (8)/|X\nLuis: |F7", 97));
    assert_eq!(totals(store), [[167, 90], [20, 7]]);
    // The handicaps are those of the settings: 90% of what 167 and 90 lack of 200.
    assert_eq!(
        card.lines().map(|(it, _)| card.series().handicap(it)).collect::<Vec<_>>(),
        [Some(29), Some(99)]
    );
    assert_eq!((snakes.game().positions(), snakes.setup().rules.ending()), (&[38, 14, 0][..], Ending::Exact));
    assert_eq!(snakes.setup().players[0].name.as_str(), "Eva");
    assert_eq!(store.get::<Drawing>().board.0.to_string(), "5:3-14,22-6");

    bowl(store, Action::Redo);
    assert_eq!(box_text(store), "Ana: (8)/|X\nLuis: F7|3");
    (0..7).for_each(|_| bowl(store, Action::Undo));
    assert_eq!(open_card(store).card().lines[0].entry.total(), Some(167));
}

#[test]
fn version_1_opens_whole() {
    let storage = MemoryStorage::default();
    stored_v1().iter().for_each(|(key, text)| storage.put(key, text));
    let store = open_store(storage.clone(), utc_date);
    assert_eq!(
        (store.unopened(), &storage.items()["recreo:snakes"]),
        (vec![], &stored_v1()["recreo:snakes"])
    );
    let ledger = store.get::<Ledger>();
    let sitting = ledger.sitting();
    assert_eq!((sitting.table(), sitting.balance(), sitting.staked()), (Table::Fair, 116_000, 1_000));

    assert_holds_the_fixture(&restored(&store.write_backup()).unwrap());
    assert_holds_the_fixture(&restored(BACKUP_V1).unwrap());
    assert_holds_the_fixture(&store);
}

#[test]
fn each_games_preferences_leave_the_old_settings_once() {
    let old = stored_v1()["recreo:settings"]
        .replace(r#""chances":false,"deck":false"#, r#""chances":true,"deck":true"#);
    let chosen = |store: &Store| {
        let bowling = store.get::<scorekeeper::Preferences>();
        (store.get::<snakes::model::Preferences>().shows_chances, bowling.uses_deck, bowling.rule())
    };
    let storage = MemoryStorage::default();
    storage.put("recreo:settings", &old);
    let store = open_store(storage.clone(), utc_date);
    let backup = format!(r#"{{"version":2,"data":{{"settings":{old}}}}}"#);
    for store in [&store, &restored(&backup).unwrap(), &restored(&store.write_backup()).unwrap()] {
        assert_eq!(chosen(store), (true, true, Handicap::new(200, 90)));
    }

    // A later choice stands while the old settings are still stored, and after they have been rewritten.
    store
        .dispatch::<scorekeeper::Preferences>(store.get::<scorekeeper::Preferences>().with_deck(false))
        .unwrap();
    assert_eq!(chosen(&open_store(storage.clone(), utc_date)), (true, false, Handicap::new(200, 90)));
    store.dispatch::<Settings>(settings::Action::ChooseLanguage("en")).unwrap();
    assert!(!storage.items()["recreo:settings"].contains("deck"));
    assert_eq!(chosen(&open_store(storage, utc_date)), (true, false, Handicap::new(200, 90)));
}

#[test]
fn sound_is_on_for_a_new_visitor_and_a_stored_choice_stands() {
    let storage = MemoryStorage::default();
    let store = open_store(storage.clone(), utc_date);
    assert!(store.get::<Settings>().has_sound);
    store.dispatch::<Settings>(settings::Action::UseSound(false)).unwrap();
    assert!(!open_store(storage, utc_date).get::<Settings>().has_sound);
}

#[test]
fn version_1_keeps_its_unreadable_lines_and_its_namesakes() {
    let backup = edited_backup(|data| {
        let sheet = &mut data["bowling"]["sheet"];
        sheet["unread"] = json!(["0:Liga: ?", "0:??", "2:Eva: 75"]);
        sheet["bowlers"][1]["name"] = json!("Ana");
    });
    assert_eq!(box_text(&restored(&backup).unwrap()), "Liga: ?\n??\nAna: (8)/|X\nAna: |F7\nEva: 75");
}

#[test]
fn a_save_that_breaks_the_rules_is_damaged() {
    let roulette = &stored_v1()["recreo:roulette"];
    for (right, wrong) in [(">7", ">13"), ("7:1000", "7:100001"), (r#"[""]"#, r#"["1:999999"]"#)] {
        assert_eq!(format::decode::<Ledger>(&roulette.replace(right, wrong)), Err(LoadError::Damaged));
    }
    let breaches = [
        ("F,7", "4,7"),
        ("[167]", "[301]"),
        (r#""picked":1"#, r#""picked":2"#),
        (r#""rolls":"14""#, r#""rolls":"17""#),
        ("square", "circle"),
        ("[0,0,0,0]", "[0,0,0]"),
        (r#""percent":90"#, r#""percent":101"#),
        ("5:3-14", "5:3-26"),
        (r#""history":"#, r#""histories":"#),
    ];
    for (right, wrong) in breaches {
        assert_eq!(restored(&BACKUP_V1.replace(right, wrong)).err(), Some(DAMAGED), "{wrong}");
    }
}

#[test]
fn what_is_not_todays_backup_is_refused_with_its_cause() {
    let backup = restored(BACKUP_V1).unwrap().write_backup();
    let with_part =
        |name: &str, save: &str| backup.replacen(r#""data":{"#, &format!(r#""data":{{"{name}":{save},"#), 1);
    let roulette = &stored_v1()["recreo:roulette"];
    let deeply_nested = format!(r#"{{"x":{}"#, "[".repeat(9_900_000));
    for text in
        ["", "{}", r#"{"version":2,"data":{}}"#, roulette, &with_part("roulette", roulette), &deeply_nested]
    {
        assert_eq!(restored(text).err(), Some(DAMAGED));
    }
    let newer_part = backup.replace(r#""snakes":{"version":"#, r#""snakes":{"version":99"#);
    for text in [r#"{"version":99}"#, &newer_part, &with_part("darts", roulette)] {
        assert_eq!(restored(text).err(), Some(RestoreError::Unreadable(LoadError::Newer)));
    }
}

#[test]
fn a_backup_of_5100_games_is_over_the_limit_and_not_damaged() {
    let with_games = |count: u64| {
        let card =
            |started| json!({ "started": started, "games": [format!("{}:Ana", ["10"; 12].join(","))] });
        edited_backup(|data| data["history"] = (0..count).map(card).collect())
    };
    // A full history has its open card besides.
    assert_eq!(totals(&restored(&with_games(5_000)).unwrap()).len(), 5_001);
    assert_eq!(empty_store().read_backup(&with_games(5_100)).err(), Some(RestoreError::OverLimit));
}

#[test]
fn restoring_trims_undo_to_its_limit() {
    let backup = edited_backup(|data| {
        data["bowling"]["undo"] = vec![json!({ "bowler": 0, "balls": "1" }); 5_000].into()
    });
    let store = restored(&backup).unwrap();
    (0..299).for_each(|_| bowl(&store, Action::Undo));
    assert!(store.get::<Scorekeeper>().steps.can_undo());
    bowl(&store, Action::Undo);
    assert!(!store.get::<Scorekeeper>().steps.can_undo());
}

#[test]
fn restoring_merges_histories_and_replaces_the_rest_only_if_told_to() {
    let store = empty_store();
    let backup = store.read_backup(BACKUP_V1).unwrap();
    assert!(!store.conflicts_with(&backup));
    bowl(&store, Action::Type("Zoe: 72|1".into()));
    bowl(&store, Action::ApplyDraft(None));
    assert!(!store.conflicts_with(&backup));
    store.dispatch::<Settings>(settings::Action::ChooseLanguage("en")).unwrap();
    assert!(!store.conflicts_with(&backup));
    store.dispatch::<Settings>(settings::Action::ReadAloud(true)).unwrap();
    assert!(store.conflicts_with(&backup));

    let after = |scope| {
        let added = store.restore(&backup, scope).unwrap().added;
        assert_eq!(
            (box_text(&store), totals(&store)),
            ("Zoe: 72|1".into(), vec![vec![9], vec![167, 90], vec![20, 7]])
        );
        // The backup's language is Spanish.
        assert_eq!(store.get::<Settings>().language.as_deref(), Some("en"));
        (added, store.get::<Settings>().reads_aloud)
    };
    assert_eq!(after(RestoreScope::MergeOnly), (4, true));
    assert_eq!(after(RestoreScope::Everything), (0, false));
}

#[test]
fn a_card_that_version_1_had_twice_is_there_once_as_it_was_mended() {
    let backup =
        edited_backup(|data| data["bowling"]["sheet"]["started"] = data["history"][0]["started"].clone());
    let storage = MemoryStorage::default();
    let parts: Value = serde_json::from_str(&backup).unwrap();
    for name in ["bowling", "history"] {
        storage.put(
            &format!("recreo:{name}"),
            &json!({ "version": 1, "data": parts["data"][name] }).to_string(),
        );
    }
    for store in [open_store(storage, utc_date), restored(&backup).unwrap()] {
        assert_eq!(totals(&store), [[20, 7]]);
        bowl(&store, Action::Restart);
        assert_eq!(totals(&store), [[20, 7]]);
    }
}

#[test]
fn a_link_that_cannot_be_used_opens_the_nearest_page() {
    let open = |fragment: &str| Destination::of(&Link::parse(fragment));
    let poker = open("#/poker?lang=es");
    assert_eq!((poker.name, poker.language.map(|language| language.code)), ("home", Some("es")));
    assert!(matches!(poker.problem, Some(LinkProblem::UnknownPage)));
    let huge = open(&format!("#/bowling?line={}", "X".repeat(20_000)));
    assert!(matches!((huge.name, huge.problem), ("bowling", Some(LinkProblem::TooLong))));
    for fragment in ["#/snakes?lang=xx", "#/snakes?players=5"] {
        assert!(matches!(
            open(fragment),
            Destination { name: "snakes", problem: Some(LinkProblem::BadParam(_)), .. }
        ));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    /// Whatever a changed digit makes of a backup, it is refused, or it can be played on and saved again.
    #[test]
    fn a_backup_with_a_digit_changed_is_refused_or_is_sound(
        pick in any::<prop::sample::Index>(),
        digits in "[0-9]{0,2}|[0-9]{19}",
    ) {
        let places: Vec<usize> = BACKUP_V1.match_indices(char::is_numeric).map(|(at, _)| at).collect();
        let at = *pick.get(&places);
        let changed = [&BACKUP_V1[..at], &digits, &BACKUP_V1[at + 1..]].concat();
        let Ok(store) = restored(&changed) else { return Ok(()) };
        assert_survives_saving(&*store.get::<History>());
        assert_survives_saving(&*store.get::<Match>());
        while store.get::<Scorekeeper>().steps.can_undo() {
            bowl(&store, Action::Undo);
            assert_survives_saving(&*store.get::<Scorekeeper>());
        }
    }
}
