use yew::prelude::*;

use super::bowlers::BowlersButton;
use super::desk::{Desk, use_desk};
use super::text_entry::TextEntry;
use super::{card, deck, keypad, keys, prompt};
use crate::browser::wake::ScreenAwake;
use crate::play::bowling::Action;
use crate::route::Route;
use crate::ui::page::Page;
use crate::ui::widgets::{Fold, ShareButton, button, group, paragraphs, row, sends};

#[component]
pub fn Scorekeeper() -> Html {
    let desk = use_desk();
    let (app, t, card) = (desk.app(), desk.text(), desk.scorer().card());
    keys::use_keys(&desk);
    let _awake =
        use_memo(!card.is_blank() && !card.is_finished(), |&in_play| in_play.then(ScreenAwake::keep));

    let sheet = group(
        "sheet",
        [
            card::all(&desk),
            html!(<TextEntry desk={desk.clone()} />),
            commands(&desk),
            desk.store.refusals.at("commands"),
            html!(<Fold title={app.text().how_to_play()}>{ paragraphs(t.rules()) }</Fold>),
        ],
    );
    let pad = group(
        if app.settings.uses_deck { "dock pad uses-deck" } else { "dock pad" },
        [
            desk.store.refusals.at("pad"),
            prompt::view(&desk),
            html!(<deck::Deck desk={desk.clone()} />),
            keypad::view(&desk),
        ],
    );
    let links = vec![(Route::BowlingHistory, t.history()), (Route::BowlingOdds(None), app.text().odds())];
    html! {
        <Page title={app.text().bowling()} {links}>
            { desk.store.guest_notice() }
            { group("alley", [sheet, pad]) }
        </Page>
    }
}

fn commands(desk: &Desk) -> Html {
    let (app, t, card) = (desk.app(), desk.text(), desk.scorer().card());
    let send = desk.sender("commands");
    let unfinished = (!card.is_finished()).then(|| t.next_game_warning());
    let next_game = app.guarded(t.next_game().into(), unfinished, sends(&send, Action::NextGame));
    let loses = desk.store.would_lose_progress().then(|| t.new_card_warning());
    let restart = app.guarded(t.new_card().into(), loses, sends(&send, Action::Restart));
    let text = card.to_string();
    row([
        html!(<BowlersButton desk={desk.clone()} />),
        html!(<ShareButton route={Route::Bowling(Some(text.clone()))} {text} />),
        // On a finished card, the prompt offers it.
        if card.is_finished() {
            html!()
        } else {
            button("next-game", t.next_game()).enabled(!card.is_blank()).on(next_game)
        },
        button("restart", t.new_card()).on(restart),
    ])
}
