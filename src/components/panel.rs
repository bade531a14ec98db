use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PanelProps {
    pub title: &'static str,
    pub children: Html,
}

/// A section with a title.
#[component]
pub fn Panel(PanelProps { title, children }: &PanelProps) -> Html {
    html! {
        <section class="panel">
            <h2>{ *title }</h2>
            { children.clone() }
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub struct ParagraphsProps {
    pub text: &'static str,
}

/// A paragraph for each line.
#[component]
pub fn Paragraphs(ParagraphsProps { text }: &ParagraphsProps) -> Html {
    html! {
        for line in text.lines() {
            <p>{ line }</p>
        }
    }
}
