use yew::prelude::*;

use super::ball_entry::BallEntry;
use super::card_commands::{CardCommands, OpenDialog};
use super::line_up::LineUpDialog;
use super::scorecard::{Scorecard, scroll_to_card};
use super::sharing::SeriesShareDialog;
use super::text_entry::TextEntry;
use super::tv_page::use_big_screen_feed;
use super::use_keys::use_keys;
use super::use_scorekeeper::{ScorekeeperHandle, use_scorekeeper};
use crate::browser::clock;
use crate::browser::wake::ScreenAwake;
use crate::components::hooks::{Submission, use_navigator, use_store, use_text, use_value};
use crate::components::{Notice, Page};
use crate::games::bowling::card::view::{DetailsDialog, MatchTable, Stamp, use_lasting_storage};
use crate::games::bowling::card::{SharedSeries, text};
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::scorekeeper::{Action, Preferences, Scorekeeper, Scoring};
use crate::play::view::LinkedGameNotice;
use crate::state::link::Route;

#[derive(Properties, PartialEq)]
pub struct ScorekeeperPageProps {
    #[prop_or_default]
    pub link: Option<SharedSeries>,
    #[prop_or_default]
    pub asks_for_names: bool,
}

#[component]
pub fn ScorekeeperPage(&ScorekeeperPageProps { ref link, asks_for_names }: &ScorekeeperPageProps) -> Html {
    let language = use_text();
    let ScorekeeperHandle {
        store,
        history,
        shown,
        in_play,
        review,
        focus,
        arrived,
        on_arrive,
        on_input,
        send,
        submit,
    } = use_scorekeeper(link);
    let preferences = use_store::<Preferences>();
    let (keeper, card) = (&store.state, &shown.card);

    let (is_busy, on_busy) = use_value(|| false);
    let (dialog, open_dialog) = use_value(|| None);
    let close_dialog = open_dialog.reform(|()| None);
    let open_line_up = use_callback(open_dialog.clone(), |(), open| open.emit(Some(OpenDialog::LineUp)));
    let on_use_deck = use_callback((preferences.send.clone(), *preferences.state), |is_on, (send, old)| {
        send.emit(old.with_deck(is_on))
    });
    let new_series = use_callback(send.clone(), |(), send| send.emit(Action::NewSeries));
    let save_details = submit.reform({
        let on_accepted = close_dialog.clone();
        move |details| Submission { action: Action::Detail(details), on_accepted: on_accepted.clone() }
    });
    use_asking_for_names(asks_for_names, &shown, &new_series, &open_line_up);
    use_keys(&on_input);
    use_screen_care(keeper, &shown);
    use_big_screen_feed(&shown, store.is_linked);
    use_lasting_storage(card.id.is_some() && keeper.draft.is_none() && card.card().is_decided());

    // Each refusal is shown by the part of the page that the action came from.
    let refusal = store.refusal_of(|sent| !is_from_text(&sent.action));
    let is_from_dialog =
        |action: &Action| matches!(action, Action::SetUp(_) | Action::SetUpNewSeries(_) | Action::Detail(_));
    let keypad_refusal =
        store.refusal_of(|sent| !is_from_text(&sent.action) && !is_from_dialog(&sent.action));
    let typed = keeper.draft.as_ref().map(|draft| draft.text.clone());
    html! {
        <Page {is_busy} title={language.bowling.title} hides_title=true>
            if let Some(own_page) = store.hidden_game.clone() {
                <LinkedGameNotice {own_page} />
            }
            <div class="scorekeeper">
                <div class="sheet">
                    <Scorecard scoring={&shown} focus={focus.clone()} on_input={&on_input} />
                    if let Some(name) = card.shared_name() {
                        <Notice message={language.bowling.shared_name(name.as_str())} />
                    }
                    <CardCommands scoring={&shown} is_linked={store.is_linked} on_action={&send} on_open={open_dialog} />
                    <MatchTable card={card.clone()} on_new_series={new_series} />
                    <TextEntry
                        value={typed.unwrap_or_else(|| text::write(card, language.bowling.absent_entry))}
                        card={card.clone()}
                        has_own_draft={keeper.draft.is_some() && !store.is_linked}
                        {review}
                        {arrived}
                        way_back={keeper.way_back(&history)}
                        refusal={store.refusal_of(|sent| is_from_text(&sent.action))}
                        is_waited_for={refusal.is_some()}
                        {on_arrive}
                        {on_busy}
                        on_submit={&submit}
                    />
                </div>
                <Stamp card={card.clone()} bowler={shown.last_ball} />
                <BallEntry
                    scoring={&in_play}
                    refusal={focus.refusal.clone().or(keypad_refusal)}
                    {focus}
                    can_undo={keeper.steps.can_undo() || keeper.draft.is_some()}
                    can_redo={keeper.steps.can_redo()}
                    uses_deck={preferences.state.uses_deck}
                    {on_input}
                    {on_use_deck}
                    on_open_bowlers={open_line_up}
                />
                if dialog == Some(OpenDialog::LineUp) {
                    <LineUpDialog card={in_play.card.clone()} last_rule={preferences.state.last_rule()} {refusal} on_submit={submit} on_close={close_dialog} />
                } else if dialog == Some(OpenDialog::Details) {
                    <DetailsDialog card={in_play.card.clone()} {refusal} on_save={save_details} on_close={close_dialog} />
                } else if dialog == Some(OpenDialog::Share) {
                    <SeriesShareDialog card={card.clone()} on_close={close_dialog} />
                }
            </div>
        </Page>
    }
}

fn is_from_text(action: &Action) -> bool {
    use Action::{ApplyDraft, Example, Open, Paste, Type, TypeOver};
    matches!(action, Type(_) | TypeOver(_) | Paste(_) | ApplyDraft(_) | Example(_) | Open(_))
}

/// Opens the line-up of a new card, unless a night is under way. The link is dropped, so a reload doesn't ask again.
#[hook]
fn use_asking_for_names(
    is_asked: bool,
    scoring: &Scoring,
    new_series: &Callback<()>,
    open_line_up: &Callback<()>,
) {
    let (navigator, new_series, open_line_up) = (use_navigator(), new_series.clone(), open_line_up.clone());
    let awaits_names = is_asked && scoring.awaits_names(clock::today());
    let is_decided = scoring.card.card().is_decided();
    use_effect_with(is_asked, move |&is_asked| {
        if is_asked {
            navigator.rewrite(BowlingRoute::Scorekeeper(None).link());
        }
        if awaits_names {
            if is_decided {
                new_series.emit(());
            }
            open_line_up.emit(());
        }
    });
}

/// Keeps the screen on during a game, and the card in view after each ball and as the next game begins.
#[hook]
fn use_screen_care(keeper: &Scorekeeper, scoring: &Scoring) {
    let card = scoring.card.card();
    let is_in_play = !card.is_blank() && !card.is_decided();
    let _awake = use_memo(is_in_play, |&is_in_play| is_in_play.then(ScreenAwake::keep));
    let last_ball = scoring.last_ball.and_then(|bowler| card.line(bowler)).cloned();
    let is_typed = keeper.draft.is_some() || keeper.displaced.is_some();
    let next_game =
        (card.is_blank() && keeper.steps.can_undo() && !is_typed).then_some((card.id, scoring.card.index));
    use_effect_with((last_ball, next_game), |(last_ball, next_game)| {
        if last_ball.is_some() || next_game.is_some() {
            scroll_to_card();
        }
    });
}
