//! What the page has to ask about a text.

use std::rc::Rc;

use chrono::{Datelike, NaiveDate};
use yew::prelude::*;

use super::columns::column_name;
use crate::browser::clock;
use crate::components::hooks::use_text;
use crate::components::{Choice, Select};
use crate::games::bowling::import::{Answer, Preview, RoleQuestion};
use crate::games::bowling::reader::view::{AnswerButton, QuestionBox};
use crate::games::bowling::reader::{DateOrder, DateQuestion, NumbersAre, Season, WrittenDate};

/// How many cells a question shows.
const CELLS_SHOWN: usize = 5;
const LONGEST_LINE: usize = 80;

#[derive(Properties, PartialEq)]
pub struct QuestionsProps {
    pub preview: Rc<Preview>,
    pub on_answer: Callback<Answer>,
}

/// One open question at a time. Dates come last, as they depend on the columns.
#[component]
pub fn Questions(QuestionsProps { preview, on_answer }: &QuestionsProps) -> Html {
    let (role_question, given) = (preview.role_questions().into_iter().next(), preview.calendar.answers);
    let unsure_line = preview.source.unsure_line();
    let is_waiting = role_question.is_some() || unsure_line.is_some() && preview.answers.numbers.is_none();
    html! {
        <>
            if let Some(question) = role_question {
                // With a key, the next question has new buttons, on which a double tap can't land.
                <ColumnQuestion key={question.columns[0]} {preview} question={question.clone()} {on_answer} />
            }
            if let Some(line) = unsure_line {
                <NumbersQuestion line={line.text.clone()} chosen={preview.answers.numbers} {on_answer} />
            }
            for question in preview.calendar.questions.iter().filter(|_| !is_waiting) {
                { match question.clone() {
                    DateQuestion::Order { example, answers } => html!(<OrderQuestion {example} {answers} chosen={given.order} {on_answer} />),
                    DateQuestion::Year { example, first_month } => html!(<YearQuestion {example} {first_month} chosen={given.season} {on_answer} />),
                } }
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ColumnQuestionProps {
    preview: Rc<Preview>,
    question: RoleQuestion,
    on_answer: Callback<Answer>,
}

#[component]
fn ColumnQuestion(ColumnQuestionProps { preview, question, on_answer }: &ColumnQuestionProps) -> Html {
    let (language, RoleQuestion { columns, doubt }) = (use_text().language, question);
    let text = &language.import;
    let Some(table) = preview.source.table() else { return html!() };
    let name = |column: usize| column_name(language, table, column);
    let (title, cells): (_, Vec<_>) = match columns[..] {
        [first, .., last] => {
            let cells = table.rows.iter().flat_map(|row| columns.iter().map(|&column| row.get(column)));
            (
                text.columns_question(&name(first), &name(last)),
                cells.filter(|cell| !cell.is_empty()).take(CELLS_SHOWN).collect(),
            )
        }
        _ => (
            text.column_question(&name(columns[0])),
            table.filled_cells(columns[0]).take(CELLS_SHOWN).collect(),
        ),
    };
    let subject = html! {
        <>
            <p class="cells">
                for cell in cells {
                    <bdi>{ cell.chars().take(LONGEST_LINE).collect::<String>() }</bdi>{ " " }
                }
            </p>
            <p class="about">{ text.doubt(*doubt) }</p>
        </>
    };
    let answer = |role| {
        let columns = columns.clone();
        on_answer.reform(move |()| Answer::Role(columns.clone(), role))
    };
    html! {
        <QuestionBox {title} is_open=true {subject}>
            for role in doubt.likely_roles() {
                <AnswerButton label={text.role_as_answer(role)} on_press={answer(role)} />
            }
        </QuestionBox>
    }
}

#[derive(Properties, PartialEq)]
struct NumbersQuestionProps {
    line: AttrValue,
    chosen: Option<NumbersAre>,
    on_answer: Callback<Answer>,
}

#[component]
fn NumbersQuestion(NumbersQuestionProps { line, chosen, on_answer }: &NumbersQuestionProps) -> Html {
    let text = &use_text().language.import;
    let subject =
        html!(<p class="cells"><bdi>{ line.chars().take(LONGEST_LINE).collect::<String>() }</bdi></p>);
    html! {
        <QuestionBox title={text.numbers_question} is_open={chosen.is_none()} {subject}>
            for (numbers, label) in [(NumbersAre::Scores, text.numbers_are_scores), (NumbersAre::Frames, text.numbers_are_frames)] {
                <AnswerButton {label} is_chosen={*chosen == Some(numbers)} on_press={on_answer.reform(move |()| Answer::Numbers(numbers))} />
            }
        </QuestionBox>
    }
}

#[derive(Properties, PartialEq)]
struct OrderQuestionProps {
    example: WrittenDate,
    answers: Vec<(DateOrder, Option<NaiveDate>)>,
    chosen: Option<DateOrder>,
    on_answer: Callback<Answer>,
}

/// Each answer is the day that the example would be, where it would be one.
#[component]
fn OrderQuestion(OrderQuestionProps { example, answers, chosen, on_answer }: &OrderQuestionProps) -> Html {
    let text = use_text();
    let label = |order, day: Option<NaiveDate>| match (day, order) {
        (Some(day), _) if example.has_year => text.format.date(day),
        (Some(day), _) => text.format.day_and_month(day),
        (None, DateOrder::DayMonthYear) => text.import.day_first.into(),
        (None, DateOrder::MonthDayYear) => text.import.month_first.into(),
        (None, DateOrder::YearMonthDay) => text.import.year_first.into(),
    };
    html! {
        <QuestionBox title={text.import.order_question(&example.text)} is_open={chosen.is_none()}>
            for &(order, day) in answers {
                <AnswerButton
                    label={label(order, day)}
                    is_chosen={*chosen == Some(order)}
                    on_press={on_answer.reform(move |()| Answer::Order(order))}
                />
            }
        </QuestionBox>
    }
}

#[derive(Properties, PartialEq)]
struct YearQuestionProps {
    example: AttrValue,
    first_month: Option<u32>,
    chosen: Option<Season>,
    on_answer: Callback<Answer>,
}

#[component]
fn YearQuestion(
    &YearQuestionProps { ref example, first_month, chosen, ref on_answer }: &YearQuestionProps,
) -> Html {
    let text = &use_text().language.import;
    let seasons = Season::up_to(clock::today().year(), first_month);
    let label = |Season { first_year, first_month }| match first_month {
        1 => first_year.to_string(),
        _ => text.season(first_year, first_year + 1),
    };
    let (likely, others) = seasons.split_at(seasons.len().min(if first_month.is_some() { 4 } else { 2 }));
    let none = Choice::new(None, text.other_year).code("");
    let choices: Vec<_> =
        [none].into_iter().chain(others.iter().map(|&it| Choice::new(Some(it), label(it)))).collect();
    let on_answer = on_answer.clone();
    let on_choose = Callback::from(move |season: Option<Season>| {
        season.into_iter().for_each(|it| on_answer.emit(Answer::Season(it)))
    });
    html! {
        <QuestionBox title={text.year_question(example)} is_open={chosen.is_none()}>
            for &season in likely {
                <AnswerButton label={label(season)} is_chosen={chosen == Some(season)} on_press={on_choose.reform(move |()| Some(season))} />
            }
            <Select<Option<Season>> name="year" label={text.other_year} {choices} {chosen} {on_choose} hides_label=true />
        </QuestionBox>
    }
}
