//! Giving a person or a team another name in every series, and taking that back.

use recreo::bowling::{Bowler, BowlerId, Series};
use recreo::input::Name;
use serde::{Deserialize, Serialize};

use crate::games::bowling::card::text::read_bowler_name;
use crate::games::bowling::card::{Refusal, SeriesId, SeriesRecord};
use crate::games::bowling::records::History;
use crate::state::Collection;
use crate::state::value::read_name;

/// What a name is the name of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Named {
    Person,
    Team,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Renaming {
    named: Named,
    new_name: String,
    /// Each series that changed, with the bowlers whom that concerned, and their own or their team's name before.
    old_names: Vec<(SeriesId, Vec<(BowlerId, String)>)>,
}

/// Another person or team, which a renaming would make one with the first.
#[derive(Debug, PartialEq)]
pub struct Joining {
    pub other: String,
    /// They are the only two teams of some series.
    pub have_met: bool,
}

impl Named {
    /// Whoever, in all of the history, already goes by `new`.
    pub fn joining(self, history: &History, old: &Name, new: &Name) -> Option<Joining> {
        let records = history.records().values().filter(|_| old.key() != new.key());
        let joinings = records.filter_map(|record| {
            let (_, other) = self.called(new, record).pop()?;
            let have_met = record.series.teams.len() == 2 && !self.called(old, record).is_empty();
            Some(Joining { other, have_met })
        });
        joinings.max_by_key(|joining| joining.have_met)
    }

    /// A team can't go without a name, as a person can.
    pub fn read_name(self, text: &str) -> Result<Name, Refusal> {
        match self {
            Self::Person => read_bowler_name(text),
            Self::Team => Some(read_name(text)?).filter(|name| !name.is_empty()).ok_or(Refusal::NoTeamName),
        }
    }

    /// The bowlers who go by `name`, or whose team does, each with how it is spelled. The computer is none.
    fn called(self, name: &Name, record: &SeriesRecord) -> Vec<(BowlerId, String)> {
        let spelling = |bowler: &Bowler| {
            let own = if self == Self::Team { record.series.team_of(bowler)? } else { &bowler.name };
            (own.key() == name.key()).then(|| (bowler.id, own.as_str().into()))
        };
        let people = record.series.bowlers.iter().filter(|it| record.seat(it.id).computer.is_none());
        people.filter_map(spelling).collect()
    }

    /// Gives `name` to these bowlers, or to their team. Any others in that team stay behind in it.
    fn give(self, name: Name, bowlers: &[BowlerId], series: &mut Series) {
        let is_chosen = |bowler: &Bowler| bowlers.contains(&bowler.id);
        let team = series.bowlers.iter().find(|it| is_chosen(it)).and_then(|bowler| bowler.team);
        match (self, team) {
            (Self::Person, _) => {
                series.bowlers.iter_mut().filter(|it| is_chosen(it)).for_each(|it| it.name = name.clone())
            }
            (Self::Team, Some(team))
                if series.bowlers.iter().all(|it| is_chosen(it) || it.team != Some(team)) =>
            {
                series.rename_team(team, name)
            }
            (Self::Team, _) => {
                let team = series.team_named(&name);
                series.bowlers.iter_mut().filter(|it| is_chosen(it)).for_each(|it| it.team = team);
            }
        }
    }
}

impl Renaming {
    pub fn apply(history: &mut History, named: Named, old: &Name, new: &Name) -> Self {
        let mut old_names = Vec::new();
        for (id, record) in history.records().clone() {
            let called = named.called(old, &record);
            if !called.is_empty() {
                let mut record = SeriesRecord::clone(&record);
                named.give(
                    new.clone(),
                    &called.iter().map(|it| it.0).collect::<Vec<_>>(),
                    &mut record.series,
                );
                history.put(id, record);
                old_names.push((id, called));
            }
        }
        Self { named, new_name: new.as_str().into(), old_names }
    }

    /// Whoever has been given yet another name or team since then keeps it.
    pub fn undo(self, history: &mut History) {
        let name = |text: &str| Name::new(text).unwrap_or_default();
        for (id, mut bowlers) in self.old_names {
            let Some(mut record) = history.records().get(&id).map(|it| SeriesRecord::clone(it)) else {
                continue;
            };
            let called = self.named.called(&name(&self.new_name), &record);
            bowlers.retain(|(bowler, _)| called.iter().any(|(other, _)| other == bowler));
            for alike in bowlers.chunk_by(|(_, a), (_, b)| a == b) {
                let ids: Vec<_> = alike.iter().map(|it| it.0).collect();
                self.named.give(name(&alike[0].1), &ids, &mut record.series);
            }
            history.put(id, record);
        }
    }

    /// One of the spellings that it replaced, if it gave this name.
    pub fn old_name_of(&self, named: Named, name: &Name) -> Option<&str> {
        let is_own =
            self.named == named && Name::new(&self.new_name).is_ok_and(|new| new.key() == name.key());
        let (_, bowlers) = self.old_names.first().filter(|_| is_own)?;
        bowlers.first().map(|(_, old)| old.as_str())
    }
}
