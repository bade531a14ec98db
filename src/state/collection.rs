use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Model;

/// A model of many records. Each has a key of its own in storage, and a restore adds to them.
pub trait Collection: Model {
    /// Reading one fails if it breaks a rule.
    type Record: Eq + Serialize + DeserializeOwned;

    fn records(&self) -> &BTreeMap<u64, Rc<Self::Record>>;
    fn records_mut(&mut self) -> &mut BTreeMap<u64, Rc<Self::Record>>;

    /// Adds what `other` has and this one lacks. It loses nothing of either.
    fn merge(&mut self, other: &Self) -> MergeReport;
    /// Whether this one, just merged with `backup`, is within its limit.
    fn is_within_limit(&self, backup: &Self) -> bool;
}

/// What a merge did, in games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MergeReport {
    pub added: usize,
    pub updated: usize,
    /// Both sides had a version of these, and both are kept.
    pub doubled: usize,
}

/// The ids of the records that were added, changed or removed.
pub fn changed_ids<C: Collection>(before: &C, after: &C) -> Vec<u64> {
    // One pass down both lists, since this runs at every change.
    let (mut changed, mut earlier) = (Vec::new(), before.records().iter().peekable());
    for (id, record) in after.records() {
        while let Some((removed, _)) = earlier.next_if(|(old_id, _)| *old_id < id) {
            changed.push(*removed);
        }
        if earlier.next_if(|(old_id, _)| *old_id == id).is_none_or(|(_, old)| old != record) {
            changed.push(*id);
        }
    }
    changed.extend(earlier.map(|(removed, _)| removed));
    changed
}
