use yew::prelude::*;

use super::games::GAMES;
use crate::components::hooks::{use_navigator, use_selector, use_text};
use crate::components::{Button, Icon};
use crate::state::link::Link;
use crate::text::{LANGUAGES, Language};

#[derive(Properties, PartialEq)]
pub struct HeaderProps {
    /// The name of the game that is open.
    pub current: &'static str,
    pub on_choose_language: Callback<&'static Language>,
}

#[component]
pub fn Header(HeaderProps { current, on_choose_language }: &HeaderProps) -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    let entrances: Vec<_> = use_selector(|store| GAMES.iter().map(|game| (game.entrance)(store)).collect());
    let href = |path| navigator.href(Link::to(path));
    let place = LANGUAGES.iter().position(|&language| language == text.language).unwrap_or(0);
    let next_language = LANGUAGES[(place + 1) % LANGUAGES.len()];
    html! {
        <header class="masthead">
            <a class="brand" href={href("")} aria-label={text.common.home}>
                <Icon name="logo" />
                <span>{ "Recreo" }</span>
            </a>
            <nav aria-label={text.common.games}>
                for (game, entrance) in GAMES.iter().zip(entrances) {
                    <a
                        href={navigator.href(entrance)}
                        class={game.name}
                        aria-current={(game.name == *current).then_some("true")}
                    >
                        { (game.summary)(&text).short_title }
                    </a>
                }
            </nav>
            <span lang={next_language.code}>
                <Button
                    action="language"
                    class="plain"
                    label={next_language.code}
                    spoken={next_language.name}
                    on_press={on_choose_language.reform(move |()| next_language)}
                />
            </span>
            <a class="gear" href={href("settings")} aria-label={text.common.settings}>
                <Icon name="sliders" />
            </a>
        </header>
    }
}
