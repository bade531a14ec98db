//! What a game hands to the shell.

use std::rc::Rc;

use yew::Html;

use super::hooks::Text;
use crate::state::link::{Link, Route};
use crate::state::{Collection, MergeReport, Model, Store, Upgrade};
use crate::text::{Explain, Language};

pub struct Game {
    /// Its path in links, its `data-page`, and the class that its styles are nested under.
    pub name: &'static str,
    pub summary: fn(&Language) -> GameSummary,
    pub models: &'static [SavedModel],
    /// Reads the saves that earlier releases kept under other names.
    pub upgrade: Option<Upgrade>,
    /// `None` if the link is not to one of its pages.
    pub open: fn(&Link) -> Option<Screen>,
    /// Where its name in the header leads.
    pub entrance: fn(&Store) -> Link,
    pub starts: fn(&Store, &Text) -> Starts,
    /// Its controls on the settings page.
    pub preferences: Option<fn() -> Html>,
    pub backup: &'static [BackupPart],
}

/// What a backup does with a part of a game, in the words that the settings then use.
pub enum BackupPart {
    Merged(MergedPart),
    /// Named as the backup's own, as in "its board".
    Replaced(fn(&Language) -> &'static str),
    LeftOut(fn(&Language) -> &'static str),
}

/// A history, which a restore adds to.
pub struct MergedPart {
    pub is_empty: fn(&Store) -> bool,
    /// The sentences for before a restore, for after it, and for one that is past the history's limit.
    pub promise: fn(&Language) -> &'static str,
    pub report: fn(&Text, MergeReport) -> String,
    pub over_limit: fn(&Text) -> String,
}

/// A game's ways in from the home page.
#[derive(Clone, PartialEq)]
pub struct Starts {
    pub main: Start,
    pub others: Vec<Start>,
}

#[derive(Clone, PartialEq)]
pub struct Start {
    pub link: Link,
    pub label: &'static str,
    pub icon: Option<String>,
    /// A few more words under the label, such as where the game stands.
    pub about: Option<String>,
}

impl Start {
    pub fn new(link: Link, label: &'static str, about: Option<String>) -> Self {
        Self { link, label, icon: None, about }
    }

    /// Adds the sprite's icon `start-NAME`.
    pub fn with_icon(self, name: &str) -> Self {
        Self { icon: Some(format!("start-{name}")), ..self }
    }
}

#[derive(PartialEq)]
pub struct GameSummary {
    pub title: &'static str,
    /// For the header.
    pub short_title: &'static str,
    pub blurb: &'static str,
}

/// A model that the store is to keep.
pub struct SavedModel {
    pub name: &'static str,
    pub register: fn(&mut Store),
    /// What a notice about its save calls it.
    pub title: fn(&Language) -> &'static str,
}

impl SavedModel {
    pub const fn of<M: Model>(title: fn(&Language) -> &'static str) -> Self {
        Self { name: M::NAME, register: Store::register::<M>, title }
    }

    pub const fn collection<C: Collection>(title: fn(&Language) -> &'static str) -> Self {
        Self { name: C::NAME, register: Store::register_collection::<C>, title }
    }
}

/// The page that a link opens.
pub struct Screen {
    pub page: Html,
    /// What is wrong with the link's parameters.
    pub error: Option<Rc<dyn Explain>>,
}

impl Screen {
    /// Reads `link` as a route, and has `page` draw that.
    pub fn open<R>(link: &Link, page: fn(R) -> Html) -> Option<Self>
    where
        R: Route<Error: Explain + 'static>,
    {
        let (route, bad_param) = R::open(link)?;
        Some(Self { page: page(route), error: bad_param.map(|bad| Rc::new(bad) as Rc<dyn Explain>) })
    }
}
