//! The page where roulette is played.

mod announcement;
mod felt;
mod position_form;
mod rack;
mod records;
mod shortcuts;
mod spin_button;
mod stage;
mod summary;
mod table_links;
mod tools;
mod totals;
mod use_sitting;
mod view_buttons;
mod wheel;

use felt::CHIPS;
use position_form::PositionForm;
use records::BetList;
use recreo::roulette::Money;
use recreo::roulette::casino::Table;
use stage::Stage;
use tools::{Records, RestartButton};
use use_sitting::{SittingHandle, use_sitting};
use yew::prelude::*;

use super::tabs::tabs;
use crate::components::hooks::{use_text, use_value};
use crate::components::{Page, Tabs, Toggle};
use crate::games::roulette::link::{FIRST_STAKE, LinkedChips, RouletteRoute};
use crate::games::roulette::model::{
    Action, Stake, chips_of, has_twelve_numbers, largest_bet, plan_at_table,
};
use crate::state::link::Route;

/// A chip from the rack, if there is one of this amount.
fn stake_of(amount: Money) -> Stake {
    if CHIPS.iter().any(|&(chip, _)| chip == amount) {
        Stake::Chip(amount)
    } else {
        Stake::Typed(amount.to_string())
    }
}

#[derive(Properties, PartialEq)]
pub struct TablePageProps {
    /// The table that the link names.
    pub linked: Option<Table>,
    #[prop_or_default]
    pub chips: Option<LinkedChips>,
}

#[component]
pub fn TablePage(&TablePageProps { linked, ref chips }: &TablePageProps) -> Html {
    let text = use_text();
    let (stake, set_stake) = use_value(|| stake_of(chips.as_ref().map_or(FIRST_STAKE, |chips| chips.stake)));
    let (shows_nets, show_nets) = use_value(|| false);
    let chips = chips.as_ref().map(|chips| chips_of(&chips.layout, chips.stake)).unwrap_or_default();
    let SittingHandle { store, turn, other_table, link_refusal, skip, send } = use_sitting(linked, chips);
    let (shown, table) = (turn.shown.clone(), turn.shown.table());
    let restart = use_callback((send.clone(), set_stake.clone(), table), |(), (send, set_stake, table)| {
        send.emit(Action::Restart(*table));
        set_stake.emit(stake_of(FIRST_STAKE));
    });
    let is_by_position = |action: &Action| matches!(action, Action::PlaceAt { .. });
    let (plan, lowered) = plan_at_table(&shown, stake.amount().unwrap_or(FIRST_STAKE));
    let odds = RouletteRoute::odds_of(largest_bet(&plan)).link();
    let systems = RouletteRoute::systems_of(plan, lowered).link();
    html! {
        <Page title={text.roulette.title} hides_title=true is_busy={skip.is_some()} on_skip={skip}>
            <Stage
                {turn}
                stake={stake.clone()}
                {shows_nets}
                {other_table}
                chip_odds={systems.clone()}
                refusal={store.refusal_of(|action| !is_by_position(action)).or(link_refusal)}
                on_action={&send}
                on_choose_stake={set_stake}
                on_restart={&restart}
            />
            <div class="columns tools">
                <div class="side">
                    <Tabs tabs={tabs(&text, RouletteRoute::Table(None).link(), odds, systems)} />
                    // At the end, the summary offers to play again.
                    if shown.is_open() {
                        <RestartButton loses_progress={store.would_lose_progress()} on_restart={restart} />
                    }
                    <Toggle name="nets" label={text.roulette.show_nets} is_on={shows_nets} on_change={show_nets} />
                    if has_twelve_numbers(table) {
                        <PositionForm
                            {stake}
                            is_open={shown.is_open()}
                            refusal={store.refusal_of(is_by_position)}
                            on_action={&send}
                        />
                    }
                    <BetList bets={shown.sitting().bets().to_vec()} on_action={&send} />
                </div>
                <Records {table} state={shown.sitting().state()} spins={shown.spins()} />
            </div>
        </Page>
    }
}
