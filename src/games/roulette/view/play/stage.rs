use recreo::roulette::casino::Table;
use yew::prelude::*;

use super::announcement::Announcement;
use super::felt::Felt;
use super::rack::Rack;
use super::records::RecentNumbers;
use super::shortcuts::Shortcuts;
use super::spin_button::SpinButton;
use super::summary::Summary;
use super::table_links::{OtherSitting, TableLinks};
use super::totals::{Balance, SpinResult};
use super::wheel::Wheel;
use crate::browser::{animation, document};
use crate::components::hooks::use_text;
use crate::components::{Button, RefusalAlert, SpeakerButton};
use crate::games::roulette::model::{Action, Refusal, Scene, Stake, Step, has_twelve_numbers};

#[derive(Properties, PartialEq)]
pub struct StageProps {
    pub scene: Scene,
    pub stake: Stake,
    pub shows_nets: bool,
    /// The table of the sitting in progress, if this is another.
    pub other_table: Option<Table>,
    pub refusal: Option<Refusal>,
    pub on_action: Callback<Action>,
    pub on_choose_stake: Callback<Stake>,
    pub on_restart: Callback<()>,
}

/// All that has to be on the screen during play.
#[component]
pub fn Stage(props: &StageProps) -> Html {
    let text = use_text();
    let StageProps { scene, stake, on_action, .. } = props;
    let (ledger, table) = (&scene.shown, scene.shown.table());
    use_movements(scene);
    let step = scene.step.map(|step| match step {
        Step::Turn => "turn",
        Step::Hold => "hold",
        Step::Sweep => "sweep",
        Step::Pay => "pay",
    });
    let paid = scene.spin.as_ref().filter(|_| scene.step == Some(Step::Pay)).map(|spin| spin.settlement.left);
    let summary = html! {
        if !ledger.is_open() {
            <Summary
                {ledger}
                on_resume={on_action.reform(|()| Action::Resume)}
                on_restart={&props.on_restart}
            />
        }
    };
    html! {
        <div class={classes!("casino", if has_twelve_numbers(table) { "twelve" } else { "full" })} data-step={step}>
            <TableLinks current={table} />
            <div class="above-table">
                <Wheel scene={scene.clone()} />
                <div class="standing-figures">
                    <Balance balance={ledger.sitting().balance()} staked={ledger.sitting().staked()} {paid} />
                    if let Some(table) = props.other_table {
                        <OtherSitting {table} />
                    } else {
                        <SpinResult settlement={scene.result().map(|spin| spin.settlement)} />
                    }
                    <RecentNumbers spins={ledger.spins()} />
                </div>
                <div class="corner-buttons">
                    <SpeakerButton />
                    <Button
                        action="quit"
                        icon="door"
                        label={text.roulette.quit}
                        is_enabled={ledger.is_open()}
                        on_press={on_action.reform(|()| Action::Quit)}
                    />
                </div>
                <div class="message">
                    <Announcement {ledger} is_spinning={scene.step.is_some()} />
                    <RefusalAlert<Refusal> refusal={props.refusal.clone()} />
                </div>
            </div>
            <Felt
                scene={scene.clone()}
                stake={stake.clone()}
                shows_nets={props.shows_nets}
                {summary}
                {on_action}
            >
                <div class="betting-controls">
                    <Rack stake={stake.clone()} on_choose={&props.on_choose_stake} />
                    <Shortcuts {ledger} {on_action} />
                    <SpinButton
                        {table}
                        has_bets={!ledger.sitting().bets().is_empty()}
                        can_respin={ledger.can_respin()}
                        {on_action}
                    />
                </div>
            </Felt>
        </div>
    }
}

/// Tells the wheel and the chips where to go, and brings a spin, or a sitting's start or end, into view.
#[hook]
fn use_movements(scene: &Scene) {
    let progress = (scene.shown.spins().len() + usize::from(scene.step.is_some()), scene.shown.is_open());
    let drawn = use_mut_ref(|| progress);
    use_effect_with((progress, scene.step), move |&(progress @ (_, is_open), step)| {
        if drawn.replace(progress) != progress {
            document::scroll_to(if is_open { ".standing-figures" } else { ".casino .result" });
        }
        match step {
            Some(Step::Turn) => animation::aim(".wheel", ".wheel-place"),
            Some(Step::Sweep) => {
                animation::aim(".wheel, .loses > *", ".wheel-place");
                animation::aim(".wins > *", "[data-field=balance]");
            }
            _ => {}
        }
    });
}
