//! The card as text: typed, pasted, opened from a file, or taken from an example.

use gloo::timers::callback::Timeout;
use recreo::bowling::{Card, CardError, Game, Line, LineError, read_lines};
use recreo::input::MAX_TEXT;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::desk::Desk;
use crate::browser::files::Unread;
use crate::play::bowling::{Action, EXAMPLES, Refusal};
use crate::ui::widgets::{button, file_button, paragraph, row, sends, sets, span};

const PAUSE_MS: u32 = 700;
const ERRORS_LISTED: usize = 12;
/// Characters shown on each side of an error's place.
const CONTEXT: usize = 40;

#[hook]
pub fn use_text_entry(desk: &Desk) -> Html {
    let t = desk.text();
    let send = desk.sender("text");
    let text = desk.scorer().text();
    // Errors wait until the typing pauses, or the field is left.
    let is_typing = use_state(|| false);
    let set_typing = sets(&is_typing);
    let pause = use_mut_ref(|| None);
    let oninput = {
        let set_typing = set_typing.clone();
        send.reform(move |event: InputEvent| {
            set_typing.emit(true);
            let settle = set_typing.clone();
            pause.replace(Some(Timeout::new(PAUSE_MS, move || settle.emit(false))));
            Action::Type(event.target_unchecked_into::<HtmlTextAreaElement>().value())
        })
    };
    let errors = if *is_typing { Vec::new() } else { errors(desk, &text) };
    let example = |line: &'static str| {
        let total = line.parse().map_or(0, |game: Game| game.total());
        button("example", format!("{total}"))
            .value(total.into())
            .spoken(t.example(total))
            .on(sends(&send, Action::Example(line)))
    };
    let mut sources = vec![span("about", t.examples())];
    sources.extend(EXAMPLES.map(example));
    sources.push(opener(desk));
    html! {
        <div class={classes!("stack", "text-entry", is_typing.then_some("typing"))}>
            <label class="field">
                { span("", t.line()) }
                <textarea
                    data-field="line"
                    rows={text.split('\n').count().clamp(2, Card::MAX_BOWLERS).to_string()}
                    value={text.clone()}
                    placeholder="X|7/|9-"
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    aria-invalid={(!errors.is_empty()).then_some("true")}
                    onblur={set_typing.reform(|_| false)}
                    {oninput}
                />
            </label>
            { desk.store.refusals.at("text") }
            if !errors.is_empty() { <div role="alert">{ errors }</div> }
            { row(sources) }
        </div>
    }
}

fn opener(desk: &Desk) -> Html {
    let (app, refusals, send) = (desk.app().clone(), desk.store.refusals.clone(), desk.sender("text"));
    let onread = Callback::from(move |file| match file {
        Ok(text) => send.emit(Action::Type(text)),
        Err(Unread::TooLarge) => refusals.set("text", Some(app.text().text_too_long(&app.whole()))),
        Err(Unread::Failed) => refusals.set("text", Some(app.text().file_unreadable().into())),
    });
    // No character takes more than four bytes.
    let max_bytes = MAX_TEXT as u64 * 4;
    file_button(desk.text().open_file(), ".txt,.csv,.tsv,text/plain,text/csv", max_bytes, onread)
}

fn errors(desk: &Desk, text: &str) -> Vec<Html> {
    let t = desk.text();
    let (mut listed, mut unlisted, mut bowlers) = (Vec::new(), 0, 0);
    for line in read_lines(text) {
        match &line.entry {
            Ok(_) => bowlers += 1,
            Err(error) if listed.len() < ERRORS_LISTED => listed.push(line_error(desk, &line, error)),
            Err(_) => unlisted += 1,
        }
    }
    if unlisted > 0 {
        listed.push(paragraph("", t.more_errors(unlisted)));
    }
    if bowlers > Card::MAX_BOWLERS {
        listed.insert(
            0,
            paragraph("", t.refusal(Refusal::Card(CardError::TooManyBowlers), &desk.app().whole())),
        );
    }
    listed
}

fn line_error(desk: &Desk, line: &Line, error: &LineError) -> Html {
    let start_of = |text: &str| text.chars().take(CONTEXT).collect::<String>();
    let before = &line.text[..error.place.start];
    let before = &before[before.char_indices().nth_back(CONTEXT).map_or(0, |(at, _)| at)..];
    html! {
        <p>
            { desk.text().line_error(line, error) }
            <samp aria-hidden="true">
                { before.to_owned() }<mark>{ start_of(&line.text[error.place.clone()]) }</mark>{ start_of(&line.text[error.place.end..]) }
            </samp>
        </p>
    }
}
