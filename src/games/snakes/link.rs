use std::rc::Rc;

use recreo::snakes::{Board, Ending, HouseRules, HouseRulesError, Roll, Rules, RulesError};

use super::model::{HOUSE_RULE_CODES, Length, Match, QuickStart, Refusal, RulesChoice, Setup, read_board};
use crate::state::link::{BadParam, Link, Route};
use crate::state::simulation::SimulationParams;
use crate::state::value::{read_choice, read_name, read_whole};

/// For each seat: its name, and whether the computer plays it.
const SEAT_PARAMS: [[&str; 2]; 4] =
    [["name1", "computer1"], ["name2", "computer2"], ["name3", "computer3"], ["name4", "computer4"]];
/// The value of `start` for a game under the link's own rules.
const CUSTOM: &str = "custom";

type Reading<T> = Result<T, BadParam<Refusal>>;

#[derive(Clone, Debug, PartialEq)]
pub enum SnakesRoute {
    /// With a link's own game, if it has one.
    Game(Option<GameLink>),
    Editor(RulesParams),
    Odds(Rules, SimulationParams),
}

#[derive(Clone, Debug, PartialEq)]
pub enum GameLink {
    /// A game with players of its own.
    Shared(Rc<Match>),
    /// A new game for the saved players.
    Quick(QuickStart),
    /// The same, under these rules.
    Custom(Rules),
}

impl GameLink {
    /// The game that it opens for someone who has `saved`. `seed` picks a surprise board.
    pub fn game(&self, saved: &Match, seed: u64) -> Rc<Match> {
        match self {
            Self::Shared(game) => game.clone(),
            Self::Quick(start) => saved.followed_by(start.setup(saved.setup(), seed)).into(),
            Self::Custom(rules) => saved.followed_by(saved.setup().with_rules(*rules)).into(),
        }
    }
}

/// As much of the rules as a link gives.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RulesParams {
    pub board: Option<Board>,
    ending: Option<Ending>,
    players: Option<usize>,
    house_rules: HouseRules,
}

impl From<RulesChoice> for RulesParams {
    fn from(RulesChoice { board, ending, players, house_rules }: RulesChoice) -> Self {
        Self { board: Some(board), ending: Some(ending), players: Some(players), house_rules }
    }
}

impl RulesParams {
    /// With the rest from `others`. A link that names an ending or a house rule has said all about both.
    pub fn or(self, others: RulesChoice) -> RulesChoice {
        let is_silent = self.ending.is_none() && self.house_rules.is_empty();
        RulesChoice {
            board: self.board.unwrap_or(others.board),
            ending: self.ending.unwrap_or(others.ending),
            players: self.players.unwrap_or(others.players),
            house_rules: if is_silent { others.house_rules } else { self.house_rules },
        }
    }

    pub fn with_board(self, board: Option<Board>) -> Self {
        Self { board, ..self }
    }

    fn read(link: &Link) -> Reading<Self> {
        let (fewest, most) = Rules::PLAYERS.into_inner();
        let read_house_rule = |(rule, name, value)| {
            link.read(name, |text| read_choice(text, &[value], |value| value).map(|_| rule)).transpose()
        };
        Ok(Self {
            board: link.read("board", |text| read_board(text, None))?,
            ending: link.read("ending", |text| read_choice(text, &Ending::ALL, Ending::code))?,
            players: link
                .read("players", |text| read_whole(text, fewest as u8..=most as u8))?
                .map(usize::from),
            house_rules: HOUSE_RULE_CODES.into_iter().filter_map(read_house_rule).collect::<Reading<_>>()?,
        })
    }

    fn add_to(self, link: Link) -> Link {
        let link = link.with_optional("ending", self.ending.map(Ending::code));
        let link = link.with_optional("board", self.board).with_optional("players", self.players);
        self.house_params().fold(link, |link, (name, value)| link.with(name, value))
    }

    fn house_params(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let chosen = HOUSE_RULE_CODES.into_iter().filter(move |&(rule, ..)| self.house_rules.contains(rule));
        chosen.map(|(_, name, value)| (name, value))
    }
}

impl Route for SnakesRoute {
    type Error = Refusal;

    fn read(link: &Link) -> Reading<Option<Self>> {
        Ok(match link.path.as_str() {
            "snakes" => Some(Self::Game(read_game(link)?)),
            "snakes/editor" => Some(Self::Editor(RulesParams::read(link)?)),
            "snakes/odds" => Some(Self::Odds(read_rules(link)?, SimulationParams::read(link)?)),
            _ => None,
        })
    }

    fn link(&self) -> Link {
        let game = Link::to("snakes");
        match self {
            Self::Game(None) => game,
            Self::Game(Some(GameLink::Shared(shared))) => add_match(game, shared),
            Self::Game(Some(GameLink::Quick(start @ QuickStart::Surprise(length)))) => {
                game.with("start", start.code()).with("rounds", length.code())
            }
            Self::Game(Some(GameLink::Quick(start))) => game.with("start", start.code()),
            Self::Game(Some(GameLink::Custom(rules))) => add_rules(game.with("start", CUSTOM), *rules),
            Self::Editor(params) => params.add_to(Link::to("snakes/editor")),
            Self::Odds(rules, params) => params.add_to(add_rules(Link::to("snakes/odds"), *rules)),
        }
    }
}

fn read_game(link: &Link) -> Reading<Option<GameLink>> {
    let starts: Vec<_> = QuickStart::ALL.map(Some).into_iter().chain([None]).collect();
    let read_start = |text: &str| read_choice(text, &starts, |start| start.map_or(CUSTOM, QuickStart::code));
    let has_game = RulesParams::read(link)? != RulesParams::default()
        || SEAT_PARAMS.as_flattened().iter().chain(&["rolls", "first"]).any(|name| link.get(name).is_some());
    Ok(match link.read("start", read_start)? {
        Some(Some(QuickStart::Surprise(usual))) => {
            let length = link.read("rounds", |text| read_choice(text, &Length::ALL, Length::code))?;
            Some(GameLink::Quick(QuickStart::Surprise(length.unwrap_or(usual))))
        }
        Some(Some(start)) => Some(GameLink::Quick(start)),
        Some(None) => Some(GameLink::Custom(read_rules(link)?)),
        None if has_game => Some(GameLink::Shared(read_match(link)?.into())),
        None => None,
    })
}

fn read_rules(link: &Link) -> Reading<Rules> {
    let params = RulesParams::read(link)?;
    params.or(RulesChoice::default()).rules().map_err(|refusal| {
        let at_fault = match refusal {
            Refusal::Rules(RulesError::AllNeedsClassroom) => "ending",
            Refusal::HouseRules(HouseRulesError::EndingAll) => {
                params.house_params().next().map_or("ending", |(name, _)| name)
            }
            _ => "board",
        };
        link.refuse(at_fault, refusal)
    })
}

fn add_rules(link: Link, rules: Rules) -> Link {
    RulesParams::from(RulesChoice::from(rules)).add_to(link)
}

fn read_match(link: &Link) -> Reading<Match> {
    let mut setup = Setup::default().with_rules(read_rules(link)?);
    for (player, [name, computer]) in setup.players.iter_mut().zip(SEAT_PARAMS) {
        player.name = link.read(name, read_name)?.unwrap_or_default();
        player.is_computer = link.read(computer, |text| read_whole(text, 0..=1_u8))? == Some(1);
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
    let link = add_rules(link.with_optional("rolls", rolls).with("first", first), game.setup().rules);
    game.setup().players.iter().zip(SEAT_PARAMS).fold(link, |link, (player, [name, computer])| {
        let given_name = Some(player.name.as_str()).filter(|name| !name.is_empty());
        link.with_optional(name, given_name).with_optional(computer, player.is_computer.then_some(1))
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::state::testing::{any_link, assert_link_reopens, open, refused_param, seeded};

    fn game_of(fragment: &str) -> Rc<Match> {
        let SnakesRoute::Game(Some(link)) = open(fragment) else { panic!("{fragment} has no game") };
        link.game(&Match::default(), 1)
    }

    #[test]
    fn any_of_its_parameters_is_enough_to_open_a_game() {
        assert_eq!(game_of("#/snakes?name2=Bo").setup().players[1].name.as_str(), "Bo");
        assert!(game_of("#/snakes?computer2=1").setup().players[1].is_computer);
        assert!(!game_of("#/snakes?bump=START").setup().rules.has_exact_odds());
        assert_eq!(game_of("#/snakes?start=surprise&rounds=30").setup().rules.board().goal(), 100);
    }

    #[test]
    fn a_link_opens_its_game() {
        let linked = game_of("#/snakes?rolls=3516&first=2");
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
            ("#/snakes?ending=all&enter=six", "enter"),
            ("#/snakes?six=twice", "six"),
            ("#/snakes?computer1=2", "computer1"),
            ("#/snakes?start=big", "start"),
            ("#/snakes?start=surprise&rounds=9", "rounds"),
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
                "rolls|first|ending|board|players|name1|computer2|six|bump|start|rounds|runs|seed",
                "draw|exact|all|classic|5:3-14|again|start|surprise|custom|30",
            ),
        ) {
            assert_link_reopens::<SnakesRoute>(&link);
        }
    }
}
