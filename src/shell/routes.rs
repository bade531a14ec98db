//! From a link to the page that it opens. docs/links.md lists the links.

use std::rc::Rc;

use recreo::input::MAX_TEXT;
use yew::prelude::*;

use super::games::GAMES;
use super::home::HomePage;
use super::settings_page::SettingsPage;
use crate::class;
use crate::components::hooks::Text;
use crate::components::{Alert, Notice};
use crate::state::link::{BadParam, Link};
use crate::state::value::ValueError;
use crate::text::{Explain, LANGUAGES, Language};

pub struct Destination {
    /// The game's name, `class` or `home`.
    pub name: &'static str,
    pub page: Html,
    /// The language that the link asks for.
    pub language: Option<&'static Language>,
    pub problem: Option<LinkProblem>,
}

pub enum LinkProblem {
    UnknownPage,
    TooLong,
    BadParam(Rc<dyn Explain>),
}

impl Destination {
    pub fn of(link: &Link) -> Self {
        let in_a_game = GAMES.iter().find_map(|game| Some((game.name, (game.open)(link)?)));
        let screen = in_a_game.or_else(|| Some(("class", class::view::open(link)?)));
        let (name, page, problem) = match (screen, link.path.as_str()) {
            (Some((name, screen)), _) => (name, screen.page, screen.error.map(LinkProblem::BadParam)),
            (None, "") => ("home", html!(<HomePage />), None),
            (None, "settings") => ("home", html!(<SettingsPage />), None),
            (None, _) => ("home", html!(<HomePage />), Some(LinkProblem::UnknownPage)),
        };
        let (language, bad_language) = match read_language(link) {
            Ok(language) => (language, None),
            Err(bad) => (None, Some(LinkProblem::BadParam(Rc::new(bad)))),
        };
        let problem = link.is_too_long.then_some(LinkProblem::TooLong).or(problem).or(bad_language);
        Self { name, page, language, problem }
    }
}

fn read_language(link: &Link) -> Result<Option<&'static Language>, BadParam<ValueError>> {
    let codes = || LANGUAGES.iter().map(|language| language.code).collect();
    link.read("lang", |tag| Language::find(tag).ok_or_else(|| ValueError::NotOneOf(codes())))
}

impl LinkProblem {
    /// An unknown page gets a note, and anything else an alert.
    pub fn message(&self, text: &Text) -> Html {
        match self {
            Self::UnknownPage => html!(<Notice message={text.common.unknown_page} />),
            Self::TooLong => {
                html!(<Alert message={text.common.link_too_long(&text.format.whole(MAX_TEXT as u64))} />)
            }
            Self::BadParam(error) => html!(<Alert message={text.explain(&**error)} />),
        }
    }
}
