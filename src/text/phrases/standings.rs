use crate::games::bowling::standings::{Movement, Reason, TermsField};

phrases! {
    /// A league's standings.
    pub struct StandingsText {
        title,
        back,

        terms,
        label(field: TermsField) -> &'static str,
        method,
        not_points(max: &str),
        dates_reversed(from: &str, to: &str),
        /// At least one of the two is given.
        limits(from: Option<&str>, to: Option<&str>),
        outside(matches: &str, count: usize),
        all_dates,

        so_many_points(points: &str, is_one: bool),
        leader(team: &str, points: &str),
        nights_between(nights: &str, first: &str, last: &str),
        /// Only the first has its unit.
        rule(per_game: &str, per_series: &str),
        place,
        place_before,
        points,
        won,
        lost,
        pins,
        movement(movement: Movement),
        /// In the place of an arrow, so it must be short.
        new_team,

        high_game,
        high_series,
        average_short,
        /// Above the columns for a game and a series.
        best,
        no_handicaps,
        nameless(games: &str),
        place_by_average(place: usize, people: usize),

        /// A date follows it.
        last_night,
        was_won,
        was_tied,
        with_handicaps,
        see_last_night,
        versus(team: &str, other: &str),
        night_before,
        night_after,

        left_out(series: &str, count: usize),
        reason(reason: Reason),
        left_out_about,

        no_matches,
        what_a_match_is,
        by_card(dialog: &str, switch: &str),
        import_season,
        by_import,
        team_has_none,
        night_has_none,
        person_has_none,

        rename_about,
        joins(name: &str, other: &str),
        joins_opponents(name: &str, other: &str),
        no_team_name,
        picture_is_cut,
        see_standings,
    }
}
