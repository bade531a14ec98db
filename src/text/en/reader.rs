use crate::games::bowling::reader::{Role, Words};

pub const WORDS: Words = Words {
    headings: &[
        (
            Role::Name,
            "name, names, player, players, bowler, bowlers, student, first name, last name, given name, \
             family name, middle name, surname, full name, player name, bowler name",
        ),
        (Role::Date, "date, day, game date, date played, date bowled"),
        (Role::Team, "team, team name"),
        (Role::Handicap, "handicap, hdcp, hcp, hdc"),
        (Role::Match, "match, card"),
        (Role::Score, "score, scores, scratch, points, final score, scratch score, game score"),
        (Role::Marks, "marks, line, rolls, throws, balls, frames, input"),
        (Role::FrameNumber, "frame, frame number, frame no"),
        (Role::Running, "running, running total, running score, cumulative"),
        (Role::Total, "total, series, sum, expected, scratch series, scratch total"),
        (Role::Absent, "absent, blind"),
        (Role::Format, "format"),
        (Role::Computer, "computer"),
        (
            Role::Skip,
            "id, no, number, player id, bowler id, game id, team id, lane, lanes, place, pos, position, rank, \
             average, avg, games, games played, high, high game, high series, best, best game, week, season, \
             year, age, born, date of birth, gender, sex, league, alley, center, centre, venue, location, oil, \
             time, strikes, spares, splits, note, notes, comment, comments, email, phone",
        ),
    ],
    results: "result, pins, pinfall",
    game: "game, g, gm, line, week, wk",
    frame: "frame, f, fr",
    ball: "ball, b, roll, throw, shot",
    bonus: "bonus, extra, fill",
    ordinals: "st, nd, rd, th",
    date_links: "of",
    file_date: "exported, printed, generated, created, updated, modified, downloaded, saved",
    no_bowler: "total, totals, subtotal, sum, series, average, avg, handicap, hdcp, hcp, blind, absent, vacant, vacancy",
    qualifiers: "team, grand, season, game, pins, score, scratch, with, w, bowler, player",
    absent: "absent, abs, blind, vacant, dnb, dnp",
    yes: "yes, y, true, x, a",
    no: "no, n, false, present",
    month_locales: &["en-US"],
};
