//! What is kept of imports: the last one, for its undo, and the roles that the user has given to columns.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::copies::{Ticks, decide_games, limit_for};
use super::matches::PlannedSeries;
use super::series::record_of;
use super::table::{FileTable, Role};
use super::{Listing, SeriesPlan};
use crate::games::bowling::card::{ActionContext, Refusal, SeriesId, SeriesRecord, WithContext};
use crate::games::bowling::records::History;
use crate::state::{Collection, Model, OnRestore, Transaction};

/// How many tables' roles are remembered.
const MOST_TABLES: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Imports {
    /// The id that the last import gave its series.
    last: Option<u64>,
    /// The series that it added later games to, each with how many it had before.
    #[serde(default)]
    continued: Vec<(SeriesId, usize)>,
    /// Each table's [signature](FileTable::signature) and chosen roles, the latest first.
    roles: Vec<(String, Vec<Option<Role>>)>,
}

#[derive(Clone, Debug)]
pub enum ImportAction {
    Add(Rc<Listing>, Ticks),
    /// Removes the games of the last import, but for those whose series have changed since.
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
                self.undo(history);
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
        let series = history.records().iter().filter(|(_, record)| self.came_last(record));
        let cards = series.flat_map(|(&id, record)| record.series.cards.iter().skip(self.games_before(id)));
        cards.flat_map(|card| &card.lines).filter(|line| line.is_counted && !line.is_absent()).count()
    }

    fn came_last(&self, record: &SeriesRecord) -> bool {
        self.last.is_some() && record.import == self.last
    }

    fn games_before(&self, series: SeriesId) -> usize {
        self.continued.iter().find(|(id, _)| *id == series).map_or(0, |&(_, games)| games)
    }

    fn undo(&mut self, history: &mut History) {
        history.records_mut().retain(|&id, record| {
            if self.came_last(record) {
                let series = &mut Rc::make_mut(record).series;
                series.cards.truncate(self.games_before(id));
                series.drop_unused_bowlers();
            }
            !record.series.cards.is_empty()
        });
        (self.last, self.continued) = (None, Vec::new());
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
        (self.last, self.continued) = (Some(context.ids.draw()), Vec::new());
        let mut added = Vec::new();
        for planned in &plan.series {
            if self.add_later_games(planned, history, context).is_none() {
                let record = record_of(None, &planned.cards, context.today, &mut context.ids);
                added.push((context.ids.draw(), SeriesRecord { import: self.last, ..record }));
            }
        }
        history.add_all(added);
        // The history's own file says what each absent bowler counted as.
        if !listing.is_own_file() {
            history.look_up_absent_averages(|record| self.came_last(record));
        }
        if history.size() > limit_for(listing) { Err(Refusal::HistoryFull) } else { Ok(()) }
    }

    /// Adds a match's later games to the series that an earlier import made of its first ones, as two series would
    /// be two matches. `None` if there is none, or the user has changed it since.
    fn add_later_games(
        &mut self,
        planned: &PlannedSeries,
        history: &mut History,
        context: &mut ActionContext,
    ) -> Option<()> {
        let (id, games) = planned.follows?;
        let own = history.records_mut().get_mut(&id)?;
        let is_as_imported = own.import.is_some() && own.lane.is_none() && own.series.cards.len() == games;
        let earlier = is_as_imported.then_some(&own.series)?;
        let series = record_of(Some(earlier), &planned.cards, context.today, &mut context.ids).series;
        series.check().ok()?;
        *own = SeriesRecord { series, import: self.last, ..SeriesRecord::clone(own) }.into();
        self.continued.push((id, games));
        Some(())
    }
}
