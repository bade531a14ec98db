use std::rc::Rc;

use recreo::bowling::FRAMES;
use yew::prelude::*;

use super::ball_style;
use crate::components::hooks::use_text;
use crate::components::{InlineFigure, Value};
use crate::games::bowling::model::{BowlerId, LaneGame, Line, Match};
use crate::games::bowling::view::bowler_card::BowlerFacts;
use crate::games::bowling::view::frame::Frame;
use crate::games::bowling::view::frame_layout::frame_layouts;
use crate::games::bowling::view::total::Total;
use crate::games::bowling::view::winner_badge::WinnerBadge;

#[derive(Properties, PartialEq)]
pub struct ScoresProps {
    pub game: Rc<LaneGame>,
    /// Whose ball is due, or is being shown.
    pub up: Option<BowlerId>,
}

/// The lane's card. A phone shows everyone's total, and the frames of whoever is up.
#[component]
pub fn Scores(ScoresProps { game, up }: &ScoresProps) -> Html {
    let card = game.card();
    let result = Match::of_game(card);
    let winners = result.winners_of(0);
    html! {
        <div
            class={classes!("lane-scores", card.is_group().then_some("group"), up.is_none().then_some("final"))}
            style={format!("--bowlers:{}", card.lines().len())}
        >
            for (index, line) in card.lines().iter().enumerate() {
                <ScoreLine
                    key={line.id.0}
                    line={line.clone()}
                    {index}
                    is_up={*up == Some(line.id)}
                    is_winner={winners.iter().any(|row| row.bowler == Some(line.id))}
                />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ScoreLineProps {
    line: Line,
    index: usize,
    is_up: bool,
    is_winner: bool,
}

#[component]
fn ScoreLine(&ScoreLineProps { ref line, index, is_up, is_winner }: &ScoreLineProps) -> Html {
    let text = &use_text().language.bowling;
    let (name, game) = (text.name(line.name(), index), line.game());
    html! {
        <div class={classes!("score-line", is_up.then_some("up"))} style={ball_style(index)}>
            <p class="score-name">
                <span class="name">{ &name }</span>
                if is_winner {
                    <WinnerBadge name={name.clone()} />
                }
                <Total pins={game.total()} />
            </p>
            <div class="score-frames" role="group" aria-label={text.scorecard(&name)}>
                for (frame, layout) in (0..FRAMES).zip(frame_layouts(game, None)) {
                    <Frame
                        bowler={line.id}
                        {frame}
                        {layout}
                        is_selected={None}
                        is_in_play={is_up && game.lane().frame() == frame}
                        is_tab_stop=false
                        on_input={None}
                    />
                }
            </div>
            <div class="score-facts">
                <span class="reading" aria-hidden="true">
                    <InlineFigure name="reading" value={Value::Text(game.to_string())} />
                </span>
                <BowlerFacts game={game.clone()} series_total={None} />
            </div>
        </div>
    }
}
