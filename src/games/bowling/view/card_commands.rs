use std::rc::Rc;

use yew::prelude::*;

use super::picture::PictureChoice;
use super::wording;
use crate::components::hooks::{use_navigator, use_text};
use crate::components::{Button, Notice, ShareButton, use_confirm};
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::model::{Action, CardLink, Match, Scorer};
use crate::state::link::Route;

#[derive(Properties, PartialEq)]
pub struct CardCommandsProps {
    pub scorer: Rc<Scorer>,
    pub series: Rc<Match>,
    pub would_lose_progress: bool,
    pub on_action: Callback<Action>,
    pub on_open_bowlers: Callback<()>,
}

/// The buttons that act on the whole card, and the links to the game's other pages.
#[component]
pub fn CardCommands(props: &CardCommandsProps) -> Html {
    let (language, confirm, navigator) = (use_text(), use_confirm(), use_navigator());
    let CardCommandsProps { scorer, series, on_action, .. } = props;
    let (text, card) = (&language.bowling, scorer.card());
    let (play_again, new_game) = (language.common.play_again, language.common.new_game);
    let next_game =
        confirm.guard(play_again, Some(text.next_game_warning), on_action.reform(|()| Action::NextGame));
    let warning = props.would_lose_progress.then(|| wording::leaving_warning(&language, scorer));
    let restart = confirm.guard(new_game, warning, on_action.reform(|()| Action::Restart));
    let href = |route: BowlingRoute| navigator.href(route.link());
    html! {
        <div class="row">
            <Button action="bowlers" icon="people" label={text.bowlers} on_press={&props.on_open_bowlers} />
            <ShareButton
                link={BowlingRoute::Scorekeeper(Some(CardLink::of(card))).link()}
                as_text={card.text_with_totals()}
            >
                if card.has_unread_lines() {
                    <Notice message={text.shares_unread} />
                }
                <PictureChoice {scorer} {series} />
            </ShareButton>
            // On a decided card, the prompt offers it.
            if !card.is_decided() {
                <Button
                    action="next-game"
                    label={play_again}
                    is_enabled={!card.is_blank()}
                    on_press={next_game}
                />
            }
            <Button action="restart" label={new_game} on_press={restart} />
            if !scorer.is_in_history() && !card.is_blank() {
                <Button
                    action="keep"
                    icon="plus"
                    label={text.keep}
                    on_press={on_action.reform(|()| Action::Keep)}
                />
            }
            <span class="links">
                <a href={href(BowlingRoute::Lane)}>{ language.lane.invitation }</a>
                <a href={href(BowlingRoute::History)}>{ text.history }</a>
                <a href={href(BowlingRoute::Tv)} target="_blank">{ text.tv }</a>
                <a href={href(BowlingRoute::Odds(None))}>{ language.common.odds }</a>
            </span>
        </div>
    }
}
