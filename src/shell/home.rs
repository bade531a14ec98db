use yew::prelude::*;

use super::games::GAMES;
use crate::components::hooks::{use_navigator, use_selector, use_text};
use crate::components::{ClassLink, GameSummary, Icon, Page, Start, Starts};

#[component]
pub fn HomePage() -> Html {
    let text = use_text();
    let starts: Vec<_> = use_selector({
        let text = text.clone();
        move |store| GAMES.iter().map(|game| (game.starts)(store, &text)).collect()
    });
    html! {
        <Page title={text.common.welcome}>
            <div class="game-cards">
                for (game, starts) in GAMES.iter().zip(starts) {
                    <GameCard name={game.name} summary={(game.summary)(&text)} {starts} />
                }
            </div>
            <div class="promise">
                <p>{ text.common.promise }</p>
                <ClassLink />
            </div>
        </Page>
    }
}

#[derive(Properties, PartialEq)]
struct GameCardProps {
    name: &'static str,
    summary: GameSummary,
    starts: Starts,
}

#[component]
fn GameCard(GameCardProps { name, summary, starts }: &GameCardProps) -> Html {
    html! {
        <div class={classes!("game-card", *name)}>
            <Icon name={format!("art-{name}")} />
            <h2>{ summary.title }</h2>
            <p>{ summary.blurb }</p>
            <StartLink class="main-start" game={summary.title} start={starts.main.clone()} />
            <div class="other-starts">
                for start in &starts.others {
                    <StartLink game={summary.title} start={start.clone()} />
                }
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct StartLinkProps {
    /// For screen readers, which may list the links apart from their cards.
    game: &'static str,
    start: Start,
    #[prop_or_default]
    class: Classes,
}

#[component]
fn StartLink(StartLinkProps { game, start, class }: &StartLinkProps) -> Html {
    let navigator = use_navigator();
    html! {
        <a class={class.clone()} href={navigator.href(start.link.clone())}>
            <span class="unseen">{ *game }{ ": " }</span>
            if let Some(name) = start.icon.clone() {
                <Icon {name} />
            }
            <span class="words">
                <b>{ start.label }</b>
                if let Some(about) = &start.about {
                    { " " }<small>{ about }</small>
                }
            </span>
        </a>
    }
}
