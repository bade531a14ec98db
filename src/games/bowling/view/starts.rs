//! Bowling's card on the home page.

use recreo::bowling::CardLine;

use crate::components::hooks::Text;
use crate::components::{Start, Starts};
use crate::games::bowling::card::SeriesCard;
use crate::games::bowling::card::view::wording;
use crate::games::bowling::lane::LaneState;
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::records::History;
use crate::games::bowling::scorekeeper::Scorekeeper;
use crate::state::Store;
use crate::state::link::Route;

pub fn starts(store: &Store, text: &Text) -> Starts {
    let history = store.get::<History>();
    let (lane, scoring) =
        (store.get::<LaneState>().game(&history), store.get::<Scorekeeper>().saved(&history));
    let on_lane = lane.card.card().turn().filter(|_| lane.is_in_progress());
    let (route, label) = match on_lane {
        Some(_) => (BowlingRoute::Lane, text.common.resume),
        None if lane.card.card().is_decided() => (BowlingRoute::LaneAgain, text.common.play_again),
        None => (BowlingRoute::Lane, text.lane.bowl),
    };
    let scored = scoring.turn().filter(|_| scoring.is_in_progress());
    let about = standing(text, &scoring.card, scored).or(Some(text.bowling.keep_score_about.into()));
    let keep_score = Start::new(BowlingRoute::Scorekeeper(None).link(), text.bowling.keep_score, about);
    Starts {
        main: Start::new(route.link(), label, standing(text, &lane.card, on_lane)),
        others: vec![keep_score.with_icon("scorecard")],
    }
}

/// Where the bowler who is `up` stands, or how the game ended.
fn standing(text: &Text, card: &SeriesCard, up: Option<&CardLine>) -> Option<String> {
    let Some((line, game)) = up.zip(up.and_then(CardLine::open_game)) else {
        return wording::result(text, card);
    };
    Some(text.bowling.standing(
        game.lane().frame() + 1,
        &wording::name(text, card, line.bowler),
        game.total(),
    ))
}
