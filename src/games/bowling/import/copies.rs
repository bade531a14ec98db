//! Which games of a text are in the history already, and so which are added.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use recreo::bowling::{Entry, NaiveDate};

use super::known_match::{Counterpart, KnownMatch};
use super::{GameKey, ListedGame, Listing};
use crate::games::bowling::card::{Kind, SeriesCard};

/// What the user has said about the games to take.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices {
    /// The games whose box they have ticked or cleared.
    pub ticks: Rc<HashMap<GameKey, bool>>,
    pub on_difference: Option<OnDifference>,
}

/// What to do where the text and the history differ about a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnDifference {
    Correct,
    Keep,
    /// They are two matches, which have a score in common by chance.
    AddAsAnother,
}

/// What an import does with an entry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Decision {
    /// Set if the history has the same game.
    pub original: Option<Original>,
    /// Its card is in the history with something else, so taking it corrects that card.
    pub differs: bool,
    /// An absence is never taken by itself, except to correct a card. It goes with the games of its card.
    pub is_absence: bool,
    pub is_taken: bool,
}

/// Where the history has a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Original {
    Alone,
    /// It is on a card with other bowlers.
    InGroup,
}

impl Choices {
    pub fn with_tick(&self, game: GameKey, is_taken: bool) -> Self {
        let ticks = HashMap::clone(&self.ticks).into_iter().chain([(game, is_taken)]).collect();
        Self { ticks: Rc::new(ticks), ..*self }
    }

    /// Once the games are added. A copy that was ticked must not be added again.
    pub fn after_adding(&self) -> Self {
        let ticks = HashMap::clone(&self.ticks).into_iter().filter(|&(_, is_taken)| !is_taken).collect();
        Self { ticks: Rc::new(ticks), ..*self }
    }

    pub(super) fn tick(&self, game: &ListedGame) -> Option<bool> {
        self.ticks.get(&game.key).copied()
    }
}

/// For each entry of `listing`. One game among the history's `cards` stands for one here, so two equal scores on one
/// night are two games. The entries that are `apart` were said to be other games than any of those.
pub(super) fn decide(
    listing: &Listing,
    choices: &Choices,
    cards: &[SeriesCard],
    known: &[&KnownMatch],
    apart: &HashSet<usize>,
) -> Vec<Decision> {
    let counterparts: HashMap<_, _> =
        known.iter().flat_map(|known| known.counterparts()).map(|it| (it.entry, it)).collect();
    let mut originals = Originals::of(cards, counterparts.values().copied());
    // Of two equal games, the one that was just added is the one that was not left out.
    let (unwanted, wanted): (Vec<_>, Vec<_>) =
        listing.entries().enumerate().partition(|(_, game)| choices.tick(game) == Some(false));
    let mut decisions = vec![Decision::default(); wanted.len() + unwanted.len()];
    for (entry, game) in wanted.into_iter().chain(unwanted) {
        let (counterpart, is_absence) = (counterparts.get(&entry), game.found.play.is_absent());
        let differs = counterpart.is_some_and(|it| it.differs());
        let original = match counterpart.and_then(|it| it.line()) {
            _ if is_absence || apart.contains(&entry) => None,
            Some((_, line)) if !differs && line.is_counted => Some(Original::InGroup),
            Some(_) if !differs => originals.take(game).or(Some(Original::InGroup)),
            _ => originals.take(game),
        };
        let is_wanted = if differs {
            choices.on_difference == Some(OnDifference::Correct)
        } else {
            !is_absence && original.is_none()
        };
        let is_taken = choices.tick(game).unwrap_or(is_wanted);
        decisions[entry] = Decision { original, differs, is_absence, is_taken };
    }
    decisions
}

/// The history's games that no entry has been found to be yet, by name, kind and score.
struct Originals<'a>(HashMap<(String, Kind, Option<u16>), Vec<KeptGame<'a>>>);

type KeptGame<'a> = (Option<NaiveDate>, &'a Entry, Original);

impl<'a> Originals<'a> {
    fn of<'b>(cards: &'a [SeriesCard], found: impl Iterator<Item = &'b Counterpart>) -> Self {
        let found: HashSet<_> = found.filter_map(|it| Some((it.card.id, it.card.index, it.place?))).collect();
        let mut games = HashMap::<_, Vec<_>>::new();
        for card in cards {
            let original = if card.card().is_group() { Original::InGroup } else { Original::Alone };
            for (place, (bowler, line)) in card.lines().enumerate() {
                if line.is_counted && !found.contains(&(card.id, card.index, place)) {
                    let alike = games.entry((bowler.name.key(), card.record.kind(), line.entry.total()));
                    alike.or_default().push((card.card().date, &line.entry, original));
                }
            }
        }
        Self(games)
    }

    /// A final score is the same as a finished game of that bowler, day and score. A whole game of balls that the
    /// text gives no date is known on any day.
    fn take(&mut self, game: &ListedGame) -> Option<Original> {
        let alike =
            self.0.get_mut(&(game.found.name.key(), game.found.terms.kind, Some(game.found.play.score())))?;
        let entry = game.found.play.entry();
        let index = alike.iter().position(|&(day, own, _)| match (&entry, own) {
            (Entry::Balls(balls), Entry::Balls(_)) => {
                (game.day == day || game.date.is_none() && balls.is_finished())
                    && entry.frames_unlike(own) == 0
            }
            _ => game.day == day && !own.is_open() && !entry.is_open(),
        })?;
        Some(alike.swap_remove(index).2)
    }
}
