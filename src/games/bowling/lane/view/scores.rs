use std::rc::Rc;

use recreo::bowling::{BowlerId, CardLine, FRAMES};
use yew::prelude::*;

use super::ball_style;
use crate::components::hooks::use_text;
use crate::games::bowling::card::view::{
    BowlerFacts, Frame, Reading, Total, WinnerBadge, frame_layouts, wording,
};
use crate::games::bowling::lane::LaneGame;

#[derive(Properties, PartialEq)]
pub struct ScoresProps {
    pub game: Rc<LaneGame>,
    /// Whose ball is due, or is being shown.
    pub up: Option<BowlerId>,
}

/// The lane's card. A phone shows everyone's total, and the frames of whoever is up.
#[component]
pub fn Scores(ScoresProps { game, up }: &ScoresProps) -> Html {
    let (text, card, result) = (use_text(), game.card.card(), game.card.results());
    let winners = result.winners_of(0);
    html! {
        <div
            class={classes!("lane-scores", card.is_group().then_some("group"), up.is_none().then_some("final"))}
            style={format!("--bowlers:{}", card.lines.len())}
        >
            for (index, (bowler, line)) in game.card.lines().enumerate() {
                <ScoreLine
                    key={line.bowler.0}
                    line={line.clone()}
                    name={wording::name(&text, &game.card, bowler.id)}
                    score={game.card.series().score(bowler, line)}
                    {index}
                    is_up={*up == Some(line.bowler)}
                    is_winner={winners.iter().any(|row| row.bowler == Some(line.bowler))}
                />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ScoreLineProps {
    line: CardLine,
    name: AttrValue,
    score: u16,
    index: usize,
    is_up: bool,
    is_winner: bool,
}

#[component]
fn ScoreLine(
    &ScoreLineProps { ref line, ref name, score, index, is_up, is_winner }: &ScoreLineProps,
) -> Html {
    let text = &use_text().language.bowling;
    html! {
        <div class={classes!("score-line", is_up.then_some("up"))} style={ball_style(index)}>
            <p class="score-name">
                <span class="name">{ name }</span>
                if is_winner {
                    <WinnerBadge name={name.clone()} />
                }
                <Total pins={score} />
            </p>
            <div class="score-frames" role="group" aria-label={text.scorecard(name)}>
                for (frame, layout) in (0..FRAMES).zip(frame_layouts(&line.entry, None)) {
                    <Frame
                        bowler={line.bowler}
                        {frame}
                        {layout}
                        is_selected={None}
                        is_in_play={is_up && line.open_game().is_some_and(|game| game.lane().frame() == frame)}
                        is_tab_stop=false
                        on_tap={None}
                    />
                }
            </div>
            <div class="score-facts">
                <Reading entry={line.entry.clone()} />
                <BowlerFacts line={line.clone()} {score} />
            </div>
        </div>
    }
}
