//! What the scorekeeper's views share: the card, what is selected on it, and the way to change both.

use std::rc::Rc;

use recreo::bowling::{Ball, Correction, Game, Lane, Throw};
use yew::prelude::*;

use crate::browser::{install, page};
use crate::play::bowling::{Action, FiledCard, Refusal, Scorer};
use crate::route::Route;
use crate::text::BowlingText;
use crate::ui::app::{App, use_app};
use crate::ui::store::{Guest, Store, use_store};
use crate::ui::widgets::sets;

/// A frame being explained, and perhaps corrected.
#[derive(Clone, PartialEq)]
pub struct Selection {
    pub bowler: usize,
    pub frame: usize,
    /// The selection lapses as soon as the game is no longer this.
    pub game: Game,
    /// The ball being corrected, and the balls entered for it so far.
    pub correction: Option<(usize, Vec<Ball>)>,
}

#[derive(Clone)]
pub struct Desk {
    pub store: Rc<Store<Scorer>>,
    pub selection: Option<Selection>,
    pub select: Callback<Option<Selection>>,
    /// Each bowler's handicap, where the option is on and there is an average.
    pub handicaps: Rc<Vec<Option<u16>>>,
    /// Looking at another bowler of a link's card is no move, so it is kept apart from the save.
    pick_guest: Callback<Option<usize>>,
}

#[hook]
pub fn use_desk() -> Desk {
    let app = use_app();
    let line = if let Route::Bowling(line) = &app.link.route { line.clone() } else { None };
    let guest_pick = use_state(|| None);
    let guest = line.map(|text| {
        let mut scorer = Scorer::from_text(&text, unused_time(&app));
        if let Some(bowler) = *guest_pick {
            _ = scorer.apply(Action::Pick(bowler), 0);
        }
        Guest { state: scorer.into(), home: Route::Bowling(None) }
    });
    let store = use_store(|saves| &saves.bowling, guest);
    let bowlers = store.state.card().bowlers();

    let rule = app.settings.uses_handicap.then_some(app.settings.handicap);
    let people: Vec<_> = bowlers.iter().map(|bowler| (bowler.name.clone(), bowler.average)).collect();
    let handicaps = use_memo((rule, people, app.saves.history.get()), |(rule, people, history)| {
        let handicap = |(name, typed): &(_, Option<u16>)| {
            Some((*rule)?.pins(typed.or_else(|| history.average_of(name))?))
        };
        people.iter().map(handicap).collect()
    });

    let selected = use_state(|| None::<Selection>);
    let selection =
        (*selected).clone().filter(|s| bowlers.get(s.bowler).is_some_and(|bowler| bowler.game == s.game));
    Desk { selection, select: sets(&selected), handicaps, pick_guest: sets(&guest_pick), store }
}

/// The time now, or later if the clock is behind the history, since a card's time is also its identity.
fn unused_time(app: &App) -> u64 {
    page::now().max(app.saves.history.get().cards().last().map_or(0, |filed| filed.started + 1))
}

/// Runs `action`, and files any card that it retires. Both happen, or neither.
pub fn act(store: &Rc<Store<Scorer>>, place: &'static str, action: Action, then: Callback<()>) {
    let (app, is_guest) = (store.app.clone(), store.is_guest());
    store.change(place, move |scorer| {
        let displaced = app.saves.bowling.get().retired().filter(|_| is_guest);
        let outcome = scorer
            .apply(action.clone(), unused_time(&app))
            .and_then(|retired| file(&app, [displaced, retired]));
        outcome
            .map(|()| then.emit(()))
            .map_err(|refusal| BowlingText(app.lang).refusal(refusal, &app.whole()))
    });
}

fn file(app: &App, cards: [Option<FiledCard>; 2]) -> Result<(), Refusal> {
    if cards.iter().any(Option::is_some) {
        let mut history = app.saves.history.latest();
        cards.into_iter().flatten().try_for_each(|card| history.file(card))?;
        app.saves.history.set(history);
        install::ask_for_lasting_storage();
    }
    Ok(())
}

impl Desk {
    pub fn app(&self) -> &Rc<App> {
        &self.store.app
    }

    pub fn text(&self) -> BowlingText {
        BowlingText(self.store.app.lang)
    }

    pub fn scorer(&self) -> &Scorer {
        &self.store.state
    }

    pub fn is_group(&self) -> bool {
        self.scorer().card().bowlers().len() > 1
    }

    pub fn name(&self, bowler: usize) -> String {
        self.text().name(&self.scorer().card().bowlers()[bowler].name, bowler)
    }

    /// Each bowler's total, with any handicap.
    pub fn scores(&self) -> Vec<u16> {
        let bowlers = self.scorer().card().bowlers().iter().zip(self.handicaps.iter());
        bowlers.map(|(bowler, handicap)| bowler.game.total() + handicap.unwrap_or(0)).collect()
    }

    /// Sends actions whose refusal shows at `place`.
    pub fn sender(&self, place: &'static str) -> Callback<Action> {
        let desk = self.clone();
        Callback::from(move |action| {
            desk.select.emit(None);
            match action {
                Action::Pick(bowler) if desk.store.is_guest() => desk.pick_guest.emit(Some(bowler)),
                action => act(&desk.store, place, action, Callback::noop()),
            }
        })
    }

    /// The game that the next ball entered would go on: the one in play, or a correction's draft.
    pub fn entry(&self) -> Option<Game> {
        match &self.selection {
            Some(Selection { game, correction: Some((index, balls)), .. }) => {
                match game.correct(*index, balls) {
                    Ok(Correction::NeedsBall(draft)) => Some(draft),
                    _ => None,
                }
            }
            _ => Some(self.scorer().card().bowlers()[self.scorer().turn()?].game.clone()),
        }
    }

    pub fn lane(&self) -> Option<Lane> {
        self.entry().map(|game| game.lane())
    }

    /// The ball before the next one entered, if both face the same rack.
    pub fn first_ball(&self) -> Option<Throw> {
        self.entry().filter(|game| !game.lane().is_new_rack())?.throws().last().copied()
    }

    /// Takes a ball from the keypad, the deck or the keyboard.
    pub fn enter(&self) -> Callback<Ball> {
        let (selection, select, send) = (self.selection.clone(), self.select.clone(), self.sender("pad"));
        Callback::from(move |ball| {
            let Some(selection @ Selection { correction: Some((index, balls)), .. }) = &selection else {
                return send.emit(Action::Bowl(ball));
            };
            let balls = [&balls[..], &[ball]].concat();
            match selection.game.correct(*index, &balls) {
                Ok(Correction::Done(_)) => {
                    send.emit(Action::Correct { bowler: selection.bowler, index: *index, balls })
                }
                Ok(Correction::NeedsBall(_)) => {
                    select.emit(Some(Selection { correction: Some((*index, balls)), ..selection.clone() }))
                }
                Err(_) => {}
            }
        })
    }

    /// Selects a frame and, if `ball` is given, starts to correct that ball of the game.
    pub fn selects(&self, bowler: usize, frame: usize, ball: Option<usize>) -> Callback<()> {
        let (state, select) = (self.store.state.clone(), self.select.clone());
        let is_selected = self
            .selection
            .as_ref()
            .is_some_and(|s| (s.bowler, s.frame) == (bowler, frame) && s.correction.is_none());
        Callback::from(move |()| {
            let game = state.card().bowlers()[bowler].game.clone();
            let selection =
                Selection { bowler, frame, game, correction: ball.map(|index| (index, Vec::new())) };
            select.emit(Some(selection).filter(|_| ball.is_some() || !is_selected));
        })
    }
}
