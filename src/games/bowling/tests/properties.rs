//! What holds after any evening's play, on any number of devices.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use recreo::bowling::{Ball, CardId, Entry, Game, Leave};
use recreo::input::Name;

use super::sharing::ENGLISH;
use super::*;
use crate::state::testing::{assert_survives_saving, seeded};

const ANY_TEXT: &str = "((Ana|Eva): )?[X7/|?-]{0,6}(\n(Luis: )?([X81|]{0,5}|= 99|absent))?";

type Plan = (usize, String, Delivery, usize);

fn any_plan(kinds: usize) -> impl Strategy<Value = Plan> {
    let delivery = prop_oneof![
        4 => (0u8..12).prop_map(Delivery::Pins),
        2 => Just(Delivery::Pins(10)),
        1 => prop_oneof![Just(Delivery::Foul), Just(Delivery::Spare)],
        2 => (0u16..1024, 0u16..1024).prop_map(|(a, b)| Delivery::Leaving(Leave::from_bits(a & b).unwrap())),
    ];
    (0..kinds, ANY_TEXT, delivery, 0usize..3)
}

impl Tab {
    /// Does what the plan says, if the scorekeeper lets it.
    fn try_out(&self, (kind, text, delivery, place): &Plan) {
        let (bowler, delivery) = (self.id(*place), *delivery);
        let paste = |text: &str| {
            Arrival::of_text(text, Format::Standard, vocabulary(), &mut context().ids)
                .map_or(LEAVE, |it| Paste(it.into()))
        };
        let correction = || {
            let (selected, _) =
                Focus::default().respond(Input::Frame(bowler, text.len() % 3), &self.scoring());
            selected.respond(Input::Ball(delivery), &self.scoring()).1.unwrap_or(LEAVE)
        };
        let action = match kind {
            0 => Bowl(Some(bowler), delivery),
            1 | 2 => correction(),
            3 => typed(text),
            4 => paste(text),
            5 => paste(&format!("Ana: {MIXED}\n{text}")),
            6 => add(&text.chars().take(3).collect::<String>()),
            7 => Skip(bowler),
            8 => SetUp(Setup::Move(bowler, Direction::Down)),
            9 => SetUp(Setup::Leave(bowler)),
            10 => SetUp(Setup::Remove(bowler)),
            11 => SetUp(Setup::Rename(bowler, "Zoe".into())),
            12 => SetUp(Setup::SetAverage(bowler, "150".into())),
            13 => SetUp(Setup::SetTeam(bowler, format!("Team {}", text.len() % 2))),
            14 => SetUpNewSeries(Setup::UseFormat(Format::NoTap)),
            15 => handicap(200, 90),
            16 | 17 => NextGame,
            18 => NewSeries,
            19 => Restart,
            20 => Example(MIXED),
            21 => Keep,
            22 => self.cards().get(*place).and_then(Place::of).map_or(LEAVE, Open),
            23 => ApplyDraft(Some([Answer::Correct, Answer::KeepBoth, Answer::Substitute][*place])),
            24 => SetUp(Setup::SetAbsentLess("25".into())),
            25 | 26 => Undo,
            27 => Redo,
            _ => Bowl(None, delivery),
        };
        _ = self.send(action);
    }

    /// Every entry in the history that has something in it, with the id of its card.
    fn entries(&self) -> Vec<(CardId, Entry)> {
        let of_card = |card: SeriesCard| {
            card.card().lines.iter().map(|it| (card.card().id, it.entry.clone())).collect::<Vec<_>>()
        };
        self.history().begun_cards().flat_map(of_card).filter(|(_, entry)| !entry.is_blank()).collect()
    }
}

/// All that a series shows: for each game its date, its winners, and each bowler's entry and figures.
fn figures(card: &SeriesCard) -> Vec<String> {
    let game = |card: SeriesCard| {
        let results = card.results();
        let rows: Vec<_> =
            results.rows().map(|row| (row.total(), results.winners_of(0).contains(&row))).collect();
        let entries: Vec<_> = card.lines().map(|(_, line)| line.entry.game().map(Game::to_string)).collect();
        format!(
            "{:?} {entries:?} {rows:?} {:?}",
            card.card().date.filter(|_| !card.card().is_blank()),
            totals(&results.teams)
        )
    };
    let series = Results::of_series(card.series());
    let whole = series.rows().map(|row| format!("{:?} {}", row.total(), series.winners().contains(&row)));
    card.all().map(game).chain(whole).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn devices_never_lose_a_ball_to_a_restore_and_a_second_one_changes_nothing(
        steps in vec((0usize..3, 0usize..8, any_plan(50), 0..100 * HOUR), 0..120),
    ) {
        let storages: [MemoryStorage; 3] = Default::default();
        let devices = storages.each_ref().map(Tab::on);
        let mut backups = vec![(devices[0].backup(), Vec::new())];
        for (device, kind, plan, time) in steps {
            // Mostly the clocks agree to the millisecond, and now and then one is days ahead or behind.
            CLOCK.set(if time % 8 == 0 { START - 50 * HOUR + time } else { START });
            let tab = &devices[device];
            match kind {
                0 => backups.push((tab.backup(), tab.entries())),
                1 => {
                    let (backup, entries) = &backups[backups.len().saturating_sub(1 + plan.3 * plan.3)];
                    let before = tab.entries();
                    tab.restore(backup);
                    let (after, stored) = (tab.entries(), storages[device].items());
                    for (id, entry) in before.iter().chain(entries) {
                        prop_assert!(after.iter().any(|(other, kept)| other == id && entry.leads_to(kept)), "{entry:?}");
                    }
                    prop_assert_eq!((tab.restore(backup), storages[device].items()), (report(0, 0, 0), stored));
                }
                2 if plan.0 < 10 && plan.3 < tab.cards().len() => _ = tab.in_history(Edit::Delete(tab.place(plan.3))),
                _ => tab.try_out(&plan),
            }
        }
        for (tab, storage) in devices.iter().zip(&storages) {
            prop_assert_eq!(Tab::on(storage).history(), tab.history());
        }
    }

    #[test]
    fn a_series_survives_its_link_and_its_text(plans in vec(any_plan(45), 0..70)) {
        let tab = after([]);
        for plan in plans {
            tab.try_out(&plan);
            let card = tab.card();
            let linked = after([]).linked_card(&tab.link());
            prop_assert_eq!((figures(&linked), linked.index), (figures(&card), card.index), "{}", tab.link());
            let text = ENGLISH.write(card.series(), context().today, Some("Result".into()));
            prop_assert_eq!(figures(&with_text(&text).card()), figures(&card), "{}", text);
        }
    }

    #[test]
    fn no_action_touches_another_series_and_undo_goes_all_the_way_back(plans in vec(any_plan(50), 0..80)) {
        let tab = after([]);
        for plan in plans {
            let (before, open) = (tab.history(), tab.keeper().card(&tab.history()).id);
            tab.try_out(&plan);
            let touchable = [open, tab.card().id, tab.keeper().displaced.map(|place| place.series)];
            for (id, record) in before.records().iter().filter(|(id, _)| !touchable.contains(&Some(**id)) && !(25..=27).contains(&plan.0)) {
                prop_assert_eq!(tab.history().records().get(id).cloned(), Some(record.clone()));
            }
            let ids: Vec<_> = tab.history().begun_cards().map(|card| card.card().id).collect();
            prop_assert_eq!(BTreeSet::from_iter(&ids).len(), ids.len());
        }
        assert_survives_saving(&*tab.keeper());
        assert_survives_saving(&*tab.history());

        tab.then([ApplyDraft(Some(Answer::Discard))]);
        let at_end_of = |action: Action, can: fn(&Scorekeeper) -> bool| {
            while can(&tab.keeper()) {
                tab.then([action.clone()]);
            }
            (tab.text(), tab.listed())
        };
        let last = at_end_of(Redo, |keeper| keeper.steps.can_redo());
        prop_assert_eq!(at_end_of(Undo, |keeper| keeper.steps.can_undo()), Default::default());
        prop_assert_eq!(at_end_of(Redo, |keeper| keeper.steps.can_redo()), last);
    }
}

/// Names that look like headings, dates, row numbers, totals or rules.
const ANY_NAME: &str =
    "|Bo|Total|Score|Name,Score|1, Ana|2\\. Eva|2026-03-14|\\| Ana|---|X|\"a|Ana \\[|# 1|[a-zX1:,' ]{1,4}";

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn a_cards_own_text_reads_back_whether_it_is_typed_or_pasted(
        bowlers in prop_oneof![1..=3usize, 1..=12usize].prop_flat_map(|count| {
            vec((ANY_NAME, prop_oneof![vec(0u8..12, 0..5), vec(0u8..12, 21)], 0u16..3_000), count)
        }),
    ) {
        let entry = |(name, wishes, total): &(String, Vec<u8>, u16)| {
            let mut game = Game::default();
            wishes.iter().for_each(|&wish| _ = game.bowl(Ball::Pins(wish.min(game.lane().standing()))));
            let entry = match total {
                ..=300 => Entry::Total(*total),
                301..400 => Entry::Absent,
                _ => Entry::Balls(game),
            };
            (Name::new(name).unwrap(), entry)
        };
        let entries: Vec<_> = bowlers.iter().map(entry).collect();
        let text = text::write_lines(&entries, "ausente").join("\n");
        for tab in [after([typed(&text)]), with_text(&text)] {
            let read: Vec<_> = tab.card().lines().map(|(bowler, line)| (bowler.name.clone(), line.entry.clone())).collect();
            prop_assert_eq!(read, entries.clone(), "{}", text);
        }
    }
}
