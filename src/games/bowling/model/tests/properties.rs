//! What holds after any evening's play.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use recreo::bowling::{Ball, Format, Leave};
use recreo::input::Name;

use super::*;
use crate::state::testing::{assert_survives_saving, seeded};

const ANY_TEXT: &str = "((Ana|Eva): )?[X7/|?-]{0,6}(\n(Luis: )?[X81|]{0,5})?";

fn any_delivery() -> impl Strategy<Value = Delivery> {
    prop_oneof![
        4 => (0u8..12).prop_map(Delivery::Pins),
        2 => Just(Delivery::Pins(10)),
        1 => prop_oneof![Just(Delivery::Foul), Just(Delivery::Spare)],
        2 => (0u16..1024, 0u16..1024).prop_map(|(a, b)| Delivery::Leaving(Leave::from_bits(a & b).unwrap())),
    ]
}

fn action_for(kind: usize, text: &str, deliveries: &[Delivery], bowler: BowlerId, card: CardId) -> Action {
    match kind {
        0 => Bowl(Some(bowler), deliveries[0]),
        1 | 2 => Correct { bowler, index: text.len(), deliveries: deliveries.into() },
        3 => edited(text),
        4 => pasted(text),
        5 => pasted(&format!("Ana: {MIXED}\n{text}")),
        6 => add(&text.chars().take(3).collect::<String>()),
        7 => Skip(bowler),
        8 => SetUp(Setup::Move(bowler, Direction::Down)),
        9 => SetUp(Setup::Leave(bowler)),
        10 => SetUp(Setup::Remove(bowler)),
        11 => SetUp(Setup::Rename(bowler, "Zoe".into())),
        12 => SetUp(Setup::SetAverage(bowler, "150".into())),
        13 => SetUp(Setup::SetTeam(bowler, "Owls".into())),
        14 => SetUp(Setup::UseFormat(Format::NoTap)),
        15 => handicap(200, 90),
        16 => NextGame,
        17 => NewSeries,
        18 => Restart,
        19 => Example(MIXED),
        20 => Keep,
        21 => Reopen(card),
        22..=24 => Undo,
        25 => Redo,
        _ => Bowl(None, deliveries[0]),
    }
}

/// Each card of the history with its balls, and without the times that undo doesn't put back.
fn contents(tab: &Tab) -> (String, BTreeSet<(CardId, String)>) {
    (
        tab.card().text(),
        tab.history().cards().iter().map(|card| (card.id, format!("{:?}", card.lines()))).collect(),
    )
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_sequence_of_actions_breaks_a_card_or_loses_or_copies_one(
        plans in vec((0usize..50, ANY_TEXT, vec(any_delivery(), 1..3), 0usize..3), 0..80),
    ) {
        let tab = after([]);
        for (kind, text, deliveries, place) in plans {
            let (before, open) = (tab.history(), tab.card().id);
            let other = before.cards().get(place).map_or(open, |card| card.id);
            _ = tab.send(action_for(kind, &text, &deliveries, tab.id(place), other));

            let card = tab.card();
            prop_assert!(tab.0.get::<ClosedCards>().card(card.id).is_none());
            let history = tab.history();
            for untouched in before.cards().iter().filter(|old| old.id != open) {
                prop_assert!(history.cards().contains(untouched));
            }
            // The reader checks every rule afresh.
            let shared = CardLink { text: card.text_with_totals(), ..CardLink::of(&card) };
            let linked = after([]).open(&shared).unwrap();
            if !card.is_empty() {
                prop_assert!(linked.card().has_same_games(&card), "{}", shared.text);
                prop_assert_eq!(winners(linked.card()), winners(&card));
            }
        }
        assert_survives_saving(&*tab.scorer());
        assert_survives_saving(&*tab.0.get::<ClosedCards>());

        let at_end_of = |action: Action, can: fn(&Scorer) -> bool| {
            while can(&tab.scorer()) {
                tab.send(action.clone()).unwrap();
            }
            contents(&tab)
        };
        let last = at_end_of(Redo, Scorer::can_redo);
        prop_assert_eq!(at_end_of(Undo, Scorer::can_undo), Default::default());
        prop_assert_eq!(at_end_of(Redo, Scorer::can_redo), last);
    }
}

/// Names and lines that look like headings, dates, row numbers, totals or rules.
const ANY_NAME: &str =
    "|Bo|Name,Score|Total|1, Ana|2\\. Eva|2026-03-14|\\| Ana|---|X|\"a|Ana \\[|[a-zX1:,|' ]{1,4}";
const ANY_OTHER_LINES: &str =
    "((Liga|Name;G1|2|72|Zoe: 147|-----|14/03/2026|Ana 7|Bo: X\\?|Total,98)\n){0,3}";

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn a_cards_own_text_reads_back_as_that_card(
        other_lines in ANY_OTHER_LINES,
        bowlers in vec((ANY_NAME, prop_oneof![vec(0u8..12, 0..4), vec(0u8..12, 21)]), 1..=12),
    ) {
        let mut card = after([pasted(&format!("{other_lines}Cy: {MIXED}"))]).card();
        let line = |(name, wishes): &(String, Vec<u8>)| {
            let mut line = Line::new(BowlerId(0), Name::new(name).unwrap(), Format::Standard);
            let game = &mut line.bowler.game;
            wishes.iter().for_each(|&wish| _ = game.bowl(Ball::Pins(wish.min(game.lane().standing()))));
            line
        };
        card.lines = bowlers.iter().map(line).collect();
        for text in [card.text(), card.text_with_totals()] {
            let scorer = after([]).open(&link(&text)).unwrap();
            let bowlers = |card: &Card| card.lines().iter().map(|line| line.bowler.clone()).collect::<Vec<_>>();
            prop_assert_eq!(bowlers(scorer.card()), bowlers(&card), "{}", text);
            prop_assert_eq!(scorer.card().has_unread_lines(), card.has_unread_lines(), "{}", text);
        }
    }
}
