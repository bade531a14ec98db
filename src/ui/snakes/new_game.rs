use recreo::input::Name;
use recreo::snakes::{Board, Ending, Rules};
use yew::prelude::*;

use super::options::Options;
use crate::play::snakes::{Setup, Token};
use crate::text::SnakesText;
use crate::ui::app::{App, use_app};
use crate::ui::widgets::{
    Choice, Dialog, alert, button, choice, dialog_buttons, field, group, icon, paragraph, row, sets, span,
    toggle,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: Setup,
    pub loses_progress: bool,
    pub onstart: Callback<Setup>,
    pub onclose: Callback<()>,
}

/// The form's state. It has every seat, so that choosing fewer players for a moment forgets nobody.
#[derive(Clone)]
struct Draft {
    options: Options,
    seats: Setup,
    /// As typed.
    names: Vec<String>,
}

impl Draft {
    fn new(setup: &Setup) -> Self {
        let full_table =
            Rules::new(Board::CLASSROOM, Ending::Round, *Rules::PLAYERS.end()).unwrap_or(setup.rules);
        let seats = setup.with_rules(full_table);
        Self {
            options: setup.rules.into(),
            names: seats.players.iter().map(|player| player.name.as_str().into()).collect(),
            seats,
        }
    }

    fn setup(&self, app: &App) -> Result<Setup, String> {
        let mut setup = self.seats.with_rules(self.options.rules(SnakesText(app.lang))?);
        for (player, name) in setup.players.iter_mut().zip(&self.names) {
            player.name = Name::new(name).map_err(|_| app.text().name_too_long())?;
        }
        Ok(setup)
    }
}

/// A callback that changes the draft with what it is given.
fn edits<T: 'static>(draft: &UseStateHandle<Draft>, change: impl Fn(&mut Draft, T) + 'static) -> Callback<T> {
    let draft = draft.clone();
    Callback::from(move |value| {
        let mut next = (*draft).clone();
        change(&mut next, value);
        sets(&draft).emit(next);
    })
}

#[component]
pub fn NewGame(props: &Props) -> Html {
    let app = use_app();
    let t = SnakesText(app.lang);
    let draft = use_state(|| Draft::new(&props.setup));
    let (options, setup) = (draft.options, draft.setup(&app));
    let change = edits(&draft, |draft, options| draft.options = options);
    let refusal = alert(setup.clone().err());
    let start = button("confirm", app.text().start()).primary().enabled(setup.is_ok());
    let (close, onstart) = (props.onclose.clone(), props.onstart.clone());
    let start = start.on(Callback::from(move |()| {
        close.emit(());
        setup.iter().for_each(|setup| onstart.emit(setup.clone()));
    }));
    let form = [
        options.players_choice(t, &change),
        group("stack", (0..options.players).map(|seat| player(t, &draft, seat)).collect::<Vec<_>>()),
        toggle(
            "draw",
            t.draws_starter(),
            draft.seats.draws_starter,
            edits(&draft, |draft, on| draft.seats.draws_starter = on),
        ),
        options.board_choice(&app, *props.setup.rules.board(), &change),
        options.ending_choice(t, &change),
        if props.loses_progress { paragraph("notice", app.text().loses_game()) } else { html!() },
        dialog_buttons(&app, props.onclose.clone(), Html::from_iter([refusal, start])),
    ];
    html!(<Dialog title={app.text().new_game()} onclose={props.onclose.clone()}>{ for form }</Dialog>)
}

fn player(t: SnakesText, draft: &UseStateHandle<Draft>, seat: usize) -> Html {
    let player = &draft.seats.players[seat];
    let tokens = Token::ALL.map(|token| Choice {
        label: Html::from_iter([icon(token.code()), span("unseen", t.token_name(token))]),
        about: None,
    });
    let pick_token = edits(draft, move |draft, index: usize| draft.seats.give_token(seat, Token::ALL[index]));
    let set_computer = edits(draft, move |draft, on| draft.seats.players[seat].is_computer = on);
    let name = field("name", t.player(seat + 1), &draft.names[seat])
        .on_input(edits(draft, move |draft, name| draft.names[seat] = name));
    group(
        "seat",
        [
            row([name, toggle("computer", t.computer(), player.is_computer, set_computer)]),
            choice(&format!("token-{seat}"), t.token(), tokens.into(), player.token as usize, pick_token),
        ],
    )
}
