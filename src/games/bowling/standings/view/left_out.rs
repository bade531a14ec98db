use yew::prelude::*;

use super::subject_link::SubjectLink;
use crate::components::hooks::use_text;
use crate::components::{Button, Fold, Pager, use_pages};
use crate::games::bowling::card::SeriesCard;
use crate::games::bowling::card::view::wording;
use crate::games::bowling::standings::{LeftOut, Subject};

#[derive(Properties, PartialEq)]
pub struct LeftOutListProps {
    pub series: Vec<LeftOut>,
    pub on_open: Callback<SeriesCard>,
}

/// A line that says how many series give no points, and opens their list.
#[component]
pub fn LeftOutList(LeftOutListProps { series, on_open }: &LeftOutListProps) -> Html {
    let (text, pages) = (use_text(), use_pages(series.len(), false, ()));
    html! {
        if !series.is_empty() {
            <div class="left-out">
                <Fold title={text.standings.left_out(&text.format.whole(series.len() as u64), series.len())}>
                    <p class="about">{ text.standings.left_out_about }</p>
                    <ul>
                        for left_out in &series[pages.items.clone()] {
                            <LeftOutItem left_out={left_out.clone()} {on_open} />
                        }
                    </ul>
                    <Pager {pages} />
                </Fold>
            </div>
        }
    }
}

#[derive(Properties, PartialEq)]
struct LeftOutItemProps {
    left_out: LeftOut,
    on_open: Callback<SeriesCard>,
}

#[component]
fn LeftOutItem(LeftOutItemProps { left_out, on_open }: &LeftOutItemProps) -> Html {
    let (text, card) = (use_text(), left_out.card.clone());
    let date = text.format.date(left_out.date);
    let bowlers = text.format.list(card.lines().map(|(it, _)| wording::name(&text, &card, it.id)));
    html! {
        <li>
            <p><b>{ &date }</b>{ " · " }{ text.standings.reason(left_out.reason) }</p>
            <p class="about">{ &bowlers }</p>
            <div class="row">
                for team in left_out.teams() {
                    <SubjectLink subject={Subject::Team(team.clone())}><span>{ team.as_str() }</span></SubjectLink>
                }
                <Button
                    action="reopen"
                    label={text.bowling.reopen}
                    spoken={format!("{}: {bowlers}, {date}", text.bowling.reopen)}
                    on_press={on_open.reform(move |()| card.clone())}
                />
            </div>
        </li>
    }
}
