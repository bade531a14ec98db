use recreo::snakes::Board;
use yew::prelude::*;

use crate::components::hooks::{Submission, use_navigator, use_store, use_text};
use crate::components::{Button, ShareButton, TextField, use_confirm};
use crate::games::snakes::link::{GameLink, SnakesRoute};
use crate::games::snakes::model::{Action, BoardEdit, Match, RulesChoice, Setup, read_board};
use crate::state::link::Route;

#[derive(Properties, PartialEq)]
pub struct BoardFormProps {
    pub choice: RulesChoice,
    pub on_submit: Callback<Submission<BoardEdit>>,
}

/// The board as a list, and the buttons that play it and share it.
#[component]
pub fn BoardForm(&BoardFormProps { choice, ref on_submit }: &BoardFormProps) -> Html {
    let (text, play) = (use_text(), use_play(choice));
    // Text that is refused stays, to be mended, until the board changes.
    let typed = use_state_eq(|| None::<String>);
    use_effect_with(choice.board, {
        let typed = typed.setter();
        move |_| typed.set(None)
    });
    let on_input = {
        let typed = typed.setter();
        Callback::from(move |text| typed.set(Some(text)))
    };
    // Not every browser leaves the field when a button is tapped, so Play reads the text itself.
    let on_press = match (*typed).clone() {
        Some(text) => {
            let board = read_board(&text, Some(choice.board.side())).unwrap_or(choice.board);
            let submission =
                Submission { action: BoardEdit::Type(text), on_accepted: play.reform(move |()| board) };
            on_submit.reform(move |()| submission.clone())
        }
        None => play.reform(move |()| choice.board),
    };
    let shared = use_memo(choice, |choice| {
        let game = Match::new(Setup::default().with_rules(choice.rules().ok()?));
        Some(SnakesRoute::Game(Some(GameLink::Shared(game.into()))).link())
    });
    html! {
        <>
            <TextField
                name="board"
                keeps_lines=true
                label={text.snakes.listing}
                value={(*typed).clone().unwrap_or_else(|| choice.board.listing())}
                {on_input}
                on_change={on_submit.reform(|text| BoardEdit::Type(text).into())}
            />
            <div class="row">
                <Button action="play-board" class="primary" label={text.snakes.play_board} {on_press} />
                if let Some(link) = (*shared).clone() {
                    <ShareButton {link} />
                }
            </div>
        </>
    }
}

/// Starts a game between the saved players, on a board, under the rest of `choice`.
#[hook]
fn use_play(choice: RulesChoice) -> Callback<Board> {
    let (text, navigator, confirm, game) = (use_text(), use_navigator(), use_confirm(), use_store::<Match>());
    Callback::from(move |board| {
        // The page is already saying why.
        let Ok(rules) = (RulesChoice { board, ..choice }).as_offered().rules() else { return };
        let (setup, navigator) = (game.state.setup().with_rules(rules), navigator.clone());
        let warning =
            game.state.loss_to(&game.state.followed_by(setup.clone())).map(|loss| text.snakes.loss(loss));
        let submission =
            Submission::new(Action::Start(setup), move || navigator.visit(SnakesRoute::Game(None).link()));
        confirm
            .guard(text.snakes.play_board, warning, game.submit.reform(move |()| submission.clone()))
            .emit(());
    })
}
