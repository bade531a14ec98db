use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use recreo::bowling::{Card, CardError, Format, Game};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::import::{FILE_TYPES, MAX_FILE_BYTES, hand_over};
use super::unread_line::UnreadLineMessage;
use crate::browser::files::FileError;
use crate::components::hooks::{use_navigator, use_text};
use crate::components::{Alert, Button, FileButton, Notice};
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::model::import::check_import_length;
use crate::games::bowling::model::{Action, CardId, EXAMPLES, Refusal, TextErrors};
use crate::state::link::Route;
use crate::state::value::ValueError;

/// How long typing must pause before errors are shown.
const PAUSE_MS: u32 = 700;

#[derive(Properties, PartialEq)]
pub struct TextEntryProps {
    pub value: AttrValue,
    pub format: Format,
    /// The card that a text or an example took the place of.
    pub displaced: Option<CardId>,
    /// The last action from here, if it was refused, and why.
    pub refused: Option<(Action, Refusal)>,
    pub on_action: Callback<Action>,
}

/// The card as text: typed, pasted, opened from a file, or taken from an example.
#[component]
pub fn TextEntry(TextEntryProps { value, format, displaced, refused, on_action }: &TextEntryProps) -> Html {
    let text = use_text();
    let (is_typing, pause) = (use_state(|| false), use_mut_ref(|| None));
    let file_error = use_state_eq(|| None);
    use_effect_with((value.clone(), file_error.setter()), |(_, file_error)| file_error.set(None));
    let errors = if *is_typing { TextErrors::default() } else { TextErrors::find(value, *format) };
    let for_import = match refused {
        Some((Action::Edit(given) | Action::Replace(given), Refusal::Value(ValueError::TextTooLong))) => {
            check_import_length(given).ok().map(|()| AttrValue::from(given.clone()))
        }
        _ => errors.belongs_on_import_page().then(|| value.clone()),
    };
    let area = use_node_ref();
    let replaces_all = use_whole_selection(&area);

    let oninput = on_action.reform({
        let is_typing = is_typing.setter();
        move |event: InputEvent| {
            is_typing.set(true);
            let is_typing = is_typing.clone();
            pause.replace(Some(Timeout::new(PAUSE_MS, move || is_typing.set(false))));
            let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
            if replaces_all.take() { Action::Replace(text) } else { Action::Edit(text) }
        }
    });
    let onblur = {
        let is_typing = is_typing.setter();
        move |_| is_typing.set(false)
    };
    let on_read = {
        let (on_action, file_error) = (on_action.clone(), file_error.setter());
        move |file: Result<String, FileError>| {
            file_error.set(file.map(|text| on_action.emit(Action::Replace(text))).err())
        }
    };
    let message = match *file_error {
        Some(FileError::TooLarge) => Some(text.explain(&ValueError::TextTooLong)),
        Some(FileError::Unreadable) => Some(text.common.file_unreadable.into()),
        None => refused.as_ref().map(|(_, refusal)| text.explain(refusal)),
    };
    html! {
        <div class={classes!("stack", "text-entry", is_typing.then_some("typing"))}>
            <label class="field">
                <span>{ text.bowling.line }</span>
                <textarea
                    ref={area}
                    data-field="line"
                    rows={value.split('\n').count().clamp(2, Card::MAX_BOWLERS).to_string()}
                    {value}
                    placeholder="X|7/|9-"
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    aria-invalid={errors.has_any().then_some("true")}
                    {oninput}
                    {onblur}
                />
            </label>
            <Alert {message} />
            if let Some(given) = for_import {
                <ImportOffer {given} />
            }
            if let Some((line, score)) = errors.other_score {
                <Notice message={text.import.other_score_on_line(line, score)} />
            }
            if errors.has_any() {
                <ErrorList {errors} format={*format} />
            }
            <div class="row">
                <span class="about">{ text.bowling.examples }</span>
                for line in EXAMPLES {
                    <ExampleButton {line} {on_action} />
                }
                <FileButton
                    label={text.bowling.open_file}
                    accept={FILE_TYPES}
                    max_bytes={MAX_FILE_BYTES}
                    {on_read}
                />
            </div>
            if let Some(card) = *displaced {
                <Notice message={text.bowling.displaced}>
                    <Button
                        action="go-back"
                        label={text.bowling.go_back}
                        on_press={on_action.reform(move |()| Action::Reopen(card))}
                    />
                </Notice>
            }
        </div>
    }
}

/// Whether all of the text was selected when the input now under way began. Yew has no `onbeforeinput`.
#[hook]
fn use_whole_selection(area: &NodeRef) -> Rc<Cell<bool>> {
    let is_whole = use_memo((), |()| Cell::new(false));
    use_effect_with(area.clone(), {
        let is_whole = is_whole.clone();
        move |area| {
            let listener = area.cast::<HtmlTextAreaElement>().map(|area| {
                EventListener::new(&area.clone(), "beforeinput", move |_| {
                    let length = area.text_length();
                    is_whole.set(
                        area.selection_start() == Ok(Some(0)) && area.selection_end() == Ok(Some(length)),
                    );
                })
            });
            move || drop(listener)
        }
    });
    is_whole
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
    html! {
        <Button
            action="example"
            value={u64::from(total)}
            label={total.to_string()}
            spoken={text.bowling.example(total)}
            on_press={on_action.reform(move |()| Action::Example(line))}
        />
    }
}

#[derive(Properties, PartialEq)]
struct ImportOfferProps {
    given: AttrValue,
}

/// Offers to take a text that no card can hold to the import page.
#[component]
fn ImportOffer(ImportOfferProps { given }: &ImportOfferProps) -> Html {
    let (text, navigator, given) = (use_text(), use_navigator(), given.clone());
    let on_press = move |()| {
        hand_over(given.clone());
        navigator.visit(BowlingRoute::Import.link());
    };
    html! {
        <Notice message={text.import.offer}>
            <Button action="import" label={text.import.take_there} {on_press} />
        </Notice>
    }
}

#[derive(Properties, PartialEq)]
struct ErrorListProps {
    errors: TextErrors,
    format: Format,
}

#[component]
fn ErrorList(ErrorListProps { errors, format }: &ErrorListProps) -> Html {
    let text = use_text();
    html! {
        <div class="unread-lines" role="alert">
            if errors.has_too_many_bowlers {
                <p>{ text.explain(&Refusal::Card(CardError::TooManyBowlers)) }</p>
            }
            for line in &errors.listed {
                <UnreadLineMessage line={line.clone()} />
            }
            if *format == Format::NoTap && !errors.listed.is_empty() {
                <p>{ text.bowling.no_tap_reading }</p>
            }
            if errors.unlisted > 0 {
                <p>{ text.bowling.more_errors(errors.unlisted) }</p>
            }
        </div>
    }
}
