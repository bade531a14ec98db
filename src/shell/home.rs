use yew::prelude::*;

use super::games::GAMES;
use crate::components::hooks::{use_navigator, use_selector, use_text};
use crate::components::{GameSummary, Icon, Page};
use crate::state::link::Link;

#[component]
pub fn HomePage() -> Html {
    let text = use_text();
    let standings: Vec<_> = use_selector({
        let text = text.clone();
        move |store| GAMES.iter().map(|game| (game.standing)(store, &text)).collect()
    });
    html! {
        <Page title={text.common.welcome}>
            <p class="lead">{ text.common.promise }</p>
            <div class="game-cards">
                for (game, standing) in GAMES.iter().zip(standings) {
                    <GameCard name={game.name} summary={(game.summary)(&text)} {standing} />
                }
            </div>
        </Page>
    }
}

#[derive(Properties, PartialEq)]
struct GameCardProps {
    name: &'static str,
    summary: GameSummary,
    standing: Option<AttrValue>,
}

#[component]
fn GameCard(GameCardProps { name, summary, standing }: &GameCardProps) -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    html! {
        <a class={classes!("game-card", *name)} href={navigator.href(Link::to(name))}>
            <Icon name={format!("art-{name}")} />
            <h2>{ summary.title }</h2>
            <p>{ summary.blurb }</p>
            <p class="standing">
                <b>{ if standing.is_some() { text.common.resume } else { text.common.play } }</b>
                { " " }
                { standing.clone() }
            </p>
        </a>
    }
}
