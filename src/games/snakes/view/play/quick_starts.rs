use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{Button, Icon};
use crate::games::snakes::model::{Length, QuickStart};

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
    html! {
        <div class="quick-starts">
            for start in QuickStart::ALL {
                if let QuickStart::Surprise(_) = start {
                    <div role="group" aria-label={text.quick_start_name(start)}>
                        { about(start) }
                        <div class="row">
                            for length in Length::ALL {
                                <Button
                                    action={start.code()}
                                    value={u64::from(length.rounds())}
                                    label={text.about_rounds(length.rounds())}
                                    on_press={on_start.reform(move |()| QuickStart::Surprise(length))}
                                />
                            }
                        </div>
                    </div>
                } else {
                    <Button action={start.code()} on_press={on_start.reform(move |()| start)}>{ about(start) }</Button>
                }
            }
        </div>
    }
}
