//! What is kept of imports: the last one, for its undo, and the roles that the user has given to columns.

use std::collections::BTreeMap;
use std::mem::replace;
use std::rc::Rc;

use recreo::bowling::{Card, CardLine};
use serde::{Deserialize, Serialize};

use super::plan::limit_for;
use super::series::{new_record, revised};
use super::{Choices, Listing, Plan};
use crate::games::bowling::card::{ActionContext, Refusal, SeriesId, SeriesRecord, WithContext};
use crate::games::bowling::reader::{FileTable, Role};
use crate::games::bowling::records::History;
use crate::games::bowling::scorekeeper::Scorekeeper;
use crate::state::{Collection, Model, OnRestore, Transaction};

/// How many tables' roles are remembered.
const MOST_TABLES: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Imports {
    /// The id that the last import gave its series.
    last: Option<u64>,
    /// The series that it changed, as they were before.
    #[serde(default)]
    revised: BTreeMap<SeriesId, Rc<SeriesRecord>>,
    /// Each table's [signature](FileTable::signature) and chosen roles, the latest first.
    roles: Vec<(String, Vec<Option<Role>>)>,
}

#[derive(Clone, Debug)]
pub enum ImportAction {
    Add(Rc<Listing>, Choices),
    /// Takes back the last import, except in the series that have changed since.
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
            ImportAction::Add(listing, choices) => {
                others.update(|history, _| self.add(&listing, &choices, history, &mut context))?;
            }
            ImportAction::Undo => others.update(|history: &mut History, _| {
                self.undo(history);
                Ok::<_, Refusal>(())
            })?,
            ImportAction::RememberRoles { signature, chosen } => {
                self.roles.retain(|(other, _)| *other != signature);
                self.roles.insert(0, (signature, chosen));
                self.roles.truncate(MOST_TABLES);
            }
        }
        Scorekeeper::forget_outdated_steps(others);
        Ok(())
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

    /// How many games undoing the last import would remove or put back.
    pub fn games_to_undo(&self, history: &History) -> usize {
        let count = |(id, record): (&SeriesId, &Rc<SeriesRecord>)| {
            let earlier_cards = self.revised.get(id).map_or(&[][..], |record| &record.series.cards);
            let count = |card: &Card| {
                let earlier = earlier_cards.iter().find(|it| it.id == card.id);
                let came = |line: &&CardLine| match earlier {
                    Some(earlier) => !earlier.lines.contains(line),
                    None => line.is_counted && !line.is_absent(),
                };
                card.lines.iter().filter(came).count()
            };
            record.series.cards.iter().map(count).sum::<usize>()
        };
        history.records().iter().filter(|(_, record)| self.came_last(record)).map(count).sum()
    }

    fn came_last(&self, record: &SeriesRecord) -> bool {
        self.last.is_some() && record.import == self.last
    }

    fn undo(&mut self, history: &mut History) {
        let records = history.records_mut();
        let undone: Vec<_> = records.extract_if(.., |_, record| self.came_last(record)).collect();
        records.extend(undone.iter().filter_map(|(id, _)| self.revised.remove_entry(id)));
        (self.last, self.revised) = (None, BTreeMap::new());
    }

    fn add(
        &mut self,
        listing: &Listing,
        choices: &Choices,
        history: &mut History,
        context: &mut ActionContext,
    ) -> Result<(), Refusal> {
        let plan = Plan::of(listing, choices, history);
        if plan.is_empty() {
            return Ok(());
        }
        (self.last, self.revised) = (Some(context.ids.draw()), BTreeMap::new());
        for revision in &plan.revisions {
            let id = revision.known.series;
            let own = history.records_mut().get_mut(&id).ok_or(Refusal::Outdated)?;
            let series = revised(&own.series, listing, revision, context);
            series.check().map_err(Refusal::Card)?;
            let record = SeriesRecord { series, import: self.last, ..SeriesRecord::clone(own) };
            self.revised.insert(id, replace(own, record.into()));
        }
        history.add_all(plan.series.iter().map(|cards| {
            let record = SeriesRecord { import: self.last, ..new_record(listing, cards, context) };
            (context.ids.draw(), record)
        }));
        // The history's own file says what each absent bowler counted as.
        if !listing.is_own_file() {
            history.look_up_absent_averages(|record| self.came_last(record));
        }
        if history.size() > limit_for(listing) { Err(Refusal::HistoryFull) } else { Ok(()) }
    }
}
