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
use super::view_buttons::ViewButtons;
use super::wheel::{Rest, Wheel};
use crate::browser::{aim, document};
use crate::components::hooks::{use_model, use_navigator, use_text};
use crate::components::{Button, RefusalAlert};
use crate::games::roulette::model::{
    Action, Ledger, MainButton, Preferences, Refusal, SpinStep, Stake, UsableShortcuts, has_twelve_numbers,
};
use crate::play::Turn;
use crate::play::view::SpeakerButton;
use crate::state::link::Link;

#[derive(Properties, PartialEq)]
pub struct StageProps {
    pub turn: Turn<Ledger>,
    pub stake: Stake,
    pub shows_nets: bool,
    /// The table of the sitting in progress, if this is another.
    pub other_table: Option<Table>,
    /// The systems page for the chips on the table.
    pub chip_odds: Link,
    pub refusal: Option<Refusal>,
    pub on_action: Callback<Action>,
    pub on_choose_stake: Callback<Stake>,
    pub on_restart: Callback<()>,
}

/// All that has to be on the screen during play.
#[component]
pub fn Stage(props: &StageProps) -> Html {
    let (text, navigator, preferences) = (use_text(), use_navigator(), use_model::<Preferences>());
    let StageProps { turn, stake, on_action, .. } = props;
    let (ledger, table) = (&turn.shown, turn.shown.table());
    let is_small = has_twelve_numbers(table);
    let is_larger = preferences.has_larger_table && !is_small;
    use_movements(turn);
    let quit = use_callback(on_action.clone(), |(), on_action| on_action.emit(Action::Quit));
    let step = turn.step.map(|step| match step {
        SpinStep::Turn => "turn",
        SpinStep::Hold => "hold",
        SpinStep::Sweep => "sweep",
        SpinStep::Pay => "pay",
    });
    let paid = turn.spin().filter(|_| turn.step == Some(SpinStep::Pay)).map(|spin| spin.settlement.left);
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
        <div class={classes!("casino", if is_small { "twelve" } else { "full" })} data-step={step}>
            <TableLinks current={table} />
            <div class="above-table">
                <Wheel
                    {table}
                    from={Rest::after(ledger.spins())}
                    to={Rest::after(turn.latest.spins())}
                    covered={ledger.covered()}
                    spin={turn.spin().cloned()}
                    step={turn.step}
                />
                <div class="standing-figures">
                    <Balance balance={ledger.sitting().balance()} staked={ledger.sitting().staked()} {paid} />
                    if let Some(table) = props.other_table {
                        <OtherSitting {table} />
                    } else {
                        <SpinResult settlement={turn.result().map(|spin| spin.settlement)} />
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
                        on_press={quit}
                    />
                </div>
                <div class="message">
                    <Announcement {ledger} is_spinning={turn.step.is_some()} />
                    <RefusalAlert<Refusal> refusal={props.refusal.clone()} />
                </div>
            </div>
            <Felt
                turn={turn.clone()}
                stake={stake.clone()}
                shows_nets={props.shows_nets}
                {is_larger}
                {summary}
                {on_action}
            >
                <div class="betting-controls">
                    <Rack stake={stake.clone()} on_choose={&props.on_choose_stake} />
                    <Shortcuts usable={UsableShortcuts::of(ledger)} {on_action} />
                    <SpinButton {table} button={MainButton::of(ledger)} {on_action} />
                </div>
            </Felt>
            if !is_small {
                <ViewButtons />
            }
            <a class="button chip-odds" href={navigator.href(props.chip_odds.clone())}>{ text.roulette.chip_odds }</a>
        </div>
    }
}

/// Tells the wheel and the chips where to go, and brings a spin, or a sitting's start or end, into view.
#[hook]
fn use_movements(turn: &Turn<Ledger>) {
    let progress = (turn.shown.spins().len() + usize::from(turn.step.is_some()), turn.shown.is_open());
    let drawn = use_mut_ref(|| progress);
    use_effect_with((progress, turn.step), move |&(progress @ (_, is_open), step)| {
        if drawn.replace(progress) != progress {
            document::scroll_to(if is_open { ".casino .balance" } else { ".casino .result" });
        }
        match step {
            Some(SpinStep::Turn) => aim(".wheel", ".wheel-place"),
            Some(SpinStep::Sweep) => {
                aim(".wheel, .loses > *", ".wheel-place");
                aim(".wins > *", "[data-field=balance]");
            }
            _ => {}
        }
    });
}
