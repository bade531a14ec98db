//! Who bowls, in which teams, with which handicaps, and in which format. All of it holds for the whole series.

use recreo::bowling::{Attendance, Bowler, BowlerId, CardError, CardLine, Format, Handicap, Series};
use recreo::input::Name;

use crate::games::bowling::card::text::read_bowler_name;
use crate::games::bowling::card::{Ids, Refusal, SeriesCard, read_score};
use crate::state::value::{read_name, read_whole};

/// Names and numbers are as typed.
#[derive(Clone, Debug, PartialEq)]
pub enum Setup {
    /// To the card or, if that is decided, from the next game on.
    Add(String),
    /// Puts someone who was to join later on this card after all.
    Join(BowlerId),
    Rename(BowlerId, String),
    Move(BowlerId, Direction),
    /// Their game stays on the card.
    Leave(BowlerId),
    Rejoin(BowlerId),
    /// Takes their line off the card.
    Remove(BowlerId),
    /// Puts the first half of the bowlers in the first team, and the rest in the second.
    UseTeams([String; 2]),
    DropTeams,
    SetTeam(BowlerId, String),
    RenameTeam(usize, String),
    UseHandicap(Option<Handicap>),
    SetBasis(String),
    SetPercent(String),
    SetAbsentLess(String),
    SetAverage(BowlerId, String),
    UseFormat(Format),
    /// All of these, or none.
    Several(Vec<Setup>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
}

impl Setup {
    /// Whether it moves someone out of a team for which they have bowled a decided game.
    pub fn changes_a_result(&self, card: &SeriesCard) -> bool {
        let (Self::SetTeam(id, _), series) = (self, card.series()) else { return false };
        series.bowler(*id).is_some_and(|bowler| bowler.team.is_some())
            && series.cards.iter().any(|card| card.is_decided() && card.line(*id).is_some())
    }

    /// Changes the series, whose card in this place is the open one.
    pub(super) fn apply(&self, series: &mut Series, index: usize, ids: &mut Ids) -> Result<(), Refusal> {
        let team_name = |text: &str| read_name(text).map_err(Refusal::Value);
        let (rule, card) = (series.rule.unwrap_or_default(), &mut series.cards[index]);
        match self {
            Self::Add(text) => add(series, index, read_bowler_name(text)?, ids),
            Self::Join(id) => card.lines.push(CardLine::blank(*id, series.format)),
            Self::Rename(id, text) => bowler(series, *id)?.name = read_bowler_name(text)?,
            Self::Move(id, direction) => {
                let place = card.place_of(*id).ok_or(Refusal::Outdated)?;
                let neighbour =
                    if *direction == Direction::Up { place.checked_sub(1) } else { Some(place + 1) };
                let neighbour =
                    neighbour.filter(|&other| other < card.lines.len()).ok_or(Refusal::Outdated)?;
                card.lines.swap(place, neighbour);
            }
            Self::Leave(id) => card.line_mut(*id).ok_or(Refusal::Outdated)?.attendance = Attendance::Left,
            Self::Rejoin(id) => {
                // A result that stands doesn't wait for them again.
                let is_decided = card.is_decided();
                let line = card.line_mut(*id).ok_or(Refusal::Outdated)?;
                line.attendance = if is_decided && line.entry.is_open() {
                    Attendance::Skipped
                } else {
                    Attendance::Present
                };
            }
            Self::Remove(id) => {
                card.lines.retain(|line| line.bowler != *id);
                series.joining.retain(|joining| joining != id);
            }
            Self::UseTeams(names) => {
                let on_card_first: Vec<_> =
                    card.lines.iter().map(|line| line.bowler).chain(series.joining.clone()).collect();
                series.teams = names.iter().map(|name| team_name(name)).collect::<Result<_, _>>()?;
                for (place, id) in on_card_first.iter().enumerate() {
                    bowler(series, *id)?.team = Some(usize::from(place >= on_card_first.len().div_ceil(2)));
                }
            }
            Self::DropTeams => {
                series.teams.clear();
                series.bowlers.iter_mut().for_each(|bowler| bowler.team = None);
            }
            Self::SetTeam(id, text) => bowler(series, *id)?.team = series.team_named(&team_name(text)?),
            Self::RenameTeam(team, _) if *team >= series.teams.len() => return Err(Refusal::Outdated),
            Self::RenameTeam(team, text) => series.rename_team(*team, team_name(text)?),
            Self::UseHandicap(rule) => {
                series.rule = *rule;
                series.bowlers.iter_mut().for_each(|bowler| bowler.handicap = rule.and(bowler.handicap));
            }
            Self::SetBasis(text) => {
                series.rule = Handicap::new(read_score(text).map_err(Refusal::Basis)?, rule.percent())
            }
            Self::SetPercent(text) => {
                let percent =
                    read_whole(text.trim_end_matches(['%', ' ']), 0..=100).map_err(Refusal::Percent)?;
                series.rule = Handicap::new(rule.basis(), percent);
            }
            Self::SetAbsentLess(text) => {
                series.absent_less = read_score(text).map_err(Refusal::AbsentLess)?
            }
            Self::SetAverage(id, text) => {
                let average = (!text.trim().is_empty())
                    .then(|| read_score(text))
                    .transpose()
                    .map_err(Refusal::Average)?;
                series.rule = series.has_handicaps().then_some(rule);
                let bowler = bowler(series, *id)?;
                (bowler.average, bowler.handicap) = (average, None);
            }
            Self::UseFormat(_) if index > 0 || !card.is_blank() => return Err(Refusal::Outdated),
            Self::UseFormat(format) => {
                series.format = *format;
                card.lines.iter_mut().for_each(|line| *line = CardLine::blank(line.bowler, *format));
            }
            Self::Several(setups) => setups.iter().try_for_each(|setup| setup.apply(series, index, ids))?,
        }
        series.drop_unused_bowlers();
        series.staying().next().map(drop).ok_or(Refusal::Card(CardError::NoBowlers))
    }
}

/// The team for a newcomer. Each goes to the one with the fewest, so that they are dealt out in turn.
pub(super) fn smallest_team(series: &Series) -> Option<usize> {
    let size = |team| {
        series.staying().filter(|&id| series.bowler(id).is_some_and(|it| it.team == Some(team))).count()
    };
    (0..series.teams.len()).min_by_key(|&team| size(team))
}

fn bowler(series: &mut Series, id: BowlerId) -> Result<&mut Bowler, Refusal> {
    series.bowler_mut(id).ok_or(Refusal::Outdated)
}

fn add(series: &mut Series, index: usize, name: Name, ids: &mut Ids) {
    let card = &series.cards[index];
    if let [nobody] = &mut series.bowlers[..]
        && nobody.name.is_empty()
        && !name.is_empty()
        && series.cards.iter().all(|card| card.is_blank())
    {
        nobody.name = name;
        return;
    }
    // Someone who sat a game out is the same bowler as before.
    let is_out = |id| card.line(id).is_none() && series.staying().all(|staying| staying != id);
    let known =
        series.bowlers.iter().find(|it| !name.is_empty() && it.name.key() == name.key() && is_out(it.id));
    let id = known.map(|bowler| bowler.id).unwrap_or_else(|| {
        let (id, team) = (ids.bowler(), smallest_team(series));
        series.bowlers.push(Bowler { team, ..Bowler::new(id, name) });
        id
    });
    if series.cards[index].is_decided() {
        series.joining.push(id);
    } else {
        series.cards[index].lines.push(CardLine::blank(id, series.format));
    }
}
