//! Figures that programs can read too, through `data-field` and `data-value`.

use yew::prelude::*;

use crate::components::Value;
use crate::components::hooks::use_text;

#[derive(Properties, PartialEq)]
pub struct InlineFigureProps {
    /// Its `data-field`.
    pub name: &'static str,
    pub value: Value,
}

#[component]
pub fn InlineFigure(InlineFigureProps { name, value }: &InlineFigureProps) -> Html {
    let text = use_text();
    html!(<span data-field={*name} data-value={value.plain()}>{ value.shown(&text) }</span>)
}

#[derive(Properties, PartialEq)]
pub struct LabelledFigureProps {
    pub name: &'static str,
    pub label: &'static str,
    pub value: Value,
    #[prop_or_default]
    pub class: Classes,
    /// Whether the label is for screen readers only.
    #[prop_or_default]
    pub hides_label: bool,
}

/// A figure after its label, in running text.
#[component]
pub fn LabelledFigure(props: &LabelledFigureProps) -> Html {
    html! {
        <span class={props.class.clone()}>
            <span class={props.hides_label.then_some("unseen")}>{ props.label }</span>
            { " " }
            <InlineFigure name={props.name} value={props.value.clone()} />
        </span>
    }
}

#[derive(Properties, PartialEq)]
pub struct FigureProps {
    pub name: &'static str,
    pub label: AttrValue,
    pub value: Value,
    #[prop_or_default]
    pub remark: Option<AttrValue>,
}

/// A headline figure. It belongs in a `<dl>`.
#[component]
pub fn Figure(FigureProps { name, label, value, remark }: &FigureProps) -> Html {
    html! {
        <div>
            <dt>{ label }</dt>
            <dd><InlineFigure name={*name} value={value.clone()} /></dd>
            if let Some(remark) = remark {
                <dd class="about">{ remark }</dd>
            }
        </div>
    }
}
