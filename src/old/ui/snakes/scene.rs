//! What the table shows at each beat of a move: the coin, the die, the hops, and then any jump.

use std::rc::Rc;

use recreo::snakes::{Ending, Move, Roll, Rules};
use yew::prelude::*;

use crate::old::browser::sound;
use crate::old::play::snakes::Match;
use crate::old::ui::reveal::{Beat, use_reveal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Tossing,
    Tossed,
    Tumbling,
    Hop(u32),
    Jump(u32),
}

pub struct Scene {
    /// The match as far as it has been shown. No figure is drawn from anything later.
    pub contest: Rc<Match>,
    pub moment: Option<Moment>,
    /// Where the tokens are drawn.
    pub positions: Vec<u32>,
    pub die: Option<Roll>,
    pub skip: Option<Callback<()>>,
}

#[hook]
pub fn use_scene(contest: &Rc<Match>) -> Scene {
    let last = contest.moves().last().copied();
    let is_tossed = contest.moves().len() == 1 && contest.setup().draws_starter;
    let moments = last.map(|step| moments(&step, &contest.setup().rules, is_tossed)).unwrap_or_default();
    let beats = moments.iter().map(|&moment| beat(moment, last)).collect();
    let reveal = use_reveal(
        contest.moves().len(),
        beats,
        Some(if contest.game().outcome().is_some() { sound::FANFARE } else { sound::TICK }),
    );

    let moment = reveal.beat.map(|beat| moments[beat]);
    let shown = if moment.is_some() { contest.before_last_move().into() } else { contest.clone() };
    let mut positions = shown.game().positions().to_vec();
    let mut die = last.map(|step| step.roll);
    match (moment, last) {
        (Some(Moment::Hop(square) | Moment::Jump(square)), Some(step)) => positions[step.seat] = square,
        (Some(_), _) => die = None,
        (None, _) => {}
    }
    Scene { contest: shown, moment, positions, die, skip: reveal.skip }
}

fn moments(step: &Move, rules: &Rules, is_tossed: bool) -> Vec<Moment> {
    let mut moments = if is_tossed { vec![Moment::Tossing, Moment::Tossed] } else { Vec::new() };
    moments.push(Moment::Tumbling);
    let goal = rules.board().goal();
    if step.landed == step.from + u32::from(step.roll.face()) {
        moments.extend((step.from + 1..=step.landed).map(Moment::Hop));
    } else if rules.ending() == Ending::Bounce {
        moments.extend((step.from + 1..=goal).chain((step.landed..goal).rev()).map(Moment::Hop));
    }
    if step.to != step.landed {
        // A beat's rest on the square, so that the reason for the jump is seen.
        moments.extend([Moment::Hop(step.landed), Moment::Jump(step.to)]);
    }
    moments
}

fn beat(moment: Moment, step: Option<Move>) -> Beat {
    let climbs = step.is_some_and(|step| step.to > step.landed);
    let (milliseconds, tune) = match moment {
        Moment::Tossing => (700, Some(sound::RATTLE)),
        Moment::Tossed => (700, None),
        Moment::Tumbling => (350, Some(sound::RATTLE)),
        Moment::Hop(_) => (130, Some(sound::TICK)),
        Moment::Jump(_) => (450, Some(if climbs { sound::RISE } else { sound::FALL })),
    };
    Beat { milliseconds, tune }
}

#[cfg(test)]
mod tests {
    use recreo::snakes::Game;

    use super::Moment::*;
    use super::*;

    #[test]
    fn a_bounce_goes_out_to_the_goal_and_back_before_its_jump() {
        let rules = Rules::new("4:1-14,13-2".parse().unwrap(), Ending::Bounce, 2).unwrap();
        let mut game = Game::from(rules);
        let moves = [1, 2, 5].map(|face| game.play(Roll::new(face).unwrap()).unwrap());
        assert_eq!(
            moments(&moves[2], &rules, false),
            [Tumbling, Hop(15), Hop(16), Hop(15), Hop(14), Hop(13), Hop(13), Jump(2)]
        );
    }
}
