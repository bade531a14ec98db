use recreo::bowling::{Bowler, CardLine, Results};
use yew::prelude::*;

use crate::components::hooks::{Text, use_text};
use crate::components::{Button, Pager, use_confirm, use_pages};
use crate::games::bowling::card::SeriesCard;
use crate::games::bowling::card::view::wording;
use crate::games::bowling::lane::LaneGame;
use crate::games::bowling::records::Place;

#[derive(Clone, Copy, PartialEq)]
pub enum CardCommand {
    Open,
    Detail,
    Delete,
}

#[derive(Properties, PartialEq)]
pub struct NightProps {
    /// The first card of the series.
    pub first: SeriesCard,
    /// The cards that the scorekeeper and the lane have open.
    pub open: [Option<Place>; 2],
    pub on_command: Callback<(CardCommand, SeriesCard)>,
}

/// A series in the history's list, with its games numbered.
#[component]
pub fn Night(NightProps { first, open, on_command }: &NightProps) -> Html {
    let (text, results) = (use_text(), Results::of_series(first.series()));
    // A blank card after the last game is only waiting to be bowled on.
    let pages = use_pages(results.games().max(1), false, first.id);
    let result = wording::result_of_games(&text, &results, results.is_decided());
    html! {
        <li class="night">
            <h3>{ wording::caption(&text, first) }</h3>
            if let Some(result) = result {
                <p class="series-result">{ result }</p>
            }
            <p class="note">{ &first.series().note }</p>
            <ol>
                for card in first.all().skip(pages.items.start).take(pages.items.len()) {
                    <NightGame is_open={open.contains(&Place::of(&card))} {card} {on_command} />
                }
            </ol>
            <Pager {pages} />
        </li>
    }
}

#[derive(Properties, PartialEq)]
struct NightGameProps {
    card: SeriesCard,
    is_open: bool,
    on_command: Callback<(CardCommand, SeriesCard)>,
}

#[component]
fn NightGame(NightGameProps { card, is_open, on_command }: &NightGameProps) -> Html {
    let (text, confirm) = (use_text(), use_confirm());
    let (bowling, description) = (&text.bowling, describe(&text, card));
    let sends = |command| {
        let card = card.clone();
        on_command.reform(move |()| (command, card.clone()))
    };
    let own_date = card.card().date.filter(|&date| Some(date) != card.series().cards[0].date);
    html! {
        <li class="night-game">
            <p class="game-number">
                { bowling.game_number(card.index + 1) }
                { own_date.map(|date| format!(" · {}", text.format.date(date))) }
                if *is_open {
                    { " " }<span class="tag">{ bowling.open_now }</span>
                }
            </p>
            <Scores card={card.clone()} />
            if let Some(result) = wording::result(&text, card).filter(|_| card.card().is_group()) {
                <p class="about">{ result }</p>
            }
            <div class="game-buttons">
                if card.record.lane.is_none() || LaneGame::can_open(card) {
                    <Button action="reopen" label={bowling.reopen} spoken={format!("{}: {description}", bowling.reopen)} on_press={sends(CardCommand::Open)} />
                }
                <Button action="details" icon="pencil" spoken={format!("{}: {description}", bowling.details)} on_press={sends(CardCommand::Detail)} />
                <Button
                    action="delete"
                    icon="bin"
                    spoken={format!("{}: {description}", bowling.delete)}
                    on_press={confirm.guard(bowling.delete, Some(bowling.delete_warning), sends(CardCommand::Delete))}
                />
            </div>
        </li>
    }
}

#[derive(Properties, PartialEq)]
pub struct ScoresProps {
    pub card: SeriesCard,
}

#[component]
pub fn Scores(ScoresProps { card }: &ScoresProps) -> Html {
    let text = use_text();
    html! {
        <p class="scores">
            for ListedScore { name, score, remark } in scores(&text, card) {
                <span><bdi>{ name }</bdi>{ score }<span class="remark">{ remark }</span></span>{ " " }
            }
        </p>
    }
}

/// For a screen reader, to tell one card's buttons from another's.
pub fn describe(text: &Text, card: &SeriesCard) -> String {
    let add = |all, ListedScore { name, score, remark }| format!("{all}, {name}{score}{remark}");
    scores(text, card).into_iter().fold(wording::caption(text, card), add)
}

/// The score and the remark are each empty, or begin with a space.
struct ListedScore {
    name: String,
    score: String,
    /// It marks what is not a finished game that counts.
    remark: String,
}

fn scores(text: &Text, card: &SeriesCard) -> Vec<ListedScore> {
    let bowling = &text.bowling;
    let score = |(bowler, line): (&Bowler, &CardLine)| {
        let total = Some(card.series().score(bowler, line));
        let (score, remark) = match &line.entry {
            _ if line.is_absent() => (None, Some(bowling.absent_entry)),
            entry if entry.is_blank() => (None, Some(bowling.not_begun)),
            entry if entry.is_open() => (total, Some(bowling.unfinished)),
            _ => (total, (!line.is_counted).then_some(bowling.not_counted)),
        };
        ListedScore {
            name: wording::name(text, card, bowler.id),
            score: score.map(|pins| format!(" {pins}")).unwrap_or_default(),
            remark: remark.map(|words| format!(" ({})", words.to_lowercase())).unwrap_or_default(),
        }
    };
    card.lines().map(score).collect()
}
