use proptest::collection::vec;
use proptest::prelude::*;
use recreo::input::AmountError;
use recreo::roulette::{Bet, BetError, Money, Number, State, Table, TableError};

use super::Action::*;
use super::{Action, Ledger, Stake};
use crate::state::testing::{MemoryStorage, seeded};
use crate::state::{Store, format};

fn bet(text: &str) -> Bet {
    text.parse().unwrap()
}

fn place(spot: &str, amount: Money) -> Action {
    Place(bet(spot), Stake::Typed(amount.to_string()))
}

fn spin(pocket: u8) -> Action {
    Spin(Number::new(pocket).unwrap())
}

fn after(actions: impl IntoIterator<Item = Action>) -> Store {
    let mut store = Store::new(MemoryStorage::default());
    store.register::<Ledger>();
    actions.into_iter().for_each(|action| store.dispatch::<Ledger>(action).unwrap());
    store
}

#[test]
fn shortcuts_lay_the_bets_that_they_name() {
    let store =
        after([place("7", 100), place("7-8", 50), spin(1), Repeat, Double, TakeBack(bet("7")), Undo, AllIn]);
    assert_eq!(store.get::<Ledger>().sitting().bets(), [(bet("7"), 200), (bet("7-8"), 99_650)]);
}

#[test]
fn a_chip_shrinks_to_what_is_left_and_a_typed_stake_does_not() {
    let store = after([place("1", 99_700), spin(2)]);
    assert_eq!(
        store.dispatch::<Ledger>(place("1", 1_000)),
        Err(TableError::OverBalance { free: 300 }.into())
    );
    store.dispatch::<Ledger>(Place(bet("1"), Stake::Chip(1_000))).unwrap();
    let ledger = store.get::<Ledger>();
    assert_eq!((ledger.sitting().staked(), ledger.worth_of(&Stake::Chip(100))), (300, None));
}

#[test]
fn a_typed_bet_is_placed_or_refused_with_its_cause() {
    let store = after([]);
    let place_at = |number: &str, position: &str, stake: &str| {
        let stake = Stake::Typed(stake.into());
        store.dispatch::<Ledger>(PlaceAt { number: number.into(), position: position.into(), stake })
    };
    assert_eq!(place_at("13", "0", "5"), Err(BetError::NoSuchNumber.into()));
    assert_eq!(place_at("7", "1", "10.5"), Err(AmountError::Fraction.into()));
    assert_eq!(place_at(" 7", "1", "$10.000"), Ok(()));
    assert_eq!(store.get::<Ledger>().sitting().bets(), [(bet("3-7"), 10_000)]);
}

#[test]
fn nothing_undoes_or_repeats_a_spin() {
    let store = after([place("1", 500), spin(2), Undo, Clear]);
    assert_eq!(store.dispatch::<Ledger>(spin(1)), Err(TableError::NothingStaked.into()));
    let (ledger, unspun) = (store.get::<Ledger>(), after([place("1", 500)]).get::<Ledger>());
    assert_eq!((ledger.sitting().balance(), ledger.spins().len()), (99_500, 1));
    assert_eq!(ledger.before_last_spin().unwrap().sitting(), unspun.sitting());
}

#[test]
fn a_sitting_ends_at_its_two_thousandth_spin() {
    let storage = MemoryStorage::default();
    let spins = vec!["1:1>2"; 1_999];
    let data = serde_json::json!({ "table": "house", "spins": spins, "bets": "", "undo": [], "quit": false });
    storage.put("recreo:roulette", &format!(r#"{{"version":1,"data":{data}}}"#));
    let mut store = Store::new(storage);
    store.register::<Ledger>();
    [Repeat, spin(2)].into_iter().for_each(|action| store.dispatch::<Ledger>(action).unwrap());
    let ledger = store.get::<Ledger>();
    assert_eq!((ledger.sitting().state(), ledger.sitting().balance()), (State::Quit, 98_000));
    assert_eq!(format::decode(&format::encode(&*ledger)), Ok(Ledger::clone(&ledger)));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_ledger_adds_up_and_survives_being_saved(
        steps in vec((0usize..100, 0usize..29, 0u64..20_000), 0..80),
    ) {
        let store = after([]);
        for (pick, spot, stake) in steps {
            let bet = Bet::all().nth(spot).unwrap();
            let (typed, chip) = (Place(bet, Stake::Typed(stake.to_string())), Place(bet, Stake::Chip(stake)));
            let common = [typed, chip, TakeBack(bet), Undo, Repeat, Double, spin(spot as u8 % 12 + 1)];
            _ = store.dispatch::<Ledger>(match pick {
                0 => Quit,
                1 => AllIn,
                2 => Restart(Table::Fair),
                _ => common[pick % common.len()].clone(),
            });
            let (won, lost) = store.get::<Ledger>().totals();
            prop_assert_eq!(100_000 + won - lost, store.get::<Ledger>().sitting().balance());
        }
        let ledger = store.get::<Ledger>();
        let reloaded: Ledger = format::decode(&format::encode(&*ledger)).unwrap();
        prop_assert_eq!(reloaded.spins(), ledger.spins());
        prop_assert_eq!(reloaded.sitting().bets(), ledger.sitting().bets());
        prop_assert_eq!(reloaded.steps.undo_steps(), ledger.steps.undo_steps());
    }
}
