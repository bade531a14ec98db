//! What the page, the picture and the file all say.

use recreo::bowling::{Points, Score};

use crate::components::Value;
use crate::components::hooks::Text;
use crate::games::bowling::history::view::pins;
use crate::games::bowling::standings::{LeagueTerms, Movement, PersonStanding, PlayedMatch, Standings};

pub fn points(text: &Text, points: Points) -> Value {
    Value::Real(points.get()).shown_as(text.format.decimal(points.get()))
}

/// With its unit: "6.5 points".
pub fn so_many_points(text: &Text, points: Points) -> String {
    text.standings.so_many_points(&text.format.decimal(points.get()), points == Points::whole(1))
}

/// Who leads, if any match has been played.
pub fn headline(text: &Text, standings: &Standings) -> Option<String> {
    let (leader, _) = standings.teams.first()?;
    Some(text.standings.leader(leader.name.as_str(), &so_many_points(text, leader.won)))
}

/// From the first night to the last, and how many there are.
pub fn dates(text: &Text, standings: &Standings) -> String {
    let (Some(last), Some(first)) = (standings.matches.first(), standings.matches.last()) else {
        return String::new();
    };
    match standings.nights().count() {
        1 => text.format.date(last.date),
        nights => {
            let [first, last] = [first, last].map(|it| text.format.short_date(it.date));
            text.standings.nights_between(&text.format.whole(nights as u64), &first, &last)
        }
    }
}

/// The dates that the terms are limited to, if any.
pub fn limits(text: &Text, terms: LeagueTerms) -> Option<String> {
    let [from, to] = [terms.from, terms.to].map(|date| date.map(|date| text.format.short_date(date)));
    terms.has_dates().then(|| text.standings.limits(from.as_deref(), to.as_deref()))
}

pub fn rule(text: &Text, LeagueTerms { rule, .. }: LeagueTerms) -> String {
    text.standings.rule(&so_many_points(text, rule.per_game), &text.format.decimal(rule.per_series.get()))
}

pub fn versus(text: &Text, played: &PlayedMatch) -> String {
    let [first, second] = played.result.teams().map(|(team, _)| team.name.as_str());
    text.standings.versus(first, second)
}

/// With its handicaps. A dagger marks a team that was wholly absent, and so can't win.
pub fn team_score(text: &Text, score: Option<Score>) -> String {
    let Some(score) = score else { return "–".into() };
    format!("{}{}", text.format.whole(score.with_handicap.into()), if score.is_absent { "†" } else { "" })
}

pub fn movement_mark(text: &Text, movement: Movement) -> String {
    match movement {
        Movement::Up(places) => format!("▲{places}"),
        Movement::Down(places) => format!("▼{places}"),
        Movement::Same => "–".into(),
        Movement::New => text.standings.new_team.into(),
    }
}

/// The headings of [`person_figures`].
pub fn person_headings(text: &Text) -> [&'static str; 5] {
    let (bowling, own) = (&text.language.bowling, &text.language.standings);
    [bowling.games, own.pins, bowling.average, own.high_game, own.high_series]
}

pub fn person_figures(PersonStanding { person, high_series, .. }: &PersonStanding) -> [Value; 5] {
    [
        Value::count(person.games.len()),
        Value::Whole(person.stats.pins()),
        pins(person.stats.average()),
        pins(person.best()),
        high_series.map_or(Value::custom("–", ""), Value::whole),
    ]
}
