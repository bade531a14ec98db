use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{Button, Icon};
use crate::games::snakes::model::{Length, Opponent, QuickStart};

#[derive(Properties, PartialEq)]
pub struct QuickStartsProps {
    pub on_start: Callback<QuickStart>,
}

/// The games that one tap starts.
#[component]
pub fn QuickStarts(QuickStartsProps { on_start }: &QuickStartsProps) -> Html {
    let text = &use_text().language.snakes;
    let about = |start: QuickStart| {
        html! {
            <>
                <Icon name={format!("start-{}", start.code())} />
                <b>{ text.quick_start_name(start) }</b>
                <span class="about">{ text.quick_start_about(start) }</span>
            </>
        }
    };
    // A start that comes in several kinds has a button for each.
    let kinds = |start| match start {
        QuickStart::Choose(_) => Opponent::ALL
            .map(|opponent| (QuickStart::Choose(opponent), None, text.opponent(opponent).to_string()))
            .into(),
        QuickStart::Surprise(_) => Length::ALL
            .map(|length| {
                (
                    QuickStart::Surprise(length),
                    Some(length.rounds().into()),
                    text.about_rounds(length.rounds()),
                )
            })
            .into(),
        _ => Vec::<(_, Option<u64>, _)>::new(),
    };
    html! {
        <div class="quick-starts">
            for (start, kinds) in QuickStart::ALL.map(|start| (start, kinds(start))) {
                if kinds.is_empty() {
                    <Button action={start.code()} on_press={on_start.reform(move |()| start)}>{ about(start) }</Button>
                } else {
                    <div role="group" aria-label={text.quick_start_name(start)}>
                        { about(start) }
                        <div class="row">
                            for (kind, value, label) in kinds {
                                <Button
                                    action={start.code()}
                                    {value}
                                    {label}
                                    on_press={on_start.reform(move |()| kind)}
                                />
                            }
                        </div>
                    </div>
                }
            }
        </div>
    }
}
