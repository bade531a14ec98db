use yew::prelude::*;

use super::games::GAMES;
use crate::components::hooks::{use_navigator, use_selector, use_text};
use crate::components::{GameSummary, Icon, Page, Start};

#[component]
pub fn HomePage() -> Html {
    let text = use_text();
    let starts: Vec<_> = use_selector({
        let text = text.clone();
        move |store| GAMES.iter().map(|game| (game.starts)(store, &text)).collect()
    });
    html! {
        <Page title={text.common.welcome}>
            <p class="lead">{ text.common.promise }</p>
            <div class="game-cards">
                for (game, starts) in GAMES.iter().zip(starts) {
                    <GameCard name={game.name} summary={(game.summary)(&text)} {starts} />
                }
            </div>
        </Page>
    }
}

#[derive(Properties, PartialEq)]
struct GameCardProps {
    name: &'static str,
    summary: GameSummary,
    starts: Vec<Start>,
}

#[component]
fn GameCard(GameCardProps { name, summary, starts }: &GameCardProps) -> Html {
    let navigator = use_navigator();
    html! {
        <div class={classes!("game-card", *name)}>
            <Icon name={format!("art-{name}")} />
            <h2>{ summary.title }</h2>
            <p>{ summary.blurb }</p>
            <div class="starts">
                for Start { link, label, about, standing } in starts {
                    <a href={navigator.href(link.clone())}>
                        <span class="unseen">{ summary.title }{ ": " }</span>
                        <b>
                            { *label }
                            if let Some(about) = about {
                                { " " }<small>{ about }</small>
                            }
                        </b>
                        if let Some(standing) = standing {
                            { " " }<span class="standing">{ standing }</span>
                        }
                    </a>
                }
            </div>
        </div>
    }
}
