//! "Count it yourself": the player taps the square that their roll leads to.

use recreo::snakes::Board;
use yew::prelude::*;

use super::controls::focus_main_button;
use crate::browser::{document, focus};
use crate::components::hooks::{use_stable_callback, use_text};
use crate::games::snakes::model::Match;
use crate::games::snakes::view::board::{SquareButtons, grid_area};
use crate::games::snakes::view::play::story;
use crate::play::Turn;
use crate::play::view::use_reading;

#[derive(Clone, PartialEq)]
pub struct Counting {
    /// The squares to count along. The last is the one to tap.
    squares: Vec<u32>,
    start: Option<u32>,
    /// How many times the squares have been counted for the player.
    pub helps: u32,
    pub sentence: AttrValue,
    on_tap: Callback<u32>,
    pub help: Callback<()>,
}

/// `resume` is there while the move waits for its count.
#[hook]
pub fn use_counting(turn: &Turn<Match>, resume: Option<Callback<()>>) -> Option<Counting> {
    let (text, helps) = (use_text(), use_state_eq(|| 0));
    let (squares, sentence) = (turn.squares_to_count(), story::counting(&text, turn, *helps > 0));
    use_effect_with(resume.is_some(), {
        let helps = helps.setter();
        move |&is_counting| {
            helps.set(0);
            if is_counting {
                document::scroll_to(".garden");
                if focus::is_by_keyboard() {
                    focus::move_to(&[".squares [tabindex='0']"]);
                }
            }
        }
    });
    use_reading(sentence.clone().zip(Some(*helps)), |(sentence, _)| sentence.clone());
    let help = use_stable_callback({
        let helps = helps.clone();
        move |()| helps.set(*helps + 1)
    });
    let on_tap = use_stable_callback({
        let (target, help, resume) = (squares.last().copied(), help.clone(), resume);
        move |square| match resume.as_ref().filter(|_| Some(square) == target) {
            Some(resume) => {
                focus_main_button();
                resume.emit(());
            }
            None => help.emit(()),
        }
    });
    let start = turn.last_move().map(|step| step.from).filter(|&from| from > 0);
    Some(Counting { squares, start, helps: *helps, sentence: sentence?.into(), on_tap, help })
}

#[derive(Properties, PartialEq)]
pub struct CountingSquaresProps {
    pub board: Board,
    pub counting: Counting,
}

/// The squares as buttons and, after help, the count along them.
#[component]
pub fn CountingSquares(&CountingSquaresProps { board, ref counting }: &CountingSquaresProps) -> Html {
    html! {
        <>
            <SquareButtons {board} start={counting.start} on_tap={&counting.on_tap} />
            if counting.helps > 0 {
                // The key starts the count again at each help.
                <div key={counting.helps} class="squares count" aria-hidden="true">
                    for (&square, number) in counting.squares.iter().zip(1_u8..) {
                        <b style={format!("{};--order:{number}", grid_area(&board, square))}>{ number }</b>
                    }
                </div>
            }
        </>
    }
}
