use std::rc::Rc;

use recreo::snakes::{Board, Ending, Roll, Rules, RulesError};

use super::model::{Match, Refusal, RulesChoice, Setup};
use crate::state::link::{BadParam, Link, Route};
use crate::state::simulation::SimulationParams;
use crate::state::value::{read_choice, read_name, read_whole};

const NAMES: [&str; 4] = ["name1", "name2", "name3", "name4"];
/// A link with none of these opens the saved game.
const GAME_PARAMS: [&str; 5] = ["rolls", "first", "ending", "board", "players"];

#[derive(Clone, Debug, PartialEq)]
pub enum SnakesRoute {
    /// With a link's own game, if it has one.
    Game(Option<Rc<Match>>),
    Editor,
    Odds(Rules, SimulationParams),
}

impl Route for SnakesRoute {
    type Error = Refusal;

    fn read(link: &Link) -> Result<Option<Self>, BadParam<Refusal>> {
        let has_game = GAME_PARAMS.iter().any(|name| link.get(name).is_some());
        Ok(match link.path.as_str() {
            "snakes" if has_game => Some(Self::Game(Some(read_match(link)?.into()))),
            "snakes" => Some(Self::Game(None)),
            "snakes/editor" => Some(Self::Editor),
            "snakes/odds" => Some(Self::Odds(read_rules(link)?, SimulationParams::read(link)?)),
            _ => None,
        })
    }

    fn link(&self) -> Link {
        match self {
            Self::Game(None) => Link::to("snakes"),
            Self::Game(Some(game)) => add_match(Link::to("snakes"), game),
            Self::Editor => Link::to("snakes/editor"),
            Self::Odds(rules, params) => params.add_to(add_rules(Link::to("snakes/odds"), rules)),
        }
    }
}

fn read_rules(link: &Link) -> Result<Rules, BadParam<Refusal>> {
    let default = RulesChoice::from(Rules::default());
    let (fewest, most) = Rules::PLAYERS.into_inner();
    let board = link.read("board", str::parse::<Board>)?;
    let ending = link.read("ending", |text| read_choice(text, &Ending::ALL, Ending::code))?;
    let players = link.read("players", |text| read_whole(text, fewest as u8..=most as u8))?;
    let choice = RulesChoice {
        board: board.unwrap_or(default.board),
        ending: ending.unwrap_or(default.ending),
        players: players.map_or(default.players, usize::from),
    };
    choice.rules().map_err(|error| {
        link.refuse(if error == RulesError::AllNeedsClassroom { "ending" } else { "board" }, error.into())
    })
}

fn add_rules(link: Link, rules: &Rules) -> Link {
    link.with("ending", rules.ending().code()).with("board", rules.board()).with("players", rules.players())
}

fn read_match(link: &Link) -> Result<Match, BadParam<Refusal>> {
    let mut setup = Setup::default().with_rules(read_rules(link)?);
    for (player, name) in setup.players.iter_mut().zip(NAMES) {
        player.name = link.read(name, read_name)?.unwrap_or_default();
    }
    let rolls = link.read("rolls", Roll::read_all)?.unwrap_or_default();
    let first = if link.get("first") == Some("draw") && rolls.is_empty() {
        None
    } else {
        let seat = link.read("first", |text| read_whole(text, 1..=setup.players.len() as u8))?;
        Some(usize::from(seat.unwrap_or(1)) - 1)
    };
    Match::from_rolls(setup, first, &rolls).map_err(|refusal| link.refuse("rolls", refusal))
}

fn add_match(link: Link, game: &Match) -> Link {
    let rolls = Some(Roll::write_all(&game.rolls())).filter(|rolls| !rolls.is_empty());
    let first = game.first().map_or("draw".into(), |seat| (seat + 1).to_string());
    let link = add_rules(link.with_optional("rolls", rolls).with("first", first), &game.setup().rules);
    let names = game.setup().players.iter().map(|player| player.name.as_str()).zip(NAMES);
    names.filter(|(name, _)| !name.is_empty()).fold(link, |link, (name, param)| link.with(param, name))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::state::testing::{any_link, assert_link_reopens, open, refused_param, seeded};

    #[test]
    fn a_link_opens_its_game() {
        let SnakesRoute::Game(Some(linked)) = open("#/snakes?rolls=3516&first=2") else { panic!("no game") };
        // Seat 2 goes to 3, then 4 and up to 7. Seat 1 goes to 5, then 11.
        assert_eq!(linked.game().positions(), [11, 7]);
        assert_eq!(open::<SnakesRoute>("#/snakes?lang=en"), SnakesRoute::Game(None));
    }

    #[test]
    fn a_bad_value_is_named() {
        let links = [
            ("#/snakes?rolls=17", "rolls"),
            ("#/snakes?rolls=666666666&board=4:", "rolls"),
            ("#/snakes?first=3", "first"),
            ("#/snakes?players=5", "players"),
            ("#/snakes?board=8:5-5", "board"),
            ("#/snakes?board=classic&ending=all", "ending"),
            ("#/snakes/odds?runs=10000001", "runs"),
        ];
        for (fragment, name) in links {
            assert_eq!(refused_param::<SnakesRoute>(fragment), name, "{fragment}");
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn any_link_opens_a_page_whose_own_link_opens_it_again(
            link in any_link(
                "snakes|snakes/odds|snakes/editor",
                "rolls|first|ending|board|players|name1|runs|seed",
                "draw|exact|all|classic|5:3-14",
            ),
        ) {
            assert_link_reopens::<SnakesRoute>(&link);
        }
    }
}
