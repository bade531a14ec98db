use std::rc::Rc;

use recreo::bowling::Handicap;
use yew::prelude::*;

use super::setup_field::SetupField;
use crate::components::Toggle;
use crate::components::hooks::use_text;
use crate::games::bowling::model::{Line, Scorer, Setup};

#[derive(Properties, PartialEq)]
pub struct HandicapFormProps {
    pub scorer: Rc<Scorer>,
    /// The rule that the switch turns on.
    pub last_rule: Handicap,
    pub on_setup: Callback<Setup>,
}

/// The handicap's switch, its rule, and each bowler's average.
#[component]
pub fn HandicapForm(&HandicapFormProps { ref scorer, last_rule, ref on_setup }: &HandicapFormProps) -> Html {
    let text = &use_text().language.bowling;
    let rule = scorer.card().rule;
    let written = |average: Option<u16>| average.map(|average| average.to_string()).unwrap_or_default();
    let if_empty = |line: &Line| {
        line.given_handicap.map_or_else(|| written(line.past_average), |pins| text.given_handicap(pins))
    };
    html! {
        <>
            <Toggle
                name="handicap"
                label={text.handicap}
                is_on={rule.is_some()}
                on_change={on_setup.reform(move |is_on: bool| Setup::UseHandicap(is_on.then_some(last_rule)))}
            />
            if let Some(rule) = rule {
                <div class="pairs">
                    <SetupField
                        name="basis"
                        label={text.basis}
                        value={rule.basis().to_string()}
                        is_numeric=true
                        to_setup={Setup::SetBasis}
                        {on_setup}
                    />
                    <SetupField
                        name="percent"
                        label={text.percent}
                        value={rule.percent().to_string()}
                        is_numeric=true
                        to_setup={Setup::SetPercent}
                        {on_setup}
                    />
                </div>
                <div class="pairs">
                    for (index, line @ &Line { id, .. }) in scorer.everyone().enumerate() {
                        <SetupField
                            key={id.0}
                            name="average"
                            label={text.average_of(&text.name(line.name(), index))}
                            value={written(line.bowler.average)}
                            placeholder={if_empty(line)}
                            is_numeric=true
                            to_setup={move |average| Setup::SetAverage(id, average)}
                            {on_setup}
                        />
                    }
                </div>
                <p class="about">{ text.handicap_about }</p>
            }
        </>
    }
}
