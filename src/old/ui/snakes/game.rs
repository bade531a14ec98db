use std::rc::Rc;

use recreo::snakes::Outcome;
use yew::prelude::*;

use super::autoplay::{Autoplay, draw_roll, use_autoplay};
use super::new_game::use_new_game;
use super::scene::{Moment, Scene, use_scene};
use super::typed_rolls::use_typed_rolls;
use super::{act, board, does, moves, narration, players};
use crate::old::browser::{focus, page, tab};
use crate::old::play::snakes::{Action, Match};
use crate::old::route::{Route, Trial};
use crate::old::text::SnakesText;
use crate::old::ui::app::use_app;
use crate::old::ui::page::Page;
use crate::old::ui::store::{Guest, Store, use_store};
use crate::old::ui::widgets::{
    Value, button, fold, group, icon, labelled, link, paragraph, paragraphs, row, sends, share_button, shown,
    span, subheading, toggle,
};

#[component]
pub fn GamePage() -> Html {
    let app = use_app();
    let t = SnakesText(app.lang);
    let linked = if let Route::Snakes(linked) = &app.link.route { linked.clone() } else { None };
    let store =
        use_store(|saves| &saves.snakes, linked.map(|state| Guest { state, home: Route::Snakes(None) }));
    let scene = use_scene(&store.state);
    let new_game = use_new_game();
    let autoplay = use_autoplay(&store, scene.moment.is_some() || new_game.is_open());
    let players = players::use_players(&scene);
    let typed_rolls = use_typed_rolls(&store, scene.skip.is_some());
    let setup = store.state.setup();
    let (rules, ending) = (setup.rules, setup.rules.ending());

    let halt = sends(&autoplay.play_out, false);
    let rematch = does(&store, "dock", Action::Rematch, halt.clone());
    let is_jumping = matches!(scene.moment, Some(Moment::Jump(_)));
    let table = group(
        "table-top",
        [
            board::in_play(t, &rules, &setup.players, &scene.positions, is_jumping),
            overlay(&store, &scene, &rematch),
        ],
    );
    let round = shown(&app, "round", &Value::whole(scene.contest.game().round()));
    let terms = group(
        "terms",
        [labelled("", t.round(), round), span("", format!("{}: {}", t.ending(), t.ending_name(ending)))],
    );
    let dock = group(
        "dock",
        [store.refusals.at("dock"), narration::view(&app, &scene), main_button(&store, &scene, &autoplay)],
    );
    let side = group(
        "side",
        [
            commands(&store, &scene, rematch, new_game.view(&store, halt)),
            moves::view(&app, &scene.contest),
            typed_rolls,
            fold(
                app.text().how_to_play(),
                [
                    paragraphs(t.rules()),
                    paragraph("", t.ending_rule(ending)),
                    board::jumps_in_words(t, rules.board()),
                ],
            ),
            toggle(
                "chances",
                t.show_chances(),
                app.settings.shows_chances,
                app.switch(|settings| &mut settings.shows_chances),
            ),
            play_out(&store, &scene, &autoplay),
        ],
    );
    let links = vec![(Route::SnakesOdds(rules, Trial::default()), app.text().odds())];
    html! {
        <Page title={app.text().snakes()} {links} busy={scene.moment.is_some() || autoplay.is_due} onskip={scene.skip.clone()}>
            { store.guest_notice() }
            { group("game", [group("stage", [table, group("standings", [terms, players]), dock]), side]) }
        </Page>
    }
}

/// While a move is being shown, a click only skips to its end.
fn main_button(store: &Rc<Store<Match>>, scene: &Scene, autoplay: &Autoplay) -> Html {
    let (t, contest) = (SnakesText(store.app.lang), &scene.contest);
    if autoplay.is_playing_out {
        return button("stop", store.app.text().stop()).primary().on(sends(&autoplay.play_out, false));
    }
    let is_over = contest.game().outcome().is_some();
    let label = match contest.turn().filter(|_| scene.moment != Some(Moment::Tossing)) {
        _ if is_over => t.game_over().into(),
        Some(seat) => t.roll_for(&t.name(contest.setup(), seat)),
        None => t.roll().into(),
    };
    let roller = store.clone();
    let roll = Callback::from(move |()| {
        tab::take_lead();
        act(&roller, "dock", Callback::from(|latest| Some(draw_roll(&latest))), Callback::noop());
    });
    let is_waiting = autoplay.is_due && scene.skip.is_none();
    button("roll", label).primary().enabled(!is_over && !is_waiting).on(scene.skip.clone().unwrap_or(roll))
}

/// The coin at the start of a game, and the result at its end.
fn overlay(store: &Store<Match>, scene: &Scene, rematch: &Callback<()>) -> Html {
    let (app, contest) = (&store.app, &scene.contest);
    let (t, setup) = (SnakesText(app.lang), contest.setup());
    let token = |seat: usize| icon(setup.players[seat].token.code());
    let (result, code, picture) = match (scene.moment, contest.game().outcome()) {
        (Some(Moment::Tossing), _) => return group("coin tossing", [icon("logo")]),
        (Some(Moment::Tossed), _) => return group("coin", [token(contest.game().first())]),
        (_, Some(Outcome::Winner(seat))) => {
            (t.winner(&t.name(setup, seat)), (seat + 1).to_string(), token(seat))
        }
        (_, Some(Outcome::Tie)) => (t.tied().into(), "tie".into(), icon("flag")),
        (_, None) => return html!(),
    };
    group(
        "result",
        [
            picture,
            subheading(shown(app, "result", &Value::Coded(result, code))),
            paragraph(
                "about",
                format!("{} {}: {}", t.well_played(), t.rounds_played(), contest.game().round()),
            ),
            button("restart", t.rematch()).primary().on(rematch.clone()),
        ],
    )
}

fn commands(store: &Rc<Store<Match>>, scene: &Scene, rematch: Callback<()>, new_game: Html) -> Html {
    let (app, t) = (&store.app, SnakesText(store.app.lang));
    let is_under_way = !store.is_guest() && !store.state.moves().is_empty();
    let restart =
        app.guarded(app.text().start_over().into(), is_under_way.then(|| t.restart_warning()), rematch);
    row([
        new_game,
        // At the end, the result offers it.
        if scene.contest.game().outcome().is_some() {
            html!()
        } else {
            button("restart", app.text().start_over()).on(restart)
        },
        share_button(Route::Snakes(Some(store.state.clone())), None),
        link(app, "button", &Route::SnakesEditor, t.editor().into()),
    ])
}

/// Last on the page, well away from the button that a child keeps pressing.
fn play_out(store: &Rc<Store<Match>>, scene: &Scene, autoplay: &Autoplay) -> Html {
    let t = SnakesText(store.app.lang);
    let (starter, play_out) = (store.clone(), autoplay.play_out.clone());
    let begin = Callback::from(move |()| {
        play_out.emit(true);
        page::scroll_to_top();
        focus::move_to(&[".dock .primary"]);
    });
    // It goes through the store so that a link's game asks before it replaces the saved one.
    let start = Callback::from(move |()| act(&starter, "dock", Callback::from(|_| None), begin.clone()));
    let can_start = scene.contest.game().outcome().is_none() && !autoplay.is_playing_out;
    row([button("play-out", t.play_out()).enabled(can_start).on(start), span("about", t.play_out_about())])
}
