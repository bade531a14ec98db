use super::round_odds::{RoundOdds, Runner};
use super::transitions::Transitions;
use super::walker::{Spread, Walker};
use super::{Ending, Game, Outcome, Rules};

/// Sums stop once the game is this unlikely to go on.
const NEGLIGIBLE: f64 = 1e-15;

/// The exact odds of one player alone on a board.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solo {
    /// The mean number of moves to arrive. Each roll is a move.
    pub mean_moves: f64,
    /// The fewest moves that can do it.
    pub fewest_moves: u32,
    /// How often, on average, a move ends on each square. The goal's count includes moves past it.
    pub visits: Vec<f64>,
}

impl Solo {
    /// Follows the token until it has all but surely arrived.
    pub fn compute(rules: &Rules) -> Self {
        let rolls = Transitions::of_a_roll(rules);
        let goal = rolls.goal();
        let (mut walker, _) = Walker::at(0, goal);
        let mut solo = Self { mean_moves: 0.0, fewest_moves: 0, visits: vec![0.0; goal + 1] };
        // A mean needs fewer digits of its tail than a long shot does.
        while walker.still_playing > NEGLIGIBLE * 1e3 {
            solo.mean_moves += walker.still_playing;
            solo.fewest_moves += u32::from(solo.visits[goal] == 0.0);
            solo.visits[goal] += walker.advance(&rolls).total();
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

impl Forecast {
    /// Goes round by round until the game has all but surely stopped. It leaves bumping out, so ask
    /// [`Rules::has_exact_odds`] first.
    pub fn compute(game: &Game) -> Self {
        let rules = game.rules();
        let mut forecast = Self { wins: vec![0.0; rules.players()], tie: 0.0, rounds: vec![0.0] };
        match game.outcome() {
            Some(Outcome::Winner(seat)) => forecast.wins[seat] = 1.0,
            Some(Outcome::Tie) => forecast.tie = 1.0,
            None => {
                let turns = Transitions::of_a_turn(rules);
                let mut runners = finish_round(game, &turns);
                while forecast.add_round(&runners, rules.ending()) > NEGLIGIBLE {
                    for runner in &mut runners {
                        if rules.ending() == Ending::All {
                            runner.earlier = runner.earlier.plus(&runner.newly).rolled();
                        }
                        runner.newly = runner.walker.advance(&turns);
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
        let RoundOdds { wins, tie } = RoundOdds::compute(runners, ending);
        for (runner, win) in runners.iter().zip(&wins) {
            self.wins[runner.seat] += win;
        }
        self.tie += tie;
        self.rounds.push(wins.iter().sum::<f64>() + tie);

        let playing = runners.iter().map(|runner| runner.walker.still_playing);
        if ending == Ending::All { playing.sum() } else { playing.product() }
    }
}

/// The runners in order of play, once those who have yet to roll in this round have done so.
fn finish_round(game: &Game, turns: &Transitions) -> Vec<Runner> {
    let players = game.rules().players();
    let yet_to_roll = game.yet_to_roll();
    let runner = |place: usize| {
        let seat = (game.first() + place) % players;
        let (mut walker, mut newly) = Walker::at(game.positions()[seat] as usize, turns.goal());
        if yet_to_roll.contains(&seat) {
            newly = newly.rolled().plus(&walker.advance(turns));
        }
        Runner { seat, walker, newly, earlier: Spread::default() }
    };
    (0..players).map(runner).collect()
}
