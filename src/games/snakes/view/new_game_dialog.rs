use yew::prelude::*;

use super::rules_choices::{BoardChoice, EndingChoice, PlayerCountChoice};
use super::token::TokenIcon;
use crate::components::hooks::{use_stable_callback, use_text};
use crate::components::{Button, Choice, Dialog, DialogButtons, RadioGroup, RefusalAlert, TextField, Toggle};
use crate::games::snakes::model::{Draft, DraftEdit, OwnBoard, Refusal, Setup, Token};

#[derive(Properties, PartialEq)]
pub struct NewGameDialogProps {
    /// What the choices start with.
    pub setup: Setup,
    pub own_board: OwnBoard,
    pub would_lose_progress: bool,
    pub on_start: Callback<Setup>,
    pub on_close: Callback<()>,
}

#[component]
pub fn NewGameDialog(props: &NewGameDialogProps) -> Html {
    let text = use_text();
    let draft = use_state(|| Draft::new(&props.setup));
    let on_edit = use_stable_callback({
        let draft = draft.clone();
        move |edit| draft.set((*draft).clone().edited(edit))
    });
    let (rules, on_rules, setup) = (draft.rules, on_edit.reform(DraftEdit::Rules), draft.setup());
    let start = {
        let (setup, on_start, on_close) = (setup.clone(), props.on_start.clone(), props.on_close.clone());
        move |()| {
            if let Ok(setup) = &setup {
                on_close.emit(());
                on_start.emit(setup.clone());
            }
        }
    };
    html! {
        <Dialog title={text.common.new_game} on_close={&props.on_close}>
            <PlayerCountChoice {rules} on_change={&on_rules} />
            <div class="stack">
                for (seat, (player, name)) in draft.seats().enumerate() {
                    <SeatForm
                        {seat}
                        name={name.clone()}
                        token={player.token}
                        is_computer={player.is_computer}
                        on_edit={&on_edit}
                    />
                }
            </div>
            <Toggle
                name="draw"
                label={text.snakes.draws_starter}
                is_on={draft.draws_starter}
                on_change={on_edit.reform(DraftEdit::DrawStarter)}
            />
            <BoardChoice {rules} own_board={props.own_board} on_change={&on_rules} />
            <EndingChoice {rules} on_change={&on_rules} />
            if props.would_lose_progress {
                <p class="notice">{ text.common.loses_game }</p>
            }
            <DialogButtons on_cancel={&props.on_close}>
                <RefusalAlert<Refusal> refusal={setup.clone().err()} />
                <Button
                    action="confirm"
                    class="primary"
                    label={text.common.start}
                    is_enabled={setup.is_ok()}
                    on_press={start}
                />
            </DialogButtons>
        </Dialog>
    }
}

#[derive(Properties, PartialEq)]
struct SeatFormProps {
    seat: usize,
    name: AttrValue,
    token: Token,
    is_computer: bool,
    on_edit: Callback<DraftEdit>,
}

#[component]
fn SeatForm(&SeatFormProps { seat, ref name, token, is_computer, ref on_edit }: &SeatFormProps) -> Html {
    let text = &use_text().language.snakes;
    let tokens = Token::ALL.map(|token| Choice {
        value: token,
        label: html! { <><TokenIcon {token} /><span class="unseen">{ text.token_name(token) }</span></> },
        about: None,
    });
    html! {
        <div class="seat">
            <div class="row">
                <TextField
                    name="name"
                    label={text.player(seat + 1)}
                    value={name}
                    on_input={on_edit.reform(move |name| DraftEdit::Name(seat, name))}
                />
                <Toggle
                    name="computer"
                    label={text.computer}
                    is_on={is_computer}
                    on_change={on_edit.reform(move |is_on| DraftEdit::Computer(seat, is_on))}
                />
            </div>
            <RadioGroup<Token>
                name={format!("token-{seat}")}
                label={text.token}
                choices={Vec::from(tokens)}
                chosen={token}
                on_choose={on_edit.reform(move |token| DraftEdit::Token(seat, token))}
            />
        </div>
    }
}
