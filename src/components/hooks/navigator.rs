use yew::prelude::*;

use crate::browser::address;
use crate::state::link::Link;

#[derive(Clone, PartialEq)]
pub struct Navigator {
    /// The address of the page that is open, without its parameters.
    pub path: AttrValue,
    /// The language named in the address. The page's own links carry it, as the stored choice may be another.
    pub language: Option<&'static str>,
    /// Tells the shell that the page has changed its own address.
    pub on_rewrite: Callback<Link>,
}

#[hook]
pub fn use_navigator() -> Navigator {
    use_context().expect("the shell provides the navigator")
}

impl Navigator {
    pub fn href(&self, link: Link) -> String {
        link.with_optional("lang", self.language).fragment()
    }

    pub fn visit(&self, link: Link) {
        address::visit(&self.href(link));
    }

    /// Changes the address of the page that is open, which keeps its state.
    pub fn rewrite(&self, link: Link) {
        self.on_rewrite.emit(link.with_optional("lang", self.language));
    }
}
