//! The fixtures in tests/fixtures/saves/ were written by the page, and stay for good.

use proptest::prelude::*;
use recreo::bowling::Ball;
use recreo::roulette::Table;
use recreo::snakes::Ending;

use super::{assert_survives_saving, seeded};
use crate::lang::Lang;
use crate::play::backup::Backup;
use crate::play::bowling::{Action, Scorer};
use crate::play::roulette::Ledger;
use crate::play::save::{Damage, Saved};
use crate::play::snakes::Match;

const BACKUP_V1: &str = include_str!("../../../tests/fixtures/saves/v1/backup.json");
const STORAGE_V1: &str = include_str!("../../../tests/fixtures/saves/v1/storage.json");

fn roulette_v1() -> String {
    let storage: serde_json::Value = serde_json::from_str(STORAGE_V1).unwrap();
    storage[Ledger::KEY].as_str().unwrap().into()
}

#[test]
fn version_1_opens_whole() {
    let Backup { settings, bowling, history, snakes, board } = Backup::decode(BACKUP_V1).unwrap();
    assert_eq!((settings.lang, settings.uses_handicap), (Some(Lang::Spanish), true));
    assert_eq!(bowling.text(), "Ana: (8)/|X\nLuis: F7");
    assert!(
        matches!(bowling.card().bowlers()[0].game.throws()[0].ball, Ball::Leaving(leave) if leave.to_string() == "7-10")
    );
    assert_eq!(
        (bowling.card().bowlers()[1].series_total(), bowling.can_undo(), bowling.can_redo()),
        (97, true, true)
    );
    assert_eq!(history.cards()[0].card.bowlers()[0].game.total(), 167);
    assert_eq!((snakes.game().positions(), snakes.setup().rules.ending()), (&[38, 14, 0][..], Ending::Exact));
    assert_eq!((snakes.setup().players[0].name.as_str(), &*board.0.to_string()), ("Eva", "5:3-14,22-6"));

    let ledger = Ledger::decode(&roulette_v1()).unwrap();
    let sitting = ledger.sitting();
    assert_eq!((sitting.table(), sitting.balance(), sitting.staked()), (Table::Fair, 116_000, 1_000));
}

#[test]
fn saves_that_break_the_rules_or_come_from_the_future_are_told_apart() {
    assert_eq!(Ledger::decode(&roulette_v1().replace(">7", ">13")), Err(Damage::Broken));
    assert_eq!(Ledger::decode(&roulette_v1().replace("7:1000", "7:100001")), Err(Damage::Broken));
    assert_eq!(Backup::decode(&BACKUP_V1.replace("F,7", "4,7")), Err(Damage::Broken));
    assert_eq!(Match::decode(&roulette_v1()), Err(Damage::Broken));
    assert_eq!(Match::decode(r#"{"version":2,"anything":[]}"#), Err(Damage::Newer));
}

#[test]
fn restoring_merges_histories_and_replaces_the_rest_only_if_told_to() {
    let incoming = Backup::decode(BACKUP_V1).unwrap();
    let mut here = Backup::default();
    assert!(!here.conflicts_with(&incoming) && !incoming.conflicts_with(&incoming));
    here.bowling.apply(Action::Type("X|X|X|X|X|X|X|X|X|X||XX".into()), 5).unwrap();
    assert!(here.conflicts_with(&incoming));

    let merged = here.restored(&incoming, false).unwrap().restored(&incoming, false).unwrap();
    assert_eq!((&merged.bowling, merged.history.cards().len()), (&here.bowling, 1));
    // The finished card that gives way is filed, like any other.
    let replaced = here.restored(&incoming, true).unwrap();
    assert_eq!((&replaced.bowling, replaced.history.cards().len()), (&incoming.bowling, 2));
}

fn mutated(text: &str, at: usize, removed: usize, inserted: &str) -> String {
    let at = at % text.len();
    text.chars().take(at).chain(inserted.chars()).chain(text.chars().skip(at + removed)).collect()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_mutated_save_is_refused_or_is_sound(at in 0usize..100_000, removed in 0usize..3, inserted in "[0-9]{0,2}|[0-9]{19}|[\",:LSF>ñ-]") {
        if let Ok(mut backup) = Backup::decode(&mutated(BACKUP_V1, at, removed, &inserted)) {
            assert_survives_saving(&backup.history);
            assert_survives_saving(&backup.snakes);
            while backup.bowling.can_undo() {
                backup.bowling.apply(Action::Undo, 0).unwrap();
                assert_survives_saving(&backup.bowling);
            }
        }
        if let Ok(ledger) = Ledger::decode(&mutated(&roulette_v1(), at, removed, &inserted)) {
            prop_assert!(ledger.sitting().staked() <= ledger.sitting().balance());
        }
    }

    #[test]
    fn arbitrary_text_is_no_save(text in "\\PC{0,30}|[\\[\\]{}\":,0-9a-z]{0,30}") {
        prop_assert!(Scorer::decode(&text).is_err() && Backup::decode(&text).is_err());
    }
}
