use recreo::bowling::NoMatch;

use crate::games::bowling::standings::{Movement, Reason, TermsField};
use crate::text::phrases::StandingsText;

pub const TEXT: StandingsText = StandingsText {
    title: "Standings",
    back: "All the standings",

    terms: "Dates and points",
    label: |field| match field {
        TermsField::From => "From",
        TermsField::To => "To",
        TermsField::PerGame => "Points a game",
        TermsField::PerSeries => "Points a series",
    },
    method: "A match is a series of two teams whose games are all decided. Handicaps count, and a tie shares the points. Teams that are level on points are ranked by pins. Leave a date empty for no limit.",
    not_points: |max| {
        format!("It must be a number from 0 to {max}, with two decimals at most, such as 2 or 0.5.")
    },
    dates_reversed: |from, to| {
        format!("The dates are in the wrong order: “From” is {from}, which is after “To”, {to}.")
    },
    limits: |from, to| match (from, to) {
        (Some(from), Some(to)) => format!("Only games from {from} to {to} count."),
        (Some(from), None) => format!("Only games from {from} on count."),
        (None, to) => format!("Only games up to {} count.", to.unwrap_or_default()),
    },
    outside: |matches, count| match count {
        1 => "That leaves out 1 match.".into(),
        _ => format!("That leaves out {matches} matches."),
    },
    all_dates: "All dates",

    so_many_points: |points, is_one| format!("{points} {}", if is_one { "point" } else { "points" }),
    leader: |team, points| format!("In the lead: {team}, with {points}"),
    nights_between: |nights, first, last| format!("{nights} nights, {first} to {last}"),
    rule: |per_game, per_series| {
        format!("{per_game} a game and {per_series} for the series, with handicaps.")
    },
    place: "Place",
    place_before: "Place the night before",
    points: "Points",
    won: "Points won",
    lost: "Points lost",
    pins: "Pins",
    movement: |movement| match movement {
        Movement::Up(places) => format!("Up {places} since the night before"),
        Movement::Down(places) => format!("Down {places} since the night before"),
        Movement::Same => "No change since the night before".into(),
        Movement::New => "First played on the last night".into(),
    },
    new_team: "new",

    high_game: "High game",
    high_series: "High series",
    average_short: "Avg",
    best: "High",
    no_handicaps: "Without handicaps. A high series is three games of one night.",
    nameless: |games| format!("Games with no name, which are left out: {games}."),
    place_by_average: |place, people| format!("Number {place} of {people} by average"),

    last_night: "Latest night:",
    was_won: "Won",
    was_tied: "Tied",
    with_handicaps: "A team’s scores include its handicaps.",
    see_last_night: "The latest night’s matches",
    versus: |team, other| format!("{team} vs. {other}"),
    night_before: "Previous night",
    night_after: "Next night",

    left_out: |series, count| match count {
        1 => "1 series doesn’t count for the teams".into(),
        _ => format!("{series} series don’t count for the teams"),
    },
    reason: |reason| match reason {
        Reason::NoMatch(NoMatch::Teams(1)) => "It has only one team.".into(),
        Reason::NoMatch(NoMatch::Teams(teams)) => format!("It has {teams} teams."),
        Reason::NoMatch(NoMatch::Undecided(game)) => format!("Game {} is not decided.", game + 1),
        Reason::NoTap => "It is no-tap.".into(),
        Reason::SecondVersion => {
            "It is a backup’s version of another game. Choose one in the history.".into()
        }
    },
    left_out_about: "A match needs exactly two teams, and every game decided. Finished standard games still count for their bowlers. If a team is misspelled, open it and join it with the right one. To import a night of more than two teams, give the table a Match column.",

    no_matches: "No matches yet",
    what_a_match_is: "The standings start when two teams have finished a game against each other.",
    by_card: |dialog, switch| format!("Under the card’s “More”, open “{dialog}” and tick “{switch}”."),
    import_season: "Import a season",
    by_import: "Bring a table with the columns Date, Match, Team, Bowler, and one for each game.",
    team_has_none: "This team has no match that counts.",
    night_has_none: "No match counts on this date.",
    person_has_none: "Nobody of this name has a finished game that counts.",

    rename_about: "The name changes in every series. To join two spellings of one team, type the other one.",
    joins: |name, other| format!("{name} and {other} will be one team."),
    joins_opponents: |name, other| {
        format!(
            "{name} and {other} will be one team. They have played each other, and those matches will no longer count."
        )
    },
    no_team_name: "A team needs a name.",
    picture_is_cut: "Only the first rows fit here.",
    see_standings: "See the standings",
};
