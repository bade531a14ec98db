//! The links of snakes and ladders. docs/links.md lists them.

mod game;
mod rules;

pub use game::GameLink;
use recreo::snakes::Rules;
pub use rules::RulesParams;
use rules::{add_rules, read_params, read_rules};

use super::model::Refusal;
use crate::state::link::{BadParam, Link, Route};
use crate::state::simulation::SimulationParams;

type Reading<T> = Result<T, BadParam<Refusal>>;

#[derive(Clone, Debug, PartialEq)]
pub enum SnakesRoute {
    /// With a link's own game, if it has one.
    Game(Option<GameLink>),
    Editor(RulesParams),
    Odds(Rules, SimulationParams),
}

impl Route for SnakesRoute {
    type Error = Refusal;

    fn read(link: &Link) -> Reading<Option<Self>> {
        Ok(match link.path.as_str() {
            "snakes" => Some(Self::Game(GameLink::read(link)?)),
            "snakes/editor" => Some(Self::Editor(read_params(link)?)),
            "snakes/odds" => Some(Self::Odds(read_rules(link)?, SimulationParams::read(link)?)),
            _ => None,
        })
    }

    fn link(&self) -> Link {
        match self {
            Self::Game(None) => Link::to("snakes"),
            Self::Game(Some(game)) => game.add_to(Link::to("snakes")),
            Self::Editor(params) => params.add_to(Link::to("snakes/editor")),
            Self::Odds(rules, params) => params.add_to(add_rules(Link::to("snakes/odds"), *rules)),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use proptest::prelude::*;

    use super::*;
    use crate::games::snakes::model::{Match, Token};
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
    fn with_a_choice_the_first_die_of_each_two_is_played() {
        let linked = game_of("#/snakes?dice=choose&rolls=3516&pending=62");
        assert_eq!(
            (linked.game().positions(), linked.written_rolls()),
            (&[3, 1][..], ["3516".into(), "26".into()])
        );
    }

    #[test]
    fn a_seat_that_takes_anothers_usual_animal_gives_it_its_own() {
        let tokens =
            |link| game_of(link).setup().players.iter().map(|player| player.token).collect::<Vec<_>>();
        assert_eq!(tokens("#/snakes?animal2=FOX"), [Token::Elephant, Token::Fox]);
        assert_eq!(
            tokens("#/snakes?players=3&animal1=frog&animal2=owl"),
            [Token::Frog, Token::Owl, Token::Fox]
        );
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
            ("#/snakes?dice=two", "dice"),
            ("#/snakes?dice=choose&six=again", "dice"),
            ("#/snakes/odds?dice=choose&ending=all", "dice"),
            ("#/snakes/editor?dice=choose&bump=start", "dice"),
            ("#/snakes?dice=choose&rolls=351", "rolls"),
            ("#/snakes?dice=choose&pending=33", "pending"),
            ("#/snakes?pending=35", "pending"),
            ("#/snakes?dice=choose&board=4:1-16&ending=first&rolls=12&pending=35", "pending"),
            ("#/snakes?animal1=owl&animal2=owl", "animal2"),
            ("#/snakes?start=choose&against=hard", "against"),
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
                "rolls|first|ending|board|players|name1|computer2|six|bump|start|rounds|runs|seed|\
                 dice|pending|animal2|easy2|sent|against",
                "draw|exact|all|classic|5:3-14|again|start|surprise|custom|30|choose|35|owl|fox|easy",
            ),
        ) {
            assert_link_reopens::<SnakesRoute>(&link);
        }
    }
}
