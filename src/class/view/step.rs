use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct StepProps {
    pub number: u8,
    pub title: &'static str,
    pub class: Classes,
    pub children: Html,
}

/// A numbered part of the page.
#[component]
pub fn Step(StepProps { number, title, class, children }: &StepProps) -> Html {
    html! {
        <section class={classes!("panel", "step", class.clone())}>
            <h2><span class="step-number">{ number }</span>{ " " }{ *title }</h2>
            { children.clone() }
        </section>
    }
}
