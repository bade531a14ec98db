use recreo::bowling::{Ball, BallError, Card, CardError, Cause, Frame, Game, LineError, Mark, Points};
use recreo::input::Name;
use recreo::workers::files::{MAX_CHARACTERS, MAX_COLUMNS, MAX_ROWS};

use super::CommonText;
use crate::games::bowling::card::{EntryKind, Moment, Refusal};
use crate::games::bowling::records::MAX_GAMES;
use crate::state::MergeReport;
use crate::state::value::ValueError;
use crate::text::{Explain, Language, Numbers};

phrases! {
    /// The scorekeeper, its history and its odds.
    pub struct BowlingText {
        title,
        blurb,
        you_have(total: u16, frame: usize),
        bowler_has(name: &str, total: u16, frame: usize),
        turn_in_frame(name: &str, frame: usize),

        total,
        best,
        playing,
        finished,
        series,
        plus_handicap(pins: u16),
        no_handicap,
        unfinished,
        place(place: usize),
        stale,
        scorecard(name: &str),
        frame(number: usize),
        running_total(total: u16),
        teams,
        wins,
        has_left,
        skipped,
        absent,
        /// As in a card's text, so it must be one of the words that the notation reads.
        absent_entry,
        no_tap,
        start_hint,
        frame_hint,
        mend_hint,
        shared_name(name: &str),
        keep,
        moment(moment: Moment),

        keypad,
        deck,
        keys_button,
        deck_button,
        uses_deck,
        deck_hint,
        second_deck_hint,
        pin_down(number: u8),
        pin(number: u8),
        enter,
        next_ball(frame: usize, ball: usize),
        correcting(frame: usize, ball: usize),
        correct_ball(ball: usize, mark: &str),
        skip,
        keep_ball(mark: &str),
        nobody_bowled,
        final_score(total: u32),
        winner(name: &str, total: u32),
        team_wins(name: &str, total: u32),
        tie(names: &str, total: u32),

        the_match,
        game_number(number: usize),
        won_by,
        new_series,
        wins_series(name: &str, pins: &str),
        leads_series(name: &str, pins: &str),
        tie_series(names: &str, pins: &str),
        level_series(names: &str, pins: &str),
        handicap_key,
        unfinished_key,
        absent_key,
        tv,
        tv_unsaved,
        keep_score,
        /// Its tab, which has less room.
        scorekeeper,
        keep_score_about,
        picture_of,
        this_game,
        link_has_one_game,

        line,
        examples,
        example(total: u16),
        open_file,
        displaced,
        go_back,
        read_as_frames,
        read_as_scores,
        drops_frames,
        correct_card,
        keep_both,
        rename_or_substitute(old: &str, new: &str),
        same_bowler,
        substitute,
        discard_draft,
        next_game_warning,
        new_card_warning,
        unfinished_warning,

        bowlers,
        line_up,
        new_bowler,
        add,
        move_up(name: &str),
        move_down(name: &str),
        remove(name: &str),
        erase(name: &str),
        erase_warning,
        rejoin,
        joins_next,
        join_now,
        game_is_over,
        use_teams,
        team_name(letter: char),
        name_of_team(number: usize),
        team_of(name: &str),
        new_team,
        no_team,
        change_of_team,
        mend_or_new_series,
        mend_series,
        start_series,
        use_no_tap,
        no_tap_later,
        handicap,
        handicap_about,
        basis,
        percent,
        average,
        average_of(name: &str),
        given_handicap(pins: u16),
        done,
        absent_less,
        details,
        entry_kind(kind: EntryKind) -> &'static str,
        total_of(name: &str),
        dates_series,
        note,
        drops_scores,
        save,

        history,
        history_title,
        history_empty,
        finished_games,
        no_finished_games,
        open_now,
        not_begun,
        not_counted,
        nights,
        reopen,
        delete,
        delete_warning,
        two_versions,
        two_versions_about,
        own_version,
        restored_version,
        keep_only,
        keep_only_warning,
        different_games,
        only_own_counts,
        both_count,
        rename_or_join,
        rename_about,
        new_name_of(name: &str),
        joins(name: &str, other: &str),
        renamed(old: &str, new: &str),
        statistics,
        bowler,
        no_name,
        all_bowlers,
        state,
        format,
        standard,
        team,
        handicap_name,
        date,
        game,
        games,
        score,
        scores,
        marks,
        best_game,
        strike_rate,
        spare_rate,
        first_ball,
        first_ball_column,
        single_pins,
        racks(racks: &str, count: u32),
        out_of(made: &str, racks: &str),
        /// The average of the last `games`, and that of the games before them.
        trend(games: usize, recent: u16, earlier: u16),
        commonest_leaves,
        practise(leave: &str, misses: &str),
        split,
        made(share: &str),
        leaves_rest_on(racks: &str),
        all_leaves,
        leaves,
        no_leaves,

        backup_adds,
        merged(added: &str, updated: &str, doubled: &str),
        see_versions,
        backup_over_limit(max: &str),
        leave,
        missed,
        usually_left,
        times,
        converted,

        rules,

        bowler_number(number: usize),
        open_frame,
        left_standing(pins: &str),
        then_left(first: &str, second: &str),
        awaits_bonus(sum: &str),
        awaits_ball(sum: &str),
        /// A mark as it is said aloud.
        mark(mark: Mark),

        odds_title,
        /// Each of these three sentences ends in a figure, which it leaves out.
        share_from(score: u16),
        share_up_to(score: u16),
        count_scoring(score: u16),
        just_one,
        odds_caveat,
        games_on(score: u16),
        share_below,
        all_but(games: &str),
        games_above,
        all_games,
        share_of_games,
        commonest,
        by_score,
        odds_method,

        line_error(line: usize, frame: usize, cause: &str),
        more_errors(count: usize),
        no_tap_reading,
        too_many_pins(standing: u8),
        too_many_for_one_pin,
        misplaced_split,
        game_over,
        mark_or_name(found: &str),
        unknown_mark(found: &str),
        spare_on_first_ball,
        short_frame,
        long_frame,
        early_bonus,
        ambiguous_ten,
        name_needs_colon,
        garbled_name,
        two_lines,
        not_a_total,
        name_like_two_lines,
        draft_waits,
        wrong_total(found: &str, score: u16),
        no_bowlers,
        too_many_bowlers(max: usize),
        history_full(max: &str),
        outdated,
    }
}

impl BowlingText {
    /// What a restore did to the history.
    pub fn restore_report(&self, report: MergeReport, numbers: &dyn Numbers) -> String {
        let [added, updated, doubled] =
            [report.added, report.updated, report.doubled].map(|games| numbers.whole(games as u64));
        let counts = self.merged(&added, &updated, &doubled);
        if report.doubled > 0 { format!("{counts} {}", self.see_versions) } else { counts }
    }

    /// `index` is the bowler's place on the card, from 0.
    pub fn name(&self, name: &Name, index: usize) -> String {
        if name.as_str().is_empty() { self.bowler_number(index + 1) } else { name.as_str().into() }
    }

    /// For someone who has no place on a card to be called by.
    pub fn name_or_none<'a>(&self, name: &'a Name) -> &'a str {
        if name.as_str().is_empty() { self.no_name } else { name.as_str() }
    }

    /// The sum of a frame that has been begun, and the pins that its balls left, where those are known.
    pub fn explain_frame(&self, game: &Game, index: usize) -> String {
        let frame = &game.frames()[index];
        let first = game.throws()[frame.balls.clone()].iter().rev().find_map(|throw| match throw.ball {
            Ball::Leaving(leave) if leave.count() > 0 => Some(leave.to_string()),
            _ => None,
        });
        let sum = self.frame_sum(game, frame);
        match (first, game.missed(index).map(|pins| pins.to_string())) {
            (Some(first), Some(second)) => format!("{sum}. {}", self.then_left(&first, &second)),
            (Some(pins), None) | (None, Some(pins)) => format!("{sum}. {}", self.left_standing(&pins)),
            (None, None) => sum,
        }
    }

    /// Why a frame is worth what it is: "Strike: 10 + 7 + 3 = 20".
    fn frame_sum(&self, game: &Game, frame: &Frame) -> String {
        let mut marks = game.throws()[frame.balls.clone()].iter().map(|throw| throw.mark());
        let cleared = marks.find(|mark| matches!(mark, Mark::Strike | Mark::Spare));
        let kind = cleared.map_or_else(|| self.open_frame.into(), |mark| self.mark(mark));
        let pins = game.throws()[frame.counted.clone()].iter().map(|throw| throw.ball.pins());
        let terms = pins.clone().map(|pins| pins.to_string()).collect::<Vec<_>>().join(" + ");
        match (frame.running_total, cleared) {
            (Some(_), _) => format!("{kind}: {terms} = {}", pins.sum::<u8>()),
            (None, Some(_)) => format!("{kind}: {}", self.awaits_bonus(&terms)),
            (None, None) => self.awaits_ball(&terms),
        }
    }

    /// `found` is the part of the line that is at fault.
    pub(super) fn cause(&self, error: &LineError, found: &str, common: &CommonText) -> String {
        const QUOTED: usize = 12;
        let found: String = found.chars().take(QUOTED).collect();
        match error.cause {
            Cause::Ball(error) => self.ball_error(error),
            Cause::UnknownMark if error.frame == 1 && found.starts_with(char::is_alphabetic) => {
                self.mark_or_name(&found)
            }
            Cause::UnknownMark => self.unknown_mark(&found),
            Cause::SpareOnFirstBall => self.spare_on_first_ball.into(),
            Cause::ShortFrame => self.short_frame.into(),
            Cause::LongFrame => self.long_frame.into(),
            Cause::EarlyBonus => self.early_bonus.into(),
            Cause::AmbiguousTen => self.ambiguous_ten.into(),
            Cause::NameNeedsColon => self.name_needs_colon.into(),
            Cause::NameTooLong => common.name_too_long(Name::MAX),
            Cause::GarbledName => self.garbled_name.into(),
            Cause::TwoLines => self.two_lines.into(),
            Cause::NotATotal => self.not_a_total.into(),
            Cause::WrongTotal { score } => self.wrong_total(&found, score),
        }
    }

    fn ball_error(&self, error: BallError) -> String {
        match error {
            BallError::TooManyPins { standing: 1 } => self.too_many_for_one_pin.into(),
            BallError::TooManyPins { standing } => self.too_many_pins(standing),
            BallError::MisplacedSplit => self.misplaced_split.into(),
            BallError::GameOver => self.game_over.into(),
        }
    }
}

impl Explain for Refusal {
    fn explain(&self, language: &Language, numbers: &dyn Numbers) -> String {
        let (text, most_games) = (&language.bowling, numbers.whole(MAX_GAMES as u64));
        let in_field = |field, error: &ValueError| format!("{field}: {}", error.explain(language, numbers));
        match self {
            Self::Ball(error) => text.ball_error(*error),
            Self::SpareOnFirstBall => text.spare_on_first_ball.into(),
            Self::Card(CardError::NoBowlers) => text.no_bowlers.into(),
            Self::Card(CardError::TooManyBowlers) => text.too_many_bowlers(Card::MAX_BOWLERS),
            Self::Value(error) => error.explain(language, numbers),
            Self::Average(error) => in_field(text.average, error),
            Self::Basis(error) => in_field(text.basis, error),
            Self::Percent(error) => in_field(text.percent, error),
            Self::AbsentLess(error) => in_field(text.absent_less, error),
            Self::Total(error) => in_field(text.total, error),
            Self::NameLikeTwoLines => text.name_like_two_lines.into(),
            Self::NoTeamName => language.standings.no_team_name.into(),
            Self::Points => language.standings.not_points(&Points::MAX.to_string()),
            Self::DatesReversed { from, to } => {
                language.standings.dates_reversed(&from.to_string(), &to.to_string())
            }
            Self::Line { error, found } => {
                format!("{}: {}", text.frame(error.frame), text.cause(error, found, &language.common))
            }
            Self::NotOneGame => language.lane.not_one_game.into(),
            Self::DraftWaits => text.draft_waits.into(),
            Self::HistoryFull => text.history_full(&most_games),
            Self::ImportTooLong => language.import.too_long(&numbers.whole(MAX_CHARACTERS as u64)),
            Self::TooManyGames => language.import.too_many_games(&most_games),
            Self::TableTooLarge => {
                language.import.table_too_large(MAX_COLUMNS, &numbers.whole(MAX_ROWS as u64))
            }
            Self::BadJson { line, column } => language.import.bad_json(*line, *column),
            Self::TooManyUnread => language.import.too_many_unread(&most_games),
            Self::Outdated | Self::Card(CardError::Inconsistent) => text.outdated.into(),
        }
    }
}
