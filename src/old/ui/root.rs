//! The shell: the header, the page that the address names, and the question being asked.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use super::app::{App, Question, Request};
use super::snakes;
use super::widgets::{button, dialog, dialog_buttons, icon, paragraph};
use crate::old::browser::format::Format;
use crate::old::browser::page;
use crate::old::browser::saves::Saves;
use crate::old::lang::Lang;
use crate::old::route::{Link, Route};
use crate::old::text::ShellText;

#[derive(Clone)]
struct Shell {
    link: Link,
    visits: u32,
    revision: u32,
    question: Option<Question>,
}

impl Reducible for Shell {
    type Action = Request;

    fn reduce(self: Rc<Self>, request: Request) -> Rc<Self> {
        let mut next = Self { revision: self.revision + 1, ..Self::clone(&self) };
        match request {
            Request::Redraw => {}
            Request::Ask(question) => next.question = question,
            Request::Rewrite(link) => next.link = link,
            Request::Visit(link) => (next.link, next.visits, next.question) = (link, next.visits + 1, None),
        }
        next.into()
    }
}

#[component]
pub fn Root() -> Html {
    let shell = use_reducer(|| Shell {
        link: Link::parse(&page::fragment()),
        visits: 0,
        revision: 0,
        question: None,
    });
    let saves = use_memo((), |()| Saves::load());
    let dispatcher = shell.dispatcher();
    let send = Callback::from(move |request| dispatcher.dispatch(request));
    let _listeners = use_memo((), |()| listen(&saves, &send));

    let settings = *saves.settings.get();
    let lang = shell.link.lang.or(settings.lang).or_else(page::preferred_lang).unwrap_or(Lang::English);
    let app = Rc::new(App {
        lang,
        link: shell.link.clone(),
        format: use_memo(lang, |&lang| Format::new(lang)),
        saves,
        settings,
        is_asking: shell.question.is_some(),
        is_first_page: shell.visits == 0,
        revision: shell.revision,
        shell: send,
    });

    html! {
        <ContextProvider<Rc<App>> context={app.clone()}>
            // A new visit starts its page afresh, with nothing of the last one left running.
            <><key={shell.visits}>{ screen(&app) }</></>
            // Always one node: with one more or one fewer, Yew would rebuild the page before it.
            { shell.question.as_ref().map(|question| ask(&app, question)).unwrap_or_default() }
        </ContextProvider<Rc<App>>>
    }
}

fn listen(saves: &Rc<Saves>, send: &Callback<Request>) -> [EventListener; 3] {
    let follow_other_tabs = |event| {
        let (saves, send) = (saves.clone(), send.clone());
        EventListener::new(&window(), event, move |_| {
            saves.refresh();
            send.emit(Request::Redraw);
        })
    };
    let send = send.clone();
    let follow_address = move |_: &Event| send.emit(Request::Visit(Link::parse(&page::fragment())));
    // A page that comes back from the browser's cache has missed every storage event.
    [
        follow_other_tabs("storage"),
        follow_other_tabs("pageshow"),
        EventListener::new(&window(), "hashchange", follow_address),
    ]
}

fn screen(app: &App) -> Html {
    match app.link.route {
        Route::Snakes(_) => html!(<snakes::GamePage />),
        Route::SnakesEditor => html!(<snakes::Editor />),
        Route::SnakesOdds(..) => html!(<snakes::OddsPage />),
        _ => html!(),
    }
}

fn ask(app: &App, question: &Question) -> Html {
    let dismiss = app.shell.reform(|()| Request::Ask(None));
    let (close, go_ahead) = (dismiss.clone(), question.on_confirm.clone());
    let confirm = Callback::from(move |()| {
        close.emit(());
        go_ahead.emit(());
    });
    let buttons =
        dialog_buttons(app, dismiss.clone(), button("confirm", question.title.clone()).primary().on(confirm));
    dialog(question.title.clone(), dismiss, [paragraph("", question.warning), buttons])
}
