use std::rc::Rc;

use yew::prelude::*;

use super::ball_entry::BallEntry;
use super::bowlers_dialog::BowlersDialog;
use super::card_commands::CardCommands;
use super::handicap_form::HandicapForm;
use super::scorecard::Scorecard;
use super::text_entry::TextEntry;
use super::use_keys::use_keys;
use super::use_scorer::{ScorerHandle, use_scorer};
use crate::browser::wake::ScreenAwake;
use crate::browser::{document, install};
use crate::components::hooks::{
    use_model, use_selector, use_setter, use_stable_callback, use_store, use_text,
};
use crate::components::{Fold, LinkedGameNotice, Page, Paragraphs};
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::model::{Action, History, Scorer, standings};
use crate::state::link::Route;
use crate::state::settings::{self, Settings};

#[derive(Properties, PartialEq)]
pub struct ScorekeeperPageProps {
    /// The text of a link's card.
    pub line: Option<String>,
}

/// The part of the page that shows why an action was refused.
#[derive(PartialEq)]
enum Origin {
    Text,
    BowlersDialog,
    BallEntry,
}

impl Origin {
    fn of(action: &Action) -> Self {
        use Action::*;
        match action {
            Type(_) | Example(_) => Self::Text,
            Add(_) | Rename(..) | SetAverage(..) | Move(..) | Remove(_) => Self::BowlersDialog,
            _ => Self::BallEntry,
        }
    }
}

#[component]
pub fn ScorekeeperPage(ScorekeeperPageProps { line }: &ScorekeeperPageProps) -> Html {
    let text = use_text();
    let ScorerHandle { store, selection, on_input, send, submit } = use_scorer(line);
    let settings = use_store::<Settings>(None);
    let scorer = &store.state;
    let rule = settings.state.uses_handicap.then_some(settings.state.handicap);
    let history_averages = use_history_averages(scorer, rule.is_some());
    let standings = standings(scorer.card(), rule, &history_averages);
    let refusal_from = |origin| store.refusal_of(|timed| Origin::of(&timed.action) == origin);

    let shows_bowlers = use_state(|| false);
    let show_bowlers = use_setter(&shows_bowlers);
    let open_bowlers = use_callback(show_bowlers.clone(), |(), show| show.emit(true));
    let on_use_deck = use_stable_callback({
        let send = settings.send.clone();
        move |is_on| send.emit(settings::Action::UseDeck(is_on))
    });
    use_keys(&on_input);
    use_screen_care(scorer);
    use_lasting_storage();

    let links = vec![
        (BowlingRoute::History.link(), text.bowling.history),
        (BowlingRoute::Odds(None).link(), text.common.odds),
    ];
    html! {
        <Page title={text.bowling.title} {links}>
            if let Some(own_page) = store.hidden_game.clone() {
                <LinkedGameNotice {own_page} />
            }
            <div class="scorekeeper">
                <div class="sheet">
                    <Scorecard
                        {scorer}
                        standings={standings.clone()}
                        selection={selection.clone()}
                        on_input={&on_input}
                    />
                    <TextEntry value={scorer.text()} refusal={refusal_from(Origin::Text)} on_action={&send} />
                    <CardCommands
                        card={scorer.card().clone()}
                        would_lose_progress={store.would_lose_progress()}
                        on_action={&send}
                        on_open_bowlers={&open_bowlers}
                    />
                    <Fold title={text.common.how_to_play}><Paragraphs text={text.bowling.rules} /></Fold>
                </div>
                <BallEntry
                    {scorer}
                    {standings}
                    {selection}
                    uses_deck={settings.state.uses_deck}
                    refusal={refusal_from(Origin::BallEntry)}
                    {on_input}
                    {on_use_deck}
                    on_open_bowlers={open_bowlers}
                />
                if *shows_bowlers {
                    <BowlersDialog
                        {scorer}
                        refusal={refusal_from(Origin::BowlersDialog)}
                        settings_refusal={settings.refusal()}
                        on_action={&send}
                        on_submit={submit}
                        on_close={show_bowlers.reform(|()| false)}
                    >
                        <HandicapForm
                            {scorer}
                            {rule}
                            {history_averages}
                            on_action={&send}
                            on_settings={&settings.send}
                        />
                    </BowlersDialog>
                }
            </div>
        </Page>
    }
}

/// Each bowler's average in the history. They are looked up only when `is_wanted`, and not at every ball.
#[hook]
fn use_history_averages(scorer: &Scorer, is_wanted: bool) -> Rc<Vec<Option<u16>>> {
    let history = use_model::<History>();
    let names: Vec<_> = scorer.bowlers().map(|(_, bowler)| bowler.name.clone()).collect();
    use_memo((names, is_wanted.then_some(history)), |(names, history)| {
        names.iter().map(|name| history.as_ref()?.average_of(name)).collect()
    })
}

/// Keeps the screen on during a game, and the card in view after each ball.
#[hook]
fn use_screen_care(scorer: &Scorer) {
    let is_in_play = !scorer.card().is_blank() && !scorer.card().is_finished();
    let _awake = use_memo(is_in_play, |&is_in_play| is_in_play.then(ScreenAwake::keep));
    use_effect_with(scorer.last_bowled().map(|(index, game)| (index, game.lane())), |last_ball| {
        if last_ball.is_some() {
            document::scroll_to(".in-view");
        }
    });
}

/// Asks the browser not to evict the storage, whenever the history gains a card.
#[hook]
fn use_lasting_storage() {
    let cards = use_selector(|store| store.get::<History>().cards().len());
    let cards_before = use_mut_ref(|| cards);
    use_effect_with(cards, move |&cards| {
        if cards > cards_before.replace(cards) {
            install::ask_for_lasting_storage();
        }
    });
}
