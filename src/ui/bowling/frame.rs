//! One frame of the score sheet, in SVG.

use recreo::bowling::{FRAMES, Frame, Mark};
use yew::prelude::*;

use super::desk::{Desk, Selection};
use crate::play::bowling::Action;
use crate::ui::widgets::sends;

const WIDTH: usize = 72;

/// One of the small boxes at the top of a frame.
#[derive(Default)]
struct BallBox {
    mark: Option<Mark>,
    class: Classes,
    correct: Option<Callback<()>>,
}

pub fn view(desk: &Desk, bowler: usize, number: usize, frames: &[Frame]) -> Html {
    let (t, scorer) = (desk.text(), desk.scorer());
    let game = &scorer.card().bowlers()[bowler].game;
    let frame = frames.get(number);
    let selection = desk.selection.as_ref().filter(|selection| selection.bowler == bowler);
    let is_selected = selection.is_some_and(|selection| selection.frame == number);
    let is_next = game.lane().frame() == number;
    let total = frame.and_then(|frame| frame.running_total);

    let mut spoken = vec![t.frame(number + 1)];
    spoken.extend(
        frame.iter().flat_map(|frame| &game.throws()[frame.balls.clone()]).map(|throw| t.mark(throw.mark())),
    );
    spoken.extend(total.map(|total| t.running_total(total)));
    let onclick = match frame {
        Some(_) => desk.selects(bowler, number, None),
        None => sends(&desk.sender("pad"), Action::Pick(bowler)),
    };
    let is_tab_stop = number == selection.map_or(frames.len().saturating_sub(1), |selection| selection.frame);
    let boxes = boxes(desk, bowler, number, frames, selection);
    let box_width = WIDTH / boxes.len();
    html! {
        <button
            type="button"
            class={(is_next && scorer.turn() == Some(bowler)).then_some("in-play")}
            aria-label={spoken.join(", ")}
            aria-pressed={frame.map(|_| if is_selected { "true" } else { "false" })}
            tabindex={if is_tab_stop { "0" } else { "-1" }}
            data-x={number.to_string()}
            data-y="0"
            onclick={onclick.reform(|_| ())}
        >
            <svg viewBox="0 0 72 88" aria-hidden="true">
                <g data-frame={(number + 1).to_string()} data-value={total.map(|total| total.to_string())}>
                    <use href="#frame" />
                    <text class="number" x="36" y="11">{ number + 1 }</text>
                    { for boxes.into_iter().enumerate().map(|(slot, ball)| ball_box(ball, slot * box_width, box_width)) }
                    <text class="running" x="36" y="74">{ total }</text>
                </g>
            </svg>
        </button>
    }
}

fn boxes(
    desk: &Desk,
    bowler: usize,
    number: usize,
    frames: &[Frame],
    selection: Option<&Selection>,
) -> Vec<BallBox> {
    let is_tenth = number + 1 == FRAMES;
    let mut boxes: Vec<BallBox> = (0..2 + usize::from(is_tenth)).map(|_| BallBox::default()).collect();
    let Some(frame) = frames.get(number) else { return boxes };
    let is_correcting = selection.is_some_and(|selection| selection.correction.is_some());
    let draft =
        selection.filter(|selection| is_correcting && selection.frame == number).and_then(|_| desk.entry());
    let counted = selection.filter(|_| !is_correcting).and_then(|selection| frames.get(selection.frame));
    let game = draft.as_ref().unwrap_or(&desk.scorer().card().bowlers()[bowler].game);

    for (index, throw) in
        game.throws().iter().enumerate().skip(frame.balls.start).take_while(|(_, t)| t.lane.frame() == number)
    {
        // As on paper, a strike goes in the corner box.
        let slot = if throw.mark() == Mark::Strike && !is_tenth { 1 } else { throw.lane.ball() };
        boxes[slot] = BallBox {
            mark: Some(throw.mark()),
            class: counted
                .is_some_and(|selected| selected.counted.contains(&index))
                .then_some("counted")
                .into(),
            correct: frame.balls.contains(&index).then(|| desk.selects(bowler, number, Some(index))),
        };
    }
    if let Some(draft) = draft {
        boxes[draft.lane().ball()].class.push("asked");
    }
    boxes
}

fn ball_box(ball: BallBox, left: usize, width: usize) -> Html {
    let (shape, digit) = match ball.mark {
        Some(Mark::Strike) => (Some("#strike"), None),
        Some(Mark::Spare) => (Some("#spare"), None),
        Some(Mark::Miss) => (Some("#miss"), None),
        Some(Mark::Split(pins)) => (Some("#split"), Some(Mark::Pins(pins))),
        other => (None, other),
    };
    let onclick = ball.correct.map(|correct| correct.reform(|event: MouseEvent| event.stop_propagation()));
    html! {
        <g class={classes!("ball", ball.class)} transform={format!("translate({} 28)", left + width / 2)} {onclick}>
            <rect x={format!("-{}", width / 2)} y="-13" width={width.to_string()} height="27" />
            if let Some(shape) = shape { <use href={shape} /> }
            if let Some(digit) = digit { <text y="7">{ digit.to_string() }</text> }
        </g>
    }
}
