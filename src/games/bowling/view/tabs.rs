use crate::components::Tab;
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::scorekeeper::Scoring;
use crate::text::Language;

/// Bowling's eight pages: four on which to play, and four about games that were played.
///
/// The scorekeeper gives its `open` card. The odds are then those of its score, and the big screen opens beside it.
pub fn tabs(text: &Language, open: Option<&Scoring>) -> Vec<Tab> {
    let big_screen = Tab::new(BowlingRoute::Tv, "screen", text.bowling.tv);
    vec![
        Tab::new(BowlingRoute::Lane(None), "ball", text.lane.kind),
        Tab::new(BowlingRoute::Daily(None), "calendar", text.lane.todays),
        Tab::new(BowlingRoute::Scorekeeper(None), "scorecard", text.bowling.scorekeeper),
        Tab { opens_new_window: open.is_some(), ..big_screen },
        Tab::new(BowlingRoute::History, "clock", text.bowling.history),
        Tab::new(BowlingRoute::STANDINGS, "podium", text.standings.title),
        Tab::new(BowlingRoute::Import, "open", text.import.link),
        Tab::new(BowlingRoute::Odds(open.and_then(Scoring::finished_score)), "chart", text.common.odds),
    ]
}
