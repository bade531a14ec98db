//! Who bowls, in which teams, with which handicaps, and in which format.

use recreo::bowling::{Format, Game, Handicap};
use recreo::input::Name;

use super::card::engine_card;
use super::sheet::Sheet;
use super::{BowlerId, Line, Refusal, read_score};
use crate::state::value::{read_name, read_whole};

/// Names and numbers are as typed.
#[derive(Clone, Debug, PartialEq)]
pub enum Setup {
    Add(String),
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
    RenameTeam(Name, String),
    UseHandicap(Option<Handicap>),
    SetBasis(String),
    SetPercent(String),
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

impl Sheet {
    pub fn set_up(&mut self, setup: Setup, now: u64) -> Result<(), Refusal> {
        let name = |text: &str| read_name(text).map_err(Refusal::Value);
        // A change to the line-up must not take the turn from someone between two balls.
        self.holder = self.turn().map(|line| line.id);
        match setup {
            Setup::Add(text) => self.add(name(&text)?, now),
            Setup::Rename(id, text) => self.anyone(id)?.bowler.name = name(&text)?,
            Setup::Move(id, direction) => self.move_line(id, direction)?,
            Setup::Leave(id) => self.anyone(id)?.has_left = true,
            Setup::Rejoin(id) => self.anyone(id)?.has_left = false,
            Setup::Remove(id) => {
                self.anyone(id)?;
                self.card.lines.retain(|line| line.id != id);
                self.joining.retain(|line| line.id != id);
            }
            Setup::UseTeams(teams) => {
                let in_first = self.everyone().count().div_ceil(2);
                for (index, line) in self.everyone_mut().enumerate() {
                    line.team = name(&teams[usize::from(index >= in_first)])?;
                }
            }
            Setup::DropTeams => self.everyone_mut().for_each(|line| line.team = Name::default()),
            Setup::SetTeam(id, text) => self.anyone(id)?.team = name(&text)?,
            Setup::RenameTeam(team, text) => {
                for line in self.everyone_mut().filter(|line| line.team.key() == team.key()) {
                    line.team = name(&text)?;
                }
            }
            Setup::UseHandicap(rule) => self.card.rule = rule,
            Setup::SetBasis(text) => {
                let basis = read_score(&text).map_err(Refusal::Basis)?;
                self.card.rule = Handicap::new(basis, self.card.rule.unwrap_or_default().percent());
            }
            Setup::SetPercent(text) => {
                let percent =
                    read_whole(text.trim_end_matches(['%', ' ']), 0..=100).map_err(Refusal::Percent)?;
                self.card.rule = Handicap::new(self.card.rule.unwrap_or_default().basis(), percent);
            }
            Setup::SetAverage(id, text) => {
                let average = (!text.trim().is_empty()).then(|| read_score(&text));
                let line = self.anyone(id)?;
                (line.bowler.average, line.given_handicap) =
                    (average.transpose().map_err(Refusal::Average)?, None);
            }
            Setup::UseFormat(_) if !self.card.is_blank() => return Err(Refusal::Outdated),
            Setup::UseFormat(format) => {
                self.everyone_mut().for_each(|line| line.bowler.game = Game::new(format))
            }
            Setup::Several(setups) => setups.into_iter().try_for_each(|setup| self.set_up(setup, now))?,
        }
        engine_card(&self.card.lines).and(engine_card(self.staying())).map(drop).map_err(Refusal::Card)
    }

    /// Who is in the next game.
    pub fn staying(&self) -> impl Iterator<Item = &Line> + Clone {
        self.everyone().filter(|line| !line.has_left)
    }

    fn anyone(&mut self, id: BowlerId) -> Result<&mut Line, Refusal> {
        self.everyone_mut().find(|line| line.id == id).ok_or(Refusal::Outdated)
    }

    /// A newcomer joins the last bowler's team, since people enter one team after another.
    fn add(&mut self, name: Name, now: u64) {
        let team = self.everyone().last().map(|line| line.team.clone()).unwrap_or_default();
        let newcomer = Line { team, ..self.new_lines(now)(name) };
        if self.card.is_fresh() && newcomer.is_named() {
            self.card.lines = vec![newcomer];
        } else if self.card.is_decided() {
            self.joining.push(newcomer);
        } else {
            self.card.lines.push(newcomer);
        }
    }

    fn move_line(&mut self, id: BowlerId, direction: Direction) -> Result<(), Refusal> {
        let (index, _) = self.card.line(id).ok_or(Refusal::Outdated)?;
        let neighbour = match direction {
            Direction::Up => index.checked_sub(1),
            Direction::Down => Some(index + 1).filter(|&below| below < self.card.lines.len()),
        };
        self.card.lines.swap(index, neighbour.ok_or(Refusal::Outdated)?);
        Ok(())
    }
}
