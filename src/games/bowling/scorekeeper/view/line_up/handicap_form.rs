use std::rc::Rc;

use recreo::bowling::{Bowler, Handicap};
use yew::prelude::*;

use super::setup_field::SetupField;
use crate::components::Toggle;
use crate::components::hooks::use_text;
use crate::games::bowling::card::SeriesCard;
use crate::games::bowling::scorekeeper::Setup;

#[derive(Properties, PartialEq)]
pub struct HandicapFormProps {
    pub card: SeriesCard,
    pub everyone: Rc<[Bowler]>,
    /// The rule that the switch turns on.
    pub last_rule: Handicap,
    pub on_setup: Callback<Setup>,
}

/// The handicap's switch, its rule, each bowler's average, and what an absent one scores.
#[component]
pub fn HandicapForm(
    &HandicapFormProps { ref card, ref everyone, last_rule, ref on_setup }: &HandicapFormProps,
) -> Html {
    let text = &use_text().language.bowling;
    let series = card.series();
    let rule = series.has_handicaps().then(|| series.rule.unwrap_or_default());
    let has_absent = series.cards.iter().flat_map(|card| &card.lines).any(|line| line.is_absent());
    let written = |average: Option<u16>| average.map(|average| average.to_string()).unwrap_or_default();
    let if_empty = |bowler: &Bowler| {
        bowler.handicap.map_or_else(|| written(bowler.past_average), |pins| text.given_handicap(pins))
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
                <p class="about">{ text.handicap_about }</p>
            }
            if rule.is_some() || has_absent {
                <div class="pairs">
                    for (index, bowler @ &Bowler { id, .. }) in everyone.iter().enumerate() {
                        <SetupField
                            key={id.0}
                            name="average"
                            label={text.average_of(&text.name(&bowler.name, index))}
                            value={written(bowler.average)}
                            placeholder={if_empty(bowler)}
                            is_numeric=true
                            to_setup={move |average| Setup::SetAverage(id, average)}
                            {on_setup}
                        />
                    }
                </div>
                <SetupField
                    name="absent-less"
                    label={text.absent_less}
                    value={series.absent_less.to_string()}
                    is_numeric=true
                    to_setup={Setup::SetAbsentLess}
                    {on_setup}
                />
            }
        </>
    }
}
