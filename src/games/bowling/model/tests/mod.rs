//! The scorekeeper through the store, as a tab of the browser has it.

mod history;
mod import;
mod lane;
mod matches;
mod properties;
mod text;
mod turns;

use std::rc::Rc;

use recreo::bowling::Handicap;

use super::Action::*;
use super::*;
use crate::state::settings::Settings;
use crate::state::testing::MemoryStorage;
use crate::state::{Consent, RestoreScope, Store};

const PERFECT_GAME: &str = EXAMPLES[0];
/// It scores 90.
const NINES: &str = EXAMPLES[1];
/// It scores 150.
const FIVES: &str = EXAMPLES[2];
/// It scores 167.
const MIXED: &str = EXAMPLES[3];

/// A browser tab with the scorekeeper open.
struct Tab(Store);

thread_local! {
    /// Each action comes a second after the last, in whichever tab.
    static CLOCK: std::cell::Cell<u64> = const { std::cell::Cell::new(1_000_000) };
}

fn timed<A>(action: A) -> TimedAction<A> {
    CLOCK.set(CLOCK.get() + 1_000);
    TimedAction { action, now: CLOCK.get() }
}

impl Tab {
    fn on(storage: &MemoryStorage) -> Self {
        let mut store = Store::new(storage.clone());
        store.register::<Settings>();
        store.register::<Scorer>();
        store.register::<ClosedCards>();
        store.register::<LaneGame>();
        Self(store)
    }

    fn send(&self, action: Action) -> Result<(), Refusal> {
        self.0.dispatch::<Scorer>(timed(action))
    }

    #[track_caller]
    fn then(&self, actions: impl IntoIterator<Item = Action>) -> &Self {
        for action in actions {
            self.send(action).unwrap();
        }
        self
    }

    fn scorer(&self) -> Rc<Scorer> {
        self.0.get()
    }

    fn card(&self) -> Card {
        self.scorer().card().clone()
    }

    fn text(&self) -> String {
        self.scorer().text()
    }

    /// Of the bowler in this place, or of nobody if there is none.
    fn id(&self, index: usize) -> BowlerId {
        self.scorer().everyone().nth(index).map_or(BowlerId(7), |line| line.id)
    }

    fn up(&self) -> Option<String> {
        self.scorer().turn().map(|line| line.name().as_str().into())
    }

    fn history(&self) -> History {
        History::of(&self.0.get(), &self.scorer(), &self.0.get())
    }

    /// Each card of the history, as "Ana 167, Ben 90".
    fn listed(&self) -> Vec<String> {
        let line = |line: &Line| format!("{} {}", line.name().as_str(), line.total()).trim().to_owned();
        let card = |card: &Rc<Card>| card.lines().iter().map(line).collect::<Vec<_>>().join(", ");
        self.history().cards().iter().map(card).collect()
    }

    fn series(&self) -> Match {
        let card = self.card();
        let (before, after) = self.0.get::<ClosedCards>().around(&card);
        Match::default().followed_by(before.iter().chain([&Rc::new(card)]).chain(&after).map(Rc::as_ref))
    }

    /// `None` if the link is to the open card.
    fn open(&self, link: &CardLink) -> Option<Scorer> {
        self.scorer().for_link(link, CLOCK.get(), &self.0)
    }

    #[track_caller]
    fn play_link(&self, link: &CardLink, action: Action) -> &Self {
        self.0.dispatch_linked(&self.open(link).unwrap(), timed(action), Consent::Given).unwrap();
        self
    }

    #[track_caller]
    fn restore(&self, backup: &str, scope: RestoreScope) -> &Self {
        self.0.restore(&self.0.read_backup(backup).unwrap(), scope).unwrap();
        self
    }
}

#[track_caller]
fn after(actions: impl IntoIterator<Item = Action>) -> Tab {
    let tab = Tab::on(&MemoryStorage::default());
    tab.then(actions);
    tab
}

/// A text in place of all the old one.
fn pasted(text: &str) -> Action {
    Replace(text.into())
}

fn edited(text: &str) -> Action {
    Edit(text.into())
}

fn pins(pins: u8) -> Action {
    Bowl(None, Delivery::Pins(pins))
}

fn balls(balls: &[u8]) -> Vec<Action> {
    balls.iter().copied().map(pins).collect()
}

fn leaving(pins: &[u8]) -> Delivery {
    Delivery::Leaving(pins.iter().fold(Default::default(), |leave, &pin| leave.toggled(pin)))
}

fn add(name: &str) -> Action {
    SetUp(Setup::Add(name.into()))
}

fn handicap(basis: u16, percent: u16) -> Action {
    SetUp(Setup::UseHandicap(Handicap::new(basis, percent)))
}

fn link(text: &str) -> CardLink {
    CardLink { text: text.into(), ..CardLink::of(&Card::default()) }
}

fn names(rows: Vec<&Row>) -> Vec<String> {
    rows.iter().map(|row| row.name.as_str().into()).collect()
}

/// Each winner of the card, as "Ben 232".
fn winners(card: &Card) -> Vec<String> {
    let with_score = |row: &&Row| format!("{} {}", row.name.as_str(), row.series().with_handicap);
    Match::of_game(card).winners_of(0).iter().map(with_score).collect()
}
