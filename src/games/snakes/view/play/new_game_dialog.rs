use yew::prelude::*;

use super::quick_starts::QuickStarts;
use crate::browser::{document, entropy};
use crate::components::hooks::{use_model, use_text};
use crate::components::{
    Button, Choice, Dialog, DialogButtons, RadioGroup, RefusalAlert, TextField, Toggle, use_confirm,
};
use crate::games::snakes::model::{
    DraftEdit, Drawing, Loss, Match, Player, QuickStart, Refusal, Setup, SetupDraft, Token,
};
use crate::games::snakes::view::rules_choices::{
    BoardChoice, DiceChoice, EndingChoice, HouseRuleChoice, PlayerCountChoice,
};
use crate::games::snakes::view::token::TokenIcon;
use crate::play::view::use_draft;

#[derive(Properties, PartialEq)]
pub struct NewGameDialogProps {
    /// What the choices start with. It may be a link's.
    pub setup: Setup,
    pub on_start: Callback<Setup>,
    pub on_close: Callback<()>,
}

#[component]
pub fn NewGameDialog(
    NewGameDialogProps { setup: first_setup, on_start, on_close }: &NewGameDialogProps,
) -> Html {
    let (text, confirm, own_board) = (use_text(), use_confirm(), use_model::<Drawing>().board);
    let (saved, draft) = (&use_model::<Match>(), use_draft(|| SetupDraft::new(first_setup)));
    let on_edit = draft.on_edit(SetupDraft::edit);
    let (rules, on_rules, setup) = (draft.rules(), on_edit.reform(DraftEdit::Rules), draft.setup());
    // A refusal makes the dialog's foot taller, which could hide the field that is being typed in.
    use_effect_with(setup.clone().err(), |_| document::scroll_to("dialog [type=text]:focus"));
    let loss_to = |saved: &Match, setup: &Setup| saved.loss_to(&saved.followed_by(setup.clone()));
    // No warning is needed for names that the user can see in the form, and has changed there.
    let loss = setup.as_ref().ok().and_then(|setup| loss_to(saved, setup));
    let loss = loss.filter(|&loss| loss != Loss::Names || first_setup != saved.setup());
    let start = {
        let (setup, on_start, on_close) = (setup.clone(), on_start.clone(), on_close.clone());
        move |()| {
            if let Ok(setup) = &setup {
                on_close.emit(());
                on_start.emit(setup.clone());
            }
        }
    };
    let quick_start = {
        let players = setup.clone().unwrap_or_else(|_| first_setup.clone());
        let (text, saved, on_start, on_close) =
            (text.language, saved.clone(), on_start.clone(), on_close.clone());
        move |start: QuickStart| {
            let setup = start.setup(&players, entropy::six_digits());
            let warning = loss_to(&saved, &setup).map(|loss| text.snakes.loss(loss));
            on_close.emit(());
            confirm.guard(text.common.new_game, warning, on_start.reform(move |()| setup.clone())).emit(());
        }
    };
    html! {
        <Dialog title={text.common.new_game} {on_close}>
            <QuickStarts on_start={quick_start} />
            <h3>{ text.snakes.own_choices }</h3>
            <PlayerCountChoice {rules} on_change={&on_rules} />
            <DiceChoice {rules} on_change={&on_rules} />
            <div class="stack">
                for (seat, (player, name)) in draft.seats().enumerate() {
                    <SeatForm
                        {seat}
                        name={name.clone()}
                        player={player.clone()}
                        chooses_die={rules.chooses_die}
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
            <BoardChoice {rules} {own_board} on_change={&on_rules} />
            <TextField
                name="typed-board"
                keeps_lines=true
                label={text.snakes.type_board}
                value={draft.typed_board.clone()}
                placeholder="{3: 21, 44: 9}"
                on_input={on_edit.reform(DraftEdit::TypeBoard)}
            />
            <EndingChoice {rules} on_change={&on_rules} />
            <HouseRuleChoice {rules} on_change={&on_rules} />
            <DialogButtons on_cancel={on_close}>
                if let Some(loss) = loss {
                    <p class="notice">{ text.snakes.loss(loss) }</p>
                }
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
    /// As typed.
    name: AttrValue,
    player: Player,
    chooses_die: bool,
    on_edit: Callback<DraftEdit>,
}

#[component]
fn SeatForm(&SeatFormProps { seat, ref name, ref player, chooses_die, ref on_edit }: &SeatFormProps) -> Html {
    let text = &use_text().language.snakes;
    let tokens = Token::ALL.map(|token| Choice {
        value: token,
        label: html! { <><TokenIcon {token} /><span class="unseen">{ text.token_name(token) }</span></> },
        about: None,
        code: None,
    });
    html! {
        <div class="seat">
            <div class="row">
                <TextField
                    name="name"
                    label={text.player(seat + 1)}
                    value={name}
                    placeholder={text.token_name(player.token)}
                    on_input={on_edit.reform(move |name| DraftEdit::Name(seat, name))}
                />
                <Toggle
                    name="computer"
                    label={text.computer}
                    is_on={player.is_computer}
                    on_change={on_edit.reform(move |is_on| DraftEdit::Computer(seat, is_on))}
                />
            </div>
            <RadioGroup<Token>
                name={format!("token-{seat}")}
                label={text.token}
                choices={Vec::from(tokens)}
                chosen={player.token}
                on_choose={on_edit.reform(move |token| DraftEdit::Token(seat, token))}
            />
            if !player.is_computer {
                <Toggle
                    name="own-count"
                    label={text.counts}
                    is_on={player.counts}
                    on_change={on_edit.reform(move |is_on| DraftEdit::Counts(seat, is_on))}
                />
            } else if chooses_die {
                <RadioGroup<bool>
                    name={format!("level-{seat}")}
                    label={text.computer}
                    choices={vec![Choice::new(true, text.easy_computer), Choice::new(false, text.best_computer)]}
                    chosen={player.is_easy}
                    on_choose={on_edit.reform(move |is_easy| DraftEdit::Easy(seat, is_easy))}
                />
            }
        </div>
    }
}
