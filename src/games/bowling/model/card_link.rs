//! A card as a link tells it: its text, and all else that decides who wins.

use recreo::bowling::{self, Format};
use recreo::input::Name;

use super::sheet::{Keeping, Sheet};
use super::{Card, CardId, ClosedCards, LaneGame, Line, Scorer};
use crate::state::Store;
use crate::state::settings::Settings;

#[derive(Clone, Debug, PartialEq)]
pub struct CardLink {
    pub text: String,
    pub format: Format,
    /// For each of the most bowlers that a card can have, in order.
    pub terms: Vec<LineTerms>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LineTerms {
    pub handicap: Option<u16>,
    pub team: Name,
    /// The result doesn't wait for them.
    pub has_left: bool,
}

impl CardLink {
    pub fn of(card: &Card) -> Self {
        Self { text: card.text(), format: card.format(), terms: Self::terms_of(card) }
    }

    fn terms_of(card: &Card) -> Vec<LineTerms> {
        let is_decided = card.is_decided();
        let terms = |line: &Line| LineTerms {
            handicap: card.handicap(line),
            team: line.team.clone(),
            has_left: line.is_away() && (line.has_left || is_decided),
        };
        let mut terms: Vec<_> = card.lines().iter().map(terms).collect();
        terms.resize(bowling::Card::MAX_BOWLERS, LineTerms::default());
        terms
    }
}

impl Scorer {
    /// The scorer for a link, which may come to replace this one. `None` if the link is to the open card.
    ///
    /// A link to a card of the history opens that card, so that it is not added twice.
    pub fn for_link(&self, link: &CardLink, now: u64, store: &Store) -> Option<Self> {
        let (closed, settings) = (store.get::<ClosedCards>(), store.get::<Settings>());
        let rule = link.terms.iter().any(|terms| terms.handicap.is_some()).then_some(settings.handicap);
        let id = CardId::after(now, &closed, [self.card(), store.get::<LaneGame>().card()]);
        let blank = Card::new(id, link.format, rule);
        let mut sheet = Sheet::new(blank, Keeping::OnRequest).retyped(&link.text, &[], now);
        for (line, terms) in sheet.card.lines.iter_mut().zip(&link.terms) {
            (line.given_handicap, line.team, line.has_left) =
                (terms.handicap, terms.team.clone(), terms.has_left);
        }
        let terms = CardLink::terms_of(&sheet.card);
        let is_linked = |card: &Card| {
            card.has_same_games(&sheet.card)
                && card.format() == link.format
                && CardLink::terms_of(card) == terms
        };
        if self.is_in_history() && is_linked(self.card()) {
            return None;
        }
        let (sheet, typed) = match closed.original_of(&sheet.card).filter(|card| is_linked(card)) {
            Some(original) => (Sheet::of_closed(original), None),
            None => (sheet, Some(link.text.clone())),
        };
        Some(Self { sheet, typed, has_own_rule: true, ..Self::default() })
    }
}
