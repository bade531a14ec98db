//! What was found in the text: its counts, its wrong totals, and the lines that were not read.

use std::rc::Rc;

use yew::prelude::*;

use super::unread_line::UnreadLineMessage;
use crate::components::hooks::{Text, use_text};
use crate::components::{Figure, Pager, Panel, Rows, Table, TableData, Value, use_pages};
use crate::games::bowling::import::{ListedGame, Listing};

/// A class's worth of wrong totals fits on one page.
const WRONG_TOTALS_A_PAGE: usize = 60;

#[derive(Properties, PartialEq)]
pub struct ListingProps {
    pub listing: Rc<Listing>,
}

#[component]
pub fn Counts(ListingProps { listing }: &ListingProps) -> Html {
    let text = &use_text().language.import;
    html! {
        <dl class="figures small">
            <Figure name="games" label={text.games_read} value={Value::count(listing.games.len())} />
            <Figure name="pins" label={text.pins} value={Value::whole(listing.pins())} />
            <Figure name="mismatched" label={text.mismatched} value={Value::count(listing.mismatched().count())} />
            <Figure name="unread" label={text.unread} value={Value::count(listing.unread.len())} />
        </dl>
    }
}

#[component]
pub fn WrongTotals(ListingProps { listing }: &ListingProps) -> Html {
    let Text { language, .. } = use_text();
    let (text, bowling) = (&language.import, &language.bowling);
    let row = |game: &ListedGame| {
        let score = game.found.play.score();
        let written = game.found.wrong_total().and_then(|total| total.parse::<i32>().ok());
        let difference =
            written.map(|total| format!("{:+}", i64::from(total) - i64::from(score)).replace('-', "−"));
        vec![
            Value::count(game.number),
            Value::Text(game.found.name.as_str().into()),
            written_total(game),
            Value::whole(score),
            difference.map_or(Value::Unknown, |difference| Value::custom(&difference, &difference)),
        ]
    };
    let columns = [text.line_number, bowling.bowler, text.written_total, bowling.score, text.difference];
    let data = TableData::new(text.wrong_totals, &columns, listing.mismatched().map(row).collect());
    html! {
        if listing.mismatched().next().is_some() {
            <div class="wrong-totals">
                <Panel title={text.wrong_totals}>
                    <Table {data} page_size={WRONG_TOTALS_A_PAGE} offers_csv=false />
                </Panel>
            </div>
        }
    }
}

#[component]
pub fn UnreadLines(ListingProps { listing }: &ListingProps) -> Html {
    let (text, pages) = (use_text(), use_pages(listing.unread.len(), false));
    html! {
        if !listing.unread.is_empty() {
            <Panel title={text.import.unread_lines}>
                <div class="unread-lines" role="alert">
                    for line in &listing.unread[pages.items.clone()] {
                        <UnreadLineMessage line={line.clone()} />
                    }
                </div>
                <Pager {pages} />
            </Panel>
        }
    }
}

/// Every game with its check, and every unread line with its reason, in the order of the text.
pub fn all_rows(text: &Text, listing: &Rc<Listing>) -> TableData {
    let (import, bowling) = (&text.language.import, &text.language.bowling);
    let games = listing.games.iter().enumerate().map(|(index, game)| (game.number, Ok(index)));
    let unread = listing.unread.iter().enumerate().map(|(index, line)| (line.number, Err(index)));
    let mut order: Vec<_> = games.chain(unread).collect();
    order.sort();
    let (text, listing) = (text.clone(), listing.clone());
    let rows = Rows::on_demand(order.len(), move |row| match order[row] {
        (_, Ok(index)) => game_row(&text, &listing.games[index]),
        (number, Err(index)) => {
            let reason = Value::Text(text.explain(&listing.unread[index]));
            [vec![Value::count(number)], vec![Value::Unknown; 5], vec![reason]].concat()
        }
    });
    let columns = [
        import.line_number,
        bowling.date,
        bowling.bowler,
        bowling.marks,
        bowling.score,
        import.written_total,
        import.check,
    ];
    TableData::new(import.games, &columns, rows)
}

pub fn date_of(game: &ListedGame) -> Value {
    let as_written = || game.date.as_ref().map_or(Value::Unknown, |date| Value::Text(date.text.to_string()));
    game.day.map_or_else(as_written, Value::Date)
}

fn game_row(text: &Text, game: &ListedGame) -> Vec<Value> {
    let found = &game.found;
    let check = if found.wrong_total().is_some() { text.import.wrong } else { text.import.right };
    vec![
        Value::count(game.number),
        date_of(game),
        Value::Text(found.name.as_str().into()),
        found.play.game().map_or(Value::Unknown, |game| Value::Text(game.to_string())),
        Value::whole(found.play.score()),
        written_total(game),
        found.total.as_ref().map_or(Value::Unknown, |_| Value::Text(check.into())),
    ]
}

fn written_total(game: &ListedGame) -> Value {
    game.found.total.clone().map_or(Value::Unknown, Value::Text)
}
