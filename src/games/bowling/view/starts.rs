//! Bowling's card on the home page.

use recreo::bowling::CardLine;

use crate::browser::clock;
use crate::components::hooks::Text;
use crate::components::{Start, Starts};
use crate::games::bowling::card::SeriesCard;
use crate::games::bowling::card::view::wording;
use crate::games::bowling::lane::view::wording as on_lane;
use crate::games::bowling::lane::{DailySpares, LaneGame, LaneStart, LaneState, SPARES, certain_pins};
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::records::History;
use crate::games::bowling::scorekeeper::Scorekeeper;
use crate::state::Store;
use crate::state::link::Route;

pub fn starts(store: &Store, text: &Text) -> Starts {
    let history = store.get::<History>();
    let (lane, scoring) =
        (store.get::<LaneState>().game(&history), store.get::<Scorekeeper>().saved(&history));
    let scored = scoring.turn().filter(|_| scoring.is_in_progress());
    let about = scored_so_far(text, &scoring.card, scored).or(Some(text.bowling.keep_score_about.into()));
    let keep_score = Start::new(BowlingRoute::Scorekeeper(None).link(), text.bowling.keep_score, about);
    Starts {
        main: lane_start(text, &lane),
        others: vec![
            rival_start(text, &lane),
            daily_start(text, &store.get()),
            keep_score.with_icon("scorecard"),
        ],
    }
}

fn lane_start(text: &Text, game: &LaneGame) -> Start {
    let up = game.card.card().turn().filter(|_| game.is_in_progress());
    let (start, label, about) = match up.zip(up.and_then(CardLine::open_game)) {
        Some((line, own)) => {
            let name = on_lane::name(text, game, line.bowler);
            (
                None,
                text.common.resume,
                Some(text.bowling.standing(own.lane().frame() + 1, &name, certain_pins(line))),
            )
        }
        None if game.card.card().is_decided() => {
            (Some(LaneStart::Again), text.common.play_again, on_lane::result(text, game))
        }
        None => (None, text.lane.bowl, None),
    };
    Start::new(BowlingRoute::Lane(start).link(), label, about)
}

fn rival_start(text: &Text, game: &LaneGame) -> Start {
    let rival = game.ladder.next_or_last();
    let about = if game.ladder.next().is_some() { text.lane.next_rival } else { text.lane.rematch };
    let start = Start::new(
        BowlingRoute::Lane(Some(LaneStart::Rival)).link(),
        text.lane.rival_name(rival),
        Some(about.into()),
    );
    Start { icon: Some(rival.code().into()), ..start }
}

fn daily_start(text: &Text, days: &DailySpares) -> Start {
    let today = days.round(clock::today());
    let about = match today.results().count() {
        0 => text.lane.new_today.into(),
        SPARES => text.lane.spares_made(today.made(), SPARES),
        thrown => text.lane.spares_left(SPARES - thrown),
    };
    Start::new(BowlingRoute::Daily(None).link(), text.lane.todays, Some(about)).with_icon("daily")
}

/// Where the bowler who is `up` stands, or how the game ended.
fn scored_so_far(text: &Text, card: &SeriesCard, up: Option<&CardLine>) -> Option<String> {
    let Some((line, game)) = up.zip(up.and_then(CardLine::open_game)) else {
        return wording::result(text, card);
    };
    Some(text.bowling.standing(
        game.lane().frame() + 1,
        &wording::name(text, card, line.bowler),
        game.total(),
    ))
}
