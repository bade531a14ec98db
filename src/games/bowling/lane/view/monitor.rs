//! The score, as it hangs over the lane.

use recreo::bowling::{BowlerId, CardLine, FRAMES};
use recreo::lane::Rival;
use yew::prelude::*;

use super::{ball_style, wording};
use crate::components::hooks::use_text;
use crate::components::{Icon, LabelledFigure, Value};
use crate::games::bowling::card::view::{
    BowlerFacts, Frame, Reading, Total, WinnerBadge, frame_layouts, wording as card,
};
use crate::games::bowling::lane::{LaneGame, certain_pins};
use crate::play::sound;
use crate::play::view::use_sound_during;

#[derive(Properties, PartialEq)]
pub struct MonitorProps {
    pub game: LaneGame,
    /// Whose ball is due, or is being shown.
    pub up: Option<BowlerId>,
    /// The best of the lane's other games.
    pub best: Option<u16>,
}

/// With more than two bowlers, a small screen shows everyone's total, and the frames of whoever is up.
#[component]
pub fn Monitor(&MonitorProps { ref game, up, best }: &MonitorProps) -> Html {
    let (text, board) = (use_text(), game.scoreboard());
    let (results, bowlers) = (board.results(), board.card().lines.len());
    let winners = results.winners_of(0);
    let has_won = |bowler| winners.iter().any(|row| row.bowler == Some(bowler));
    let in_view = up.or(winners.first().and_then(|row| row.bowler));
    html! {
        <>
            <div
                class={classes!("lane-scores", (bowlers > 1).then_some("group"), (bowlers > 2).then_some("crowded"))}
                style={format!("--bowlers:{bowlers}")}
            >
                for (place, (bowler, line)) in board.lines().enumerate() {
                    <ScoreLine
                        key={bowler.id.0}
                        line={line.clone()}
                        name={wording::name(&text, game, bowler.id)}
                        face={board.record.seat(bowler.id).computer}
                        {place}
                        score={board.series().score(bowler, line)}
                        is_up={in_view == Some(bowler.id)}
                        winner={has_won(bowler.id).then(|| card::name(&text, &board, bowler.id))}
                    />
                }
            </div>
            <p class="monitor-foot">
                <span>{ text.lane.oil_name(game.oil()) }</span>
                if let Some(best) = best {
                    <BestScore {best} is_beaten={game.beats(Some(best))} />
                }
            </p>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct BestScoreProps {
    best: u16,
    is_beaten: bool,
}

#[component]
fn BestScore(&BestScoreProps { best, is_beaten }: &BestScoreProps) -> Html {
    let (text, was_beaten) = (use_text(), use_mut_ref(|| is_beaten));
    let has_just_fallen = !was_beaten.replace(is_beaten) && is_beaten;
    use_sound_during(is_beaten, has_just_fallen.then_some(sound::FANFARE));
    html! {
        <span class={classes!("best-score", is_beaten.then_some("beaten"))} aria-live="polite">
            { if is_beaten { text.lane.best_beaten(best) } else { text.lane.best(best) } }
        </span>
    }
}

#[derive(Properties, PartialEq)]
struct ScoreLineProps {
    line: CardLine,
    name: AttrValue,
    face: Option<Rival>,
    place: usize,
    score: u16,
    is_up: bool,
    /// Their name on the card, if they have won or tied.
    winner: Option<AttrValue>,
}

#[component]
fn ScoreLine(props: &ScoreLineProps) -> Html {
    let &ScoreLineProps { ref line, ref name, face, place, score, is_up, ref winner } = props;
    let text = use_text();
    let in_play = line.open_game().filter(|_| is_up).map(|it| it.lane().frame());
    html! {
        <div class={classes!("score-line", is_up.then_some("up"))} style={ball_style(face, place)}>
            <p class="score-name">
                if let Some(rival) = face {
                    <Icon name={rival.code()} />
                } else {
                    <span class="dot" />
                }
                <span class="name">{ name }</span>
                if let Some(name) = winner {
                    <WinnerBadge {name} />
                }
                <LabelledFigure
                    class="certain"
                    name="certain"
                    label={text.bowling.total}
                    hides_label=true
                    value={Value::whole(certain_pins(line))}
                />
            </p>
            <div class="score-frames" role="group" aria-label={text.bowling.scorecard(name)}>
                for (frame, layout) in (0..FRAMES).zip(frame_layouts(&line.entry, None)) {
                    <Frame
                        bowler={line.bowler}
                        {frame}
                        {layout}
                        is_selected={None}
                        is_in_play={in_play == Some(frame)}
                        is_tab_stop=false
                        on_tap={None}
                    />
                }
            </div>
            // The card's own figures, for programs.
            <div class="unseen" aria-hidden="true">
                <Total pins={score} />
                <Reading entry={line.entry.clone()} />
                <BowlerFacts line={line.clone()} {score} />
            </div>
        </div>
    }
}
