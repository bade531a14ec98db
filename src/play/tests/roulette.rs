use proptest::collection::vec;
use proptest::prelude::*;
use recreo::roulette::{Bet, Number, State, Table, TableError};

use super::{assert_survives_saving, attempt, seeded};
use crate::play::roulette::Action::*;
use crate::play::roulette::{Action, Ledger};
use crate::play::save::Saved;

fn bet(text: &str) -> Bet {
    text.parse().unwrap()
}

fn spin(pocket: u8) -> Action {
    Spin(Number::new(pocket).unwrap())
}

fn after(actions: impl IntoIterator<Item = Action>) -> Ledger {
    let mut ledger = Ledger::default();
    actions.into_iter().for_each(|action| ledger.apply(action).unwrap());
    ledger
}

#[test]
fn shortcuts_lay_the_bets_that_they_name() {
    let (seven, pair) = (bet("7"), bet("7-8"));
    let ledger =
        after([Place(seven, 100), Place(pair, 50), spin(1), Repeat, Double, TakeBack(seven), Undo, AllIn]);
    assert_eq!(ledger.sitting().bets(), [(seven, 200), (pair, 99_650)]);
}

#[test]
fn a_chip_shrinks_to_what_is_left_and_a_typed_stake_does_not() {
    let mut ledger = after([Place(bet("1"), 99_700), spin(2)]);
    assert_eq!(ledger.apply(Place(bet("1"), 1_000)), Err(TableError::OverBalance { free: 300 }));
    ledger.apply(PlaceChip(bet("1"), 1_000)).unwrap();
    assert_eq!(ledger.sitting().staked(), 300);
}

#[test]
fn nothing_undoes_or_repeats_a_spin() {
    let mut ledger = after([Place(bet("1"), 500), spin(2), Undo, Clear]);
    assert_eq!(ledger.apply(spin(1)), Err(TableError::NothingStaked));
    assert_eq!((ledger.sitting().balance(), ledger.spins().len()), (99_500, 1));
    assert_eq!(ledger.before_last_spin().unwrap().sitting(), after([Place(bet("1"), 500)]).sitting());
}

#[test]
fn a_sitting_ends_at_its_two_thousandth_spin() {
    let mut ledger = after((0..1_999).flat_map(|_| [Place(bet("1"), 1), spin(2)]));
    assert_eq!(ledger.sitting().state(), State::Playing);
    [Repeat, spin(2)].into_iter().for_each(|action| ledger.apply(action).unwrap());
    assert_eq!((ledger.sitting().state(), ledger.sitting().balance()), (State::Quit, 98_000));
    assert_survives_saving(&ledger);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_ledger_adds_up_and_survives_being_saved(steps in vec((0usize..100, 0usize..29, 0u64..20_000), 0..80)) {
        let mut ledger = Ledger::default();
        for (pick, spot, stake) in steps {
            let bet = Bet::all().nth(spot).unwrap();
            let action = match pick {
                0 => Quit,
                1 => AllIn,
                2 => Restart(Table::Fair),
                _ => [Place(bet, stake), PlaceChip(bet, stake), TakeBack(bet), Undo, Repeat, Double, spin(spot as u8 % 12 + 1)][pick % 7],
            };
            _ = attempt(&mut ledger, |ledger| ledger.apply(action));
            let (won, lost) = ledger.totals();
            prop_assert_eq!(100_000 + won - lost, ledger.sitting().balance());
        }
        prop_assert_eq!(Ledger::decode(&ledger.encode()).map(|saved| saved.encode()), Ok(ledger.encode()));
        prop_assert_eq!(Ledger::decode(&ledger.encode()).unwrap().totals(), ledger.totals());
    }
}
