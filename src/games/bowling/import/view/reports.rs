//! What was found in the text: its counts, its wrong totals, and the lines that were not read.

use std::rc::Rc;

use yew::prelude::*;

use crate::components::hooks::{Text, use_text};
use crate::components::{DataTable, Figure, Pager, Panel, Rows, TableData, Value, use_pages};
use crate::games::bowling::import::{ListedGame, Listing};
use crate::games::bowling::reader::UnreadLine;
use crate::games::bowling::reader::view::UnreadLineMessage;

/// A class's worth of wrong totals fits on one page.
const WRONG_TOTALS_A_PAGE: usize = 60;

#[derive(Properties, PartialEq)]
pub struct ListingProps {
    pub listing: Rc<Listing>,
}

#[derive(Properties, PartialEq)]
pub struct CountsProps {
    pub listing: Rc<Listing>,
    /// How many are open.
    pub questions: usize,
}

#[component]
pub fn Counts(CountsProps { listing, questions }: &CountsProps) -> Html {
    let text = &use_text().language.import;
    html! {
        <dl class="figures small">
            <Figure name="games" label={text.games_read} value={Value::count(listing.games.len())} />
            <Figure name="pins" label={text.pins} value={Value::whole(listing.pins())} />
            <Figure name="mismatched" label={text.mismatched} value={Value::count(listing.mismatched().count())} />
            <Figure name="unread" label={text.unread} value={Value::count(listing.unread.len())} />
            <Figure name="passed-over" label={text.passed_over} value={Value::count(listing.passed_over.len())} />
            <Figure name="questions" label={text.questions} value={Value::count(*questions)} />
        </dl>
    }
}

#[component]
pub fn WrongTotals(ListingProps { listing }: &ListingProps) -> Html {
    let Text { language, .. } = use_text();
    let (text, bowling) = (&language.import, &language.bowling);
    let row = |game: &ListedGame| {
        let score = game.found.total.as_ref().map_or(0, |total| total.pins);
        let written = game.found.total.as_ref().and_then(|total| total.text.parse::<i32>().ok());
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
                    <DataTable {data} page_size={WRONG_TOTALS_A_PAGE} offers_csv=false />
                </Panel>
            </div>
        }
    }
}

#[component]
pub fn UnreadLines(ListingProps { listing }: &ListingProps) -> Html {
    let text = use_text();
    html! {
        <>
            <LineList title={text.import.unread_lines} lines={listing.unread.clone()} is_alert=true />
            <LineList title={text.import.passed_over} lines={listing.passed_over.clone()} is_alert=false />
        </>
    }
}

#[derive(Properties, PartialEq)]
struct LineListProps {
    title: &'static str,
    lines: Vec<UnreadLine>,
    is_alert: bool,
}

#[component]
fn LineList(LineListProps { title, lines, is_alert }: &LineListProps) -> Html {
    let pages = use_pages(lines.len(), false, lines.clone());
    html! {
        if !lines.is_empty() {
            <Panel title={*title}>
                <div class={if *is_alert { "unread-lines" } else { "unread-lines passed-over" }} role={is_alert.then_some("alert")}>
                    for line in &lines[pages.items.clone()] {
                        <UnreadLineMessage line={line.clone()} />
                    }
                </div>
                <Pager {pages} />
            </Panel>
        }
    }
}

/// Every game with its check, and every line that is none with its reason, in the order of the text.
pub fn all_rows(text: &Text, listing: &Rc<Listing>) -> TableData {
    let (import, bowling) = (&text.language.import, &text.language.bowling);
    let games = listing.games.iter().enumerate().map(|(index, game)| (game.number, Ok(index)));
    let others: Vec<_> = listing.unread.iter().chain(&listing.passed_over).cloned().collect();
    let unread = others.iter().enumerate().map(|(index, line)| (line.number, Err(index)));
    let mut order: Vec<_> = games.chain(unread).collect();
    order.sort();
    let (text, listing) = (text.clone(), listing.clone());
    let rows = Rows::on_demand(order.len(), move |row| match order[row] {
        (_, Ok(index)) => game_row(&text, &listing.games[index]),
        (number, Err(index)) => {
            let reason = Value::Text(text.explain(&others[index]));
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
        game.date.as_ref().map_or(Value::Unknown, |_| date_of(game)),
        Value::Text(found.name.as_str().into()),
        found.play.game().map_or(Value::Unknown, |game| Value::Text(game.to_string())),
        Value::whole(found.play.score()),
        written_total(game),
        found.total.as_ref().map_or(Value::Unknown, |_| Value::Text(check.into())),
    ]
}

fn written_total(game: &ListedGame) -> Value {
    game.found.total.as_ref().map_or(Value::Unknown, |total| Value::Text(total.text.clone()))
}
