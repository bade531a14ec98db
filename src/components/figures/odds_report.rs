//! What every odds page is made of: its answer, its form, and then its figures.

use yew::prelude::*;

use crate::components::hooks::{Text, use_text, use_value};
use crate::components::{ClassLink, Toggle};

#[derive(Properties, PartialEq)]
pub struct OddsReportProps {
    pub game: &'static str,
    pub headline: Html,
    pub form: Html,
    /// The figures and tables, whose digits the reader chooses.
    pub children: Html,
}

#[component]
pub fn OddsReport(OddsReportProps { game, headline, form, children }: &OddsReportProps) -> Html {
    let text = use_text();
    let (has_more_digits, on_change) = use_value(|| false);
    let detailed = use_memo(text.clone(), Text::with_more_digits);
    html! {
        <div class="report">
            { headline.clone() }
            { form.clone() }
            <div class="digits">
                <Toggle
                    name="more-digits"
                    label={text.odds.more_digits}
                    is_on={has_more_digits}
                    {on_change}
                />
            </div>
            <ContextProvider<Text> context={if has_more_digits { (*detailed).clone() } else { text }}>
                { children.clone() }
            </ContextProvider<Text>>
            <ClassLink game={*game} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct HeadlineProps {
    /// A sentence, up to the figure that ends it.
    pub words: AttrValue,
    pub figure: AttrValue,
    #[prop_or_default]
    pub about: Option<AttrValue>,
    /// The longest that `words` may become, where they vary by whole lines.
    #[prop_or_default]
    pub longest: Option<AttrValue>,
    /// While the form is refused, the last answer is dimmed. If it went, the form would move under the finger.
    #[prop_or_default]
    pub is_stale: bool,
    /// The picture.
    pub children: Html,
}

/// The page's answer, as one sentence and one picture that read from the back of a classroom.
#[component]
pub fn Headline(HeadlineProps { words, figure, about, longest, is_stale, children }: &HeadlineProps) -> Html {
    let size = format!("--characters:{}", figure.chars().count());
    html! {
        <div
            class={classes!("panel", "headline", is_stale.then_some("greyed"))}
            aria-hidden={is_stale.then_some("true")}
        >
            <div class="stack" data-longest={longest.clone()}>
                <p class="answer" aria-live="polite" aria-atomic="true">
                    for word in words.split(' ') {
                        // A browser would break the line inside a bet such as 7-8.
                        if word.contains('-') {
                            <span class="unbroken">{ word }</span>
                        } else {
                            { word }
                        }
                        { " " }
                    }
                    <strong style={size}>{ figure }</strong>
                </p>
                if let Some(about) = about {
                    <p class="about">{ about }</p>
                }
            </div>
            { children.clone() }
        </div>
    }
}
