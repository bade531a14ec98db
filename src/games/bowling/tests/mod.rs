//! Bowling through the store, as a tab of the browser has it.

mod daily;
mod draft;
mod history;
mod import;
mod import_again;
mod lane;
mod matches;
mod opponents;
mod properties;
mod restoring;
mod sharing;
mod standings;
mod turns;
mod upgrading;

use std::cell::Cell;
use std::rc::Rc;

use recreo::bowling::{BowlerId, Format, Handicap, ResultRow, Results};

use super::card::*;
use super::history::{Action as Edit, HistoryEdits, Named, Person};
use super::import::Imports;
use super::import::tests::vocabulary;
use super::lane::{DailySpares, LaneState};
use super::link::BowlingRoute;
use super::records::{History, Pair, Place};
use super::scorekeeper::Action::*;
use super::scorekeeper::*;
use crate::games::bowling::scorekeeper::Preferences;
use crate::state::settings::Settings;
use crate::state::testing::{MemoryStorage, open, utc_date};
use crate::state::{Collection, Consent, MergeReport, RestoreScope, Store};

const PERFECT_GAME: &str = EXAMPLES[0];
/// It scores 90.
const NINES: &str = EXAMPLES[1];
/// It scores 150.
const FIVES: &str = EXAMPLES[2];
/// It scores 167.
const MIXED: &str = EXAMPLES[3];
const NONE: [&str; 0] = [];
const HOUR: u64 = 3_600_000;
/// 2026-03-14, 00:00 in UTC.
const START: u64 = 1_773_446_400_000;

/// A browser tab with the scorekeeper open.
struct Tab(Store);

thread_local! {
    /// It stands still unless a test moves it.
    static CLOCK: Cell<u64> = const { Cell::new(START) };
    static SEED: Cell<u64> = const { Cell::new(0) };
}

fn context() -> ActionContext {
    SEED.set(SEED.get() + 1);
    ActionContext { now: CLOCK.get(), today: utc_date(CLOCK.get()), ids: Ids::new(SEED.get()) }
}

fn sent<A>(action: A) -> WithContext<A> {
    WithContext { action, context: context() }
}

fn wait(time: u64) {
    CLOCK.set(CLOCK.get() + time);
}

impl Tab {
    fn on(storage: &MemoryStorage) -> Self {
        let mut store = Store::new(storage.clone(), utc_date);
        store.register::<Settings>();
        store.register::<Preferences>();
        store.register_collection::<History>();
        store.register::<Scorekeeper>();
        store.register::<LaneState>();
        store.register::<DailySpares>();
        store.register::<HistoryEdits>();
        store.register::<Imports>();
        store.register_upgrade(super::upgrade::UPGRADE);
        store.upgrade_old_saves();
        Self(store)
    }

    fn send(&self, action: Action) -> Result<(), Refusal> {
        self.0.dispatch::<Scorekeeper>(sent(action))
    }

    #[track_caller]
    fn then(&self, actions: impl IntoIterator<Item = Action>) -> &Self {
        for action in actions {
            self.send(action).unwrap();
        }
        self
    }

    /// Pastes over the whole text, and leaves the box.
    #[track_caller]
    fn paste(&self, text: &str) -> &Self {
        let arrival =
            Arrival::of_text(text, self.card().format_for_text(), vocabulary(), &mut context().ids).unwrap();
        self.then([Paste(arrival.into()), LEAVE])
    }

    /// Changes part of the text, and leaves the box.
    #[track_caller]
    fn mend(&self, text: &str) -> &Self {
        self.then([typed(text), LEAVE])
    }

    #[track_caller]
    fn in_history(&self, action: Edit) -> &Self {
        self.0.dispatch::<HistoryEdits>(sent(action)).unwrap();
        self
    }

    fn keeper(&self) -> Rc<Scorekeeper> {
        self.0.get()
    }

    fn history(&self) -> Rc<History> {
        self.0.get()
    }

    fn scoring(&self) -> Scoring {
        self.keeper().shown(&self.history(), context().today)
    }

    /// The card on screen.
    fn card(&self) -> SeriesCard {
        self.scoring().card
    }

    /// What the text box has.
    fn text(&self) -> String {
        self.keeper()
            .draft
            .as_ref()
            .map_or_else(|| text::write(&self.card(), "absent"), |draft| draft.text.clone())
    }

    fn question(&self) -> Option<Question> {
        self.keeper().draft.as_ref()?.review(&self.keeper().card(&self.history())).question
    }

    /// Of the bowler in this place, or of nobody if there is none.
    fn id(&self, place: usize) -> BowlerId {
        self.card().card().lines.get(place).map_or(BowlerId(7), |line| line.bowler)
    }

    fn up(&self) -> Option<String> {
        Some(self.card().series().bowler(self.scoring().turn()?.bowler)?.name.as_str().into())
    }

    /// The cards of the history, in the order in which they came in. A blank next game is not one.
    fn cards(&self) -> Vec<SeriesCard> {
        let cards = self.history().series().into_iter().flat_map(|first| first.all());
        cards.filter(|card| card.index == 0 || !card.card().is_blank()).collect()
    }

    fn place(&self, index: usize) -> Place {
        Place::of(&self.cards()[index]).unwrap()
    }

    /// Each of those cards, as "Ana 167, Ben 90".
    fn listed(&self) -> Vec<String> {
        self.cards().iter().map(scores).collect()
    }

    /// The scores that the history counts.
    fn counted(&self) -> Vec<u16> {
        super::history::finished_scores(&self.history().counted_cards()).collect()
    }

    fn people(&self, kind: Kind) -> Vec<Person> {
        Person::all_in(&self.history().counted_cards(), kind)
    }

    fn series(&self) -> Results {
        Results::of_series(self.card().series())
    }

    /// What a link with these parameters opens.
    fn open(&self, parameters: &str) -> Scorekeeper {
        let BowlingRoute::Scorekeeper(Some(link)) = open(&format!("#/bowling?{parameters}")) else {
            panic!("no card")
        };
        let arrival = Arrival::of_shared(&link, vocabulary(), &mut context().ids).unwrap();
        Scorekeeper::for_link(&arrival, link.open, &self.history(), &context())
    }

    fn linked_card(&self, parameters: &str) -> SeriesCard {
        self.open(parameters).card(&self.history())
    }

    /// The parameters of the open card's link.
    fn link(&self) -> String {
        let link = SharedSeries::for_link(&self.card()).add_to(Default::default());
        link.fragment().split_once('?').unwrap().1.into()
    }

    #[track_caller]
    fn play_link(&self, parameters: &str, action: Action) -> &Self {
        self.0.dispatch_linked(&self.open(parameters), sent(action), Consent::Given).unwrap();
        self
    }

    fn backup(&self) -> String {
        self.0.write_backup()
    }

    #[track_caller]
    fn restore(&self, backup: &str) -> MergeReport {
        self.0.restore(&self.0.read_backup(backup).unwrap(), RestoreScope::Everything).unwrap()
    }
}

const LEAVE: Action = ApplyDraft(None);

#[track_caller]
fn after(actions: impl IntoIterator<Item = Action>) -> Tab {
    let tab = Tab::on(&MemoryStorage::default());
    tab.then(actions);
    tab
}

#[track_caller]
fn with_text(text: &str) -> Tab {
    let tab = after([]);
    tab.paste(text);
    tab
}

fn typed(text: &str) -> Action {
    Type(text.into())
}

fn pins(pins: u8) -> Action {
    Bowl(None, Delivery::Pins(pins))
}

fn balls(balls: &[u8]) -> Vec<Action> {
    balls.iter().copied().map(pins).collect()
}

/// Twenty balls that score twenty times `pins`.
fn game_of(pins: u8) -> Vec<Action> {
    balls(&[pins; 20])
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

fn teams() -> Action {
    SetUp(Setup::UseTeams(["Owls".into(), "Foxes".into()]))
}

fn scores(card: &SeriesCard) -> String {
    let score = |(bowler, line): (&recreo::bowling::Bowler, _)| {
        format!("{} {}", bowler.name.as_str(), card.series().score(bowler, line))
    };
    card.lines().map(|line| score(line).trim().to_owned()).collect::<Vec<_>>().join(", ")
}

/// Each row, as "Ben 232", with its handicap.
fn totals<'a>(rows: impl IntoIterator<Item = &'a ResultRow>) -> Vec<String> {
    rows.into_iter().map(|row| format!("{} {}", row.name.as_str(), row.total().with_handicap)).collect()
}

fn winners(card: &SeriesCard) -> Vec<String> {
    totals(card.results().winners_of(0))
}

fn report(added: usize, updated: usize, doubled: usize) -> MergeReport {
    MergeReport { added, updated, doubled }
}

/// Storage of format 1, with this many perfect games in its history.
fn with_games(games: usize) -> MemoryStorage {
    let storage = MemoryStorage::default();
    let card = |started| format!(r#"{{"started":{started},"games":["{}:"]}}"#, ["10"; 12].join(","));
    let cards: Vec<String> = (1..=games).map(card).collect();
    storage.put("recreo:history", &format!(r#"{{"version":1,"data":[{}]}}"#, cards.join(",")));
    storage
}
