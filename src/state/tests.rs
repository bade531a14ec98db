//! The store, with two small models that stand for any game's.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::format::{self, LoadError, Migration};
use super::testing::{MemoryStorage, utc_date};
use super::*;

/// A word being spelled. Version 1 saved its letters in a list, and version 2 in capitals.
#[derive(Clone, Debug, Default, PartialEq)]
struct Word(String);

/// The words that were finished, by their first letter: up to three.
#[derive(Clone, Debug, Default, PartialEq)]
struct Finished(BTreeMap<u64, Rc<String>>);

impl Model for Word {
    const NAME: &str = "word";
    const MIGRATIONS: &[Migration] = &[
        |data| format::migrate(data, |letters: Vec<char>| Some(String::from_iter(letters).to_uppercase())),
        |data| format::migrate(data, |word: String| Some(word.to_lowercase())),
    ];
    /// A letter, or a full stop to finish the word.
    type Action = char;
    type Refusal = char;
    type Save = String;

    fn apply(&mut self, letter: char, others: &mut Transaction) -> Result<(), char> {
        if letter == '.' {
            return others.apply::<Finished>(std::mem::take(&mut self.0)).map_err(|OverLimit| letter);
        }
        self.0.push(letter);
        if letter.is_lowercase() { Ok(()) } else { Err(letter) }
    }

    fn to_save(&self) -> String {
        self.0.clone()
    }

    fn replay(save: String) -> Option<Self> {
        save.chars().all(char::is_lowercase).then_some(Self(save))
    }

    fn is_in_progress(&self) -> bool {
        !self.0.is_empty()
    }
}

impl Collection for Finished {
    type Record = String;

    fn records(&self) -> &BTreeMap<u64, Rc<String>> {
        &self.0
    }

    fn records_mut(&mut self) -> &mut BTreeMap<u64, Rc<String>> {
        &mut self.0
    }

    /// Of two words with one first letter, the longer stays.
    fn merge(&mut self, other: &Self) -> MergeReport {
        let before = self.0.len();
        for (&id, word) in &other.0 {
            self.0.insert(id, self.0.get(&id).filter(|own| own.len() >= word.len()).unwrap_or(word).clone());
        }
        MergeReport { added: self.0.len() - before, ..MergeReport::default() }
    }

    fn is_within_limit(&self, _: &Self) -> bool {
        self.0.len() <= 3
    }
}

impl Model for Finished {
    const NAME: &str = "finished";
    const ON_RESTORE: OnRestore<Self> = OnRestore::merge();
    type Action = String;
    type Refusal = OverLimit;
    type Save = BTreeMap<u64, Rc<String>>;

    fn apply(&mut self, word: String, _: &mut Transaction) -> Result<(), OverLimit> {
        self.0.insert(word.as_bytes()[0].into(), word.into());
        if self.is_within_limit(self) { Ok(()) } else { Err(OverLimit) }
    }

    fn to_save(&self) -> Self::Save {
        self.0.clone()
    }

    fn replay(save: Self::Save) -> Option<Self> {
        Some(Self(save))
    }
}

fn tab(storage: &MemoryStorage) -> Store {
    let mut store = Store::new(storage.clone(), utc_date);
    store.register::<Word>();
    store.register_collection::<Finished>();
    store.refresh();
    store
}

fn spell(store: &Store, letters: &str) {
    letters.chars().for_each(|letter| store.dispatch::<Word>(letter).unwrap());
}

/// The finished words, each with its full stop, and then the one being spelled.
fn shown(store: &Store) -> String {
    store.get::<Finished>().0.values().map(|word| format!("{word}.")).collect::<String>()
        + &store.get::<Word>().0
}

fn word_save(word: &str) -> String {
    format!(r#"{{"version":3,"data":"{word}"}}"#)
}

fn errors(store: &Store) -> Vec<Option<LoadError>> {
    store.unopened().iter().map(|save| save.error).collect()
}

#[test]
fn a_change_is_stored_before_anyone_is_told() {
    let storage = MemoryStorage::default();
    let (store, stored_when_told) = (tab(&storage), Rc::new(RefCell::new(Vec::new())));
    let subscriber: Rc<dyn Fn()> = Rc::new({
        let (storage, log) = (storage.clone(), stored_when_told.clone());
        move || log.borrow_mut().extend(storage.get("recreo:word"))
    });
    store.subscribe(&subscriber);
    spell(&store, "ab");
    drop(subscriber);
    spell(&store, "c");
    assert_eq!(*stored_when_told.borrow(), [word_save("a"), word_save("ab")]);
}

#[test]
fn a_refusal_changes_nothing_in_any_model() {
    let storage = MemoryStorage::default();
    let store = tab(&storage);
    spell(&store, "a.b.c.d");
    assert_eq!((store.dispatch::<Word>('X'), store.dispatch::<Word>('.')), (Err('X'), Err('.')));
    assert_eq!([shown(&store), shown(&tab(&storage))], ["a.b.c.d"; 2]);
}

#[test]
fn each_version_goes_through_the_migrations_after_it() {
    for (version, data) in [(1, r#"["a","b"]"#), (2, r#""AB""#), (3, r#""ab""#)] {
        assert_eq!(
            format::decode(&format!(r#"{{"version":{version},"data":{data}}}"#)),
            Ok(Word("ab".into()))
        );
    }
    assert_eq!(format::decode::<Word>(r#"{"version":4,"anything":[]}"#), Err(LoadError::Newer));
    for text in [
        r#"{"version":0,"data":"ab"}"#,
        r#"{"version":1,"data":"ab"}"#,
        r#"{"version":3}"#,
        &word_save("AB"),
        "{",
    ] {
        assert_eq!(format::decode::<Word>(text), Err(LoadError::Damaged), "{text}");
    }
}

#[test]
fn with_storage_blocked_play_goes_on_and_a_backup_holds_it() {
    let store = tab(&MemoryStorage::blocked());
    assert!(store.is_at_risk());
    spell(&store, "a.b");
    let elsewhere = tab(&MemoryStorage::default());
    elsewhere
        .restore(&elsewhere.read_backup(&store.write_backup()).unwrap(), RestoreScope::Everything)
        .unwrap();
    assert_eq!([shown(&store), shown(&elsewhere)], ["a.b"; 2]);
}

#[test]
fn with_storage_full_what_changed_together_is_stored_together_or_not_at_all() {
    let storage = MemoryStorage::default();
    let store = tab(&storage);
    spell(&store, "abc");
    storage.leave_room(0);
    // The shorter word would fit, but not the finished one that it follows.
    spell(&store, ".d");
    assert_eq!(
        (shown(&store), store.is_at_risk(), shown(&tab(&storage))),
        ("abc.d".into(), true, "abc".into())
    );
    storage.leave_room(1_000);
    spell(&store, "e");
    assert_eq!((store.is_at_risk(), shown(&tab(&storage))), (false, "abc.de".into()));
}

#[test]
fn a_save_that_cannot_be_opened_is_set_aside_untouched() {
    for (text, error) in [("{oops", LoadError::Damaged), (r#"{"version":9,"data":0}"#, LoadError::Newer)] {
        let storage = MemoryStorage::default();
        storage.put("recreo:word", text);
        let store = tab(&storage);
        assert_eq!((shown(&store), errors(&store)), (String::new(), vec![Some(error)]));
        spell(&store, "ab");
        assert_eq!(storage.get("recreo:aside:word:1").unwrap(), text);
        assert_eq!((shown(&tab(&storage)), errors(&tab(&storage))), ("ab".into(), vec![Some(error)]));
        store.discard(&store.unopened()[0]);
        assert_eq!(storage.keys(), ["recreo:word"]);
    }
}

#[test]
fn with_storage_full_discarding_a_damaged_save_keeps_the_game_being_played() {
    let storage = MemoryStorage::default();
    storage.put("recreo:word", &"?".repeat(100));
    storage.leave_room(0);
    let store = tab(&storage);
    spell(&store, "ab");
    assert_eq!(storage.get("recreo:word").unwrap(), "?".repeat(100));
    store.discard(&store.unopened()[0]);
    assert_eq!((shown(&store), shown(&tab(&storage)), store.is_at_risk()), ("ab".into(), "ab".into(), false));
}

#[test]
fn discarding_spares_a_save_that_another_tab_has_written_since() {
    let storage = MemoryStorage::default();
    storage.put("recreo:word", "{oops");
    let store = tab(&storage);
    let listed = store.unopened();
    spell(&tab(&storage), "ab");
    store.discard(&listed[0]);
    assert_eq!(shown(&tab(&storage)), "ab");
}

#[test]
fn a_readable_set_aside_save_is_offered_and_changes_places_with_the_current_one() {
    let storage = MemoryStorage::default();
    storage.put("recreo:aside:word:1", &word_save("new"));
    storage.put("recreo:word", r#"{"version":1,"data":["o","l","d"]}"#);
    let store = tab(&storage);
    assert_eq!((shown(&store), errors(&store)), ("old".into(), vec![None]));
    for expected in ["new", "old"] {
        store.reopen(&store.unopened()[0]).unwrap();
        assert_eq!((shown(&tab(&storage)), errors(&store)), (expected.into(), vec![None]));
    }

    storage.put("recreo:aside:word:1", &word_save("longer"));
    storage.leave_room(0);
    store.refresh();
    assert_eq!(store.reopen(&store.unopened()[0]), Err(RestoreError::NotStored));
    assert_eq!([shown(&store), shown(&tab(&storage))], ["old"; 2]);
}

#[test]
fn a_damaged_record_costs_no_other_and_is_set_aside_before_it_is_overwritten() {
    let storage = MemoryStorage::default();
    spell(&tab(&storage), "a.b.");
    storage.put("recreo:finished:97", "{oops");
    let store = tab(&storage);
    assert_eq!((shown(&store), errors(&store)), ("b.".into(), vec![Some(LoadError::Damaged)]));
    spell(&store, "ax.");
    assert_eq!((shown(&tab(&storage)), errors(&store)), ("ax.b.".into(), vec![Some(LoadError::Damaged)]));
    assert_eq!(storage.get("recreo:aside:finished:1").unwrap(), "{oops");
}

#[test]
fn storage_that_is_cleared_from_outside_is_noticed_and_filled_again() {
    let storage = MemoryStorage::default();
    let store = tab(&storage);
    spell(&store, "a.b");
    storage.keys().iter().for_each(|key| storage.set(key, None).unwrap());
    store.follow_change(None);
    assert_eq!(
        (shown(&store), store.was_cleared(), store.is_at_risk(), storage.keys()),
        ("a.b".into(), true, true, vec![])
    );
    spell(&store, "c");
    assert_eq!((shown(&tab(&storage)), store.is_at_risk()), ("a.bc".into(), false));
}

#[test]
fn what_another_tab_erases_on_purpose_stays_erased() {
    let storage = MemoryStorage::default();
    let store = tab(&storage);
    spell(&store, "a.b");
    tab(&storage).erase();
    ["recreo:word", "recreo:erased"].into_iter().for_each(|key| store.follow_change(Some(key)));
    spell(&store, "c");
    assert_eq!((shown(&tab(&storage)), store.was_cleared()), ("c".into(), false));
}

#[test]
fn a_record_that_two_tabs_have_changed_is_merged() {
    let storage = MemoryStorage::default();
    let (here, there) = (tab(&storage), tab(&storage));
    storage.leave_room(0);
    spell(&here, "abc.");
    storage.leave_room(1_000);
    spell(&there, "ab.");
    spell(&here, "e");
    assert_eq!(shown(&tab(&storage)), "abc.e");
}

#[test]
fn an_action_starts_from_what_another_tab_has_saved_even_unannounced() {
    let storage = MemoryStorage::default();
    let (here, there) = (tab(&storage), tab(&storage));
    spell(&there, "a");
    spell(&here, "b");
    assert_eq!([shown(&here), shown(&there)], ["ab", "a"]);
    there.refresh();
    assert_eq!(shown(&there), "ab");
}

#[test]
fn a_write_that_is_retried_does_not_overwrite_another_tabs() {
    let storage = MemoryStorage::default();
    let (here, there) = (tab(&storage), tab(&storage));
    storage.leave_room(0);
    spell(&here, "a.b");
    storage.leave_room(1_000);
    spell(&there, "c.d");
    spell(&here, "e");
    assert_eq!(shown(&tab(&storage)), "a.c.de");
}

#[test]
fn a_links_game_replaces_one_in_progress_only_with_consent() {
    let storage = MemoryStorage::default();
    let (store, linked) = (tab(&storage), Word("link".into()));
    let play = |letter, consent| (store.dispatch_linked(&linked, letter, consent), shown(&tab(&storage)));
    assert_eq!(play('a', Consent::NotAsked), (Ok(()), "linka".into()));
    assert_eq!(play('X', Consent::NotAsked), (Err(LinkedError::Refused('X')), "linka".into()));
    assert_eq!(play('b', Consent::NotAsked), (Err(LinkedError::NeedsConsent), "linka".into()));
    assert_eq!(play('b', Consent::Given), (Ok(()), "linkb".into()));
}

#[test]
fn a_backup_is_stored_whole_or_not_at_all() {
    let source = tab(&MemoryStorage::default());
    spell(&source, "a.muchlonger");
    let storage = MemoryStorage::default();
    let store = tab(&storage);
    spell(&store, "b.c");
    let (backup, before) = (store.read_backup(&source.write_backup()).unwrap(), storage.items());
    assert!(store.conflicts_with(&backup) && !source.conflicts_with(&backup));

    // There is room for one more finished word, but not for the longer word too.
    storage.leave_room(48);
    assert_eq!(store.restore(&backup, RestoreScope::Everything), Err(RestoreError::NotStored));
    assert_eq!((shown(&store), storage.items(), store.is_at_risk()), ("b.c".into(), before, false));
    store.restore(&backup, RestoreScope::MergeOnly).unwrap();
    assert_eq!(shown(&tab(&storage)), "a.b.c");
}

#[test]
fn erasing_leaves_other_sites_keys() {
    let storage = MemoryStorage::default();
    storage.put("neighbour", "kept");
    storage.put("recreo:word", "{oops");
    let store = tab(&storage);
    spell(&store, "a.b");
    store.erase();
    assert_eq!(
        (shown(&store), errors(&store), storage.keys()),
        (String::new(), vec![], vec!["neighbour".into()])
    );
}

#[test]
fn undo_reaches_back_300_steps_however_many_were_saved() {
    let mut steps = UndoStack::new((0..1_000).collect(), vec![7; 1_000]);
    assert_eq!((steps.undo_steps().len(), steps.can_redo()), (300, false));
    steps.record(1_000);
    assert_eq!(steps.undo_steps(), Vec::from_iter(701..=1_000));
}
