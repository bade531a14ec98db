use yew::prelude::*;

use super::league::League;
use super::subject_link::SubjectLink;
use super::subjects::{NightView, PersonView, TeamView};
use super::terms_form::TermsFields;
use crate::components::hooks::{
    use_model, use_navigator, use_stable_callback, use_store, use_text, use_value,
};
use crate::components::{Fold, Icon, Page, RefusalAlert};
use crate::games::bowling::card::Refusal;
use crate::games::bowling::history::view::use_opening;
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::records::History;
use crate::games::bowling::standings::{LeagueTerms, Standings, Subject};
use crate::games::bowling::view::tabs;
use crate::state::link::Route;

#[derive(Properties, PartialEq)]
pub struct StandingsPageProps {
    /// The link's.
    pub terms: Option<LeagueTerms>,
    pub subject: Subject,
}

#[component]
pub fn StandingsPage(StandingsPageProps { terms, subject }: &StandingsPageProps) -> Html {
    let (text, navigator, history) = (use_text(), use_navigator(), use_model::<History>());
    let terms = use_remembered(*terms);
    let standings = use_memo((history.clone(), terms, text.clone()), |(history, terms, text)| {
        Standings::of(history, *terms, &text.format.name_order())
    });
    let (_, on_open, refusal) = use_opening(&history);
    let (is_form_refused, on_refused) = use_value(|| false);
    let show = use_stable_callback(move |(terms, subject)| {
        navigator.rewrite(BowlingRoute::Standings(Some(terms), subject).link())
    });
    let on_terms = use_callback(show.clone(), |terms, show| show.emit((terms, Subject::League)));
    let show_team =
        use_callback((show.clone(), terms), |name, (show, terms)| show.emit((*terms, Subject::Team(name))));
    let show_person =
        use_callback((show, terms), |name, (show, terms)| show.emit((*terms, Subject::Person(name))));
    let content = match subject.clone() {
        Subject::League => html!(<League {standings} {terms} on_terms={&on_terms} {on_open} />),
        Subject::Night(date) => html!(<NightView {standings} {date} {on_open} />),
        Subject::Team(name) => html!(<TeamView {standings} {name} {on_open} on_renamed={show_team} />),
        Subject::Person(name) => html!(<PersonView {standings} {name} on_renamed={show_person} />),
    };
    html! {
        <Page title={text.standings.title} tabs={tabs(&text, None)}>
            <ContextProvider<LeagueTerms> context={terms}>
                <div class="standings">
                    if *subject != Subject::League {
                        <p class="way-back">
                            <SubjectLink subject={Subject::League}>
                                <Icon name="left" />{ text.standings.back }
                            </SubjectLink>
                        </p>
                    } else if !history.is_empty() {
                        <Fold title={text.standings.terms}><TermsFields {terms} {on_terms} {on_refused} /></Fold>
                    }
                    <RefusalAlert<Refusal> {refusal} />
                    <div class={is_form_refused.then_some("greyed")}>{ content }</div>
                </div>
            </ContextProvider<LeagueTerms>>
        </Page>
    }
}

/// The link's terms, which are then remembered, or else those that were.
#[hook]
fn use_remembered(linked: Option<LeagueTerms>) -> LeagueTerms {
    let saved = use_store::<LeagueTerms>();
    let last = *saved.state;
    use_effect_with(linked, move |linked| {
        if let Some(terms) = linked.filter(|&terms| terms != last) {
            saved.send.emit(terms);
        }
    });
    linked.unwrap_or(last)
}
