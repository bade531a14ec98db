use recreo::snakes::Board;
use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{Button, use_confirm};
use crate::games::snakes::model::{BoardEdit, OwnBoard};

#[derive(Properties, PartialEq)]
pub struct BoardPresetsProps {
    pub own_board: OwnBoard,
    pub in_play: Board,
    pub on_edit: Callback<BoardEdit>,
}

/// The boards that the editor can start from.
#[component]
pub fn BoardPresets(&BoardPresetsProps { own_board, in_play, ref on_edit }: &BoardPresetsProps) -> Html {
    let (text, confirm) = (&use_text().language.snakes, use_confirm());
    let warning = own_board.is_custom().then_some(text.replace_board);
    let replace =
        |edit: BoardEdit| confirm.guard(text.replace, warning, on_edit.reform(move |()| edit.clone()));
    html! {
        <div class="row">
            <span class="about">{ text.start_from }</span>
            <Button action="preset" label={text.empty_board} on_press={replace(BoardEdit::Clear)} />
            for board in own_board.presets(in_play) {
                <Button
                    action="preset"
                    label={text.board_name(&board)}
                    on_press={replace(BoardEdit::Replace(board))}
                />
            }
        </div>
    }
}
