//! Bowling's card on the home page.

use super::wording;
use crate::components::hooks::Text;
use crate::components::{Start, Starts};
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::model::{BowlerId, Card, LaneGame, Scorer};
use crate::state::link::Route;
use crate::state::{Model, Store};

pub fn starts(store: &Store, text: &Text) -> Starts {
    let (lane, scorer) = (store.get::<LaneGame>(), store.get::<Scorer>());
    let on_lane = lane.next_ball().filter(|_| lane.is_in_progress()).map(|ball| ball.bowler);
    let (route, label) = match on_lane {
        Some(_) => (BowlingRoute::Lane, text.common.resume),
        None if lane.card().is_decided() => (BowlingRoute::LaneAgain, text.common.play_again),
        None => (BowlingRoute::Lane, text.lane.bowl),
    };
    let scored = scorer.turn().filter(|_| scorer.is_in_progress()).map(|line| line.id);
    let about = standing(text, scorer.card(), scored).or(Some(text.bowling.keep_score_about.into()));
    let keep_score = Start::new(BowlingRoute::Scorekeeper(None).link(), text.bowling.keep_score, about);
    Starts {
        main: Start::new(route.link(), label, standing(text, lane.card(), on_lane)),
        others: vec![keep_score.with_icon("scorecard")],
    }
}

/// Where the bowler who is `up` stands, or how the game ended.
fn standing(text: &Text, card: &Card, up: Option<BowlerId>) -> Option<String> {
    let Some((index, line)) = up.and_then(|id| card.line(id)) else { return wording::result(text, card) };
    let name = text.bowling.name(line.name(), index);
    Some(text.bowling.standing(line.game().lane().frame() + 1, &name, line.game().total()))
}
