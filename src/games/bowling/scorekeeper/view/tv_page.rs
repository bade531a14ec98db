//! The big screen. It follows the scorekeeper through storage or, while that takes nothing, through a channel.

use std::rc::Rc;

use yew::prelude::*;

use super::more::More;
use super::scorecard::Scorecard;
use crate::browser::channel::Channel;
use crate::browser::clock;
use crate::browser::wake::ScreenAwake;
use crate::components::hooks::{use_model, use_selector, use_text};
use crate::components::{Notice, Page};
use crate::games::bowling::card::view::{Stamp, wording};
use crate::games::bowling::records::{History, OpenCard};
use crate::games::bowling::scorekeeper::{Current, Scorekeeper, Scoring};
use crate::games::bowling::view::tabs;
use crate::state::{Store, format};

const CHANNEL: &str = "recreo:big-screen";
/// A big screen that has just opened sends this.
const HELLO: &str = "hello";
/// The scorekeeper sends this while storage has its card.
const SAVED: &str = "saved";

#[component]
pub fn TvPage() -> Html {
    let (text, unsaved) = (use_text(), use_state(|| None));
    let _channel = use_memo((), |()| {
        let unsaved = unsaved.setter();
        let on_message = move |message: String| {
            if message == SAVED {
                unsaved.set(None);
            } else if let Ok(keeper) = format::decode::<Scorekeeper>(&message) {
                unsaved.set(Some(Rc::new(keeper)));
            }
        };
        Channel::open(CHANNEL, on_message).inspect(|channel| channel.send(HELLO))
    });
    let (saved, history) = (use_model::<Scorekeeper>(), use_model::<History>());
    let scoring = Rc::new(unsaved.as_ref().unwrap_or(&saved).shown(&history, clock::today()));
    let _awake = use_memo((), |()| ScreenAwake::keep());
    let card = &scoring.card;
    html! {
        <Page title={text.bowling.tv} hides_title=true>
            <div class="tv">
                <div class="banner">
                    <p role="status">
                        if let Some((bowler, game)) = scoring.turn().and_then(|it| Some((it.bowler, it.open_game()?))) {
                            <span class="name">{ wording::name(&text, card, bowler) }</span>
                            <span class="ball">{ "· " }{ wording::next_ball(&text, game.lane()) }</span>
                        } else {
                            <span class="name">{ wording::result(&text, card) }</span>
                        }
                    </p>
                    <p class="series"><span class="name">{ wording::series_result(&text, card) }</span></p>
                    <More tabs={tabs(&text, None)} />
                </div>
                if unsaved.is_some() {
                    <Notice message={text.bowling.tv_unsaved} />
                }
                <Scorecard scoring={&scoring} />
                <Stamp card={card.clone()} bowler={scoring.last_ball} />
            </div>
        </Page>
    }
}

/// Sends the card to any big screen, for as long as it can't be saved.
#[hook]
pub fn use_big_screen_feed(scoring: &Rc<Scoring>, is_linked: bool) {
    let (is_at_risk, redraw) = (use_selector(Store::is_at_risk), use_force_update());
    let on_message = move |message| {
        if message == HELLO {
            redraw.force_update();
        }
    };
    let channel = use_memo((), |()| Channel::open(CHANNEL, on_message));
    use_effect_with((!is_at_risk && !is_linked).then(|| scoring.clone()), {
        let channel = channel.clone();
        move |saved| {
            if let (Some(channel), Some(_)) = (&*channel, saved) {
                channel.send(SAVED);
            }
        }
    });
    let unsaved = (is_at_risk && !is_linked).then(|| scoring.clone());
    use_effect(move || {
        if let (Some(channel), Some(scoring)) = (&*channel, unsaved) {
            let open = OpenCard::Unstored(scoring.card.record.clone(), scoring.card.card().id);
            let current = Current { open, holder: scoring.holder, is_borrowed: false };
            channel.send(&format::encode(&Scorekeeper {
                current,
                last_ball: scoring.last_ball,
                ..Scorekeeper::default()
            }));
        }
    });
}
