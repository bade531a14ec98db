//! Bowling's card on the home page.

use recreo::bowling::{CardLine, Game};

use crate::browser::clock;
use crate::components::hooks::Text;
use crate::components::{Start, Starts};
use crate::games::bowling::card::SeriesCard;
use crate::games::bowling::card::view::wording;
use crate::games::bowling::lane::view::wording as on_lane;
use crate::games::bowling::lane::{DailySpares, LaneGame, LaneStart, LaneState, SPARES, certain_pins};
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::records::History;
use crate::games::bowling::scorekeeper::{Scorekeeper, Scoring};
use crate::state::Store;
use crate::state::link::Route;

pub fn starts(store: &Store, text: &Text) -> Starts {
    let history = store.get::<History>();
    let (lane, scoring) =
        (store.get::<LaneState>().game(&history), store.get::<Scorekeeper>().saved(&history));
    Starts {
        main: lane_start(text, &lane),
        others: vec![rival_start(text, &lane), daily_start(text, &store.get()), score_start(text, &scoring)],
    }
}

fn lane_start(text: &Text, game: &LaneGame) -> Start {
    let up = game.card.card().turn().filter(|_| game.is_in_progress());
    let (start, label, about) = match up {
        Some(line) => {
            let about = on_lane::duel_standing(text, game)
                .or_else(|| standing(text, &game.card, line, certain_pins(line)));
            (None, text.common.resume, about)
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

fn score_start(text: &Text, scoring: &Scoring) -> Start {
    let card = &scoring.card;
    let (route, about) = match scoring.turn() {
        _ if scoring.awaits_names(clock::today()) => {
            (BowlingRoute::Names, Some(text.bowling.keep_score_about.into()))
        }
        Some(line) => {
            let total = line.open_game().map_or(0, Game::total);
            (BowlingRoute::Scorekeeper(None), standing(text, card, line, total))
        }
        None => (BowlingRoute::Scorekeeper(None), wording::result(text, card)),
    };
    Start::new(route.link(), text.bowling.keep_score, about).with_icon("scorecard")
}

/// Whose turn it is or, for someone alone, their `total` so far.
fn standing(text: &Text, card: &SeriesCard, up: &CardLine, total: u16) -> Option<String> {
    let frame = up.open_game()?.lane().frame() + 1;
    Some(match (card.card().is_group(), card.series().bowler(up.bowler)?.name.as_str()) {
        (true, _) => text.bowling.turn_in_frame(&wording::name(text, card, up.bowler), frame),
        (false, "") => text.bowling.you_have(total, frame),
        (false, name) => text.bowling.bowler_has(name, total, frame),
    })
}
