//! "Count it yourself": the player taps the square that their roll leads to, or each square on the way.

use recreo::snakes::Board;
use yew::prelude::*;

use super::controls::focus_main_button;
use crate::browser::{document, focus};
use crate::components::hooks::{use_stable_callback, use_text, use_value};
use crate::games::snakes::model::{Count, Match, counting_note};
use crate::games::snakes::view::board::{SquareButtons, grid_area};
use crate::games::snakes::view::play::story;
use crate::play::Turn;
use crate::play::view::{use_reading, use_sound};

#[derive(Clone, PartialEq)]
pub struct Counting {
    /// The squares to count along. The last is the one to tap.
    squares: Vec<u32>,
    start: u32,
    pub count: Count,
    pub sentence: AttrValue,
    on_tap: Callback<u32>,
    pub help: Callback<()>,
}

/// `resume` is there while the move waits for its count.
#[hook]
pub fn use_counting(turn: &Turn<Match>, resume: Option<Callback<()>>) -> Option<Counting> {
    let (text, play, (count, set_count)) = (use_text(), use_sound(), use_value(Count::default));
    let (squares, sentence) = (turn.squares_to_count(), story::counting(&text, turn, count));
    let start = turn.last_move().map_or(0, |step| step.from);
    use_effect_with((resume.is_some(), set_count.clone()), |(is_counting, set_count)| {
        set_count.emit(Count::default());
        if *is_counting {
            document::scroll_to(".garden");
            if focus::is_by_keyboard() {
                focus::move_to(&[".squares [tabindex='0']"]);
            }
        }
    });
    let to_read = sentence.clone().unwrap_or_default();
    use_reading(sentence.is_some().then_some(count.helps), |_| to_read);
    use_reading(Some(count.tapped).filter(|&tapped| tapped > 0), usize::to_string);
    let help = use_stable_callback({
        let set_count = set_count.clone();
        move |()| set_count.emit(count.helped())
    });
    let on_tap = use_stable_callback({
        let squares = squares.clone();
        move |square| match count.after_tap(start, &squares, square) {
            Some(next) => {
                let note = (next.tapped > count.tapped).then(|| counting_note(next.tapped - 1));
                note.flatten().into_iter().for_each(|note| play.emit(note));
                set_count.emit(next);
            }
            None => {
                focus_main_button();
                resume.iter().for_each(|resume| resume.emit(()));
            }
        }
    });
    Some(Counting { squares, start, count, sentence: sentence?.into(), on_tap, help })
}

#[derive(Properties, PartialEq)]
pub struct CountingSquaresProps {
    pub board: Board,
    pub counting: Counting,
}

/// The count along the squares, and over it the squares as buttons, so that no number is covered.
#[component]
pub fn CountingSquares(&CountingSquaresProps { board, ref counting }: &CountingSquaresProps) -> Html {
    let Counting { ref squares, start, count: Count { tapped, helps }, ref on_tap, .. } = *counting;
    let counted = if helps > 0 { squares } else { &squares[..tapped] };
    html! {
        <>
            <div class={classes!("squares", "count", (helps > 0).then_some("helped"))} aria-hidden="true">
                for (&square, number) in counted.iter().zip(1..) {
                    // The key starts the count again at each help.
                    <b
                        key={format!("{helps}-{number}")}
                        class={classes!((number <= tapped).then_some("tapped"))}
                        style={format!("{};--order:{number}", grid_area(&board, square))}
                    >
                        <span>{ number }</span>
                    </b>
                }
            </div>
            <SquareButtons {board} start={Some(start).filter(|&start| start > 0)} {on_tap} />
        </>
    }
}
