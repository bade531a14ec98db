use std::rc::Rc;

use yew::prelude::*;

use crate::browser::clock;
use crate::components::hooks::{use_navigator, use_text};
use crate::components::{Button, InlineFigure, Value, use_confirm};
use crate::games::bowling::card::view::wording;
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::scorekeeper::{Action, Scoring};
use crate::state::link::Route;

#[derive(Clone, Copy, PartialEq)]
pub enum OpenDialog {
    LineUp,
    Details,
    Share,
}

#[derive(Properties, PartialEq)]
pub struct CardCommandsProps {
    pub scoring: Rc<Scoring>,
    /// On a link's card, any move asks by itself.
    pub is_linked: bool,
    pub on_action: Callback<Action>,
    pub on_open: Callback<Option<OpenDialog>>,
}

/// The card's date and note, the buttons that act on all of it, and the links to the game's other pages.
#[component]
pub fn CardCommands(
    CardCommandsProps { scoring, is_linked, on_action, on_open }: &CardCommandsProps,
) -> Html {
    let (language, confirm, navigator) = (use_text(), use_confirm(), use_navigator());
    let (text, card) = (&language.bowling, scoring.card.card());
    let (play_again, new_game) = (language.common.play_again, language.common.new_game);
    let next_game =
        confirm.guard(play_again, Some(text.next_game_warning), on_action.reform(|()| Action::NextGame));
    let warning = (!is_linked && scoring.is_in_progress())
        .then(|| wording::leaving_warning(&language, scoring.is_kept));
    let restart = confirm.guard(new_game, warning, on_action.reform(|()| Action::Restart));
    let href = |route: BowlingRoute| navigator.href(route.link());
    let opens = |dialog| on_open.reform(move |()| Some(dialog));
    html! {
        <div class="row card-commands">
            <p class="card-caption">
                <InlineFigure name="date" value={Value::Date(card.date.unwrap_or_else(clock::today))} />
                if scoring.card.series().cards.len() > 1 {
                    { " · " }{ text.game_number(scoring.card.index + 1) }
                }
                <span class="note">{ &scoring.card.series().note }</span>
            </p>
            <Button action="bowlers" icon="people" label={text.line_up} on_press={opens(OpenDialog::LineUp)} />
            <Button action="details" icon="pencil" label={text.details} on_press={opens(OpenDialog::Details)} />
            <Button action="share" icon="share" label={language.common.share} on_press={opens(OpenDialog::Share)} />
            // On a decided card, the prompt offers it.
            if !card.is_decided() {
                <Button action="next-game" label={play_again} is_enabled={!card.is_blank()} on_press={next_game} />
            }
            <Button action="restart" label={new_game} on_press={restart} />
            if !scoring.is_kept && !scoring.card.record.is_blank() {
                <Button action="keep" icon="plus" label={text.keep} on_press={on_action.reform(|()| Action::Keep)} />
            }
            <span class="links">
                <a href={href(BowlingRoute::Lane(None))}>{ language.lane.invitation }</a>
                <a href={href(BowlingRoute::History)}>{ text.history }</a>
                if !scoring.card.series().teams.is_empty() {
                    <a href={href(BowlingRoute::STANDINGS)}>{ language.standings.link }</a>
                }
                <a href={href(BowlingRoute::Tv)} target="_blank">{ text.tv }</a>
                <a href={href(BowlingRoute::Odds(scoring.finished_score()))}>{ language.common.odds }</a>
            </span>
        </div>
    }
}
