use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use recreo::input::AmountError;
use recreo::roulette::casino::{Bet, Pocket, Table};
use recreo::roulette::{Money, State, TableError};
use serde_json::json;

use super::Action::*;
use super::{Action, Ledger, MainButton, Refusal, SpinStep, Stake};
use crate::play::{Played, Turn, sound};
use crate::state::testing::{MemoryStorage, seeded, utc_date};
use crate::state::{Consent, Store, format};

fn bet(text: &str) -> Bet {
    Table::House.read_bet(text).unwrap()
}

fn place(spot: &str, amount: Money) -> Action {
    Place(bet(spot), Stake::Typed(amount.to_string()))
}

fn pocket(number: u8) -> Pocket {
    Table::House.read_pocket(&number.to_string()).unwrap()
}

fn spin(number: u8) -> Action {
    Spin(pocket(number))
}

fn after(actions: impl IntoIterator<Item = Action>) -> Store {
    let mut store = Store::new(MemoryStorage::default(), utc_date);
    store.register::<Ledger>();
    actions.into_iter().for_each(|action| store.dispatch::<Ledger>(action).unwrap());
    store
}

#[test]
fn shortcuts_lay_the_bets_that_they_name() {
    let store =
        after([place("7", 100), place("7-8", 50), spin(1), Repeat, Double, TakeBack(bet("7")), AllIn]);
    assert_eq!(store.get::<Ledger>().sitting().bets(), [(bet("7-8"), 99_850)]);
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
    assert_eq!(place_at("13", "0", "5"), Err(Refusal::NoSuchNumber));
    assert_eq!(place_at("7", "5", "5"), Err(Refusal::NoSuchPosition));
    assert!(matches!(place_at("4", "2", "5"), Err(Refusal::OffTable(..))));
    assert_eq!(place_at("7", "1", "10.5"), Err(AmountError::Fraction.into()));
    assert_eq!(place_at(" 7", "1", "$10.000"), Ok(()));
    assert_eq!(store.get::<Ledger>().sitting().bets(), [(bet("3-7"), 10_000)]);
}

#[test]
fn nothing_undoes_or_repeats_a_spin() {
    let store = after([place("1", 500), spin(2), Undo, Clear]);
    assert_eq!(store.dispatch::<Ledger>(spin(1)), Err(TableError::NothingStaked.into()));
    let ledger = store.get::<Ledger>();
    assert_eq!((ledger.sitting().balance(), ledger.spins().len()), (99_500, 1));
}

#[test]
fn a_spin_is_shown_with_its_bets_on_the_table_and_the_balance_before_it() {
    let store = after([place("1", 500)]);
    for (action, button, balance) in
        [(spin(2), MainButton::Spin, 100_000), (Respin(pocket(1)), MainButton::Respin, 99_500)]
    {
        let before = store.get::<Ledger>();
        assert_eq!(MainButton::of(&before), button);
        store.dispatch::<Ledger>(action).unwrap();
        let latest = store.get::<Ledger>();
        assert_eq!((latest.steps(&before).len(), before.steps(&latest).len()), (4, 0));
        let turn = Turn::new(&before, &latest, Some(SpinStep::Turn));
        let shown = turn.shown.sitting();
        assert_eq!((shown.balance(), shown.bets(), turn.result()), (balance, &[(bet("1"), 500)][..], None));
    }
}

#[test]
fn a_result_sounds_once_however_its_spin_is_skipped_and_only_a_gain_gets_a_fanfare() {
    // 7-8 wins 1,000 while 1 and 2 lose 2,000.
    let loss = after([place("7-8", 1_000), place("1", 1_000), place("2", 1_000), spin(8)]).get::<Ledger>();
    let gain = after([place("8", 1), spin(8)]).get::<Ledger>();
    for (ledger, result) in [(loss, sound::THUD), (gain, sound::FANFARE)] {
        assert_eq!([ledger.sound(SpinStep::Hold), ledger.closing_sound(SpinStep::Turn)], [Some(result); 2]);
        assert_eq!([SpinStep::Hold, SpinStep::Pay].map(|last| ledger.closing_sound(last)), [None; 2]);
    }
}

#[test]
fn a_sitting_ends_at_its_two_thousandth_spin() {
    let storage = MemoryStorage::default();
    let spins = vec!["1:1>2"; 1_999];
    let data = json!({ "table": "house", "spins": spins, "bets": "", "undo": [], "quit": false });
    storage.put("recreo:roulette", &format!(r#"{{"version":1,"data":{data}}}"#));
    let mut store = Store::new(storage, utc_date);
    store.register::<Ledger>();
    [Repeat, spin(2)].into_iter().for_each(|action| store.dispatch::<Ledger>(action).unwrap());
    store.dispatch::<Ledger>(Resume).unwrap();
    let ledger = store.get::<Ledger>();
    assert_eq!((ledger.sitting().state(), ledger.sitting().balance()), (State::Quit, 98_000));
    assert_eq!(format::decode(&format::encode(&*ledger)), Ok(Ledger::clone(&ledger)));
}

#[test]
fn all_in_goes_on_the_spot_last_tapped() {
    let taps = || ["7", "8", "7"].map(|spot| place(spot, 1_000)).into_iter();
    let afterwards =
        [vec![], vec![Double], vec![place("9", 5), Undo], vec![Clear, Undo], vec![spin(1), Repeat]];
    for more in afterwards {
        let ledger = after(taps().chain(more.clone()).chain([AllIn])).get::<Ledger>();
        assert!(ledger.sitting().room() == 0 && ledger.sitting().stake_on(bet("7")) > 90_000, "{more:?}");
    }
    assert_eq!(after([]).dispatch::<Ledger>(AllIn), Err(TableError::NothingStaked.into()));
}

#[test]
fn double_and_repeat_are_refused_with_what_is_really_left() {
    let store = after([place("1", 30_000), place("2", 30_000)]);
    let refusal = Err(TableError::OverBalance { free: 40_000 }.into());
    assert_eq!(store.dispatch::<Ledger>(Double), refusal);
    store.dispatch::<Ledger>(spin(3)).unwrap();
    assert_eq!(store.dispatch::<Ledger>(Repeat), refusal);
    assert_eq!(store.dispatch::<Ledger>(Respin(pocket(1))), refusal);
    assert_eq!(MainButton::of(&store.get()), MainButton::Nothing);
}

#[test]
fn a_sitting_goes_on_after_quitting_but_not_after_going_broke() {
    let ledger = after([place("7", 100), spin(7), Quit, Resume, Respin(pocket(1))]).get::<Ledger>();
    assert_eq!((ledger.sitting().balance(), ledger.spins().len()), (100_100, 2));
    let ledger = after([place("7", 100_000), spin(1), Resume]).get::<Ledger>();
    assert_eq!(ledger.sitting().state(), State::Broke);
}

#[test]
fn the_houses_share_is_that_of_each_bet() {
    // 75% of 1,000 and two thirds of 3,000, twice over.
    let store = after([place("7", 1_000), place("7-8", 3_000), spin(8), Respin(pocket(1))]);
    let totals = store.get::<Ledger>().totals();
    assert_eq!((totals.staked, totals.house_share, totals.won, totals.lost), (8_000, 5_500.0, 3_000, 5_000));
}

#[test]
fn a_version_1_save_is_undone_through_the_same_tables() {
    let tables = ["", "7:5", "7:5,1-2:3", "7:10,1-2:6", "1-2:6", ""];
    let data = json!({ "table": "house", "spins": ["1:1>2"], "bets": "3:9", "undo": tables, "quit": false });
    let storage = MemoryStorage::default();
    storage.put("recreo:roulette", &format!(r#"{{"version":1,"data":{data}}}"#));
    let mut store = Store::new(storage, utc_date);
    store.register::<Ledger>();
    for stakes in [[0, 0], [0, 6], [10, 6], [5, 3], [5, 0], [0, 0]] {
        store.dispatch::<Ledger>(Undo).unwrap();
        let ledger = store.get::<Ledger>();
        assert_eq!(["7", "1-2"].map(|spot| ledger.sitting().stake_on(bet(spot))), stakes);
        assert_eq!(ledger.sitting().staked(), stakes.iter().sum::<Money>());
    }
}

#[test]
fn repeated_bets_take_no_room_in_the_save() {
    let table = Table::American;
    let cover = table.bets().iter().map(|&bet| Place(bet, Stake::Chip(1)));
    let spins = table.pockets().collect::<Vec<_>>().into_iter().cycle().take(200);
    let first = Spin(table.read_pocket("00").unwrap());
    let store = after([Restart(table)].into_iter().chain(cover).chain([first]).chain(spins.map(Respin)));
    // The 161 bets once, and six characters a spin.
    assert!(format::encode(&*store.get::<Ledger>()).len() < 2_000 + 200 * 6);
}

#[test]
fn another_table_asks_first_while_the_player_could_go_on() {
    let asks = |actions: Vec<Action>| {
        let (linked, chip) = (Ledger::new(Table::Fair), Place(Table::Fair.bets()[0], Stake::Chip(1)));
        after(actions).dispatch_linked(&linked, chip, Consent::NotAsked).is_err()
    };
    assert!(asks(vec![place("7", 100), spin(1), Quit]));
    assert!(!asks(vec![place("7", 100), Quit]) && !asks(vec![place("7", 100_000), spin(1)]));
}

#[test]
fn a_links_chips_replace_those_on_the_table_until_an_undo_unless_they_are_among_them() {
    let store = after([place("7", 100), place("8", 200), Lay(vec![(bet("8"), 200)])]);
    let (on_table, own) =
        (|| store.get::<Ledger>().sitting().bets().to_vec(), [(bet("7"), 100), (bet("8"), 200)]);
    let refusal = TableError::OverBalance { free: 100_000 }.into();
    assert_eq!(
        (store.dispatch::<Ledger>(Lay(vec![(bet("8"), 100_001)])), on_table()),
        (Err(refusal), own.into())
    );
    store.dispatch::<Ledger>(Lay(vec![(bet("7"), 100_000)])).unwrap();
    assert_eq!(on_table(), [(bet("7"), 100_000)]);
    store.dispatch::<Ledger>(Undo).unwrap();
    assert_eq!(on_table(), own);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_ledger_adds_up_and_survives_being_saved(
        table in select(Table::ALL),
        steps in vec((0usize..100, any::<Index>(), 0u64..20_000), 0..80),
    ) {
        let store = after([Restart(table)]);
        let pockets: Vec<_> = table.pockets().collect();
        for (pick, spot, stake) in steps {
            let (bet, pocket) = (*spot.get(table.bets()), *spot.get(&pockets));
            let (typed, chip) = (Place(bet, Stake::Typed(stake.to_string())), Place(bet, Stake::Chip(stake)));
            let common =
                [typed, chip, TakeBack(bet), Undo, Repeat, Double, Spin(pocket), Respin(pocket), Resume];
            _ = store.dispatch::<Ledger>(match pick {
                0 => Quit,
                1 => AllIn,
                2 => Restart(table),
                3 => Clear,
                _ => common[pick % common.len()].clone(),
            });
            let totals = store.get::<Ledger>().totals();
            prop_assert_eq!(100_000 + totals.won - totals.lost, store.get::<Ledger>().sitting().balance());
        }
        let ledger = store.get::<Ledger>();
        let reloaded: Ledger = format::decode(&format::encode(&*ledger)).unwrap();
        prop_assert_eq!(reloaded.spins(), ledger.spins());
        prop_assert_eq!(reloaded.sitting().bets(), ledger.sitting().bets());
        prop_assert_eq!(reloaded.steps.undo_steps(), ledger.steps.undo_steps());

        while store.get::<Ledger>().can_undo() {
            store.dispatch::<Ledger>(Undo).unwrap();
        }
        prop_assert_eq!(store.get::<Ledger>().sitting().staked(), 0);
    }
}
