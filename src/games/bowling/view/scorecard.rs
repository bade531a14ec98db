use std::rc::Rc;

use yew::prelude::*;

use super::bowler_card::BowlerCard;
use crate::components::hooks::use_text;
use crate::games::bowling::model::{Input, Scorer, Selection, Standing};

#[derive(Properties, PartialEq)]
pub struct ScorecardProps {
    pub scorer: Rc<Scorer>,
    pub standings: Vec<Standing>,
    pub selection: Option<Selection>,
    pub on_input: Callback<Input>,
}

/// Every bowler's line and frames.
#[component]
pub fn Scorecard(ScorecardProps { scorer, standings, selection, on_input }: &ScorecardProps) -> Html {
    let text = use_text();
    let in_view = selection.as_ref().map_or(scorer.in_view(), |selection| selection.bowler);
    html! {
        <div class={classes!("cards", scorer.is_stale().then_some("stale"))}>
            for (index, (id, bowler)) in scorer.bowlers().enumerate() {
                <BowlerCard
                    key={id.0}
                    {id}
                    name={text.bowling.name(&bowler.name, index)}
                    bowler={bowler.clone()}
                    standing={standings[index]}
                    is_in_group={scorer.is_group()}
                    is_up={scorer.turn() == Some(id)}
                    is_in_view={in_view == id}
                    selection={selection.clone().filter(|selection| selection.bowler == id)}
                    {on_input}
                />
            }
            if scorer.is_stale() {
                <p class="stale-mark">{ text.bowling.stale }</p>
            }
        </div>
    }
}
