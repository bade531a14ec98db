use proptest::collection::vec;
use proptest::prelude::*;
use recreo::bowling::{Ball, Card, Leave};
use recreo::input::Name;

use super::{assert_survives_saving, attempt, seeded};
use crate::play::bowling::Action::*;
use crate::play::bowling::{Action, EXAMPLES, FiledCard, History, MAX_GAMES, Refusal, Scorer};

fn after(actions: impl IntoIterator<Item = Action>) -> (Scorer, History) {
    let (mut scorer, mut history) = (Scorer::default(), History::default());
    for action in actions {
        if let Some(card) = scorer.apply(action, 1_000).unwrap() {
            history.file(card).unwrap();
        }
    }
    (scorer, history)
}

fn typed(text: &str) -> Action {
    Type(text.into())
}

fn pins(pins: u8) -> Action {
    Bowl(Ball::Pins(pins))
}

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

#[test]
fn text_and_keypad_edit_the_same_game() {
    assert_eq!(after([typed("x 7"), pins(3), pins(9)]).0.text(), "X|7/|9");
    assert_eq!(after([pins(10), typed("9-|9-"), Undo]).0.text(), "X");
    assert_eq!(after([pins(10), typed("9-|9-"), Undo, Redo]).0.text(), "9-|9-");
    assert_eq!(after([typed("X"), typed("X|"), typed("X|7"), Undo]).0.text(), "X");
}

#[test]
fn the_last_good_card_stays_while_no_line_can_be_read() {
    let (scorer, _) = after([typed("X|7/"), typed("X|7/|?")]);
    assert_eq!((scorer.is_stale(), &*scorer.card().to_string(), &*scorer.text()), (true, "X|7/", "X|7/|?"));
    assert!(after([typed("X"), typed(&"X\n".repeat(13))]).0.is_stale());
    assert_eq!(Scorer::default().apply(typed(&"X".repeat(20_001)), 0), Err(Refusal::TextTooLong));
}

#[test]
fn the_keypad_keeps_a_line_that_needs_mending() {
    let (scorer, _) = after([typed("Ana: X\nLuis: 75\nEva:"), pins(4)]);
    assert_eq!(scorer.text(), "Ana: X\nLuis: 75\nEva: 4");
}

#[test]
fn leaves_and_series_outlast_a_slip_and_a_new_name() {
    let leave = Ball::Leaving(Leave::default().toggled(7));
    let (scorer, _) = after([
        typed("Ana: 9-\nLuis: 8-"),
        NextGame,
        Bowl(leave),
        typed("Ana: 9?\nLuis: "),
        typed("Ana: 9/\nLuis: "),
        typed("Anita: 9/\nLuis: "),
    ]);
    let ana = &scorer.card().bowlers()[0];
    assert_eq!((ana.game.throws()[0].ball, &ana.earlier[..]), (leave, &[9][..]));
}

#[test]
fn a_picked_bowler_finishes_the_frame_and_a_skipped_one_waits() {
    let (scorer, _) = after([typed("A:\nB:\nC:"), Pick(2), pins(3), pins(4), Skip(0), pins(10), pins(10)]);
    assert_eq!(scorer.text(), "A: \nB: X|X\nC: 34");
}

#[test]
fn a_finished_card_is_filed_once_when_another_replaces_it() {
    let filed = |actions: Vec<Action>| -> Vec<u16> {
        after(actions).1.cards().iter().map(|filed| filed.card.bowlers()[0].game.total()).collect()
    };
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
    let (_, history) = after(games.map(typed));
    assert_eq!((history.names(), history.average_of(&name("ana"))), (vec![name("ANA")], Some(195)));
    assert_survives_saving(&history);
}

#[test]
fn a_full_history_refuses_and_drops_nothing() {
    let card = after([typed(EXAMPLES[1])]).0.card().clone();
    let mut history = History::default();
    for time in 0..MAX_GAMES as u64 {
        history.file(FiledCard::of(time, &card).unwrap()).unwrap();
    }
    let refusal = attempt(&mut history, |history| history.file(FiledCard::of(9_999, &card).unwrap()));
    assert_eq!((refusal, history.cards().len()), (Err(Refusal::HistoryFull), 5_000));
}

fn any_action() -> impl Strategy<Value = Action> {
    let ball = || prop_oneof![(0u8..12).prop_map(Ball::Pins), Just(Ball::Pins(10)), Just(Ball::Foul)];
    let leave = (0u16..1024).prop_map(|bits| Bowl(Ball::Leaving(Leave::from_bits(bits).unwrap())));
    let place = || 0usize..4;
    prop_oneof![
        20 => ball().prop_map(Bowl),
        3 => leave,
        4 => (place(), 0usize..12, vec(ball(), 1..3)).prop_map(|(bowler, index, balls)| Correct { bowler, index, balls }),
        2 => "((Ana|Eva): )?[X7/|?-]{0,6}(\n(Luis: )?[X81|]{0,5})?".prop_map(Type),
        2 => "[a:|\" ]{0,3}".prop_map(|text| Add(name(&text))),
        4 => (place(), 0usize..6).prop_map(|(at, kind)| {
            [Pick(at), Skip(at), MoveDown(at), Remove(at), Rename(at, name("Zoe")), SetAverage(at, Some(150))][kind].clone()
        }),
        5 => prop_oneof![Just(Undo), Just(Redo)],
        1 => prop_oneof![Just(NextGame), Just(Restart), Just(Example(EXAMPLES[3]))],
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_sequence_of_edits_gives_an_illegal_card(actions in vec(any_action(), 0..80)) {
        let mut scorer = Scorer::default();
        for action in actions {
            _ = attempt(&mut scorer, |scorer| scorer.apply(action, 1_000));
            // The reader checks every rule afresh.
            let text = scorer.card().to_string();
            let reread = Scorer::from_text(&text, 0);
            prop_assert_eq!((reread.is_stale(), reread.card().to_string()), (false, text));
        }
        assert_survives_saving(&scorer);

        while scorer.can_redo() {
            scorer.apply(Redo, 0).unwrap();
        }
        let last = scorer.card().clone();
        while scorer.can_undo() {
            scorer.apply(Undo, 0).unwrap();
        }
        prop_assert_eq!(scorer.card(), &Card::default());
        while scorer.can_redo() {
            scorer.apply(Redo, 0).unwrap();
        }
        prop_assert_eq!(scorer.card(), &last);
    }
}
