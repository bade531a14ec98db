use super::chain::Chain;
use super::walker::{Spread, Walker};
use super::{Ending, Game, Outcome, Rules};

/// Sums stop once the game is this unlikely to go on.
const NEGLIGIBLE: f64 = 1e-15;

/// The exact odds of one player alone on a board.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solo {
    /// The mean number of moves to arrive.
    pub mean_moves: f64,
    /// The fewest moves that can do it.
    pub fewest_moves: u32,
    /// How often, on average, a move ends on each square. The goal's count includes moves past it.
    pub visits: Vec<f64>,
}

impl Solo {
    /// Follows the token until it has all but surely arrived.
    pub fn compute(rules: &Rules) -> Self {
        let chain = Chain::new(rules);
        let (mut walker, _) = Walker::at(0, &chain);
        let mut solo = Self { mean_moves: 0.0, fewest_moves: 0, visits: vec![0.0; chain.goal() + 1] };
        // A mean needs fewer digits of its tail than a long shot does.
        while walker.still_playing > NEGLIGIBLE * 1e3 {
            solo.mean_moves += walker.still_playing;
            solo.fewest_moves += u32::from(solo.visits[chain.goal()] == 0.0);
            solo.visits[chain.goal()] += walker.roll(&chain).total();
            for (visits, chance) in solo.visits.iter_mut().zip(&walker.on_board) {
                *visits += chance;
            }
        }
        solo
    }
}

/// The exact odds of a game from where it stands.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Forecast {
    /// Each seat's chance of winning.
    pub wins: Vec<f64>,
    /// The chance of a tie.
    pub tie: f64,
    /// The chance that the game stops in each round, counting the one in play (or about to be) as 1.
    pub rounds: Vec<f64>,
}

/// One seat's prospects at the end of a round.
struct Runner {
    seat: usize,
    walker: Walker,
    /// Arrived in this round.
    newly: Spread,
    /// Arrived before it. Only [`Ending::All`] gets that far.
    earlier: Spread,
}

impl Forecast {
    /// Goes round by round until the game has all but surely stopped.
    pub fn compute(game: &Game) -> Self {
        let rules = game.rules();
        let mut forecast = Self { wins: vec![0.0; rules.players()], tie: 0.0, rounds: vec![0.0] };
        match game.outcome() {
            Some(Outcome::Winner(seat)) => forecast.wins[seat] = 1.0,
            Some(Outcome::Tie) => forecast.tie = 1.0,
            None => {
                let chain = Chain::new(rules);
                let mut runners = finish_round(game, &chain);
                while forecast.add_round(&runners, rules.ending()) > NEGLIGIBLE {
                    for runner in &mut runners {
                        if rules.ending() == Ending::All {
                            runner.earlier = runner.earlier.plus(&runner.newly).rolled();
                        }
                        runner.newly = runner.walker.roll(&chain);
                    }
                }
            }
        }
        forecast
    }

    /// The mean number of rounds.
    pub fn mean_rounds(&self) -> f64 {
        self.expected(&|rounds| rounds)
    }

    /// Their standard deviation.
    pub fn rounds_deviation(&self) -> f64 {
        let mean = self.mean_rounds();
        self.expected(&|rounds| (rounds - mean) * (rounds - mean)).sqrt()
    }

    /// The number of rounds that this `share` of games stay within.
    pub fn rounds_quantile(&self, share: f64) -> usize {
        let mut so_far = 0.0;
        let covers = |chance: &f64| {
            so_far += chance;
            so_far >= share
        };
        self.rounds.iter().position(covers).unwrap_or(self.rounds.len() - 1)
    }

    fn expected(&self, of: &dyn Fn(f64) -> f64) -> f64 {
        self.rounds.iter().enumerate().map(|(rounds, chance)| chance * of(rounds as f64)).sum()
    }

    /// Adds the games that stop in this round, and gives an upper bound on the chance of going on.
    fn add_round(&mut self, runners: &[Runner], ending: Ending) -> f64 {
        let waits_for_all = ending == Ending::All;
        // The chance that a runner's part in this round is not what stops the game.
        let bystander = |r: &Runner| if waits_for_all { r.earlier.total() } else { r.walker.still_playing };
        // For each runner, the chance that the game stops now and they are the first to arrive in the round.
        let arrives_first = runners.iter().enumerate().map(|(place, runner)| {
            let ahead: f64 = runners[..place].iter().map(bystander).product();
            let behind: f64 = runners[place + 1..].iter().map(|r| bystander(r) + r.newly.total()).product();
            ahead * runner.newly.total() * behind
        });
        let mut wins: Vec<f64> = arrives_first.collect();
        let stops: f64 = wins.iter().sum();

        if waits_for_all {
            let by_now = furthest(runners, &|r| (r.earlier.plus(&r.newly), 0.0));
            let by_last_round = furthest(runners, &|r| (r.earlier.clone(), 0.0));
            wins = by_now.iter().zip(by_last_round).map(|(now, before)| (now - before).max(0.0)).collect();
        } else if ending.finishes_round() {
            wins = furthest(runners, &|r| (r.newly.clone(), r.walker.still_playing));
        }
        for (runner, win) in runners.iter().zip(&wins) {
            self.wins[runner.seat] += win;
        }
        self.tie += (stops - wins.iter().sum::<f64>()).max(0.0);
        self.rounds.push(stops);

        let playing = runners.iter().map(|runner| runner.walker.still_playing);
        if waits_for_all { playing.sum() } else { playing.product() }
    }
}

/// The runners in order of play, once those who have yet to roll in this round have done so.
fn finish_round(game: &Game, chain: &Chain) -> Vec<Runner> {
    let players = game.rules().players();
    let yet_to_roll = game.yet_to_roll();
    let runner = |place: usize| {
        let seat = (game.first() + place) % players;
        let (mut walker, mut newly) = Walker::at(game.positions()[seat] as usize, chain);
        if yet_to_roll.contains(&seat) {
            newly = newly.rolled().plus(&walker.roll(chain));
        }
        Runner { seat, walker, newly, earlier: Spread::default() }
    };
    (0..players).map(runner).collect()
}

/// Each runner's chance of having arrived and being strictly ahead of all others. `prospects` gives
/// where a runner may have arrived, and their chance of being short of the goal.
fn furthest(runners: &[Runner], prospects: &dyn Fn(&Runner) -> (Spread, f64)) -> Vec<f64> {
    let all: Vec<(Spread, f64)> = runners.iter().map(prospects).collect();
    let accumulated: Vec<Spread> = all.iter().map(|(arrived, _)| arrived.accumulated()).collect();
    let mut wins = vec![0.0; all.len()];
    for (place, (arrived, _)) in all.iter().enumerate() {
        for (offset, &chance) in arrived.chances.iter().enumerate() {
            let mut ahead_of_all = chance;
            for other in (0..all.len()).filter(|&other| other != place) {
                ahead_of_all *= all[other].1 + accumulated[other].short_of(arrived.start + offset);
            }
            wins[place] += ahead_of_all;
        }
    }
    wins
}
