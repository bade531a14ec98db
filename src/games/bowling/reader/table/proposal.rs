//! The role that each column seems to have, and where that has to be asked.

use super::Doubt::*;
use super::Proposal::{self, Asked, Settled};
use super::Role::{self, *};
use super::heading::{Heading, Meaning};
use super::profile::Profile;
use super::runs;

/// What the headings and the cells suggest, before the user has said anything.
pub(super) fn by_column(headings: &[Heading], profiles: &[Profile]) -> Vec<Proposal> {
    let has_frame_rows = headings.iter().any(|heading| heading.role() == Some(FrameNumber));
    let alone = |(heading, cells)| of_column(heading, cells, has_frame_rows);
    let mut columns =
        Proposer { headings, profiles, proposals: headings.iter().zip(profiles).map(alone).collect() };
    for run in runs::find(headings, profiles) {
        if let Some(proposal) = runs::proposal(&run, headings, profiles) {
            columns.propose(&run, proposal);
        }
    }
    columns.find_dates();
    columns.find_names();
    columns.find_games();
    let mut proposals: Vec<_> = columns.proposals.into_iter().map(|it| it.unwrap_or(Settled(Skip))).collect();
    ask_about_further_names(headings, &mut proposals);
    ask_about_second_games(headings, &mut proposals);
    proposals
}

/// The columns, some of which have no proposal yet. Those that end with none are skipped.
struct Proposer<'a> {
    headings: &'a [Heading],
    profiles: &'a [Profile<'a>],
    proposals: Vec<Option<Proposal>>,
}

impl<'a> Proposer<'a> {
    fn find_dates(&mut self) {
        if !self.proposals.contains(&Some(Settled(Date))) {
            let dates = self.left(Profile::could_be_dates);
            let is_sure = matches!(dates[..], [column] if self.profiles[column].are_plain_dates());
            self.propose(&dates, if is_sure { Settled(Date) } else { Asked(Dates) });
        }
    }

    fn find_names(&mut self) {
        let mut words =
            self.left(|cells| cells.are_words() && !cells.could_be_dates() && !cells.fits(Absent));
        words
            .retain(|&column| matches!(self.headings[column].meaning, Meaning::Unknown | Meaning::Continued));
        let has_names = self.proposals.contains(&Some(Settled(Name)));
        if has_names {
            // As in `Name, Score, Opponent, Score`.
            let has_twins_around = |column: usize| {
                let is_twin =
                    |after: &Heading| !after.text.is_empty() && self.headings[..column].contains(after);
                self.headings.get(column + 1).is_some_and(is_twin)
            };
            words.retain(|&column| has_twins_around(column));
        }
        self.propose(&words, if words.len() == 1 && !has_names { Settled(Name) } else { Asked(Names) });
    }

    /// Rather than find no games in silence, it asks about whatever could hold them.
    fn find_games(&mut self) {
        if !self.proposals.iter().flatten().any(|it| it.may_be(|role| role.gives_games() || role == Total)) {
            for column in self.left(|cells| !cells.is_empty() && !cells.are_words()) {
                self.propose(&[column], Asked(if self.profiles[column].fits(Ball) { Balls } else { Games }));
            }
        }
    }

    fn left(&self, test: impl Fn(&Profile<'a>) -> bool) -> Vec<usize> {
        (0..self.headings.len())
            .filter(|&it| self.proposals[it].is_none() && test(&self.profiles[it]))
            .collect()
    }

    fn propose(&mut self, columns: &[usize], proposal: Proposal) {
        columns.iter().for_each(|&column| self.proposals[column] = Some(proposal));
    }
}

/// `first` with what the user has `chosen`, and with what follows for the other columns.
pub(super) fn with_choices(first: &[Proposal], chosen: &[Option<Role>]) -> Vec<Proposal> {
    let choice = |column: usize| chosen.get(column).copied().flatten();
    let current: Vec<_> =
        first.iter().enumerate().map(|(column, &first)| choice(column).map_or(first, Settled)).collect();
    let has_balls = current.iter().any(|proposal| proposal.role().is_some_and(Role::has_balls));
    let has_games = current.iter().any(|proposal| proposal.may_be(Role::gives_games));
    let has_frame_rows = current.contains(&Settled(FrameNumber));
    let in_context = |(column, &proposal): (usize, &Proposal)| match proposal {
        _ if choice(column).is_some() => proposal,
        Settled(Score) | Asked(SecondScore) if has_balls => Settled(Total),
        Asked(Scores | RisingNumbers | OtherNumbers) if has_balls => Settled(Skip),
        Settled(Score) if has_frame_rows => Asked(RisingNumbers),
        Settled(Total) if !has_games => {
            if has_frame_rows {
                Asked(RisingNumbers)
            } else {
                Asked(LoneTotal)
            }
        }
        _ => proposal,
    };
    current.iter().enumerate().map(in_context).collect()
}

/// `None` if it depends on the other columns.
fn of_column(heading: &Heading, cells: &Profile, has_frame_rows: bool) -> Option<Proposal> {
    Some(match heading.meaning {
        // `Match 2` may be a game.
        Meaning::Known(Match) if !heading.numbers.is_empty() && cells.could_be_scores() => Asked(Scores),
        Meaning::Known(role) if cells.fits(role) => Settled(role),
        _ if cells.are_games() && !cells.are_plain_dates() => Settled(Marks),
        _ if has_frame_rows && cells.has_marks() && cells.fits(Frame) && !cells.fits(Ball) => Settled(Frame),
        Meaning::Known(Score) if cells.has_likely_score() => Asked(SecondScore),
        Meaning::Known(Score) if cells.fits(Handicap) || cells.fits(Ball) => Asked(Points),
        Meaning::Known(_) if cells.could_be_scores() => Asked(Scores),
        Meaning::Known(role) => Asked(Misfit(role)),
        Meaning::Result if cells.could_be_scores() => Asked(SecondScore),
        _ if cells.could_be_scores() => Asked(Scores),
        _ if cells.has_absence && cells.are_words() => Asked(Misfit(Absent)),
        _ => return None,
    })
}

/// Neighbours are parts of one name, so their headings differ. Further blocks have the headings of the first, and
/// games of their own.
fn ask_about_further_names(headings: &[Heading], proposals: &mut [Proposal]) {
    let names = settled_as(Name, proposals);
    let Some(first_name) = names.chunk_by(|a, b| a + 1 == *b).next() else { return };
    for &column in &names[1..] {
        let is_like = |other: &usize| headings[*other].letters == headings[column].letters;
        let has_games =
            proposals[column..].iter().chain(&proposals[..names[0]]).any(|it| it.may_be(Role::gives_games));
        let is_sound = if first_name.contains(&column) {
            !is_like(&(column - 1))
        } else {
            first_name.iter().any(is_like) && has_games
        };
        if !is_sound {
            proposals[column] = Asked(Names);
        }
    }
}

/// `Score` beside `Game 1` and `Game 2` may be their sum, and beside `Scratch` it may have the handicap. Marks beside
/// frames may be the same game again.
fn ask_about_second_games(headings: &[Heading], proposals: &mut [Proposal]) {
    let is_numbered =
        |column: &usize| !headings[*column].numbers.is_empty() || headings[*column].date.is_some();
    let (numbered, plain): (Vec<_>, Vec<_>) = settled_as(Score, proposals).into_iter().partition(is_numbered);
    for &column in &plain {
        if !numbered.is_empty() || headings[column].letters != headings[plain[0]].letters {
            proposals[column] = Asked(SecondScore);
        }
    }
    if proposals.iter().any(|proposal| matches!(proposal, Settled(Frame | Ball))) {
        settled_as(Marks, proposals).into_iter().for_each(|column| proposals[column] = Asked(Misfit(Marks)));
    }
}

fn settled_as(role: Role, proposals: &[Proposal]) -> Vec<usize> {
    (0..proposals.len()).filter(|&column| proposals[column] == Settled(role)).collect()
}
