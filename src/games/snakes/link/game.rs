//! The game that a link opens.

use std::rc::Rc;

use recreo::snakes::{Roll, Rules};

use super::Reading;
use super::rules::{RulesParams, add_rules, read_rules};
use crate::games::snakes::model::{Length, Match, Opponent, QuickStart, Refusal, Setup, Token};
use crate::state::link::Link;
use crate::state::value::{read_choice, read_name, read_whole};

/// For each seat: its name, its animal, whether the computer plays it, and whether that is easy.
const SEAT_PARAMS: [[&str; 4]; 4] = [
    ["name1", "animal1", "computer1", "easy1"],
    ["name2", "animal2", "computer2", "easy2"],
    ["name3", "animal3", "computer3", "easy3"],
    ["name4", "animal4", "computer4", "easy4"],
];
/// The value of `start` for a game under the link's own rules.
const CUSTOM: &str = "custom";

#[derive(Clone, Debug, PartialEq)]
pub enum GameLink {
    /// A game with players of its own.
    Shared(Rc<Match>),
    /// The same, from someone who has played their turn and waits for it to come back.
    Sent(Rc<Match>),
    /// A new game for the saved players.
    Quick(QuickStart),
    /// The same, under these rules.
    Custom(Rules),
}

impl GameLink {
    /// The game that it opens for someone who has `saved`. `seed` picks a surprise board.
    pub fn game(&self, saved: &Match, seed: u64) -> Rc<Match> {
        match self {
            Self::Shared(game) => saved.carried_on_by(game).map_or_else(|| game.clone(), Rc::new),
            Self::Sent(game) => saved.carried_on_by(game).unwrap_or_else(|| saved.receive(game)).into(),
            Self::Quick(start) => saved.followed_by(start.setup(saved.setup(), seed)).into(),
            Self::Custom(rules) => saved.followed_by(saved.setup().with_rules(*rules)).into(),
        }
    }

    /// Whether it only carries `saved` further.
    pub fn carries_on(&self, saved: &Match) -> bool {
        matches!(self, Self::Shared(game) | Self::Sent(game) if saved.carried_on_by(game).is_some())
    }

    /// How many of its moves someone who has `saved` has seen, if the rest are to be shown.
    pub fn moves_seen(&self, saved: &Match) -> Option<usize> {
        match self {
            _ if self.carries_on(saved) => Some(saved.moves().len()),
            Self::Sent(game) if !game.is_over() => Some(game.moves_seen_by_next()),
            _ => None,
        }
    }

    /// If it says nothing of who plays, and has no moves: its rules, for the other players that `saved` has.
    pub fn for_own_players(&self, saved: &Match) -> Option<Setup> {
        let Self::Shared(game) = self else { return None };
        let is_bare = !game.has_begun() && game.setup().has_usual_players();
        (is_bare && !saved.setup().has_players_of(game.setup()))
            .then(|| game.setup().for_players_of(saved.setup()))
    }

    pub(super) fn read(link: &Link) -> Reading<Option<Self>> {
        let starts: Vec<_> = QuickStart::ALL.map(Some).into_iter().chain([None]).collect();
        let read_start =
            |text: &str| read_choice(text, &starts, |start| start.map_or(CUSTOM, QuickStart::code));
        let mut game_params = SEAT_PARAMS.as_flattened().iter().chain(&["rolls", "pending", "first"]);
        let has_game = RulesParams::read(link)? != RulesParams::default()
            || game_params.any(|name| link.get(name).is_some());
        Ok(Some(match link.read("start", read_start)? {
            Some(Some(QuickStart::Surprise(usual))) => {
                let length = link.read("rounds", |text| read_choice(text, &Length::ALL, Length::code))?;
                Self::Quick(QuickStart::Surprise(length.unwrap_or(usual)))
            }
            Some(Some(QuickStart::Choose(usual))) => {
                let opponent =
                    link.read("against", |text| read_choice(text, &Opponent::ALL, Opponent::code))?;
                Self::Quick(QuickStart::Choose(opponent.unwrap_or(usual)))
            }
            Some(Some(start)) => Self::Quick(start),
            Some(None) => Self::Custom(read_rules(link)?),
            None if !has_game => return Ok(None),
            None if read_flag(link, "sent")? => Self::Sent(read_match(link)?.into()),
            None => Self::Shared(read_match(link)?.into()),
        }))
    }

    pub(super) fn add_to(&self, link: Link) -> Link {
        match *self {
            Self::Shared(ref game) => add_match(link, game),
            Self::Sent(ref game) => add_match(link, game).with("sent", 1),
            Self::Quick(start) => {
                let link = link.with("start", start.code());
                match start {
                    QuickStart::Surprise(length) => link.with("rounds", length.code()),
                    QuickStart::Choose(opponent) => link.with("against", opponent.code()),
                    _ => link,
                }
            }
            Self::Custom(rules) => add_rules(link.with("start", CUSTOM), rules),
        }
    }
}

fn read_flag(link: &Link, name: &str) -> Reading<bool> {
    Ok(link.read(name, |text| read_whole(text, 0..=1_u8))? == Some(1))
}

fn read_setup(link: &Link) -> Reading<Setup> {
    let mut setup = Setup::default().with_rules(read_rules(link)?);
    let mut taken = Vec::new();
    for (seat, [name, animal, computer, easy]) in (0..setup.players.len()).zip(SEAT_PARAMS) {
        if let Some(token) = link.read(animal, |text| read_choice(text, &Token::ALL, Token::code))? {
            if taken.contains(&token) {
                return Err(link.refuse(animal, Refusal::SharedAnimal));
            }
            taken.push(token);
            Setup::give_token(&mut setup.players, seat, token);
        }
        let player = &mut setup.players[seat];
        player.name = link.read(name, read_name)?.unwrap_or_default();
        (player.is_computer, player.is_easy) = (read_flag(link, computer)?, read_flag(link, easy)?);
    }
    Ok(setup)
}

fn read_match(link: &Link) -> Reading<Match> {
    let setup = read_setup(link)?;
    let rolls = link.read("rolls", Roll::read_all)?.unwrap_or_default();
    let pending = link.read("pending", Roll::read_all)?.unwrap_or_default();
    let first = if link.get("first") == Some("draw") && rolls.is_empty() && pending.is_empty() {
        None
    } else {
        let seat = link.read("first", |text| read_whole(text, 1..=setup.players.len() as u8))?;
        Some(usize::from(seat.unwrap_or(1)) - 1)
    };
    let played = Match::from_rolls(setup, first, &rolls).map_err(|refusal| link.refuse("rolls", refusal))?;
    played.with_pending(&pending).map_err(|refusal| link.refuse("pending", refusal))
}

fn add_match(link: Link, game: &Match) -> Link {
    let [rolls, pending] =
        game.written_rolls().map(|digits| Some(digits).filter(|digits| !digits.is_empty()));
    let first = game.first().map_or("draw".into(), |seat| (seat + 1).to_string());
    let link = link.with_optional("rolls", rolls).with_optional("pending", pending).with("first", first);
    let has_own_tokens = !game.setup().has_usual_tokens();
    let seats = game.setup().players.iter().zip(SEAT_PARAMS);
    seats.fold(add_rules(link, game.setup().rules), |link, (player, [name, animal, computer, easy])| {
        link.with_optional(name, player.has_name().then_some(player.name.as_str()))
            .with_optional(animal, has_own_tokens.then_some(player.token.code()))
            .with_optional(computer, player.is_computer.then_some(1))
            .with_optional(easy, player.is_easy.then_some(1))
    })
}
