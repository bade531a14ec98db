//! What every component can reach: the language, the saves and the shell.

use std::rc::Rc;

use yew::prelude::*;

use crate::old::browser::format::Format;
use crate::old::browser::saves::Saves;
use crate::old::browser::{page, sound};
use crate::old::lang::Lang;
use crate::old::play::settings::{Settings, Speed};
use crate::old::route::{Link, Route, Why};
use crate::old::text::ShellText;

/// Asked before a step that would lose something.
#[derive(Clone, PartialEq)]
pub struct Question {
    pub title: AttrValue,
    pub warning: &'static str,
    pub on_confirm: Callback<()>,
}

pub enum Request {
    /// A save has changed.
    Redraw,
    Ask(Option<Question>),
    /// The page has changed its own address.
    Rewrite(Link),
    /// The user has gone to another address.
    Visit(Link),
}

pub struct App {
    pub lang: Lang,
    pub link: Link,
    pub format: Rc<Format>,
    pub saves: Rc<Saves>,
    pub settings: Settings,
    pub is_asking: bool,
    pub is_first_page: bool,
    pub(super) revision: u32,
    pub(super) shell: Callback<Request>,
}

impl PartialEq for App {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
    }
}

#[hook]
pub fn use_app() -> Rc<App> {
    use_context().expect("Root provides the app")
}

impl App {
    pub fn text(&self) -> ShellText {
        ShellText(self.lang)
    }

    pub fn whole(&self) -> impl Fn(u64) -> String {
        |number| self.format.whole(number)
    }

    /// Why the field called `label` is refused.
    pub fn field_error(&self, label: &str, why: &Why) -> String {
        format!("{label}: {}", self.text().why(why, &self.whole()))
    }

    /// A language named in the link is carried along, so that it lasts without being stored.
    pub fn href(&self, route: &Route) -> String {
        route.fragment(self.link.lang)
    }

    pub fn rewrite(&self, route: Route) {
        self.rewrite_in(route, self.link.lang);
    }

    fn rewrite_in(&self, route: Route, lang: Option<Lang>) {
        page::replace_fragment(&route.fragment(lang));
        self.shell.emit(Request::Rewrite(Link { route, lang, problem: None }));
    }

    pub fn choose_lang(&self, lang: Lang) {
        self.change_settings(&|settings| settings.lang = Some(lang));
        if self.link.lang.is_some() {
            self.rewrite_in(self.link.route.clone(), None);
        }
    }

    /// `title` also names the button that goes ahead.
    pub fn ask(&self, title: impl Into<AttrValue>, warning: &'static str, on_confirm: Callback<()>) {
        self.shell.emit(Request::Ask(Some(Question { title: title.into(), warning, on_confirm })));
    }

    /// A callback that does `step`, after asking if there is a `warning`.
    pub fn guarded(
        self: &Rc<Self>,
        title: AttrValue,
        warning: Option<&'static str>,
        step: Callback<()>,
    ) -> Callback<()> {
        let Some(warning) = warning else { return step };
        let app = self.clone();
        Callback::from(move |()| app.ask(title.clone(), warning, step.clone()))
    }

    /// Writes what has changed in the saves, and only then shows it.
    pub fn commit(&self) {
        self.saves.flush();
        self.shell.emit(Request::Redraw);
    }

    pub fn change_settings(&self, change: &dyn Fn(&mut Settings)) {
        let mut settings = self.saves.settings.latest();
        change(&mut settings);
        self.saves.settings.set(settings);
        self.commit();
    }

    /// A callback that sets one of the settings' switches.
    pub fn switch(self: &Rc<Self>, switch: fn(&mut Settings) -> &mut bool) -> Callback<bool> {
        let app = self.clone();
        Callback::from(move |on| app.change_settings(&|settings| *switch(settings) = on))
    }

    pub fn speed(&self) -> Speed {
        if page::prefers_reduced_motion() { Speed::Immediate } else { self.settings.speed }
    }

    pub fn sound(&self, tune: sound::Tune) {
        if self.settings.sound {
            sound::play(tune);
        }
    }
}
