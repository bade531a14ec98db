use recreo::workers::files::{
    FileRefusal, MAX_BYTES, MAX_CHARACTERS, MAX_COLUMNS, MAX_ROWS, MAX_SECONDS, MAX_UNPACKED_BYTES,
};

use crate::games::bowling::reader::{Doubt, Fault, LanguageWords, OWN_COLUMNS, PassedOver, Role, UnreadLine};
use crate::text::{Explain, Language, Numbers};

phrases! {
    /// The import page, and why a line of a file is no game.
    pub struct ImportText {
        title,
        link,
        intro,
        text,
        placeholder,
        paste_another,
        folded,
        show_text,
        shapes_title,
        shapes,
        choose_file,
        drop_here,
        file_kinds,
        reading_file,
        which_sheet,

        columns,
        own_file,
        rows_shown(shown: usize, all: &str),
        column_number(number: usize),
        role_of(column: &str),
        role_unknown,
        role(role: Role) -> &'static str,
        role_as_answer(role: Role) -> &'static str,
        column_question(column: &str),
        columns_question(first: &str, last: &str),
        doubt(doubt: Doubt) -> &'static str,
        numbers_question,
        numbers_are_scores,
        numbers_are_frames,
        order_question(date: &str),
        day_first,
        month_first,
        year_first,
        year_question(date: &str),
        season(first: i32, second: i32),
        other_year,

        games_read,
        pins,
        unread,
        mismatched,
        questions,
        bowler_for_nameless,
        date_for_undated,
        add(games: &str, count: usize),
        correct(matches: &str, count: usize),
        add_and_correct(games: &str, game_count: usize, matches: &str, match_count: usize),
        needs_answers(count: usize),
        matches(matches: &str, count: usize),
        matches_too_large(count: usize),
        already_there(games: &str, count: usize),
        added(games: &str, count: usize),
        corrected(matches: &str, count: usize),
        see_history,
        last_import(games: &str, count: usize),
        undo_import,
        undo_warning,

        differences_question(matches: &str, count: usize),
        in_text,
        not_on_card,
        take_text,
        keep_history,
        another_match(count: usize),

        wrong_totals,
        line_number,
        written_total,
        difference,
        check,
        right,
        wrong,
        unread_lines,
        passed_over,
        games,
        on_line(number: usize),
        in_history,
        differs,
        written_as(total: &str),
        sum_written_as(total: &str),
        other_score(score: u16),
        /// Headings of the history's CSV file.
        card,
        computer,
        series,
        counts_as,

        offer,
        has_dates,
        has_questions,
        take_there,
        other_score_on_line(line: usize, score: u16),
        line_fault(line: usize, cause: &str),
        is_date,
        is_dashes,
        is_lone_number(number: u16),
        not_a_score(cell: &str),
        is_summary,
        has_no_balls,
        bad_date(date: &str),
        is_other_table,
        passed_over_as(reason: PassedOver) -> &'static str,
        too_long(max: &str),
        too_many_games(max: &str),
        too_many_unread(max: &str),
        table_too_large(columns: usize, rows: &str),
        bad_json(line: usize, column: usize),

        file_damaged,
        file_locked,
        file_of_other_kind,
        file_empty,
        file_too_large(megabytes: u64, unpacked: u64),
        far_cell(cell: &str, columns: usize, rows: &str),
        no_file_reader,
        file_failed,
        file_too_slow(seconds: u32),
    }
}

impl Explain for UnreadLine {
    fn explain(&self, language: &Language, _: &dyn Numbers) -> String {
        let text = &language.import;
        let quoted = |cell: &str| cell.chars().take(30).collect::<String>();
        let cause = match &self.fault {
            Fault::Slip(error) => {
                let cause = language.bowling.cause(error, &self.found, &language.common);
                return language.bowling.line_error(self.number, error.frame, &cause);
            }
            Fault::Date => text.is_date.into(),
            Fault::Dashes => text.is_dashes.into(),
            Fault::LoneNumber(number) => text.is_lone_number(*number),
            Fault::NotAScore(cell) => text.not_a_score(&quoted(cell)),
            Fault::Summary => text.is_summary.into(),
            Fault::NoBalls => text.has_no_balls.into(),
            Fault::BadDate(date) => text.bad_date(&quoted(date)),
            Fault::OtherTable => text.is_other_table.into(),
            Fault::PassedOver(reason) => text.passed_over_as(*reason).into(),
        };
        text.line_fault(self.number, &cause)
    }
}

impl Explain for FileRefusal {
    fn explain(&self, language: &Language, numbers: &dyn Numbers) -> String {
        let text = &language.import;
        match self {
            Self::Damaged => text.file_damaged.into(),
            Self::Locked => text.file_locked.into(),
            Self::OtherKind => text.file_of_other_kind.into(),
            Self::Empty => text.file_empty.into(),
            Self::TooLarge => text.file_too_large(MAX_BYTES / 1_000_000, MAX_UNPACKED_BYTES / 1_000_000),
            Self::TooLong => text.too_long(&numbers.whole(MAX_CHARACTERS as u64)),
            Self::FarCell(cell) => text.far_cell(cell, MAX_COLUMNS, &numbers.whole(MAX_ROWS as u64)),
            Self::NoWorker => text.no_file_reader.into(),
            Self::Failed => text.file_failed.into(),
            Self::TooSlow => text.file_too_slow(MAX_SECONDS),
        }
    }
}

impl Language {
    /// The headings of the history's CSV, by which the import page knows it again.
    pub fn history_headings(&self) -> [&'static str; OWN_COLUMNS] {
        let (bowling, import) = (&self.bowling, &self.import);
        [
            bowling.date,
            bowling.bowler,
            bowling.marks,
            bowling.score,
            bowling.state,
            bowling.format,
            bowling.team,
            bowling.handicap_name,
            import.card,
            import.computer,
            import.series,
            bowling.average,
            import.counts_as,
        ]
    }

    /// All that the reader of files takes from it. `month_names` gives those of a locale.
    pub fn reader_words(&'static self, month_names: impl Fn(&str) -> [String; 12]) -> LanguageWords {
        LanguageWords {
            words: &self.reader,
            own_headings: self.history_headings(),
            own_absent: self.bowling.absent,
            months: self.reader.month_locales.iter().map(|locale| month_names(locale)).collect(),
        }
    }
}
