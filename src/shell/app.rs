//! The root of the page: the store, the address and the language, which it provides to all below.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::prelude::*;

use super::games::open_store;
use super::header::Header;
use super::notices::SaveNotices;
use super::routes::Destination;
use super::settings_page::ChooseLanguage;
use crate::browser::storage::LocalStorage;
use crate::browser::{address, clock, document, focus};
use crate::components::hooks::{
    Navigator, SharedStore, Text, use_selector, use_shared_store, use_stable_callback,
};
use crate::components::{DialogProvider, PageFrame};
use crate::play::view::use_sound_start;
use crate::state::Store;
use crate::state::link::Link;
use crate::state::settings::{self, Settings};
use crate::text::{LANGUAGES, Language};

#[component]
pub fn App() -> Html {
    let store = use_memo((), |()| open_store(LocalStorage, clock::local_date));
    let _listeners = use_memo((), |()| {
        let listen = |name, react: fn(&Store, &Event)| {
            let store = store.clone();
            EventListener::new(&window(), name, move |event| react(&store, event))
        };
        [
            listen("storage", |store, event| {
                store.follow_change(event.unchecked_ref::<StorageEvent>().key().as_deref())
            }),
            // A page that comes back from the browser's cache has missed every storage event.
            listen("pageshow", |store, _| store.refresh()),
            // A tab of an earlier release keeps its game whole until the user turns to this one.
            listen("focus", |store, _| store.upgrade_old_saves()),
            listen("hashchange", |store, _| store.upgrade_old_saves()),
        ]
    });
    html! {
        <ContextProvider<SharedStore> context={SharedStore(store)}>
            <Layout />
        </ContextProvider<SharedStore>>
    }
}

/// The header, and the page that the address names.
#[component]
fn Layout() -> Html {
    let (location, on_rewrite) = use_location();
    let destination = use_memo(location.link.clone(), Destination::of);
    let text = use_language(destination.language);
    let navigator = Navigator {
        path: location.link.path.clone().into(),
        language: destination.language.map(|language| language.code),
        on_rewrite,
    };
    let store = use_shared_store();
    use_sound_start();
    let choose_language = use_stable_callback({
        let (link, on_rewrite) = (location.link.clone(), navigator.on_rewrite.clone());
        move |language: &'static Language| {
            _ = store.dispatch::<Settings>(settings::Action::ChooseLanguage(language.code));
            // Otherwise the link's language would go on overriding the choice.
            if link.get("lang").is_some() {
                on_rewrite.emit(link.clone().without("lang"));
            }
        }
    });
    use_effect_with(location.visits, |&visits| {
        if visits > 0 {
            document::scroll_to_top();
            focus::move_to(&["main :focus", "h1"]);
        }
    });

    let notices = html! {
        <div class="notices">
            { destination.problem.as_ref().map(|problem| problem.message(&text)) }
            <SaveNotices />
        </div>
    };
    html! {
        <ContextProvider<Text> context={text}>
        <ContextProvider<Navigator> context={navigator}>
        <ContextProvider<ChooseLanguage> context={ChooseLanguage(choose_language.clone())}>
        <ContextProvider<PageFrame> context={PageFrame { name: destination.name, notices }}>
            <Header current={destination.name} on_choose_language={choose_language} />
            // The key starts each visit afresh, with nothing of the last one left open or running.
            <DialogProvider key={location.visits}>{ destination.page.clone() }</DialogProvider>
        </ContextProvider<PageFrame>>
        </ContextProvider<ChooseLanguage>>
        </ContextProvider<Navigator>>
        </ContextProvider<Text>>
    }
}

#[derive(Clone)]
struct Location {
    link: Link,
    /// How many times the user has gone to another address.
    visits: u32,
}

/// The current address, and a callback that rewrites it without counting as a visit.
#[hook]
fn use_location() -> (Location, Callback<Link>) {
    let read = || Link::parse(&address::fragment());
    let (link, visits) = (use_state(read), use_state(|| 0));
    let _listener = use_memo((), |()| {
        let (link, visits, mut count) = (link.setter(), visits.setter(), 0);
        EventListener::new(&window(), "hashchange", move |_| {
            count += 1;
            link.set(read());
            visits.set(count);
        })
    });
    let rewrite = use_callback(link.setter(), |next: Link, link| {
        address::replace_fragment(&next.fragment());
        link.set(next);
    });
    (Location { link: (*link).clone(), visits: *visits }, rewrite)
}

/// The link's language wins, then the saved one, then the browser's. If none is saved, the link's is.
#[hook]
fn use_language(from_link: Option<&'static Language>) -> Text {
    let saved = use_selector(|store| Language::find(store.get::<Settings>().language.as_deref()?));
    let store = use_shared_store();
    use_effect_with(from_link, move |from_link| {
        if let (Some(language), None) = (from_link, saved) {
            _ = store.dispatch::<Settings>(settings::Action::ChooseLanguage(language.code));
        }
    });
    let from_browser = || document::preferred_languages().iter().find_map(|tag| Language::find(tag));
    let language = from_link.or(saved).or_else(from_browser).unwrap_or(LANGUAGES[0]);
    use_effect_with(language.code, |code| document::set_language(code));
    Rc::unwrap_or_clone(use_memo(language, |language| Text::new(language)))
}
