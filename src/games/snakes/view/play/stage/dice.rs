use recreo::snakes::Roll;
use yew::prelude::*;

use crate::browser::focus;
use crate::components::hooks::use_text;
use crate::components::{Button, Icon};
use crate::games::snakes::model::{Match, MoveStep};
use crate::play::Turn;

#[derive(Properties, PartialEq)]
pub struct DiceProps {
    pub turn: Turn<Match>,
    /// Whether the main button has another job, so that the first die stands for the action `roll`.
    pub is_only_roll: bool,
    /// What a tap does when it picks nothing.
    pub on_tap: Option<Callback<()>>,
    pub on_pick: Option<Callback<Roll>>,
    /// The die that should have been picked.
    pub best: Option<Roll>,
}

/// The die, or the two. A tap rolls them, or picks one.
#[component]
pub fn Dice(&DiceProps { ref turn, is_only_roll, ref on_tap, ref on_pick, best }: &DiceProps) -> Html {
    let (text, rules) = (&use_text().language.snakes, &turn.shown.setup().rules);
    use_effect_with(on_pick.is_some(), |&awaits_pick| {
        if awaits_pick && focus::is_by_keyboard() {
            focus::move_to(&[".turn-controls:focus-within .die"]);
        }
    });
    let (throw, played) = (turn.throw(), turn.rolled().map(|step| step.roll));
    let faces = match throw.map(|throw| (throw.roll, throw.pair())) {
        Some((_, Some(pair))) => pair.map(Some).into(),
        Some((roll, None)) => vec![Some(roll)],
        None => vec![None; if rules.has_choice_of_die() { 2 } else { 1 }],
    };
    let played_place = faces.iter().position(|&face| face == played).unwrap_or(0);
    let die = |(place, &face): (usize, &Option<Roll>)| {
        let told = face.filter(|_| !turn.is_rolling());
        let (action, spoken, on_press) = match told.zip(on_pick.as_ref()) {
            Some((roll, on_pick)) => {
                let leads = text.die_leads(rules, turn.shown.game().position_up(), roll);
                ("pick", leads, Some(on_pick.reform(move |()| roll)))
            }
            None => {
                let spoken = told.map_or(text.die.into(), |roll| format!("{} {}", text.die, roll.face()));
                (if is_only_roll && place == 0 { "roll" } else { "die" }, spoken, on_tap.clone())
            }
        };
        let class = classes!(
            "die",
            (turn.step == Some(MoveStep::Tumbling)).then_some("tumbling"),
            (played.is_some() && face != played).then_some("passed-over"),
            (best.is_some() && face == best).then_some("best"),
        );
        html! {
            <Button
                {action}
                {class}
                {spoken}
                value={told.filter(|_| on_pick.is_some()).map(|roll| u64::from(roll.face()))}
                is_enabled={on_press.is_some()}
                is_single=true
                on_press={on_press.unwrap_or_default()}
            >
                <Cube upward={face} is_played={place == played_place} {played} />
            </Button>
        }
    };
    let is_pausing = turn.step == Some(MoveStep::Picking);
    let awaited = turn.choice().filter(|_| !is_pausing);
    html! {
        <div
            class={classes!("dice", turn.choice().map(|_| "choice-of-die"), is_pausing.then_some("pause"))}
            data-field={awaited.map(|_| "dice")}
            data-value={awaited.map(|[low, high]| format!("{}-{}", low.face(), high.face()))}
        >
            { for faces.iter().enumerate().map(die) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct CubeProps {
    /// Without one, it stands on a corner.
    upward: Option<Roll>,
    /// Whether it is the die whose figure, `played`, programs read.
    is_played: bool,
    played: Option<Roll>,
}

#[component]
fn Cube(&CubeProps { upward, is_played, played }: &CubeProps) -> Html {
    html! {
        <span
            class={classes!("cube", upward.map(|roll| format!("shows-{}", roll.face())))}
            data-field={is_played.then_some("die")}
            data-value={played.filter(|_| is_played).map(|roll| roll.face().to_string())}
        >
            for face in 1..=6 {
                <span><Icon name={format!("die-{face}")} /></span>
            }
        </span>
    }
}
