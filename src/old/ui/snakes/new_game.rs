use std::rc::Rc;

use recreo::input::Name;
use recreo::snakes::{Board, Ending, Rules};
use yew::prelude::*;

use super::options::Options;
use crate::old::play::snakes::{Action, Match, Setup, Token};
use crate::old::text::SnakesText;
use crate::old::ui::app::App;
use crate::old::ui::store::Store;
use crate::old::ui::widgets::{
    Choice, alert, button, choice, dialog, dialog_buttons, field, group, icon, paragraph, row, sets, span,
    toggle,
};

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

/// A draft, and the way to replace it.
struct Form<'a> {
    draft: &'a Draft,
    set: Callback<Option<Draft>>,
}

impl Form<'_> {
    /// A callback that changes the draft with what it is given.
    fn edits<T: 'static>(&self, change: impl Fn(&mut Draft, T) + 'static) -> Callback<T> {
        let draft = self.draft.clone();
        self.set.reform(move |value| {
            let mut next = draft.clone();
            change(&mut next, value);
            Some(next)
        })
    }
}

pub struct NewGame {
    draft: UseStateHandle<Option<Draft>>,
}

#[hook]
pub fn use_new_game() -> NewGame {
    NewGame { draft: use_state(|| None) }
}

impl NewGame {
    pub fn is_open(&self) -> bool {
        self.draft.is_some()
    }

    /// The button, and its dialog while that is open. `then` follows the start of a game.
    pub fn view(&self, store: &Rc<Store<Match>>, then: Callback<()>) -> Html {
        let (set, setup) = (sets(&self.draft), store.state.setup().clone());
        let open = button("new-game", store.app.text().new_game()).icon("plus");
        let offer = self.draft.as_ref().map(|draft| offer(store, &Form { draft, set: set.clone() }, then));
        group(
            "contents",
            [open.on(set.reform(move |()| Some(Draft::new(&setup)))), offer.unwrap_or_default()],
        )
    }
}

fn offer(store: &Rc<Store<Match>>, form: &Form, then: Callback<()>) -> Html {
    let (app, t) = (&store.app, SnakesText(store.app.lang));
    let (options, setup) = (form.draft.options, form.draft.setup(app));
    let change = form.edits(|draft, options| draft.options = options);
    let close = form.set.reform(|()| None);
    let begin =
        setup.clone().map(|setup| super::does(store, "dock", Action::Start(setup), then)).unwrap_or_default();
    let start = button("confirm", app.text().start()).primary().enabled(setup.is_ok());
    let start = start.on(close.reform(move |()| begin.emit(())));
    dialog(
        app.text().new_game(),
        close.clone(),
        [
            options.players_choice(t, &change),
            group("stack", (0..options.players).map(|seat| player(t, form, seat)).collect::<Vec<_>>()),
            toggle(
                "draw",
                t.draws_starter(),
                form.draft.seats.draws_starter,
                form.edits(|draft, on| draft.seats.draws_starter = on),
            ),
            options.board_choice(app, *store.state.setup().rules.board(), &change),
            options.ending_choice(t, &change),
            if store.would_lose_progress() { paragraph("notice", app.text().loses_game()) } else { html!() },
            dialog_buttons(app, close, group("contents", [alert(setup.err()), start])),
        ],
    )
}

fn player(t: SnakesText, form: &Form, seat: usize) -> Html {
    let draft = form.draft;
    let player = &draft.seats.players[seat];
    let tokens = Token::ALL.map(|token| Choice {
        label: Html::from_iter([icon(token.code()), span("unseen", t.token_name(token))]),
        about: None,
    });
    let pick_token = form.edits(move |draft, index: usize| draft.seats.give_token(seat, Token::ALL[index]));
    let set_computer = form.edits(move |draft, on| draft.seats.players[seat].is_computer = on);
    let name = field("name", t.player(seat + 1), &draft.names[seat])
        .on_input(form.edits(move |draft, name| draft.names[seat] = name));
    group(
        "seat",
        [
            row([name, toggle("computer", t.computer(), player.is_computer, set_computer)]),
            choice(&format!("token-{seat}"), t.token(), tokens.into(), player.token as usize, pick_token),
        ],
    )
}
