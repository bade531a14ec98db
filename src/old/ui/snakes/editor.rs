//! Making a board by tapping its squares, or by typing its list.

use std::rc::Rc;

use recreo::input::is_too_long;
use recreo::snakes::{Board, BoardError, Ending, Jump, Rules, Solo};
use yew::prelude::*;

use super::options::Options;
use super::{board, geometry};
use crate::old::browser::{focus, page};
use crate::old::play::snakes::{Action, Match, OwnBoard, Setup};
use crate::old::route::{Route, Trial};
use crate::old::text::{OddsText, SnakesText};
use crate::old::ui::page::Page;
use crate::old::ui::store::{Store, use_store};
use crate::old::ui::widgets::{
    Value, alert, button, field, figure, figures, group, row, select, sends, sets, share_button, span, status,
};

/// Takes the latest board to the next one.
type Edit = Callback<Board, Result<Board, BoardError>>;

#[component]
pub fn Editor() -> Html {
    let store = use_store(|saves| &saves.board, None);
    let games = use_store(|saves| &saves.snakes, None);
    let (app, t) = (&store.app, SnakesText(store.app.lang));
    let board = store.state.0;
    let in_force = Options::from(games.state.setup().rules);
    let ending = use_state(|| if in_force.ending == Ending::All { Ending::Round } else { in_force.ending });
    let options = Options { board, ending: *ending, ..in_force };
    let rules = options.rules(t);
    let started = use_state(|| None::<u32>);
    let from = started.filter(|&square| square <= board.goal());
    let edit = |place| editor(&store, place, options, sends(&sets(&started), None));

    let hint = from.map_or(t.pick_start().into(), |from| t.pick_end(from));
    let table = group(
        "table-top",
        [board::bare(t, &board, Vec::new()), squares(t, &board, from, &sets(&started), &edit("board"))],
    );
    let mean = rules.as_ref().map_or(Value::Unknown, |rules| Value::Real(Solo::compute(rules).mean_moves));
    let guide = group(
        "standings",
        [
            status("hint", hint),
            store.refusals.at("board"),
            figures("figures small", [figure(app, "mean-moves", OddsText(app.lang).mean_moves(), mean, "")]),
        ],
    );
    let side = group(
        "side",
        [
            row([
                size_list(t, &board, &edit("form")),
                options.ending_list(t, &sets(&ending).reform(|options: Options| options.ending)),
            ]),
            listing(&store, edit("form")),
            store.refusals.at("form"),
            alert(rules.clone().err()),
            presets(&store, edit("form"), in_force.board),
            rules.as_ref().map(|&rules| commands(&games, rules)).unwrap_or_default(),
            board::jumps_in_words(t, &board),
        ],
    );
    let mut links = vec![(Route::Snakes(None), app.text().play())];
    links.extend(rules.map(|rules| (Route::SnakesOdds(rules, Trial::default()), app.text().odds())));
    html!(<Page title={t.editor()} {links}>{ group("game editor", [group("stage", [table, guide]), side]) }</Page>)
}

/// Makes edits that leave a playable board, and refuses the rest with the reason.
fn editor(
    store: &Rc<Store<OwnBoard>>,
    place: &'static str,
    options: Options,
    always: Callback<()>,
) -> Callback<Edit> {
    let (store, t) = (store.clone(), SnakesText(store.app.lang));
    Callback::from(move |edit: Edit| {
        always.emit(());
        store.change(place, move |own| {
            own.0 = edit.emit(own.0).map_err(|error| t.board_error(&error))?;
            Options { board: own.0, ..options }.rules(t).map(drop)
        });
    })
}

/// Real buttons laid over the drawing, since a focusable SVG shape gets no click from Enter.
fn squares(
    t: SnakesText,
    board: &Board,
    from: Option<u32>,
    start_at: &Callback<Option<u32>>,
    edit: &Callback<Edit>,
) -> Html {
    let jumps = board.jumps();
    let square = |square: u32| {
        let (x, y) = geometry::cell(board, square);
        let jump = jumps.iter().find(|jump| jump.from == square);
        let change = Edit::from(move |board: Board| {
            let mut jumps = board.jumps();
            match from {
                Some(from) => jumps.push(Jump { from, to: square }),
                None => jumps.retain(|jump| jump.from != square),
            }
            Board::new(board.side(), &jumps)
        });
        let onclick = match (from, jump) {
            (None, None) => sends(start_at, Some(square)),
            _ if from == Some(square) => sends(start_at, None),
            _ => sends(edit, change),
        };
        html! {
            <button
                type="button"
                style={format!("grid-area:{}/{}", y + 1, x + 1)}
                data-action="square"
                data-value={square.to_string()}
                data-x={x.to_string()}
                data-y={y.to_string()}
                tabindex={if square == from.unwrap_or(1) { "0" } else { "-1" }}
                aria-label={jump.map_or_else(|| format!("{} {square}", t.square()), |&jump| t.jump(jump))}
                aria-current={(from == Some(square)).then_some("true")}
                onclick={onclick.reform(|_| ())}
            />
        }
    };
    html!(<div class="squares" role="group" aria-label={t.board()} data-grid="" onkeydown={focus::step_in_grid}>{ for (1..=board.goal()).map(square) }</div>)
}

fn size_list(t: SnakesText, board: &Board, edit: &Callback<Edit>) -> Html {
    let smallest = *Board::SIDES.start();
    let options: Vec<String> = Board::SIDES.map(|side| format!("{side}×{side}")).collect();
    let onpick = edit.reform(move |index: usize| {
        Edit::from(move |board: Board| Board::new(smallest + index as u32, &board.jumps()))
    });
    select(t.size(), options, (board.side() - smallest) as usize, onpick)
}

fn listing(store: &Rc<Store<OwnBoard>>, edit: Callback<Edit>) -> Html {
    let field = field("board", SnakesText(store.app.lang).listing(), &store.state.0.listing());
    let store = store.clone();
    let oncommit = Callback::from(move |text: String| {
        if is_too_long(&text) {
            store.refusals.set("form", Some(store.app.text().text_too_long(&store.app.whole())));
        } else {
            edit.emit(Edit::from(move |_| text.parse()));
        }
    });
    field.on_commit(oncommit)
}

fn presets(store: &Store<OwnBoard>, edit: Callback<Edit>, in_play: Board) -> Html {
    let (t, own) = (SnakesText(store.app.lang), store.state.0);
    let mut boards = vec![Board::CLASSROOM, Board::CLASSIC];
    boards.extend(Some(in_play).filter(|board| *board != own && !boards.contains(board)));
    let warning = (!own.jumps().is_empty() && !boards.contains(&own)).then(|| t.replace_board());
    let preset = |label: String, change: Edit| {
        button("preset", label).on(store.app.guarded(t.replace().into(), warning, sends(&edit, change)))
    };
    let mut buttons = vec![
        span("about", t.start_from()),
        preset(t.empty_board().into(), Edit::from(|board: Board| Board::new(board.side(), &[]))),
    ];
    buttons
        .extend(boards.into_iter().map(|board| preset(t.board_name(&board), Edit::from(move |_| Ok(board)))));
    row(buttons)
}

fn commands(games: &Rc<Store<Match>>, rules: Rules) -> Html {
    let (app, t) = (&games.app, SnakesText(games.app.lang));
    let game_page = app.href(&Route::Snakes(None));
    let start = Action::Start(games.state.setup().with_rules(rules));
    let play = super::does(games, "form", start, Callback::from(move |()| page::visit(&game_page)));
    let play = app.guarded(
        t.play_board().into(),
        games.would_lose_progress().then(|| app.text().loses_game()),
        play,
    );
    let shared = Match::new(Setup::default().with_rules(rules));
    row([
        button("play-board", t.play_board()).primary().on(play),
        share_button(Route::Snakes(Some(shared.into())), None),
    ])
}
