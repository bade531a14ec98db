use yew::prelude::*;

use crate::old::lang::Lang;
use crate::old::ui::app::use_app;

pub fn alert(message: Option<String>) -> Html {
    html!(if let Some(message) = message { <p role="alert">{ message }</p> })
}

/// A page's latest refusal, and the place where it belongs.
#[derive(Clone, PartialEq)]
pub struct Refusals {
    latest: UseStateHandle<Option<(Lang, &'static str, String)>>,
    lang: Lang,
}

#[hook]
pub fn use_refusals() -> Refusals {
    Refusals { latest: use_state_eq(|| None), lang: use_app().lang }
}

impl Refusals {
    pub fn set(&self, place: &'static str, message: Option<String>) {
        self.latest.set(message.map(|message| (self.lang, place, message)));
    }

    /// The alert for `place`, unless it was worded in another language.
    pub fn at(&self, place: &str) -> Html {
        let here = self.latest.as_ref().filter(|(lang, at, _)| *lang == self.lang && *at == place);
        alert(here.map(|(.., message)| message.clone()))
    }
}
