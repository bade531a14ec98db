use recreo::snakes::{Roll, Rules};

use super::{Route, Trial};
use crate::old::lang::Lang;
use crate::old::play::snakes::Match;

pub(super) const NAMES: [&str; 4] = ["name1", "name2", "name3", "name4"];

struct Query(form_urlencoded::Serializer<'static, String>);

impl Query {
    fn add(&mut self, name: &str, value: &dyn std::fmt::Display) {
        self.0.append_pair(name, &value.to_string());
    }

    fn add_rules(&mut self, rules: &Rules) {
        self.add("ending", &rules.ending().code());
        self.add("board", rules.board());
        self.add("players", &rules.players());
    }

    fn add_match(&mut self, game: &Match) {
        if !game.moves().is_empty() {
            self.add("rolls", &Roll::write_all(&game.rolls()));
        }
        match game.first() {
            Some(seat) => self.add("first", &(seat + 1)),
            None => self.add("first", &"draw"),
        }
        self.add_rules(&game.setup().rules);
        for (player, name) in game.setup().players.iter().zip(NAMES) {
            if !player.name.as_str().is_empty() {
                self.add(name, &player.name.as_str());
            }
        }
    }

    fn add_trial(&mut self, trial: &Trial) {
        for (name, value) in [("runs", trial.runs), ("seed", trial.seed)] {
            if let Some(value) = value {
                self.add(name, &value);
            }
        }
    }
}

impl Route {
    /// The fragment that opens this route, with its `#`.
    pub fn fragment(&self, lang: Option<Lang>) -> String {
        let mut query = Query(form_urlencoded::Serializer::new(String::new()));
        match self {
            Self::Bowling(Some(line)) => query.add("line", line),
            Self::BowlingOdds(Some(score)) => query.add("score", score),
            Self::Snakes(Some(game)) => query.add_match(game),
            Self::SnakesOdds(rules, trial) => {
                query.add_rules(rules);
                query.add_trial(trial);
            }
            Self::RouletteOdds(plan, trial) => {
                query.add("table", &plan.table().code());
                query.add("bet", &plan.bet());
                query.add("stake", &plan.stake());
                query.add("start", &plan.start());
                query.add("target", &plan.target());
                query.add_trial(trial);
            }
            _ => {}
        }
        if let Some(lang) = lang {
            query.add("lang", &lang.code());
        }
        let query = query.0.finish();
        format!("#/{}{}{query}", self.path(), if query.is_empty() { "" } else { "?" })
    }

    fn path(&self) -> &'static str {
        match self {
            Self::Home => "",
            Self::Settings => "settings",
            Self::Bowling(_) => "bowling",
            Self::BowlingHistory => "bowling/history",
            Self::BowlingOdds(_) => "bowling/odds",
            Self::Snakes(_) => "snakes",
            Self::SnakesEditor => "snakes/editor",
            Self::SnakesOdds(..) => "snakes/odds",
            Self::Roulette => "roulette",
            Self::RouletteOdds(..) => "roulette/odds",
        }
    }
}
