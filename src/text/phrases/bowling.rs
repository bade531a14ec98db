use recreo::bowling::{BallError, Card, CardError, Cause, Frame, Game, Mark};
use recreo::input::Name;

use crate::games::bowling::model::{MAX_GAMES, Refusal, UnreadLine};
use crate::text::{Explain, Language, Numbers};

phrases! {
    /// The scorekeeper, its history and its odds.
    pub struct BowlingText {
        title,
        blurb,
        standing(frame: usize, name: &str, total: u16),

        total,
        best,
        playing,
        finished,
        series,
        with_handicap(pins: u16, total: u16),
        place(place: usize),
        stale,
        scorecard(name: &str),
        frame(number: usize),
        running_total(total: u16),

        keypad,
        deck,
        deck_hint,
        pin(number: u8),
        enter,
        next_ball(frame: usize, ball: usize),
        correcting(frame: usize, ball: usize),
        correct_ball(ball: usize, mark: &str),
        skip,
        final_score(total: u16),
        winner(name: &str, total: u16),
        tie(total: u16),
        how_rare(total: u16),

        line,
        examples,
        example(total: u16),
        open_file,
        next_game,
        next_game_warning,
        new_card,
        new_card_warning,

        bowlers,
        new_bowler,
        add,
        move_up(name: &str),
        move_down(name: &str),
        remove(name: &str),
        remove_warning,
        handicap,
        handicap_about,
        basis,
        percent,
        average,
        average_of(name: &str),
        done,

        history,
        history_title,
        history_empty,
        cards,
        reopen,
        reopen_card(card: &str),
        delete,
        delete_card(card: &str),
        delete_warning,
        statistics,
        bowler,
        no_name,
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
        out_of(made: u32, chances: u32),
        leaves,
        no_leaves,
        times,
        converted,
        rate,

        rules,

        bowler_number(number: usize),
        open_frame,
        awaits_bonus(sum: &str),
        awaits_ball(sum: &str),
        /// A mark as it is said aloud.
        mark(mark: Mark),

        odds_title,
        odds_caveat,
        games_on(score: u16),
        share_below,
        all_games,
        share_of_games,
        commonest,
        by_score,
        odds_method,

        line_error(line: usize, frame: usize, cause: &str),
        more_errors(count: usize),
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
        wrong_total(found: &str, score: u16),
        no_bowlers,
        too_many_bowlers(max: usize),
        history_full(max: &str),
        outdated,
    }
}

impl BowlingText {
    /// `index` is the bowler's place on the card, from 0.
    pub fn name(&self, name: &Name, index: usize) -> String {
        if name.as_str().is_empty() { self.bowler_number(index + 1) } else { name.as_str().into() }
    }

    /// Why a frame is worth what it is: "Strike: 10 + 7 + 3 = 20".
    pub fn frame_sum(&self, game: &Game, frame: &Frame) -> String {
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

    fn ball_error(&self, error: BallError) -> String {
        match error {
            BallError::TooManyPins { standing: 1 } => self.too_many_for_one_pin.into(),
            BallError::TooManyPins { standing } => self.too_many_pins(standing),
            BallError::MisplacedSplit => self.misplaced_split.into(),
            BallError::GameOver => self.game_over.into(),
        }
    }
}

impl Explain for UnreadLine {
    fn explain(&self, language: &Language, _: &dyn Numbers) -> String {
        const QUOTED: usize = 12;
        let text = &language.bowling;
        let found: String = self.found.chars().take(QUOTED).collect();
        let cause = match self.cause {
            Cause::Ball(error) => text.ball_error(error),
            Cause::UnknownMark if self.frame == 1 && found.starts_with(char::is_alphabetic) => {
                text.mark_or_name(&found)
            }
            Cause::UnknownMark => text.unknown_mark(&found),
            Cause::SpareOnFirstBall => text.spare_on_first_ball.into(),
            Cause::ShortFrame => text.short_frame.into(),
            Cause::LongFrame => text.long_frame.into(),
            Cause::EarlyBonus => text.early_bonus.into(),
            Cause::AmbiguousTen => text.ambiguous_ten.into(),
            Cause::NameNeedsColon => text.name_needs_colon.into(),
            Cause::NameTooLong => language.common.name_too_long(Name::MAX),
            Cause::GarbledName => text.garbled_name.into(),
            Cause::WrongTotal { score } => text.wrong_total(&found, score),
        };
        text.line_error(self.number, self.frame, &cause)
    }
}

impl Explain for Refusal {
    fn explain(&self, language: &Language, numbers: &dyn Numbers) -> String {
        let text = &language.bowling;
        match self {
            Self::Ball(error) => text.ball_error(*error),
            Self::Card(CardError::NoBowlers) => text.no_bowlers.into(),
            Self::Card(CardError::TooManyBowlers) => text.too_many_bowlers(Card::MAX_BOWLERS),
            Self::Value(error) => error.explain(language, numbers),
            Self::Average(error) => format!("{}: {}", text.average, error.explain(language, numbers)),
            Self::HistoryFull => text.history_full(&numbers.whole(MAX_GAMES as u64)),
            Self::Outdated => text.outdated.into(),
        }
    }
}
