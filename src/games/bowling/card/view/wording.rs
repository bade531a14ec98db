//! Sentences about a card or a match that several views say.

use recreo::bowling::{BowlerId, Lane, ResultRow, Results, Score};

use crate::browser::clock;
use crate::components::hooks::Text;
use crate::games::bowling::card::{Kind, SeriesCard};

/// Someone with no name is called by their place on the card, and a rival by their own name.
pub fn name(text: &Text, card: &SeriesCard, bowler: BowlerId) -> String {
    let name = card.series().bowler(bowler).map(|bowler| bowler.name.clone()).unwrap_or_default();
    match card.record.seat(bowler).computer {
        Some(rival) if name.is_empty() => text.lane.rival_name(rival).into(),
        _ => text.bowling.name(&name, card.card().place_of(bowler).unwrap_or(card.card().lines.len())),
    }
}

pub fn row_name(text: &Text, row: &ResultRow) -> String {
    text.bowling.name(&row.name, row.place)
}

pub fn names(text: &Text, rows: &[&ResultRow]) -> String {
    text.format.list(rows.iter().map(|row| row_name(text, row)))
}

/// Of the card's bowlers and teams.
pub fn all_names(card: &SeriesCard) -> Vec<String> {
    card.lines()
        .map(|(bowler, _)| &bowler.name)
        .chain(&card.series().teams)
        .map(|name| name.as_str().into())
        .collect()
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
pub fn caption(text: &Text, card: &SeriesCard) -> String {
    let (date, kind) = (text.format.date(card.card().date.unwrap_or_else(clock::today)), card.record.kind());
    if kind == Kind::Standard { date } else { format!("{date} · {}", kind_name(text, kind)) }
}

/// What becomes of the game in progress if another card takes its place.
pub fn leaving_warning(text: &Text, is_kept: bool) -> &'static str {
    if is_kept { text.bowling.unfinished_warning } else { text.bowling.new_card_warning }
}

/// Who won or tied the card, once it is decided.
pub fn result(text: &Text, card: &SeriesCard) -> Option<String> {
    let game = card.card().is_decided().then(|| card.results())?;
    let (winners, present) =
        (game.winners_of(0), game.bowlers.iter().map(ResultRow::total).find(|it| !it.is_absent));
    let name_of = |row: &ResultRow| row.bowler.map_or_else(|| row_name(text, row), |id| name(text, card, id));
    Some(match winners[..] {
        [] => {
            present.map_or(text.bowling.nobody_bowled.into(), |score| text.bowling.final_score(score.scratch))
        }
        [team] if team.bowler.is_none() => {
            text.bowling.team_wins(team.name.as_str(), team.total().with_handicap)
        }
        [winner] => text.bowling.winner(&name_of(winner), winner.total().with_handicap),
        [first, ..] => {
            let names = text.format.list(winners.iter().map(|row| name_of(row)));
            text.bowling.tie(&names, first.total().with_handicap)
        }
    })
}

/// Who has won, tied or leads the card's series. While its next game waits, nobody has won it yet.
pub fn series_result(text: &Text, card: &SeriesCard) -> Option<String> {
    result_of_games(text, &Results::of_series(card.series()), card.is_series_decided())
}

/// The same for any results of more than one game.
pub fn result_of_games(text: &Text, results: &Results, is_decided: bool) -> Option<String> {
    let leaders = results.leaders();
    let pins =
        text.format.whole(leaders.first().filter(|_| results.games() > 1)?.total().with_handicap.into());
    let names = names(text, &leaders);
    Some(match (leaders.len(), is_decided) {
        (1, true) => text.bowling.wins_series(&names, &pins),
        (1, false) => text.bowling.leads_series(&names, &pins),
        (_, true) => text.bowling.tie_series(&names, &pins),
        (_, false) => text.bowling.level_series(&names, &pins),
    })
}

/// A cell of the match's table. An unfinished game has an asterisk, and an absent bowler a dagger.
pub fn scratch(text: &Text, score: Option<Score>) -> String {
    let Some(score) = score else { return "–".into() };
    let sign = if score.is_absent {
        "†"
    } else if score.is_unfinished {
        "*"
    } else {
        ""
    };
    format!("{}{sign}", text.format.whole(score.scratch.into()))
}

pub fn with_handicap(text: &Text, score: Score) -> String {
    format!("({})", text.format.whole(score.with_handicap.into()))
}

/// What the brackets and signs in the match's table mean, if it has any.
pub fn match_key(text: &Text, series: &Results) -> String {
    let scores =
        || series.bowlers.iter().flat_map(|row| (0..series.games()).filter_map(|game| row.game(game)));
    let notes = [
        (series.has_handicaps, text.bowling.handicap_key),
        (scores().any(|score| score.is_unfinished), text.bowling.unfinished_key),
        (scores().any(|score| score.is_absent), text.bowling.absent_key),
    ];
    notes.iter().filter_map(|&(applies, note)| applies.then_some(note)).collect::<Vec<_>>().join(" ")
}
