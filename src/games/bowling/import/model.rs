//! What is kept of imports: the last one, for its undo, and the roles that the user has given to columns.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::copies::{Ticks, decide_games, limit_for};
use super::series::record_of;
use super::table::{FileTable, Role};
use super::{Listing, SeriesPlan};
use crate::games::bowling::card::{ActionContext, Refusal, SeriesRecord, WithContext};
use crate::games::bowling::records::History;
use crate::state::{Collection, Model, OnRestore, Transaction};

/// How many tables' roles are remembered.
const MOST_TABLES: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Imports {
    /// The id that the last import gave its series.
    last: Option<u64>,
    /// Each table's [signature](FileTable::signature) and chosen roles, the latest first.
    roles: Vec<(String, Vec<Option<Role>>)>,
}

#[derive(Clone, Debug)]
pub enum ImportAction {
    Add(Rc<Listing>, Ticks),
    /// Removes the series of the last import, but for those that have changed since.
    Undo,
    RememberRoles {
        signature: String,
        chosen: Vec<Option<Role>>,
    },
}

impl Model for Imports {
    const NAME: &str = "imports";
    const ON_RESTORE: OnRestore<Self> = OnRestore::Skip;
    type Action = WithContext<ImportAction>;
    type Refusal = Refusal;
    type Save = Self;

    fn apply(&mut self, sent: Self::Action, others: &mut Transaction) -> Result<(), Refusal> {
        let WithContext { action, mut context } = sent;
        match action {
            ImportAction::Add(listing, ticks) => {
                others.update(|history, _| self.add(&listing, &ticks, history, &mut context))
            }
            ImportAction::Undo => others.update(|history: &mut History, _| {
                history.records_mut().retain(|_, record| !self.came_last(record));
                self.last = None;
                Ok(())
            }),
            ImportAction::RememberRoles { signature, chosen } => {
                self.roles.retain(|(other, _)| *other != signature);
                self.roles.insert(0, (signature, chosen));
                self.roles.truncate(MOST_TABLES);
                Ok(())
            }
        }
    }

    fn to_save(&self) -> Self {
        self.clone()
    }

    fn replay(save: Self) -> Option<Self> {
        Some(save)
    }
}

impl Imports {
    /// The roles that the user last chose for a table with the same headings.
    pub(super) fn roles_for(&self, table: &FileTable) -> Option<&[Option<Role>]> {
        let signature = table.signature();
        self.roles.iter().find(|(other, _)| *other == signature).map(|(_, roles)| &roles[..])
    }

    /// How many games undoing the last import would remove.
    pub fn games_to_undo(&self, history: &History) -> usize {
        let cards = history
            .records()
            .values()
            .filter(|record| self.came_last(record))
            .flat_map(|record| &record.series.cards);
        cards.flat_map(|card| &card.lines).filter(|line| line.is_counted && !line.is_absent()).count()
    }

    fn came_last(&self, record: &SeriesRecord) -> bool {
        self.last.is_some() && record.import == self.last
    }

    fn add(
        &mut self,
        listing: &Listing,
        ticks: &Ticks,
        history: &mut History,
        context: &mut ActionContext,
    ) -> Result<(), Refusal> {
        let plan = SeriesPlan::of(listing, &decide_games(listing, ticks, history));
        if plan.series.is_empty() {
            return Ok(());
        }
        let ActionContext { today, ids, .. } = context;
        self.last = Some(ids.draw());
        let record = |cards: &Vec<_>| {
            (ids.draw(), SeriesRecord { import: self.last, ..record_of(cards, *today, ids) })
        };
        history.add_all(plan.series.iter().map(record));
        if history.size() > limit_for(listing) { Err(Refusal::HistoryFull) } else { Ok(()) }
    }
}
