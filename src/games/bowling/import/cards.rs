//! Putting a text's games on cards, and taking them off again.

use std::collections::HashMap;
use std::rc::Rc;

use recreo::bowling::{Bowler, Card, CardLine, Series};
use serde::{Deserialize, Serialize};

use super::listing::limit_for;
use super::{LeftOut, ListedGame, find_copies, new_games};
use crate::games::bowling::card::{ActionContext, Ids, LaneSeat, Refusal, SeriesRecord, WithContext};
use crate::games::bowling::records::History;
use crate::state::{Collection, Model, OnRestore, Transaction};

/// The id that the last import gave its series, while it can be taken back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LastImport(Option<u64>);

#[derive(Clone, Debug)]
pub enum ImportAction {
    Add(Import),
    /// Removes the series of the last import, but for those that have changed since.
    TakeBack,
}

/// The games that the user has asked to add.
#[derive(Clone, Debug)]
pub struct Import {
    pub games: Rc<[ListedGame]>,
    pub left_out: LeftOut,
}

impl Model for LastImport {
    const NAME: &str = "import";
    const ON_RESTORE: OnRestore<Self> = OnRestore::Skip;
    type Action = WithContext<ImportAction>;
    type Refusal = Refusal;
    type Save = Self;

    fn apply(&mut self, sent: Self::Action, others: &mut Transaction) -> Result<(), Refusal> {
        let WithContext { action, mut context } = sent;
        others.update(|history: &mut History, _| {
            let ImportAction::Add(import) = action else {
                let last = self.0.take();
                history.records_mut().retain(|_, record| last.is_none() || record.import != last);
                return Ok(());
            };
            let records = import.records(history, &mut context);
            if records.is_empty() {
                return Ok(());
            }
            self.0 = Some(context.ids.draw());
            history.add_all(
                records.into_iter().map(|it| (context.ids.draw(), SeriesRecord { import: self.0, ..it })),
            );
            if history.size() > limit_for(&import.games) { Err(Refusal::HistoryFull) } else { Ok(()) }
        })
    }

    fn to_save(&self) -> Self {
        self.clone()
    }

    fn replay(save: Self) -> Option<Self> {
        Some(save)
    }
}

impl Import {
    /// A series of one card for each group of the games that `history` lacks.
    ///
    /// Games of one day and kind share a card until it is full or a name comes again, unless a table says
    /// which card each is on.
    fn records(&self, history: &History, context: &mut ActionContext) -> Vec<SeriesRecord> {
        let copies = find_copies(&self.games, &self.left_out, history, context.today);
        let (mut records, mut filling) = (Vec::<SeriesRecord>::new(), HashMap::<_, usize>::new());
        for game in new_games(&self.games, &copies, &self.left_out) {
            let (found, terms) = (&game.found, &game.found.terms);
            let has_room = |Series { bowlers, .. }: &Series| {
                let is_on_it = || bowlers.iter().any(|bowler| bowler.name.key() == found.name.key());
                bowlers.len() < Card::MAX_BOWLERS && (terms.card.is_some() || !is_on_it())
            };
            let kind_of_entry = terms.card.is_none().then(|| found.play.game().is_some());
            let group = (game.day, game.kind(), kind_of_entry, &terms.card, terms.round);
            let index = filling.get(&group).copied().filter(|&index| has_room(&records[index].series));
            let index = index.unwrap_or_else(|| {
                let card = Card {
                    id: context.ids.card(),
                    date: game.day.or(Some(context.today)),
                    lines: Vec::new(),
                };
                let series = Series { format: terms.format, cards: vec![card], ..Series::default() };
                records.push(SeriesRecord {
                    lane: terms.is_on_lane.then(Vec::new),
                    ..SeriesRecord::new(series)
                });
                records.len() - 1
            });
            filling.insert(group, index);
            add_game(&mut records[index], game, &mut context.ids);
        }
        records
    }
}

fn add_game(
    SeriesRecord { series, lane, .. }: &mut SeriesRecord,
    ListedGame { found, .. }: &ListedGame,
    ids: &mut Ids,
) {
    let (id, terms) = (ids.bowler(), &found.terms);
    let team = series.team_named(&terms.team);
    series.bowlers.push(Bowler { team, handicap: terms.handicap, ..Bowler::new(id, found.name.clone()) });
    series.cards[0].lines.push(CardLine::new(id, found.play.entry()));
    if let Some(seats) = lane {
        seats.push(LaneSeat { bowler: id, computer: terms.computer, has_bumpers: false });
    }
}
