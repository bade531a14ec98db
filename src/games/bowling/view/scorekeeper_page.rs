use yew::prelude::*;

use super::ball_entry::BallEntry;
use super::bowlers_dialog::BowlersDialog;
use super::card_commands::CardCommands;
use super::match_table::MatchTable;
use super::scorecard::Scorecard;
use super::stamp::Stamp;
use super::text_entry::TextEntry;
use super::use_keys::use_keys;
use super::use_lasting_storage::use_lasting_storage;
use super::use_scorer::{ScorerHandle, use_scorer, use_series};
use crate::browser::document;
use crate::browser::wake::ScreenAwake;
use crate::components::hooks::{use_setter, use_stable_callback, use_store, use_text};
use crate::components::{Fold, LinkedGameNotice, Notice, Page, Paragraphs};
use crate::games::bowling::model::{Action, CardLink, Scorer};
use crate::state::settings::{self, Settings};

#[derive(Properties, PartialEq)]
pub struct ScorekeeperPageProps {
    pub link: Option<CardLink>,
}

#[component]
pub fn ScorekeeperPage(ScorekeeperPageProps { link }: &ScorekeeperPageProps) -> Html {
    let text = use_text();
    let ScorerHandle { store, focus, on_input, send, submit } = use_scorer(link);
    let settings = use_store::<Settings>(None);
    let scorer = &store.state;
    let series = use_series(scorer.card());

    let shows_bowlers = use_state(|| false);
    let show_bowlers = use_setter(&shows_bowlers);
    let open_bowlers = use_callback(show_bowlers.clone(), |(), show| show.emit(true));
    let on_use_deck = use_stable_callback({
        let send = settings.send.clone();
        move |is_on| send.emit(settings::Action::UseDeck(is_on))
    });
    use_keys(&on_input);
    use_screen_care(scorer);
    use_lasting_storage(scorer.is_in_history() && scorer.card().is_decided());

    // Each refusal is shown by the part of the page that the action came from.
    let refused = store.last_refused.as_ref().map(|(timed, refusal)| (timed.action.clone(), refusal.clone()));
    let refused = refused.filter(|(action, _)| is_from_text(action));
    let setup_refusal = store.refusal_of(|timed| is_setup(&timed.action));
    let other_refusal = store.refusal_of(|timed| !is_from_text(&timed.action) && !is_setup(&timed.action));
    html! {
        <Page title={text.bowling.title} hides_title=true>
            if let Some(own_page) = store.hidden_game.clone() {
                <LinkedGameNotice {own_page} />
            }
            <div class="scorekeeper">
                <div class="sheet">
                    <Scorecard {scorer} focus={focus.clone()} series={&series} on_input={&on_input} />
                    if let Some(name) = scorer.card().shared_name() {
                        <Notice message={text.bowling.shared_name(name.as_str())} />
                    }
                    <CardCommands
                        {scorer}
                        series={&series}
                        would_lose_progress={store.would_lose_progress()}
                        on_action={&send}
                        on_open_bowlers={&open_bowlers}
                    />
                    if series.is_worth_a_table() {
                        <MatchTable series={&series} on_action={&send} />
                    }
                    <TextEntry
                        value={scorer.text()}
                        format={scorer.card().format()}
                        displaced={scorer.displaced()}
                        {refused}
                        on_action={&send}
                    />
                    <Fold title={text.common.how_to_play}><Paragraphs text={text.bowling.rules} /></Fold>
                </div>
                <Stamp line={scorer.last_bowled().cloned()} shows_name={scorer.card().is_group()} />
                <BallEntry
                    {scorer}
                    refusal={focus.refusal.clone().or(other_refusal.clone())}
                    {focus}
                    uses_deck={settings.state.uses_deck}
                    {on_input}
                    {on_use_deck}
                    on_open_bowlers={open_bowlers}
                />
                if *shows_bowlers {
                    <BowlersDialog
                        {scorer}
                        last_rule={settings.state.handicap}
                        refusal={setup_refusal.or(other_refusal)}
                        on_submit={submit}
                        on_close={show_bowlers.reform(|()| false)}
                    />
                }
            </div>
        </Page>
    }
}

fn is_from_text(action: &Action) -> bool {
    matches!(action, Action::Edit(_) | Action::Replace(_) | Action::Example(_) | Action::Reopen(_))
}

fn is_setup(action: &Action) -> bool {
    matches!(action, Action::SetUp(_))
}

/// Keeps the screen on during a game, and the card in view after each ball and as the next game begins.
#[hook]
fn use_screen_care(scorer: &Scorer) {
    let card = scorer.card();
    let is_in_play = !card.is_blank() && !card.is_decided();
    let _awake = use_memo(is_in_play, |&is_in_play| is_in_play.then(ScreenAwake::keep));
    let last_ball = scorer.last_bowled().map(|line| (line.id, line.game().lane()));
    let next_game = scorer.is_at_next_game().then_some(card.id);
    use_effect_with((last_ball, next_game), |(last_ball, next_game)| {
        if last_ball.is_some() || next_game.is_some() {
            document::scroll_to(".in-view .frames");
            document::scroll_to(".in-view .summary");
        }
    });
}
