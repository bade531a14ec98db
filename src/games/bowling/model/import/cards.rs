//! Putting a text's games on cards.

use std::collections::HashMap;
use std::rc::Rc;

use recreo::bowling::{self, Handicap};

use super::{Calendar, LeftOut, ListedGame, find_copies, new_games};
use crate::games::bowling::model::reading::Play;
use crate::games::bowling::model::{BowlerId, Card, CardId, History, Line};

/// The games that the user has asked to add.
#[derive(Clone, Debug)]
pub struct Import {
    pub games: Rc<[ListedGame]>,
    pub left_out: LeftOut,
    pub calendar: Calendar,
    pub now: u64,
}

impl Import {
    /// Cards for the games that `history` lacks, with ids from `first` on.
    ///
    /// Games of one day and kind share a card until it is full or a name comes again, unless a table says
    /// which card each is on. `rule` is for the cards that have handicaps.
    pub(in crate::games::bowling::model) fn cards(
        &self,
        history: &History,
        first: CardId,
        rule: Handicap,
    ) -> Vec<Card> {
        let copies = find_copies(&self.games, &self.left_out, history, self.calendar, self.now);
        let (mut cards, mut filling) = (Vec::<Card>::new(), HashMap::new());
        for game in new_games(&self.games, &copies, &self.left_out) {
            let (found, terms) = (&game.found, &game.found.terms);
            let has_room = |card: &Card| {
                let is_on_it = || card.lines.iter().any(|line| line.name().key() == found.name.key());
                card.lines.len() < bowling::Card::MAX_BOWLERS && (terms.card.is_some() || !is_on_it())
            };
            let group = (game.day, game.kind(), found.play.game().is_some(), &terms.card, terms.round);
            let index = filling.get(&group).copied().filter(|&index| has_room(&cards[index]));
            let index = index.unwrap_or_else(|| {
                cards.push(self.empty_card(CardId(first.0 + cards.len() as u64), game));
                cards.len() - 1
            });
            filling.insert(group, index);
            let card = &mut cards[index];
            card.rule = card.rule.or(terms.handicap.map(|_| rule));
            card.lines.push(line_for(game, BowlerId(card.id.0 + card.lines.len() as u64)));
        }
        cards
    }

    fn empty_card(&self, id: CardId, game: &ListedGame) -> Card {
        let other_day = game.day.filter(|&day| day != (self.calendar.day_of)(self.now));
        Card {
            date: other_day.map_or(self.now, self.calendar.noon_of),
            changed: self.now,
            is_on_lane: game.found.terms.is_on_lane,
            lines: Vec::new(),
            ..Card::new(id, game.found.terms.format, None)
        }
    }
}

fn line_for(ListedGame { found, .. }: &ListedGame, id: BowlerId) -> Line {
    let mut line = Line::new(id, found.name.clone(), found.terms.format);
    match &found.play {
        Play::Balls(game) => line.bowler.game = game.clone(),
        Play::Final(score) => line.final_score = Some(*score),
    }
    let terms = &found.terms;
    Line { team: terms.team.clone(), given_handicap: terms.handicap, computer: terms.computer, ..line }
}
