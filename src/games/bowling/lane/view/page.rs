use yew::prelude::*;

use super::bowlers_dialog::BowlersDialog;
use super::stage::Stage;
use super::use_throws::use_throws;
use crate::components::hooks::{use_model, use_navigator, use_store, use_text, use_value};
use crate::components::{Button, Fold, Page, Paragraphs, RefusalAlert, use_confirm};
use crate::games::bowling::card::view::{use_action_context, use_lasting_storage};
use crate::games::bowling::card::{Refusal, WithContext};
use crate::games::bowling::lane::{Action, LaneState, best_on_lane};
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::records::History;
use crate::play::view::SpeakerButton;
use crate::state::link::Route;

#[derive(Properties, PartialEq)]
pub struct LanePageProps {
    /// Whether the link asks for a fresh card in the place of a finished one, which stays in the history.
    pub plays_again: bool,
}

#[component]
pub fn LanePage(&LanePageProps { plays_again }: &LanePageProps) -> Html {
    let (text, confirm, navigator) = (use_text(), use_confirm(), use_navigator());
    let (store, history) = (use_store::<LaneState>(), use_model::<History>());
    let game = store.state.game(&history);
    let submit = use_action_context(&store.submit);
    let restart = use_callback(submit.clone(), |(), submit| submit.emit(Action::Restart.into()));
    use_effect_with(plays_again, {
        let (restart, navigator, is_over) =
            (restart.clone(), navigator.clone(), game.card.card().is_decided());
        move |&plays_again| {
            if plays_again {
                navigator.rewrite(BowlingRoute::Lane.link());
                if is_over {
                    restart.emit(());
                }
            }
        }
    });
    let best = *use_memo(game.card.id, |&open| best_on_lane(&history, open));
    let (shows_bowlers, show_bowlers) = use_value(|| false);
    use_lasting_storage(game.card.card().is_decided());

    let throws = use_throws(&game, &submit);
    let warning = game.is_in_progress().then_some(text.bowling.unfinished_warning);
    let href = |route: BowlingRoute| navigator.href(route.link());
    html! {
        <Page title={text.lane.title} hides_title=true is_busy={throws.is_busy} on_skip={throws.skip.clone()}>
            <div class="lane">
                <Stage throws={throws.clone()} {best} on_play_again={&restart}>
                    <div class="hall-buttons">
                        <SpeakerButton />
                        <Button
                            action="bowlers"
                            icon="people"
                            spoken={text.bowling.bowlers}
                            on_press={show_bowlers.reform(|()| true)}
                        />
                    </div>
                    <RefusalAlert<Refusal> refusal={store.refusal_of(|sent| !is_setup(sent))} />
                </Stage>
                <div class="lane-extras">
                    <div class="row">
                        <Button
                            action="restart"
                            label={text.common.play_again}
                            on_press={confirm.guard(text.common.play_again, warning, restart)}
                        />
                        <span class="links">
                            <a href={href(BowlingRoute::Scorekeeper(None))}>{ text.bowling.keep_score }</a>
                            <a href={href(BowlingRoute::History)}>{ text.bowling.history }</a>
                        </span>
                        if let Some(best) = best.max(throws.turn.shown.best_of_people()) {
                            <span class="about">{ text.lane.best(best) }</span>
                        }
                    </div>
                    <Fold title={text.common.how_to_play}><Paragraphs text={text.lane.rules} /></Fold>
                </div>
            </div>
            if shows_bowlers {
                <BowlersDialog
                    game={&throws.turn.latest}
                    refusal={store.refusal_of(is_setup)}
                    on_submit={submit}
                    on_close={show_bowlers.reform(|()| false)}
                />
            }
        </Page>
    }
}

fn is_setup(sent: &WithContext<Action>) -> bool {
    matches!(sent.action, Action::SetUp(_))
}
