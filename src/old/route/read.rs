use recreo::bowling::PERFECT;
use recreo::input::{Name, is_too_long, read_amount};
use recreo::roulette::{Plan, PlanError, Table};
use recreo::snakes::{Ending, Roll, Rules, RulesError};

use super::params::{Params, read_within};
use super::write::NAMES;
use super::{Link, MAX_RUNS, Problem, Route, Trial, Why, default_plan};
use crate::old::lang::Lang;
use crate::old::play::snakes::{Match, Setup};

impl Link {
    /// Reads a fragment, with or without its `#`.
    pub fn parse(fragment: &str) -> Self {
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let path = path.trim_matches(['#', '/']);
        let too_long = is_too_long(fragment).then_some(Problem::TooLong);
        let params = Params::parse(if too_long.is_some() { "" } else { query });
        let lang = params.read("lang", |tag| Lang::from_tag(tag).ok_or(Why::NotOneOf("es, en")));
        let (route, problem) = match read_route(path, &params) {
            Ok(route) => (route, lang.clone().err()),
            Err(problem) => (read_route(path, &Params::parse("")).unwrap_or(Route::Home), Some(problem)),
        };
        Self { route, lang: lang.unwrap_or(None), problem: too_long.or(problem) }
    }
}

fn read_route(path: &str, params: &Params) -> Result<Route, Problem> {
    Ok(match path {
        "" => Route::Home,
        "settings" => Route::Settings,
        "bowling" => Route::Bowling(params.get("line").map(str::to_owned)),
        "bowling/history" => Route::BowlingHistory,
        "bowling/odds" => Route::BowlingOdds(params.read("score", read_score)?),
        "snakes" => Route::Snakes(read_match(params)?.map(Into::into)),
        "snakes/editor" => Route::SnakesEditor,
        "snakes/odds" => Route::SnakesOdds(read_rules(params)?, read_trial(params)?),
        "roulette" => Route::Roulette,
        "roulette/odds" => Route::RouletteOdds(plan_from(params)?, read_trial(params)?),
        _ => return Err(Problem::UnknownPage),
    })
}

pub fn read_score(text: &str) -> Result<u16, Why> {
    read_within(text, 0..=PERFECT.into()).map(|score| score as u16)
}

pub fn read_runs(text: &str) -> Result<u64, Why> {
    read_within(text, 1..=MAX_RUNS)
}

pub fn read_seed(text: &str) -> Result<u64, Why> {
    read_within(text, 0..=u64::MAX - 1)
}

fn read_trial(params: &Params) -> Result<Trial, Problem> {
    Ok(Trial { runs: params.read("runs", read_runs)?, seed: params.read("seed", read_seed)? })
}

fn read_rules(params: &Params) -> Result<Rules, Problem> {
    let default = Rules::default();
    let board = params.read("board", |text| text.parse().map_err(Why::Board))?;
    let endings = Why::NotOneOf("round, all, first, exact, bounce");
    let ending = params.read("ending", |code| Ending::from_code(code).ok_or(endings.clone()))?;
    let seats = *Rules::PLAYERS.start() as u64..=*Rules::PLAYERS.end() as u64;
    let players = params.read("players", |text| read_within(text, seats.clone()))?;
    let players = players.map_or(default.players(), |players| players as usize);
    Rules::new(board.unwrap_or(*default.board()), ending.unwrap_or(default.ending()), players).map_err(
        |error| {
            params.refuse(
                if error == RulesError::AllNeedsClassroom { "ending" } else { "board" },
                Why::Rules(error),
            )
        },
    )
}

fn read_match(params: &Params) -> Result<Option<Match>, Problem> {
    if ["rolls", "first", "ending", "board", "players"].iter().all(|name| params.get(name).is_none()) {
        return Ok(None);
    }
    let mut setup = Setup::default().with_rules(read_rules(params)?);
    for (player, name) in setup.players.iter_mut().zip(NAMES) {
        player.name =
            params.read(name, |text| Name::new(text).map_err(|_| Why::NameTooLong))?.unwrap_or_default();
    }
    let rolls = params.read("rolls", |text| Roll::read_all(text).map_err(Why::Roll))?.unwrap_or_default();
    let first = if params.get("first") == Some("draw") && rolls.is_empty() {
        None
    } else {
        let seat = params.read("first", |text| read_within(text, 1..=setup.rules.players() as u64))?;
        Some(seat.unwrap_or(1) as usize - 1)
    };
    Match::replay(setup, first, rolls)
        .map(Some)
        .map_err(|refusal| params.refuse("rolls", Why::Rolls(refusal)))
}

/// The plan for a form whose fields have the names of the link's parameters.
pub fn read_plan(fields: &[(&str, String)]) -> Result<Plan, Problem> {
    plan_from(&Params(fields.iter().map(|(name, value)| ((*name).to_owned(), value.clone())).collect()))
}

fn plan_from(params: &Params) -> Result<Plan, Problem> {
    let table = params.read("table", |code| Table::from_code(code).ok_or(Why::NotOneOf("house, fair")))?;
    let default = default_plan(table.unwrap_or_default());
    let bet = params.read("bet", |text| text.parse().map_err(Why::Bet))?.unwrap_or(default.bet());
    let amount = |name, default| {
        Ok(params.read(name, |text| read_amount(text).map_err(Why::Amount))?.unwrap_or(default))
    };
    let (stake, start) = (amount("stake", default.stake())?, amount("start", default.start())?);
    Plan::new(default.table(), bet, stake, start, amount("target", default.target())?).map_err(|error| {
        let is_about_stake = matches!(error, PlanError::StakeOverStart | PlanError::StakeOverLimit);
        params.refuse(if is_about_stake { "stake" } else { "target" }, Why::Plan(error))
    })
}
