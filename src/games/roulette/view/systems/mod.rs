//! The page of betting systems.

mod charts;
mod comparison_table;
mod form;
mod headline;
mod layout_editor;
mod lesson;
mod one_spin;
mod progress;
mod use_comparison;

use charts::SystemCharts;
use comparison_table::{ComparisonTable, file_data};
use form::SystemsForm;
use headline::SystemsHeadline;
use lesson::Lesson;
use one_spin::OneSpin;
use progress::ComparisonProgress;
use recreo::roulette::casino::Plan;
use use_comparison::{ComparisonHandle, use_comparison};
use yew::prelude::*;

use super::plan_controls::FormChange;
use super::tabs::tabs;
use crate::components::hooks::{use_navigator, use_stable_callback, use_text};
use crate::components::{CsvButton, Notice, OddsReport, Page, Panel, ShareButton};
use crate::games::roulette::link::{Charted, RouletteRoute};
use crate::games::roulette::model::{Comparison, Lowered, PlanForm, SystemResult, largest_bet};
use crate::state::link::Route;

#[derive(Properties, PartialEq)]
pub struct SystemsPageProps {
    /// The last that was not refused.
    pub comparison: Comparison,
    pub charted: Charted,
    #[prop_or_default]
    pub lowered: Option<Lowered>,
    /// The values of a bad link, which the shell has already refused.
    #[prop_or_default]
    pub refused: Option<PlanForm>,
}

/// The systems side by side, on one layout.
#[component]
pub fn SystemsPage(
    &SystemsPageProps { comparison: ref linked, charted, lowered, ref refused }: &SystemsPageProps,
) -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    // It outlasts the link's parameter, or the form would move at the first change.
    let lowered = *use_state(|| lowered);
    let form = use_state(|| refused.clone().unwrap_or_else(|| linked.into()));
    let rewrite = move |comparison, charted| {
        navigator.rewrite(RouletteRoute::Systems(comparison, charted, None).link())
    };
    let on_change = use_stable_callback({
        let (rewrite, linked, form) = (rewrite.clone(), linked.clone(), form.clone());
        move |change: FormChange| {
            let changed = change(PlanForm::clone(&form));
            rewrite(changed.comparison().unwrap_or_else(|_| linked.clone()), charted);
            form.set(changed);
        }
    });
    let on_chart = use_stable_callback({
        let linked = linked.clone();
        move |charted| rewrite(linked.clone(), charted)
    });
    // The figures follow the form and not the link, so that there are none while the form is refused.
    let checked = form.comparison();
    let (shown, is_stale) = (checked.as_ref().unwrap_or(linked), checked.is_err());
    let ComparisonHandle { results, spins_done, is_stopped, set_stopped } = use_comparison(shown, is_stale);

    let tabs = tabs(
        &text,
        RouletteRoute::table_with(&shown.plan).link(),
        RouletteRoute::odds_of(largest_bet(&shown.plan)).link(),
        RouletteRoute::Systems(linked.clone(), charted, None).link(),
    );
    let headline = html!(<SystemsHeadline comparison={shown.clone()} results={results.clone()} {is_stale} />);
    let error = checked.as_ref().err().filter(|_| refused.is_none()).cloned();
    let form = html!(<SystemsForm form={(*form).clone()} {error} {on_change} />);
    let is_unfinished = !is_stale && results.is_none();
    html! {
        <Page title={text.systems.title} {tabs} is_busy={is_unfinished && !is_stopped}>
            if let Some(lowered) = lowered {
                <Notice message={text.systems.lowered(lowered, &text.format.whole(Plan::MAX_STAKES))} />
            }
            <OddsReport game="roulette" {headline} {form}>
                if !is_stale {
                    <OneSpin plan={shown.plan.clone()} />
                    <SystemFigures comparison={shown.clone()} {charted} results={results.clone()} />
                    if let Some(results) = &results {
                        <SystemCharts
                            comparison={shown.clone()}
                            result={results[charted.place_in(shown)].clone()}
                            {charted}
                            {on_chart}
                        />
                    }
                }
                <Panel title={text.odds.method}><p>{ text.systems.method }</p></Panel>
                if is_unfinished {
                    <ComparisonProgress {spins_done} spins={shown.spins} {is_stopped} {set_stopped} />
                }
            </OddsReport>
        </Page>
    }
}

#[derive(Properties, PartialEq)]
struct SystemFiguresProps {
    comparison: Comparison,
    charted: Charted,
    results: Option<Vec<SystemResult>>,
}

/// What is being compared, the table, and what it teaches.
#[component]
fn SystemFigures(SystemFiguresProps { comparison, charted, results }: &SystemFiguresProps) -> Html {
    let (text, Comparison { plan, spins, max, .. }) = (use_text(), comparison);
    let [staked, start, target] =
        [plan.staked(), plan.start(), plan.target()].map(|sum| text.format.money(sum));
    html! {
        <Panel title={text.systems.compared}>
            <p class="about">
                { text.systems.plan(&staked, &start, &target, &text.format.whole((*spins).into())) }
                if let Some(max) = *max {
                    { " " }{ text.systems.under_max(&text.format.money(max)) }
                }
            </p>
            <ComparisonTable comparison={comparison.clone()} results={results.clone()} />
            if let Some(results) = results {
                <Lesson plan={plan.clone()} results={results.clone()} />
                <p class="about">{ text.systems.terms }</p>
                <div class="row">
                    <ShareButton link={RouletteRoute::Systems(comparison.clone(), *charted, None).link()} />
                    <CsvButton data={file_data(&text, plan.start(), results)} />
                </div>
            }
        </Panel>
    }
}
