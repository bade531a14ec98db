//! The page of betting systems.

mod charts;
mod comparison_table;
mod headline;
mod lesson;
mod use_comparison;

use charts::SystemCharts;
use comparison_table::{ComparisonTable, file_data};
use headline::SystemsHeadline;
use lesson::Lesson;
use recreo::roulette::casino::System;
use use_comparison::{ComparisonHandle, use_comparison};
use yew::prelude::*;

use super::plan_controls::PlanControls;
use super::wording::bet_label;
use crate::components::hooks::{use_navigator, use_stable_callback, use_text};
use crate::components::{CsvButton, OddsReport, Page, Panel, ShareButton};
use crate::games::roulette::link::{Charted, RouletteRoute};
use crate::games::roulette::model::{Comparison, PlanField, PlanForm};
use crate::state::link::Route;

#[derive(Properties, PartialEq)]
pub struct SystemsPageProps {
    pub comparison: Comparison,
    pub charted: Charted,
}

/// The five systems side by side, on one bet.
#[component]
pub fn SystemsPage(&SystemsPageProps { comparison: linked, charted }: &SystemsPageProps) -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    let form = use_state(|| PlanForm::from(linked));
    let on_change = use_stable_callback({
        let (navigator, form) = (navigator.clone(), form.setter());
        move |changed: PlanForm| {
            if let Ok(comparison) = changed.comparison() {
                navigator.rewrite(RouletteRoute::Systems(comparison, charted).link());
            }
            form.set(changed);
        }
    });
    let on_chart =
        use_stable_callback(move |charted| navigator.rewrite(RouletteRoute::Systems(linked, charted).link()));
    // The figures follow the form and not the link, so that there are none while the form is refused.
    let (comparison, table) = (form.comparison().ok(), form.table());
    let ComparisonHandle { odds, spins_done } = use_comparison(comparison.unwrap_or(linked));
    let charted_odds = odds.as_ref().zip(System::ALL.iter().position(|&system| system == charted.system));

    let links = vec![
        (RouletteRoute::odds_at(table).link(), text.common.odds),
        (RouletteRoute::Table(Some(table)).link(), text.common.play),
    ];
    let headline =
        html!(<SystemsHeadline plan={linked.plan} odds={odds.clone()} is_stale={comparison.is_none()} />);
    let form = html! {
        <PlanControls
            form={(*form).clone()}
            fields={PlanField::ALL}
            error={form.comparison().err()}
            {on_change}
        />
    };
    html! {
        <Page title={text.systems.title} {links} is_busy={comparison.is_some() && odds.is_none()}>
            <OddsReport game="roulette" {headline} {form}>
                if let Some(comparison) = comparison {
                    <Panel title={text.systems.compared}>
                        <Setting {comparison} />
                        <ComparisonTable start={comparison.plan.start()} odds={odds.clone()} />
                        if let Some(odds) = &odds {
                            <Lesson plan={comparison.plan} {odds} />
                            <p class="about">{ text.systems.terms }</p>
                            <div class="row">
                                <ShareButton link={RouletteRoute::Systems(comparison, charted).link()} />
                                <CsvButton data={file_data(&text, comparison.plan.start(), odds)} />
                            </div>
                        } else {
                            <progress
                                aria-label={text.odds.progress}
                                value={spins_done.to_string()}
                                max={comparison.spins.to_string()}
                            />
                        }
                    </Panel>
                    if let Some((odds, index)) = charted_odds {
                        <SystemCharts {comparison} odds={odds[index].clone()} {charted} {on_chart} />
                    }
                }
                <Panel title={text.odds.method}><p>{ text.systems.method }</p></Panel>
            </OddsReport>
        </Page>
    }
}

#[derive(Properties, PartialEq)]
struct SettingProps {
    comparison: Comparison,
}

/// What is being compared, in a sentence.
#[component]
fn Setting(&SettingProps { comparison: Comparison { plan, spins } }: &SettingProps) -> Html {
    let text = use_text();
    let [stake, start, target] =
        [plan.stake(), plan.start(), plan.target()].map(|sum| text.format.money(sum));
    let (bet, spins) = (bet_label(&text, plan.bet()), text.format.whole(spins.into()));
    html!(<p class="about">{ text.systems.plan(&bet, &stake, &start, &target, &spins) }</p>)
}
