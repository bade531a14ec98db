use yew::prelude::*;

use crate::components::hooks::{RunRequest, use_stable_callback, use_text, use_value};
use crate::components::{Alert, Button, SeedField, TextField};
use crate::state::simulation::{read_runs, read_seed};
use crate::state::value::ValueError;

/// What the form's fields hold.
#[derive(Clone, PartialEq)]
pub struct TypedRequest {
    pub runs: String,
    pub seed: String,
}

pub enum FormError {
    Runs(ValueError),
    Seed(ValueError),
}

impl TypedRequest {
    pub fn read(&self) -> Result<RunRequest, FormError> {
        Ok(RunRequest {
            runs: read_runs(&self.runs).map_err(FormError::Runs)?,
            seed: read_seed(&self.seed).map_err(FormError::Seed)?,
        })
    }
}

#[derive(Properties, PartialEq)]
pub struct SimulationFormProps {
    pub typed: TypedRequest,
    pub is_enabled: bool,
    pub is_running: bool,
    pub on_type: Callback<TypedRequest>,
    pub on_start: Callback<RunRequest>,
    /// A run was asked for, and a field is wrong.
    pub on_refuse: Callback<()>,
    pub on_stop: Callback<()>,
}

#[component]
pub fn SimulationForm(props: &SimulationFormProps) -> Html {
    let (text, &SimulationFormProps { ref typed, is_enabled, is_running, .. }) = (use_text(), props);
    let (is_refused, set_refused) = use_value(|| false);
    let simulate = use_stable_callback({
        let (request, on_start, on_refuse) =
            (typed.read().ok(), props.on_start.clone(), props.on_refuse.clone());
        move |()| {
            set_refused.emit(request.is_none());
            if !is_running {
                request.map_or_else(|| on_refuse.emit(()), |request| on_start.emit(request));
            }
        }
    });
    let (runs, seed) = (typed.runs.clone(), typed.seed.clone());
    let set_runs = props.on_type.reform(move |runs| TypedRequest { runs, seed: seed.clone() });
    let set_seed = props.on_type.reform(move |seed| TypedRequest { runs: runs.clone(), seed });
    let message = typed.read().err().filter(|_| is_refused).map(|error| match error {
        FormError::Runs(error) => text.explain_field(text.odds.runs, &error),
        FormError::Seed(error) => text.explain_field(text.odds.seed, &error),
    });
    html! {
        <div class="stack">
            <div class="row">
                <TextField
                    name="runs"
                    label={text.odds.runs}
                    value={typed.runs.clone()}
                    is_numeric=true
                    on_input={set_runs}
                    on_enter={&simulate}
                />
                <SeedField value={typed.seed.clone()} on_input={set_seed} on_enter={&simulate} />
            </div>
            <p class="about">{ text.odds.seed_about }</p>
            <div class="row">
                <Button
                    action="simulate"
                    class="primary"
                    label={text.odds.simulate}
                    is_enabled={is_enabled && !is_running}
                    on_press={&simulate}
                />
                <Button
                    action="stop"
                    label={text.common.stop}
                    is_enabled={is_running}
                    on_press={&props.on_stop}
                />
            </div>
            <Alert {message} />
        </div>
    }
}
