use proptest::collection::vec;
use proptest::prelude::*;
use recreo::bowling::{Ball, Card, Handicap, Leave};
use recreo::input::Name;

use super::Action::*;
use super::*;
use crate::state::Store;
use crate::state::testing::{MemoryStorage, assert_survives_saving, seeded};
use crate::state::value::ValueError;

/// A browser tab with the scorekeeper open.
struct Tab(Store);

impl Tab {
    fn on(storage: &MemoryStorage) -> Self {
        let mut store = Store::new(storage.clone());
        store.register::<Scorer>();
        store.register::<History>();
        Self(store)
    }

    fn send(&self, action: Action) -> Result<(), Refusal> {
        self.0.dispatch::<Scorer>(TimedAction { action, now: 1_000 })
    }

    fn then(self, actions: impl IntoIterator<Item = Action>) -> Self {
        actions.into_iter().for_each(|action| self.send(action).unwrap());
        self
    }

    fn scorer(&self) -> Scorer {
        Scorer::clone(&self.0.get())
    }

    fn text(&self) -> String {
        self.scorer().text()
    }

    /// Of the bowler in this place, or of nobody if there is none.
    fn id(&self, index: usize) -> BowlerId {
        self.scorer().bowlers().nth(index).map_or(BowlerId(7), |(id, _)| id)
    }

    fn filed_totals(&self) -> Vec<u16> {
        self.0.get::<History>().cards().map(|filed| filed.card.bowlers()[0].game.total()).collect()
    }
}

fn after(actions: impl IntoIterator<Item = Action>) -> Tab {
    Tab::on(&MemoryStorage::default()).then(actions)
}

fn typed(text: &str) -> Action {
    Type(text.into())
}

fn pins(pins: u8) -> Action {
    Bowl(Ball::Pins(pins))
}

#[test]
fn text_and_keypad_edit_the_same_game() {
    assert_eq!(after([typed("x 7"), pins(3), pins(9)]).text(), "X|7/|9");
    assert_eq!(after([pins(10), typed("9-|9-"), Undo]).text(), "X");
    assert_eq!(after([pins(10), typed("9-|9-"), Undo, Redo]).text(), "9-|9-");
    assert_eq!(after([typed("X"), typed("X|"), typed("X|7"), Undo]).text(), "X");
}

#[test]
fn the_last_good_card_stays_while_no_line_can_be_read() {
    let scorer = after([typed("X|7/"), typed("X|7/|?")]).scorer();
    assert_eq!((scorer.is_stale(), &*scorer.card().to_string(), &*scorer.text()), (true, "X|7/", "X|7/|?"));
    assert!(after([typed("X"), typed(&"X\n".repeat(13))]).scorer().is_stale());
    assert_eq!(after([]).send(typed(&"X".repeat(20_001))), Err(Refusal::Value(ValueError::TextTooLong)));
}

#[test]
fn the_keypad_keeps_the_lines_that_need_mending() {
    assert_eq!(
        after([typed("?\nAna: X\nLuis: 75\n??\nEva:"), pins(4)]).text(),
        "?\nAna: X\nLuis: 75\n??\nEva: 4"
    );
}

#[test]
fn identity_leaves_and_series_outlast_a_slip_and_a_new_name() {
    let leave = Ball::Leaving(Leave::default().toggled(7));
    let tab = after([typed("Ana: 9-\nLuis: 8-"), NextGame, Bowl(leave)]);
    let id = tab.id(0);
    let scorer = tab.then(["Ana: 9?\nLuis: ", "Ana: 9/\nLuis: ", "Anita: 9/\nLuis: "].map(typed)).scorer();
    let (index, ana) = scorer.bowler(id).unwrap();
    assert_eq!((index, ana.game.throws()[0].ball, &ana.earlier[..]), (0, leave, &[9][..]));
}

#[test]
fn a_picked_bowler_finishes_the_frame_and_a_skipped_one_waits() {
    let tab = after([typed("A:\nB:\nC:")]);
    let actions = [Pick(tab.id(2)), pins(3), pins(4), Skip(tab.id(0)), pins(10), pins(10)];
    assert_eq!(tab.then(actions).text(), "A: \nB: X|X\nC: 34");
}

#[test]
fn an_action_finds_its_bowler_after_another_tab_has_moved_or_removed_them() {
    let storage = MemoryStorage::default();
    let here = Tab::on(&storage).then([typed("Ana: 1\nBea: 2\nCid: 3")]);
    let (ana, bea) = (here.id(0), here.id(1));
    let there = Tab::on(&storage).then([Move(bea, Direction::Down)]);
    let here = here.then([Remove(bea)]);
    assert_eq!(here.text(), "Ana: 1\nCid: 3");

    there.then([Remove(ana), Add("Zoe".into())]);
    assert_eq!(here.send(Rename(ana, "Anita".into())), Err(Refusal::Outdated));
    assert_eq!(here.text(), "Cid: 3\nZoe: ");
}

#[test]
fn undo_keeps_unreadable_lines_once_however_many_steps_share_them() {
    let (storage, rubbish) = (MemoryStorage::default(), "?\n".repeat(9_750));
    let edits = (0..249).map(|edit| typed(&format!("Ana: {}\n{rubbish}", edit % 9 + 1)));
    let tab = Tab::on(&storage).then(edits);
    assert!(storage.used() < 150_000, "{}", storage.used());
    let tab = tab.then(vec![Undo; 248]);
    assert_eq!(tab.text(), format!("Ana: 1\n{}", rubbish.trim_end()));
}

#[test]
fn undo_forgets_its_oldest_steps_when_each_has_other_unreadable_lines() {
    let storage = MemoryStorage::default();
    let text = |edit: usize| format!("Ana: X\n{}{edit}{edit}", "?".repeat(19_500));
    let tab = Tab::on(&storage).then((0..249).map(|edit| typed(&text(edit))));
    assert!(storage.used() < 150_000, "{}", storage.used());
    assert_eq!(tab.then([Undo, Undo]).text(), text(246));
}

#[test]
fn a_finished_card_is_filed_once_when_another_replaces_it() {
    let filed = |actions: Vec<Action>| after(actions).filed_totals();
    assert_eq!(filed(vec![typed(EXAMPLES[0])]), [0; 0]);
    assert_eq!(filed(vec![typed(EXAMPLES[0]), NextGame, Undo, Restart, Undo, typed("")]), [300]);
    assert_eq!(filed(vec![typed(EXAMPLES[0]), typed(EXAMPLES[1]), typed("A"), typed("A:")]), [300, 90]);
    assert_eq!(filed(vec![typed(EXAMPLES[0]), typed("X|X|X|X|X|X|X|X|X|X||X9"), NextGame]), [299]);
    assert_eq!(filed(vec![Example(EXAMPLES[0]), Example(EXAMPLES[1]), typed("7")]), [0; 0]);
    assert_eq!(filed(vec![typed("X|7/"), Restart]), [0; 0]);
}

#[test]
fn the_history_knows_a_bowler_in_any_letter_case() {
    let games = ["Ana: X|X|X|X|X|X|X|X|X|X||XX", "ANA: 9-|9-|9-|9-|9-|9-|9-|9-|9-|9-", ""];
    let history = after(games.map(typed)).0.get::<History>();
    let name = |text| Name::new(text).unwrap();
    assert_eq!((history.names(), history.average_of(&name("ana"))), (vec![name("ANA")], Some(195)));
    assert_survives_saving(&*history);
}

#[test]
fn a_full_history_takes_its_last_game_and_refuses_the_next() {
    let storage = MemoryStorage::default();
    let card = |started| format!(r#"{{"started":{started},"games":["{}:"]}}"#, ["10"; 12].join(","));
    let cards: Vec<String> = (1..=4_999).map(card).collect();
    storage.put("recreo:history", &format!(r#"{{"version":1,"data":[{}]}}"#, cards.join(",")));
    let tab = Tab::on(&storage).then([typed(EXAMPLES[1]), NextGame, typed(EXAMPLES[2])]);
    let stored = storage.items();

    assert_eq!(tab.send(NextGame), Err(Refusal::HistoryFull));
    assert_eq!((tab.text(), storage.items()), (EXAMPLES[2].into(), stored));
    let reloaded = Tab::on(&storage).filed_totals();
    assert_eq!((reloaded.len(), reloaded[0], reloaded[4_999]), (5_000, 300, 90));
}

#[test]
fn a_correction_asks_for_the_missing_ball_and_changes_nothing_until_it_has_it() {
    let tab = after([typed("X|X|X")]);
    let (scorer, bowler) = (tab.scorer(), tab.id(0));
    let select = |input: Input, selection: Option<&Selection>| match input.respond(&scorer, selection) {
        Some(Response::Select(selection)) => selection,
        other => panic!("{other:?}"),
    };
    let correcting = select(Input::Correct { bowler, index: 1 }, None);
    let asking = select(Input::Ball(Ball::Pins(7)), correcting.as_ref());
    assert_eq!(Input::Ball(Ball::Pins(4)).respond(&scorer, asking.as_ref()), None);
    assert_eq!(select(Input::Back, asking.as_ref()), None);

    let Some(Response::Send(action)) = Input::Spare.respond(&scorer, asking.as_ref()) else {
        panic!("no action")
    };
    let tab = tab.then([action]);
    assert_eq!(tab.text(), "X|7/|X");
    assert!(!asking.unwrap().holds_on(&tab.scorer()));
}

#[test]
fn the_deck_offers_only_the_pins_that_the_first_ball_left() {
    let seven_ten = Leave::default().toggled(7).toggled(10);
    let rack = after([Bowl(Ball::Leaving(seven_ten))]).scorer().next_rack(None).unwrap();
    assert_eq!((1..=10).filter(|&pin| rack.can_toggle(Leave::default(), pin)).collect::<Vec<_>>(), [7, 10]);
    assert_eq!(rack.throw_leaving(Leave::default().toggled(10)).ball, Ball::Pins(1));
}

#[test]
fn a_handicap_can_change_the_winner() {
    let tab = after([typed(&format!("Ana: {}\nBen: {}", EXAMPLES[3], EXAMPLES[2]))]);
    let ben = tab.id(1);
    let scorer = tab.then([SetAverage(ben, "140".into())]).scorer();
    let result =
        |rule| CardResult::of(scorer.card(), &standings(scorer.card(), rule, &[Some(190), Some(200)]));
    assert_eq!(result(None), CardResult::Winner { index: 0, score: 167 });
    // Ana has 167 + 27. Ben has 150 + 72, from his typed average and not the history's.
    assert_eq!(result(Handicap::new(220, 90)), CardResult::Winner { index: 1, score: 222 });
}

fn any_action() -> impl Strategy<Value = Action> {
    let ball = || prop_oneof![(0u8..12).prop_map(Ball::Pins), Just(Ball::Pins(10)), Just(Ball::Foul)];
    let leave = (0u16..1024).prop_map(|bits| Bowl(Ball::Leaving(Leave::from_bits(bits).unwrap())));
    // These are places on the card, which the test turns into ids.
    let place = || (0u64..4).prop_map(BowlerId);
    prop_oneof![
        20 => ball().prop_map(Bowl),
        3 => leave,
        4 => (place(), 0usize..12, vec(ball(), 1..3))
            .prop_map(|(bowler, index, balls)| Correct { bowler, index, balls }),
        2 => "((Ana|Eva): )?[X7/|?-]{0,6}(\n(Luis: )?[X81|]{0,5})?".prop_map(Type),
        2 => "[a:|\" ]{0,3}".prop_map(Add),
        4 => (place(), 0usize..6).prop_map(|(at, kind)| {
            let (rename, average) = (Rename(at, "Zoe".into()), SetAverage(at, "150".into()));
            [Pick(at), Skip(at), Move(at, Direction::Down), Remove(at), rename, average][kind].clone()
        }),
        5 => prop_oneof![Just(Undo), Just(Redo)],
        1 => prop_oneof![Just(NextGame), Just(Restart), Just(Example(EXAMPLES[3]))],
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_sequence_of_edits_gives_an_illegal_card(actions in vec(any_action(), 0..80)) {
        let tab = after([]);
        for mut action in actions {
            if let Correct { bowler: id, .. } | Pick(id) | Skip(id) | Move(id, _) | Remove(id)
            | Rename(id, _) | SetAverage(id, _) = &mut action
            {
                *id = tab.id(id.0 as usize);
            }
            _ = tab.send(action);
            // The reader checks every rule afresh.
            let text = tab.scorer().card().to_string();
            let reread = Scorer::default().for_link(&text, 0, &History::default());
            prop_assert_eq!((reread.is_stale(), reread.card().to_string()), (false, text));
        }
        assert_survives_saving(&tab.scorer());

        let card_at_end_of = |action: Action, can: fn(&Scorer) -> bool| {
            while can(&tab.scorer()) {
                tab.send(action.clone()).unwrap();
            }
            tab.scorer().card().clone()
        };
        let last = card_at_end_of(Redo, Scorer::can_redo);
        prop_assert_eq!(card_at_end_of(Undo, Scorer::can_undo), Card::default());
        prop_assert_eq!(card_at_end_of(Redo, Scorer::can_redo), last);
    }
}
