//! A link as a path and its parameters. Each game turns its own links into typed routes.

use std::fmt::Display;

use recreo::input::is_too_long;

/// The part of an address after `#/`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub path: String,
    params: Vec<(String, String)>,
    /// Its parameters were past the limit, and were not read.
    pub is_too_long: bool,
}

/// A parameter that can't be used.
#[derive(Clone, Debug, PartialEq)]
pub struct BadParam<E> {
    pub name: String,
    /// As much of it as a message should quote.
    pub value: String,
    pub error: E,
}

/// A game's pages, with what their links can say.
pub trait Route: Sized {
    type Error;

    /// `None` if the link's path is not a page of this game.
    fn read(link: &Link) -> Result<Option<Self>, BadParam<Self::Error>>;

    fn link(&self) -> Link;

    /// What is opened in place of a link with a bad parameter: the same page, with none.
    fn instead_of(link: &Link) -> Option<Self> {
        Self::read(&Link::to(&link.path)).ok()?
    }

    /// The page that `link` opens.
    fn open(link: &Link) -> Option<(Self, Option<BadParam<Self::Error>>)> {
        match Self::read(link) {
            Ok(route) => Some((route?, None)),
            Err(bad) => Some((Self::instead_of(link)?, Some(bad))),
        }
    }
}

impl Link {
    pub fn to(path: &str) -> Self {
        Self { path: path.into(), ..Self::default() }
    }

    /// Reads a fragment, with or without its `#`.
    pub fn parse(fragment: &str) -> Self {
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let is_too_long = is_too_long(fragment);
        let query = if is_too_long { "" } else { query };
        let params = form_urlencoded::parse(query.as_bytes()).into_owned().collect();
        Self { path: path.trim_matches(['#', '/']).into(), params, is_too_long }
    }

    /// The inverse of [`Link::parse`], with its `#`.
    pub fn fragment(&self) -> String {
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.params).finish();
        format!("#/{}{}{query}", self.path, if query.is_empty() { "" } else { "?" })
    }

    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.params.push((name.into(), value.to_string()));
        self
    }

    pub fn with_optional(self, name: &str, value: Option<impl Display>) -> Self {
        match value {
            Some(value) => self.with(name, value),
            None => self,
        }
    }

    pub fn without(mut self, name: &str) -> Self {
        self.params.retain(|(key, _)| key != name);
        self
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.params.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// Reads the parameter `name`, if the link has it.
    pub fn read<T, E, F: Into<E>>(
        &self,
        name: &str,
        read: impl FnOnce(&str) -> Result<T, F>,
    ) -> Result<Option<T>, BadParam<E>> {
        self.get(name).map(read).transpose().map_err(|error| self.refuse(name, error.into()))
    }

    pub fn refuse<E>(&self, name: &str, error: E) -> BadParam<E> {
        BadParam { name: name.into(), value: quoted(self.get(name).unwrap_or_default()), error }
    }
}

/// As much of a user's text as a message should quote.
pub fn quoted(text: &str) -> String {
    const QUOTED: usize = 24;
    text.chars().take(QUOTED).chain(text.chars().nth(QUOTED).map(|_| '…')).collect()
}
