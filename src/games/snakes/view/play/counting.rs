//! "Count it yourself": the player taps the square that their roll leads to.

use recreo::snakes::Board;
use yew::prelude::*;

use super::controls::focus_main_button;
use super::story;
use super::use_reader::use_reader;
use crate::browser::{document, focus};
use crate::components::hooks::{use_stable_callback, use_text};
use crate::games::snakes::model::Scene;
use crate::games::snakes::view::board::{SquareButtons, grid_area};

#[derive(Clone, PartialEq)]
pub struct Counting {
    /// Those to count along. The last is the one to tap.
    squares: Vec<u32>,
    start: Option<u32>,
    /// How many times they have been counted for the player.
    pub helps: u32,
    pub sentence: AttrValue,
    on_tap: Callback<u32>,
    pub help: Callback<()>,
    pub finish: Callback<()>,
}

/// `resume` is there while the move waits for its count.
#[hook]
pub fn use_counting(scene: &Scene, resume: Option<Callback<()>>) -> Option<Counting> {
    let (text, read, helps) = (use_text(), use_reader(), use_state_eq(|| 0));
    let (squares, sentence) = (scene.squares_to_count(), story::counting(&text, scene, *helps > 0));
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
    use_effect_with((sentence.clone(), *helps), move |(sentence, _)| {
        sentence.iter().for_each(|sentence| read.emit(sentence.clone()));
    });
    let help = use_stable_callback({
        let helps = helps.clone();
        move |()| helps.set(*helps + 1)
    });
    let on_tap = use_stable_callback({
        let (target, help, resume) = (squares.last().copied(), help.clone(), resume.clone());
        move |square| match resume.as_ref().filter(|_| Some(square) == target) {
            Some(resume) => {
                focus_main_button();
                resume.emit(());
            }
            None => help.emit(()),
        }
    });
    let start = scene.step.map(|step| step.from).filter(|&from| from > 0);
    Some(Counting {
        squares,
        start,
        helps: *helps,
        sentence: sentence?.into(),
        on_tap,
        help,
        finish: resume?,
    })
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
