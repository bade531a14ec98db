use yew::prelude::*;

use super::adding::Adding;
use super::columns::Columns;
use super::defaults::DefaultFields;
use super::differences::Differences;
use super::game_list::GameList;
use super::questions::Questions;
use super::reports::{Counts, UnreadLines, WrongTotals};
use super::source::SourcePanel;
use super::use_preview::{Origin, PreviewHandle, Shown, use_preview};
use crate::browser::document;
use crate::components::hooks::{use_model, use_text};
use crate::components::{Notice, Page};
use crate::games::bowling::import::Plan;
use crate::games::bowling::reader::view::use_file;
use crate::games::bowling::records::History;
use crate::games::bowling::view::tabs;

#[component]
pub fn ImportPage() -> Html {
    let (text, PreviewHandle { shown, on_text, on_answer, on_choices }) = (use_text(), use_preview());
    let Shown { text: value, origin, preview, choices, refusal, is_pending } = shown;
    let file = use_file(on_text.reform(|text| (text, Origin::File)));
    let listing = &preview.listing;
    let history = use_model::<History>();
    let plan = use_memo((listing.clone(), choices.clone(), history), |(listing, choices, history)| {
        Plan::of(listing, choices, history)
    });
    use_effect_with((value.clone(), origin), |&(_, origin)| {
        if origin == Origin::File {
            document::scroll_to(".import-reading:not(:empty)");
        }
    });
    // The text can be compared with the history only once it has been read.
    let about_text = preview.open_questions() + usize::from(file.asks_for_sheet());
    let questions = if about_text > 0 { about_text } else { usize::from(plan.has_open_question) };
    let is_busy = is_pending || file.is_busy();
    html! {
        <Page title={text.import.title} tabs={tabs(&text, None)} {is_busy}>
            <div class="import">
                <SourcePanel value={&value} {origin} {refusal} {file} {on_text} />
                <section class="panel import-reading" data-focus-fallback="">
                    if preview.source.table().is_some() {
                        <h2>{ text.import.columns }</h2>
                    }
                    <Questions preview={&preview} on_answer={&on_answer} />
                    <Columns preview={&preview} on_answer={&on_answer} />
                </section>
                <section class="panel import-summary">
                    if value.is_empty() {
                        <p>{ text.import.intro }</p>
                    }
                    <Counts {listing} {questions} />
                    <DefaultFields preview={&preview} {on_answer} />
                    if about_text > 0 {
                        <Notice message={text.import.needs_answers(about_text)} />
                    } else {
                        <Differences {listing} plan={&plan} choices={choices.clone()} on_choices={&on_choices} />
                    }
                    <Adding
                        {listing}
                        plan={&plan}
                        choices={choices.clone()}
                        is_ready={questions == 0 && preview.field_error().is_none() && !is_busy}
                        on_choices={&on_choices}
                    />
                </section>
                <div class="import-remarks">
                    <WrongTotals {listing} />
                    <UnreadLines {listing} />
                </div>
                <div class="import-games">
                    <GameList {listing} {plan} {choices} {on_choices} />
                </div>
            </div>
        </Page>
    }
}
