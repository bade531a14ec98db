use yew::prelude::*;

use super::bowlers_dialog::BowlersDialog;
use super::game_hall::GameHall;
use super::hall::{Bowled, use_throws};
use super::rivals::RivalList;
use super::use_lane::use_lane;
use crate::browser::document;
use crate::components::hooks::{Submission, use_model, use_send, use_store, use_text, use_value};
use crate::components::{Button, Fold, Page, Paragraphs, RefusalAlert, Tabs, use_confirm};
use crate::games::bowling::card::view::{use_action_context, use_lasting_storage};
use crate::games::bowling::card::{Refusal, WithContext};
use crate::games::bowling::lane::{Action, LaneStart, LaneState, best_on_lane};
use crate::games::bowling::records::History;
use crate::games::bowling::view::tabs;
use crate::play::view::LinkedGameNotice;

#[derive(Properties, PartialEq)]
pub struct LanePageProps {
    pub start: Option<LaneStart>,
}

#[component]
pub fn LanePage(LanePageProps { start }: &LanePageProps) -> Html {
    let (text, confirm) = (use_text(), use_confirm());
    let (lane, history) = (use_lane(start), use_model::<History>());
    let game = lane.state.game(&history);
    let submit = use_action_context(&lane.submit);
    let send = use_send(&submit);
    // The choice of a ball is no move on a link's game.
    let to_saved = use_store::<LaneState>().submit;
    let to_saved = use_action_context(&to_saved);
    let best = *use_memo(game.card.id, |&open| best_on_lane(&history, open));
    let (shows_bowlers, show_bowlers) = use_value(|| false);
    use_lasting_storage(game.card.card().is_decided());

    let on_bowled = submit.reform(|Submission { action: Bowled { ball, shot, left }, on_accepted }| {
        Submission { action: Action::Bowl { ball, shot, left }, on_accepted }
    });
    let (turn, throws) = use_throws(&game, on_bowled);
    let shown = &turn.shown.play;
    let warning = game.is_in_progress().then_some(text.bowling.unfinished_warning);
    let start_over = {
        let submit = submit.clone();
        Callback::from(move |(title, action): (&'static str, Action)| {
            let submission = Submission::new(action, document::scroll_to_top);
            confirm.guard(title, warning, submit.reform(move |()| submission.clone())).emit(());
        })
    };
    let (new_game, play_again) = (text.common.new_game, text.common.play_again);
    html! {
        <Page title={text.lane.title} hides_title=true is_busy={throws.is_busy} on_skip={throws.skip.clone()}>
            if let Some(own_page) = lane.hidden_game.clone() {
                <LinkedGameNotice {own_page} />
            }
            <GameHall turn={turn.clone()} throws={throws.clone()} {best} on_action={send}>
                <RefusalAlert<Refusal> refusal={lane.refusal_of(|sent| !is_setup(sent))} />
            </GameHall>
            <div class="lane-extras">
                <Tabs tabs={tabs(&text, None)} />
                <div class="row">
                    <Button
                        action="bowlers"
                        icon="people"
                        label={text.lane.set_up}
                        on_press={show_bowlers.reform(|()| true)}
                    />
                    if throws.up.is_some() {
                        <Button
                            action="restart"
                            label={play_again}
                            on_press={start_over.reform(move |()| (play_again, Action::Restart))}
                        />
                    }
                </div>
                <RivalList
                    ladder={shown.ladder.clone()}
                    on_meet={start_over.reform(move |rival| (new_game, Action::Meet(rival)))}
                    on_use_ball={to_saved.reform(|ball| Action::UseBall(ball).into())}
                />
                <Fold title={text.common.how_to_play}><Paragraphs text={text.lane.rules} /></Fold>
            </div>
            if shows_bowlers {
                <BowlersDialog
                    game={game.clone()}
                    refusal={lane.refusal_of(is_setup)}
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
