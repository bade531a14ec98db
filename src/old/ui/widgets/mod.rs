//! Pieces that more than one page uses. Each is a function, with a private component behind it if it has
//! state: every `html!` adds to the download, and a call adds next to nothing.

mod button;
mod chart;
mod choice;
mod csv;
mod dialog;
mod field;
mod file_button;
mod fold;
mod pager;
mod refusals;
mod share;
mod simulation;
mod table;
mod value;

pub use button::{button, sends};
pub use chart::{Series, chart};
pub use choice::{Choice, choice, select, toggle};
pub use dialog::{dialog, dialog_buttons};
pub use field::field;
pub use file_button::file_button;
pub use fold::fold;
pub use pager::use_pager;
pub use refusals::{Refusals, alert, use_refusals};
pub use share::share_button;
pub use simulation::{Experiment, estimate, use_simulation};
pub use table::{Data, csv_button, table};
pub use value::{Value, figure, figures, shown};
use yew::prelude::*;

use super::app::App;
use crate::old::route::Route;

/// A decorative drawing from assets/sprite.svg.
pub fn icon(name: &str) -> Html {
    html!(<svg class="icon" aria-hidden="true"><use href={format!("#{name}")} /></svg>)
}

/// A paragraph for each line.
pub fn paragraphs(text: &'static str) -> Html {
    text.lines().map(|line| paragraph("", line)).collect()
}

pub fn paragraph(class: &'static str, text: impl Into<AttrValue>) -> Html {
    wrap("p", class, [text.into().into()])
}

pub fn span(class: &'static str, text: impl Into<AttrValue>) -> Html {
    wrap("span", class, [text.into().into()])
}

pub fn subheading(content: Html) -> Html {
    wrap("h2", "", [content])
}

/// A message that is read out when it changes.
pub fn status(class: &'static str, message: impl Into<AttrValue>) -> Html {
    fn build(class: &'static str, message: AttrValue) -> Html {
        html!(<p role="status" {class}>{ message }</p>)
    }
    build(class, message.into())
}

pub fn link(app: &App, class: &'static str, route: &Route, label: AttrValue) -> Html {
    html!(<a {class} href={app.href(route)}>{ label }</a>)
}

/// A label with its figure, in running text.
pub fn labelled(class: &'static str, label: &'static str, figure: Html) -> Html {
    wrap("span", class, [span("label", label), " ".into(), figure])
}

/// Controls side by side, wrapping as needed.
pub fn row(children: impl Into<Vec<Html>>) -> Html {
    group("row", children)
}

/// A box for the style sheet to lay out.
pub fn group(class: &'static str, children: impl Into<Vec<Html>>) -> Html {
    wrap("div", class, children)
}

/// A titled sheet of paper.
pub fn panel(title: &'static str, children: impl Into<Vec<Html>>) -> Html {
    let mut children = children.into();
    children.insert(0, subheading(title.into()));
    wrap("section", "panel", children)
}

fn wrap(tag: &'static str, class: &'static str, children: impl Into<Vec<Html>>) -> Html {
    fn build(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
        // Without keys, Yew pairs old and new children from the end, and one that is added unseats the rest.
        html!(<@{tag} {class}>for (place, child) in children.into_iter().enumerate() { <key={place}>{ child }</> }</@>)
    }
    build(tag, class, children.into())
}

/// A callback that stores what it is given in `state`.
pub fn sets<T: 'static>(state: &UseStateHandle<T>) -> Callback<T> {
    let setter = state.setter();
    Callback::from(move |value| setter.set(value))
}
