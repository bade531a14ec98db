use yew::prelude::*;

use super::adding::Adding;
use super::columns::Columns;
use super::defaults::DefaultFields;
use super::file::use_file;
use super::game_list::GameList;
use super::questions::Questions;
use super::reports::{Counts, UnreadLines, WrongTotals};
use super::source::SourcePanel;
use super::use_preview::{Origin, PreviewHandle, Shown, use_preview};
use crate::browser::document;
use crate::components::hooks::{use_model, use_text};
use crate::components::{Notice, Page};
use crate::games::bowling::import::decide_games;
use crate::games::bowling::records::History;
use crate::games::bowling::view::tabs;

#[component]
pub fn ImportPage() -> Html {
    let (text, PreviewHandle { shown, on_text, on_answer, on_ticks }) = (use_text(), use_preview());
    let Shown { text: value, origin, preview, ticks, refusal, is_pending } = shown;
    let file = use_file(on_text.reform(|text| (text, Origin::File)));
    let listing = &preview.listing;
    let history = use_model::<History>();
    let decisions = use_memo((listing.clone(), ticks.clone(), history), |(listing, ticks, history)| {
        decide_games(listing, ticks, history)
    });
    use_effect_with((value.clone(), origin), |&(_, origin)| {
        if origin == Origin::File {
            document::scroll_to(".import-reading:not(:empty)");
        }
    });
    let questions = preview.open_questions() + usize::from(file.asks_for_sheet());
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
                    if questions > 0 {
                        <Notice message={text.import.needs_answers(questions)} />
                    }
                    <Adding
                        {listing}
                        decisions={&decisions}
                        ticks={&ticks}
                        is_ready={questions == 0 && preview.field_error().is_none() && !is_busy}
                        on_ticks={&on_ticks}
                    />
                </section>
                <div class="import-remarks">
                    <WrongTotals {listing} />
                    <UnreadLines {listing} />
                </div>
                <div class="import-games">
                    <GameList {listing} {decisions} {ticks} {on_ticks} />
                </div>
            </div>
        </Page>
    }
}
