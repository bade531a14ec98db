use recreo::roulette::Money;
use yew::prelude::*;

use super::announcement::Announcement;
use super::betting_grid::BettingGrid;
use super::new_sitting::NewSittingButton;
use super::position_form::PositionForm;
use super::rack::Rack;
use super::records::{BetList, RecentNumbers, SittingCharts, SpinTable};
use super::shortcuts::Shortcuts;
use super::summary::{SittingState, Summary};
use super::totals::Totals;
use super::use_table::{TableHandle, use_table};
use super::wheel::Wheel;
use super::wording::table_terms;
use crate::components::hooks::{use_setter, use_text};
use crate::components::{Button, Fold, Page, Paragraphs, RefusalAlert, use_confirm};
use crate::games::roulette::link::RouletteRoute;
use crate::games::roulette::model::{Action, PlanForm, Refusal, Stake};
use crate::state::Model;
use crate::state::link::Route;
use crate::state::simulation::SimulationParams;

const FIRST_CHIP: Money = 1_000;

#[component]
pub fn TablePage() -> Html {
    let (text, confirm) = (use_text(), use_confirm());
    let TableHandle { store, shown, skip, send, spin } = use_table();
    let (sitting, spins, is_open) = (shown.sitting(), shown.spins(), shown.is_open());
    let (table, is_turning) = (sitting.table(), skip.is_some());
    let last_spin = spins.last().filter(|_| !is_turning);

    let stake = use_state(|| Stake::Chip(FIRST_CHIP));
    let set_stake = use_setter(&stake);
    let restart = use_callback((send.clone(), table), |(), (send, table)| send.emit(Action::Restart(*table)));
    let warning = shown.is_in_progress().then_some(text.roulette.loses_sitting);
    let start_over = confirm.guard(text.common.start_over, warning, restart.clone());
    let is_by_position = |action: &Action| matches!(action, Action::PlaceAt { .. });

    let odds = RouletteRoute::Odds(PlanForm::default_plan(table), SimulationParams::default());
    let links = vec![(odds.link(), text.common.odds)];
    html! {
        <Page title={text.roulette.title} {links} is_busy={is_turning} on_skip={skip}>
            <div class="casino">
                <div class="stage">
                    <div class="felt">
                        <div class="wheel-side">
                            <Wheel from={shown.last_pocket()} to={store.state.last_pocket()} {is_turning} />
                            <Totals
                                balance={sitting.balance()}
                                staked={sitting.staked()}
                                settlement={last_spin.map(|spin| spin.settlement)}
                            />
                        </div>
                        <div class="table-top">
                            <BettingGrid ledger={&shown} stake={(*stake).clone()} on_action={&send} />
                            if !is_open {
                                <Summary ledger={&shown} on_restart={restart} />
                            }
                        </div>
                        <Rack stake={(*stake).clone()} on_choose={&set_stake} />
                        <Shortcuts ledger={&shown} on_action={&send} on_choose_stake={set_stake} />
                    </div>
                    <div class="dock">
                        <RefusalAlert<Refusal> refusal={store.refusal_of(|action| !is_by_position(action))} />
                        <Announcement ledger={&shown} {is_turning} />
                        <div class="row">
                            <Button
                                action="quit"
                                label={text.roulette.quit}
                                is_enabled={is_open}
                                on_press={send.reform(|()| Action::Quit)}
                            />
                            <Button
                                action="spin"
                                class="primary"
                                label={text.roulette.spin}
                                is_enabled={!sitting.bets().is_empty()}
                                on_press={spin}
                            />
                        </div>
                    </div>
                </div>
                <div class="side">
                    <RecentNumbers {spins} />
                    <BetList bets={sitting.bets().to_vec()} on_action={&send} />
                    <PositionForm
                        stake={(*stake).clone()}
                        {is_open}
                        refusal={store.refusal_of(is_by_position)}
                        on_action={&send}
                    />
                    <Fold title={text.roulette.ledger}><SpinTable {spins} /></Fold>
                    <Fold title={text.roulette.charts}><SittingCharts {spins} /></Fold>
                    <Fold title={text.common.how_to_play}>
                        <Paragraphs text={text.roulette.rules} />
                        <p>{ table_terms(&text, table) }</p>
                    </Fold>
                    <div class="row">
                        <NewSittingButton {table} {warning} on_action={&send} />
                        // At the end, the summary offers it.
                        if is_open {
                            <Button action="restart" label={text.common.start_over} on_press={start_over} />
                        }
                    </div>
                    <SittingState {table} state={sitting.state()} spins={spins.len()} />
                </div>
            </div>
        </Page>
    }
}
