//! What the table's views share: the sitting as far as it has been shown, the stake, and the way to act.

use std::rc::Rc;

use recreo::input::read_amount;
use recreo::roulette::{Bet, Money, Number, Sitting, State};
use yew::prelude::*;

use crate::old::browser::{entropy, sound};
use crate::old::play::roulette::{Action, Ledger};
use crate::old::play::save::Saved;
use crate::old::text::RouletteText;
use crate::old::ui::app::App;
use crate::old::ui::reveal::{Beat, use_reveal};
use crate::old::ui::store::{Store, use_store};
use crate::old::ui::widgets::sets;

const FIRST_CHIP: Money = 1_000;
/// styles/roulette.css times the wheel to match.
const SPIN: Beat = Beat { milliseconds: 2_700, tune: Some(sound::RATTLE) };

#[derive(Clone)]
pub enum Stake {
    /// From the rack. It shrinks to what the player has left.
    Chip(Money),
    /// It is bet exactly, or refused.
    Typed(String),
}

/// What the player asks for. A spin becomes an action only once its pocket is drawn.
#[derive(Clone, Copy)]
enum Wish {
    Act(Action),
    Spin,
}

#[derive(Clone)]
pub struct Croupier {
    pub store: Rc<Store<Ledger>>,
    /// While the wheel turns, this is the ledger from before the spin.
    pub ledger: Rc<Ledger>,
    /// Set while the wheel turns.
    pub skip: Option<Callback<()>>,
    pub stake: Stake,
    pub set_stake: Callback<Stake>,
}

#[hook]
pub fn use_croupier() -> Croupier {
    let store = use_store(|saves| &saves.roulette, None);
    let stake = use_state(|| Stake::Chip(FIRST_CHIP));
    let spins = store.state.spins();
    let finale = spins
        .last()
        .map(|spin| if spin.settlement.won > spin.settlement.lost { sound::FANFARE } else { sound::FALL });
    let reveal = use_reveal(spins.len(), vec![SPIN], finale);
    let ledger =
        reveal.beat.and_then(|_| store.state.before_last_spin()).map_or_else(|| store.state.clone(), Rc::new);
    Croupier { ledger, skip: reveal.skip, stake: (*stake).clone(), set_stake: sets(&stake), store }
}

impl Croupier {
    pub fn app(&self) -> &Rc<App> {
        &self.store.app
    }

    pub fn text(&self) -> RouletteText {
        RouletteText(self.store.app.lang)
    }

    pub fn sitting(&self) -> &Sitting {
        self.ledger.sitting()
    }

    pub fn is_open(&self) -> bool {
        self.sitting().state() == State::Playing
    }

    pub fn would_lose_progress(&self) -> bool {
        self.ledger.is_in_progress()
    }

    /// What a click on a spot would add to it.
    pub fn amount(&self) -> Option<Money> {
        match &self.stake {
            Stake::Chip(chip) => Some(self.ledger.worth_of(*chip)).filter(|&amount| amount > 0),
            Stake::Typed(text) => read_amount(text).ok().filter(|&amount| amount <= self.sitting().room()),
        }
    }

    pub fn sender(&self) -> Callback<Action> {
        self.acts("table").reform(Wish::Act)
    }

    /// The pocket is drawn only now, when the bets are fixed.
    pub fn spins(&self) -> Callback<()> {
        self.acts("table").reform(|()| Wish::Spin)
    }

    /// Bets the stake. A refusal shows at `place`.
    pub fn places(&self, place: &'static str) -> Callback<Bet> {
        let (store, stake, act) = (self.store.clone(), self.stake.clone(), self.acts(place));
        Callback::from(move |bet| match &stake {
            Stake::Chip(chip) => act.emit(Wish::Act(Action::PlaceChip(bet, *chip))),
            Stake::Typed(text) => match read_amount(text) {
                Ok(amount) => act.emit(Wish::Act(Action::Place(bet, amount))),
                Err(error) => store.refusals.set(place, Some(store.app.text().amount_error(error).into())),
            },
        })
    }

    /// While the wheel turns, a wish only skips to the result, unless it is a restart, which has been
    /// confirmed.
    fn acts(&self, place: &'static str) -> Callback<Wish> {
        let (store, skip, t) = (self.store.clone(), self.skip.clone(), self.text());
        Callback::from(move |wish| {
            if let Some(skip) = skip.as_ref().filter(|_| !matches!(wish, Wish::Act(Action::Restart(_)))) {
                return skip.emit(());
            }
            let app = store.app.clone();
            store.change(place, move |ledger| {
                let action = match wish {
                    Wish::Act(action) => action,
                    Wish::Spin => Action::Spin(Number::draw(&mut entropy::for_play())),
                };
                ledger
                    .apply(action)
                    .map(|()| app.sound(sound::TICK))
                    .map_err(|error| t.table_error(error, &app.whole()))
            });
        })
    }
}
