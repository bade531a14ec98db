use std::rc::Rc;

use recreo::bowling::Handicap;
use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{CommitField, Toggle};
use crate::games::bowling::model::{Action, Scorer};
use crate::state::settings;

#[derive(Properties, PartialEq)]
pub struct HandicapFormProps {
    pub scorer: Rc<Scorer>,
    /// `None` while handicaps are off.
    pub rule: Option<Handicap>,
    pub history_averages: Rc<Vec<Option<u16>>>,
    pub on_action: Callback<Action>,
    pub on_settings: Callback<settings::Action>,
}

/// The handicap's switch, its rule, and each bowler's average.
#[component]
pub fn HandicapForm(props: &HandicapFormProps) -> Html {
    let text = &use_text().language.bowling;
    let HandicapFormProps { scorer, rule, history_averages, on_action, on_settings } = props;
    let written = |average: Option<u16>| average.map(|average| average.to_string()).unwrap_or_default();
    html! {
        <div class="stack">
            <Toggle
                name="handicap"
                label={text.handicap}
                is_on={rule.is_some()}
                on_change={on_settings.reform(settings::Action::UseHandicap)}
            />
            if let Some(rule) = rule {
                <div class="row">
                    <CommitField
                        name="basis"
                        label={text.basis}
                        value={rule.basis().to_string()}
                        is_numeric=true
                        on_commit={on_settings.reform(settings::Action::SetBasis)}
                    />
                    <CommitField
                        name="percent"
                        label={text.percent}
                        value={rule.percent().to_string()}
                        is_numeric=true
                        on_commit={on_settings.reform(settings::Action::SetPercent)}
                    />
                </div>
                <div class="averages">
                    for (index, (id, bowler)) in scorer.bowlers().enumerate() {
                        <CommitField
                            key={id.0}
                            name="average"
                            label={text.average_of(&text.name(&bowler.name, index))}
                            value={written(bowler.average)}
                            placeholder={written(history_averages[index])}
                            is_numeric=true
                            on_commit={on_action.reform(move |average| Action::SetAverage(id, average))}
                        />
                    }
                </div>
                <p class="about">{ text.handicap_about }</p>
            }
        </div>
    }
}
