use yew::prelude::*;

use super::desk::{Desk, use_desk};
use super::{bowlers, card, deck, keypad, keys, prompt, text_entry};
use crate::browser::page;
use crate::browser::wake::ScreenAwake;
use crate::play::bowling::Action;
use crate::route::Route;
use crate::ui::page::Page;
use crate::ui::widgets::{button, fold, group, paragraphs, row, sends, share_button};

#[component]
pub fn Scorekeeper() -> Html {
    let desk = use_desk();
    let (app, t, card) = (desk.app(), desk.text(), desk.scorer().card());
    let text_entry = text_entry::use_text_entry(&desk);
    let (open_bowlers, bowlers) = bowlers::use_bowlers(&desk);
    let deck = deck::use_deck(&desk);
    keys::use_keys(&desk);
    let bowled = desk.scorer().last_to_bowl().map(|bowler| (bowler, card.bowlers()[bowler].game.lane()));
    use_effect_with(bowled, |bowled| {
        if bowled.is_some() {
            page::scroll_to(".in-view");
        }
    });
    let _awake =
        use_memo(!card.is_blank() && !card.is_finished(), |&in_play| in_play.then(ScreenAwake::keep));

    let sheet = group(
        "sheet",
        [
            card::all(&desk),
            text_entry,
            commands(&desk, open_bowlers.clone()),
            desk.store.refusals.at("commands"),
            fold(app.text().how_to_play(), [paragraphs(t.rules())]),
        ],
    );
    let pad = group(
        if app.settings.uses_deck { "dock pad uses-deck" } else { "dock pad" },
        [desk.store.refusals.at("pad"), prompt::view(&desk, open_bowlers), deck, keypad::view(&desk)],
    );
    let links = vec![(Route::BowlingHistory, t.history()), (Route::BowlingOdds(None), app.text().odds())];
    html! {
        <Page title={app.text().bowling()} {links}>
            { desk.store.guest_notice() }
            { group("alley", [sheet, pad, bowlers]) }
        </Page>
    }
}

fn commands(desk: &Desk, open_bowlers: Callback<()>) -> Html {
    let (app, t, card) = (desk.app(), desk.text(), desk.scorer().card());
    let send = desk.sender("commands");
    let unfinished = (!card.is_finished()).then(|| t.next_game_warning());
    let next_game = app.guarded(t.next_game().into(), unfinished, sends(&send, Action::NextGame));
    let loses = desk.store.would_lose_progress().then(|| t.new_card_warning());
    let restart = app.guarded(t.new_card().into(), loses, sends(&send, Action::Restart));
    let text = card.to_string();
    row([
        button("bowlers", t.bowlers()).icon("people").on(open_bowlers),
        share_button(Route::Bowling(Some(text.clone())), Some(text)),
        // On a finished card, the prompt offers it.
        if card.is_finished() {
            html!()
        } else {
            button("next-game", t.next_game()).enabled(!card.is_blank()).on(next_game)
        },
        button("restart", t.new_card()).on(restart),
    ])
}
