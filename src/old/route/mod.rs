//! A link to a typed route, and back. docs/links.md lists the links.

mod params;
mod read;
mod write;

use std::rc::Rc;

pub use params::{Problem, Why, read_within};
pub use read::{read_plan, read_runs, read_score, read_seed};
use recreo::roulette::{Bet, Number, Plan, Sitting, Table};
use recreo::snakes::Rules;

use crate::old::lang::Lang;
use crate::old::play::snakes::Match;

pub const MAX_RUNS: u64 = 10_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Settings,
    /// With a link's own text, if it has one.
    Bowling(Option<String>),
    BowlingHistory,
    BowlingOdds(Option<u16>),
    /// With a link's own game, if it has one.
    Snakes(Option<Rc<Match>>),
    SnakesEditor,
    SnakesOdds(Rules, Trial),
    Roulette,
    RouletteOdds(Plan, Trial),
}

/// What a link says about a simulation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Trial {
    pub runs: Option<u64>,
    pub seed: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub route: Route,
    pub lang: Option<Lang>,
    /// If there is one, `route` is the nearest page that makes sense.
    pub problem: Option<Problem>,
}

impl Route {
    pub fn trial(&self) -> Trial {
        match *self {
            Self::SnakesOdds(_, trial) | Self::RouletteOdds(_, trial) => trial,
            _ => Trial::default(),
        }
    }

    pub fn with_trial(&self, trial: Trial) -> Self {
        match *self {
            Self::SnakesOdds(rules, _) => Self::SnakesOdds(rules, trial),
            Self::RouletteOdds(plan, _) => Self::RouletteOdds(plan, trial),
            _ => self.clone(),
        }
    }

    /// The page's `data-page`.
    pub fn game(&self) -> &'static str {
        match self {
            Self::Home | Self::Settings => "home",
            Self::Bowling(_) | Self::BowlingHistory | Self::BowlingOdds(_) => "bowling",
            Self::Snakes(_) | Self::SnakesEditor | Self::SnakesOdds(..) => "snakes",
            Self::Roulette | Self::RouletteOdds(..) => "roulette",
        }
    }
}

/// Doubling the starting money with a tenth of it on 7-8.
pub fn default_plan(table: Table) -> Plan {
    let bet = Number::new(7).zip(Number::new(8)).and_then(|(a, b)| Bet::between(a, b).ok());
    let plan = bet
        .and_then(|bet| Plan::new(table, bet, Sitting::START / 10, Sitting::START, Sitting::START * 2).ok());
    plan.expect("the default plan is within the limits")
}
