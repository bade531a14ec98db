//! Sentences about a card or a match that several views say.

use recreo::bowling::Lane;

use crate::browser::clock;
use crate::components::hooks::Text;
use crate::games::bowling::model::{Card, Kind, Match, Row, Score, Scorer};

pub fn row_name(text: &Text, row: &Row) -> String {
    text.bowling.name(&row.name, row.index)
}

pub fn names(text: &Text, rows: &[&Row]) -> String {
    text.format.list(rows.iter().map(|row| row_name(text, row)))
}

/// Of the card's bowlers and teams.
pub fn all_names(card: &Card) -> Vec<String> {
    card.lines().iter().flat_map(|line| [line.name(), &line.team]).map(|name| name.as_str().into()).collect()
}

pub fn next_ball(text: &Text, lane: Lane) -> String {
    text.bowling.next_ball(lane.frame() + 1, lane.ball() + 1)
}

pub fn kind_name(text: &Text, kind: Kind) -> &'static str {
    match kind {
        Kind::Standard => text.bowling.standard,
        Kind::NoTap => text.bowling.no_tap,
        Kind::Lane => text.lane.kind,
    }
}

/// The card's date, and its kind if that is not the usual one.
pub fn caption(text: &Text, card: &Card) -> String {
    let date = text.format.date(card.date_or(clock::now()));
    if card.kind() == Kind::Standard { date } else { format!("{date} · {}", kind_name(text, card.kind())) }
}

/// What becomes of the game in progress if another card takes its place.
pub fn leaving_warning(text: &Text, scorer: &Scorer) -> &'static str {
    if scorer.is_in_history() { text.bowling.unfinished_warning } else { text.bowling.new_card_warning }
}

/// Who won or tied the card, once it is decided.
pub fn result(text: &Text, card: &Card) -> Option<String> {
    let game = card.is_decided().then(|| Match::of_game(card))?;
    let winners = game.winners_of(0);
    Some(match winners[..] {
        [] => text.bowling.final_score(card.lines()[0].total()),
        [team] if team.bowler.is_none() => {
            text.bowling.team_wins(team.name.as_str(), team.series().with_handicap)
        }
        [winner] => text.bowling.winner(&row_name(text, winner), winner.series().with_handicap),
        [first, ..] => text.bowling.tie(&names(text, &winners), first.series().with_handicap),
    })
}

/// Who has won, tied or leads a series of more than one game.
pub fn series_result(text: &Text, series: &Match) -> Option<String> {
    let leaders = series.leaders();
    let pins =
        text.format.whole(leaders.first().filter(|_| series.games() > 1)?.series().with_handicap.into());
    let names = names(text, &leaders);
    Some(match (leaders.len(), series.is_decided()) {
        (1, true) => text.bowling.wins_series(&names, &pins),
        (1, false) => text.bowling.leads_series(&names, &pins),
        (_, true) => text.bowling.tie_series(&names, &pins),
        (_, false) => text.bowling.level_series(&names, &pins),
    })
}

/// A cell of the match's table. An unfinished game has an asterisk.
pub fn scratch(text: &Text, score: Option<Score>) -> String {
    let Some(Score { scratch, is_unfinished, .. }) = score else { return "–".into() };
    format!("{}{}", text.format.whole(scratch.into()), if is_unfinished { "*" } else { "" })
}

pub fn with_handicap(text: &Text, score: Score) -> String {
    format!("({})", text.format.whole(score.with_handicap.into()))
}

/// What the brackets and asterisks in the match's table mean, if it has any.
pub fn match_key(text: &Text, series: &Match) -> String {
    let has_unfinished = series.bowlers.iter().any(|row| row.series().is_unfinished);
    let notes =
        [(series.has_handicaps, text.bowling.handicap_key), (has_unfinished, text.bowling.unfinished_key)];
    notes.iter().filter_map(|&(applies, note)| applies.then_some(note)).collect::<Vec<_>>().join(" ")
}
