use crate::games::bowling::import::UnreadLine;
use crate::games::bowling::import::reading::Fault;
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

        games_read,
        pins,
        unread,
        mismatched,
        bowler_for_nameless,
        date_question(date: &str),
        day_first,
        month_first,
        add(games: &str, count: usize),
        needs_date_order,
        already_there(games: &str, count: usize),
        added(games: &str, count: usize),
        see_history,
        take_back,

        wrong_totals,
        line_number,
        written_total,
        difference,
        check,
        right,
        wrong,
        unread_lines,
        games,
        on_line(number: usize),
        final_score,
        in_history,
        written_as(total: &str),
        other_score(score: u16),
        /// Headings of the history's CSV file.
        card,
        computer,

        offer,
        has_dates,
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
        too_long(max: &str),
        too_many_games(max: &str),
        too_many_unread(max: &str),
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
        };
        text.line_fault(self.number, &cause)
    }
}
