//! What the text box has to say of its text.

use std::rc::Rc;

use recreo::bowling::{CardError, Format};
use recreo::workers::files;
use yew::prelude::*;

use crate::browser::document;
use crate::components::hooks::{use_navigator, use_text};
use crate::components::{Alert, Button, Notice};
use crate::games::bowling::card::Refusal;
use crate::games::bowling::card::view::action_context;
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::reader::UnreadLine;
use crate::games::bowling::reader::view::{UnreadLineMessage, hand_over, vocabulary};
use crate::games::bowling::scorekeeper::{Answer, Arrival, ForImport, Question};
use crate::state::link::Route;
use crate::state::value::ValueError;

const MOST_LISTED: usize = 12;

/// A text that arrived whole, and what the reader made of it.
#[derive(PartialEq)]
pub struct Arrived {
    text: AttrValue,
    reading: Result<Rc<Arrival>, ForImport>,
}

impl Arrived {
    pub fn new(text: &str, reading: Result<Arrival, ForImport>) -> Self {
        Self { text: text.to_owned().into(), reading: reading.map(Rc::new) }
    }

    /// `None` if it leaves the card as it is.
    pub fn card(&self) -> Option<&Rc<Arrival>> {
        self.reading.as_ref().ok().filter(|arrival| !arrival.is_nothing())
    }
}

#[derive(Properties, PartialEq)]
pub struct ArrivalNoticesProps {
    pub arrived: Rc<Arrived>,
    /// The user takes the other reading of the text.
    pub on_reread: Callback<Rc<Arrival>>,
}

#[component]
pub fn ArrivalNotices(ArrivalNoticesProps { arrived, on_reread }: &ArrivalNoticesProps) -> Html {
    let text = use_text();
    let as_scores = use_memo(arrived.clone(), |it| {
        Arrival::as_final_scores(&it.text, &vocabulary(), &mut action_context().ids)
            .filter(|_| it.card().is_some())
            .map(Rc::new)
    });
    match &arrived.reading {
        Err(reason) => html!(<ImportOffer given={&arrived.text} reason={reason.clone()} />),
        Ok(arrival) => html! {
            <>
                <UnreadLines lines={arrival.passed_over.clone()} />
                if let Some((line, score)) = arrival.other_score {
                    <Notice message={text.import.other_score_on_line(line, score)} />
                }
                if let Some(other) = (*as_scores).clone() {
                    <Notice message={text.bowling.read_as_frames}>
                        <Button action="as-scores" label={text.bowling.read_as_scores} on_press={on_reread.reform(move |()| other.clone())} />
                    </Notice>
                }
            </>
        },
    }
}

#[derive(Properties, PartialEq)]
pub struct ImportOfferProps {
    pub given: AttrValue,
    pub reason: ForImport,
}

/// Offers to take a text that no card can hold to the import page.
#[component]
pub fn ImportOffer(ImportOfferProps { given, reason }: &ImportOfferProps) -> Html {
    let (text, navigator, handed) = (use_text(), use_navigator(), given.clone());
    let message = match reason {
        ForImport::TooLong => text.explain(&ValueError::TextTooLong),
        ForImport::TooManyBowlers => text.explain(&Refusal::Card(CardError::TooManyBowlers)),
        ForImport::Questions => text.import.has_questions.into(),
        ForImport::Refused(refusal) => text.explain(refusal),
        ForImport::Dates => text.import.has_dates.into(),
    };
    let on_press = move |()| {
        hand_over(handed.clone());
        navigator.visit(BowlingRoute::Import.link());
    };
    html! {
        <>
            <Alert {message} />
            if !files::is_too_long(given) {
                <Notice message={text.import.offer}>
                    <Button action="import" label={text.import.take_there} {on_press} />
                </Notice>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct UnreadLinesProps {
    pub lines: Vec<UnreadLine>,
    #[prop_or_default]
    pub format: Format,
}

#[component]
pub fn UnreadLines(UnreadLinesProps { lines, format }: &UnreadLinesProps) -> Html {
    let text = use_text();
    html! {
        if !lines.is_empty() {
            <div class="unread-lines" role="alert">
                for line in lines.iter().take(MOST_LISTED) {
                    <UnreadLineMessage line={line.clone()} />
                }
                if *format == Format::NoTap {
                    <p>{ text.bowling.no_tap_reading }</p>
                }
                if lines.len() > MOST_LISTED {
                    <p>{ text.bowling.more_errors(lines.len() - MOST_LISTED) }</p>
                }
            </div>
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct DraftQuestionProps {
    pub question: Question,
    /// An action has been refused for want of an answer.
    pub is_waited_for: bool,
    pub on_answer: Callback<Answer>,
}

/// It is no dialog, since leaving the box must not swallow the tap that left it.
#[component]
pub fn DraftQuestion(DraftQuestionProps { question, is_waited_for, on_answer }: &DraftQuestionProps) -> Html {
    let text = &use_text().language.bowling;
    use_effect_with(*is_waited_for, |&is_waited_for| {
        if is_waited_for {
            document::scroll_to(".draft-question");
        }
    });
    let (message, correct, (action, label, other)) = match question {
        Question::DropsFrames => {
            (text.drops_frames.into(), text.correct_card, ("keep-both", text.keep_both, Answer::KeepBoth))
        }
        Question::NewName { old, new } => {
            let substitute = ("substitute", text.substitute, Answer::Substitute);
            (text.rename_or_substitute(old.as_str(), new.as_str()), text.same_bowler, substitute)
        }
    };
    html! {
        <div class="draft-question">
            <Notice {message}>
                <Button {action} {label} on_press={on_answer.reform(move |()| other)} />
                <Button action="confirm" label={correct} on_press={on_answer.reform(|()| Answer::Correct)} />
                <Button action="cancel" class="plain" label={text.discard_draft} on_press={on_answer.reform(|()| Answer::Discard)} />
            </Notice>
        </div>
    }
}
