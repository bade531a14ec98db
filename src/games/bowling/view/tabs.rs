use crate::components::Tab;
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::scorekeeper::Scoring;
use crate::state::link::Route;
use crate::text::Language;

/// Bowling's eight pages: four on which to play, and four about games that were played.
///
/// The scorekeeper gives its `open` card. The odds are then those of its score, and the big screen opens beside it.
pub fn tabs(text: &Language, open: Option<&Scoring>) -> Vec<Tab> {
    let tab = |route: BowlingRoute, icon, label| Tab::new(route.link(), icon, label);
    let big_screen = tab(BowlingRoute::Tv, "screen", text.bowling.tv);
    vec![
        tab(BowlingRoute::Lane(None), "ball", text.lane.kind),
        tab(BowlingRoute::Daily(None), "calendar", text.lane.todays),
        tab(BowlingRoute::Scorekeeper(None), "scorecard", text.bowling.scorekeeper),
        Tab { opens_new_window: open.is_some(), ..big_screen },
        tab(BowlingRoute::History, "clock", text.bowling.history),
        tab(BowlingRoute::STANDINGS, "podium", text.standings.title),
        tab(BowlingRoute::Import, "open", text.import.link),
        tab(BowlingRoute::Odds(open.and_then(Scoring::finished_score)), "chart", text.common.odds),
    ]
}
