use std::rc::Rc;

use recreo::bowling::Game;
use yew::prelude::*;

use super::more::More;
use super::scorecard::scroll_to_card;
use crate::browser::clock;
use crate::components::hooks::use_text;
use crate::components::{Button, Fold, InlineFigure, Paragraphs, Value, use_confirm};
use crate::games::bowling::card::view::wording;
use crate::games::bowling::scorekeeper::{Action, EXAMPLES, Scoring};
use crate::games::bowling::view::tabs;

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

/// The card's date and note, and behind "More" the buttons that act on all of it.
#[component]
pub fn CardCommands(
    CardCommandsProps { scoring, is_linked, on_action, on_open }: &CardCommandsProps,
) -> Html {
    let (language, confirm) = (use_text(), use_confirm());
    let (text, card) = (&language.bowling, scoring.card.card());
    let (play_again, new_game) = (language.common.play_again, language.common.new_game);
    let next_game =
        confirm.guard(play_again, Some(text.next_game_warning), on_action.reform(|()| Action::NextGame));
    let warning = (!is_linked && scoring.is_in_progress())
        .then(|| wording::leaving_warning(&language, scoring.is_kept));
    let restart = confirm.guard(new_game, warning, on_action.reform(|()| Action::Restart));
    let opens = |dialog| on_open.reform(move |()| Some(dialog));
    let share = html! {
        <Button action="share" icon="share" label={language.common.share} on_press={opens(OpenDialog::Share)} />
    };
    html! {
        <div class="card-commands">
            <div class="row">
                <p class="card-caption">
                    <InlineFigure name="date" value={Value::Date(card.date.unwrap_or_else(clock::today))} />
                    if scoring.card.series().cards.len() > 1 {
                        { " · " }{ text.game_number(scoring.card.index + 1) }
                    }
                    <span class="note">{ &scoring.card.series().note }</span>
                </p>
                if card.is_decided() {
                    { share.clone() }
                }
                if !scoring.is_kept && !scoring.card.record.is_blank() {
                    <Button action="keep" icon="plus" label={text.keep} on_press={on_action.reform(|()| Action::Keep)} />
                }
            </div>
            <More tabs={tabs(&language, Some(scoring))}>
                <div class="row commands">
                    <Button action="bowlers" icon="people" label={text.line_up} on_press={opens(OpenDialog::LineUp)} />
                    <Button action="details" icon="pencil" label={text.details} on_press={opens(OpenDialog::Details)} />
                    // Once the card is decided, Share is beside its date, and the prompt offers the next game.
                    if !card.is_decided() {
                        { share }
                        <Button action="next-game" label={play_again} is_enabled={!card.is_blank()} on_press={next_game} />
                    }
                    <Button action="restart" label={new_game} on_press={restart} />
                </div>
                <div class="row">
                    <span class="about">{ text.examples }</span>
                    for line in EXAMPLES {
                        <ExampleButton {line} {on_action} />
                    }
                </div>
                <Fold title={language.common.how_to_play}><Paragraphs text={text.rules} /></Fold>
            </More>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ExampleButtonProps {
    line: &'static str,
    on_action: Callback<Action>,
}

#[component]
fn ExampleButton(&ExampleButtonProps { line, ref on_action }: &ExampleButtonProps) -> Html {
    let text = use_text();
    let total = line.parse().map_or(0, |game: Game| game.total());
    let on_press = on_action.reform(move |()| {
        scroll_to_card();
        Action::Example(line)
    });
    html! {
        <Button
            action="example"
            value={u64::from(total)}
            label={total.to_string()}
            spoken={text.bowling.example(total)}
            {on_press}
        />
    }
}
