use recreo::snakes::{
    BadRoll, Board, BoardError, Ending, HouseRule, HouseRulesError, Jump, Move, Rules, RulesError, Travel,
};

use crate::games::snakes::model::{Loss, MAX_ROLLS, QuickStart, Refusal, Setup, Token};
use crate::text::{Explain, Language, Numbers};

phrases! {
    /// The game, the board editor and the odds.
    pub struct SnakesText {
        title,
        short_title,
        blurb,
        standing(round: u32, name: &str, square: u32),

        player(number: usize),
        computer,
        players,
        token,
        square,
        start,
        die,
        round,
        rounds_played,
        wins,
        ties(count: u64),
        tie,
        chance,
        show_chances,
        no_chances,
        clear_tally,
        clear_tally_warning,

        roll,
        roll_for(name: &str),
        game_over,
        toss_pending,
        draw_pending,
        starts(name: &str),
        winner(name: &str),
        tied(names: &str),
        well_played,
        restart_warning,
        play_out,
        play_out_about,

        counts,
        counts_for(name: &str),
        ask_to_count(name: &str, face: u8),
        count_together(numbers: &str, square: u32),
        help_count,
        move_token,

        replay,
        roll_of(number: &str, count: &str),
        step_back,
        step_forward,
        back_to_game,

        quick_start_name(start: QuickStart) -> &'static str,
        quick_start_about(start: QuickStart) -> &'static str,
        about_rounds(rounds: u8),
        own_choices,
        loss(loss: Loss) -> &'static str,

        moves,
        no_moves,
        who,
        type_rolls,
        rolls,
        who_starts,
        play_rolls,
        no_rolls,
        take_back,
        draws_starter,

        board,
        own_board,
        backups_game,
        backups_board,
        ending,
        house_rules,
        six_again,
        enter_on_six,
        bump,
        ladders,
        snakes,
        editor,
        size,
        listing,
        type_board,
        start_from,
        empty_board,
        replace,
        replace_board,
        replace_own_board,
        linked_board,
        back_to_own_board,
        pick_start,
        pick_end(from: u32),
        play_board,

        rules,
        plain_six,
        plain_sharing,

        classroom_board,
        classic_board,
        little_board,
        custom_board,
        ladder_square(from: u32, to: u32),
        snake_square(from: u32, to: u32),

        has_rolled(name: &str, face: u8),
        lands_on(square: u32),
        bounces_to(square: u32),
        moves_on(name: &str, face: u8, lands: &str),
        climbs(name: &str, face: u8, lands: &str, to: u32),
        slides(name: &str, face: u8, lands: &str, to: u32),
        stays(name: &str, face: u8, square: u32),
        arrives(name: &str, face: u8, square: u32),
        needs_six(name: &str, face: u8),
        is_bumped(name: &str),
        rolls_again(name: &str),
        /// Why the game goes on though someone has arrived.
        still_to_roll(count: usize, names: &str),
        token_name(token: Token) -> &'static str,
        ending_name(ending: Ending) -> &'static str,
        /// Its rule in one short line.
        ending_gist(ending: Ending) -> &'static str,
        ending_rule(ending: Ending) -> &'static str,

        odds_title,
        /// The sentence ends in `so_many_rounds` or `too_long_to_tell`.
        game_lasts(players: usize),
        so_many_rounds(rounds: &str),
        too_long_to_tell,
        estimated_from(games: &str),
        share_of_games,
        mean_rounds,
        spread(deviation: &str, low: usize, high: usize),
        mean_moves,
        shortest,
        who_wins,
        starter_wins,
        toss_worthless,
        toss_worth(first: &str, last: &str),
        by_rounds,
        rounds,
        heat_map,
        heat_about,
        visits,
        odds_method,
        only_simulated,
        /// `place` counts from 0.
        in_order_of_play(place: usize) -> &'static str,

        unreadable_board(found: &str),
        bad_side(min: u32, max: u32),
        jump_off_board(from: u32, to: u32),
        jump_from_goal(from: u32, to: u32),
        jump_to_itself(square: u32),
        jump_with_one_end(square: u32),
        not_square(width: u32, height: u32),
        shared_start(square: u32),
        chained_jumps(square: u32),
        bad_players(min: usize, max: usize),
        needs_classroom(ending: &str),
        no_house_rules(ending: &str),
        endless_bumping(square: u32),
        stuck(square: u32),
        too_long_from_start(max: u32),
        too_long_from(square: u32, max: u32),
        bad_roll(number: usize, found: char),
        joined_rolls(number: usize, found: &str),
        already_over,
        past_the_end(count: usize),
        too_many_rolls(max: &str),
        no_such_seat,
        outdated,
    }
}

impl SnakesText {
    pub fn name(&self, setup: &Setup, seat: usize) -> String {
        let player = &setup.players[seat];
        match player.name.as_str() {
            "" if player.is_computer => format!("{} {}", self.computer, seat + 1),
            "" => self.player(seat + 1),
            name => name.into(),
        }
    }

    pub fn board_name(&self, board: &Board) -> String {
        let kind = match *board {
            Board::CLASSROOM => self.classroom_board,
            Board::CLASSIC => self.classic_board,
            Board::LITTLE => self.little_board,
            _ => self.custom_board,
        };
        format!("{kind} {0}×{0}", board.side())
    }

    pub fn jump(&self, Jump { from, to }: Jump) -> String {
        if to > from { self.ladder_square(from, to) } else { self.snake_square(from, to) }
    }

    pub fn house_rule_names(&self) -> [(HouseRule, &'static str); 3] {
        [
            (HouseRule::SixAgain, self.six_again),
            (HouseRule::EnterOnSix, self.enter_on_six),
            (HouseRule::Bump, self.bump),
        ]
    }

    /// A move in a sentence, and then what the house rules made of it.
    pub fn tell(&self, setup: &Setup, step: &Move) -> String {
        let bumped = step.bumped.map(|seat| self.is_bumped(&self.name(setup, seat)));
        let again = step.rolls_again.then(|| self.rolls_again(&self.name(setup, step.seat)));
        let sentences: Vec<_> =
            [self.tell_roll(setup, step)].into_iter().chain(bumped).chain(again).collect();
        sentences.join(" ")
    }

    fn tell_roll(&self, setup: &Setup, &Move { seat, roll, from, landed, to, .. }: &Move) -> String {
        let (name, face, goal) = (self.name(setup, seat), roll.face(), setup.rules.board().goal());
        let travel = setup.rules.travel(from, roll);
        let lands = if travel == Travel::Bounce { self.bounces_to(landed) } else { self.lands_on(landed) };
        if travel == Travel::NeedsSix {
            self.needs_six(&name, face)
        } else if travel == Travel::TooFar {
            self.stays(&name, face, from)
        } else if to > landed {
            self.climbs(&name, face, &lands, to)
        } else if to < landed {
            self.slides(&name, face, &lands, to)
        } else if from < goal && to >= goal {
            self.arrives(&name, face, to)
        } else {
            self.moves_on(&name, face, &lands)
        }
    }

    fn board_error(&self, error: &BoardError) -> String {
        match *error {
            BoardError::Unreadable(ref found) => self.unreadable_board(found),
            BoardError::Side => self.bad_side(*Board::SIDES.start(), *Board::SIDES.end()),
            BoardError::OffBoard(Jump { from, to }) => self.jump_off_board(from, to),
            BoardError::FromGoal(Jump { from, to }) => self.jump_from_goal(from, to),
            BoardError::ToItself(square) => self.jump_to_itself(square),
            BoardError::SharedStart(square) => self.shared_start(square),
            BoardError::Chained(square) => self.chained_jumps(square),
        }
    }
}

impl Explain for RulesError {
    fn explain(&self, language: &Language, _: &dyn Numbers) -> String {
        let text = &language.snakes;
        match *self {
            Self::Players => text.bad_players(*Rules::PLAYERS.start(), *Rules::PLAYERS.end()),
            Self::AllNeedsClassroom => text.needs_classroom(text.ending_name(Ending::All)),
            Self::Stuck(square) => text.stuck(square),
            Self::TooLong(0) => text.too_long_from_start(Rules::MAX_MEAN_MOVES),
            Self::TooLong(square) => text.too_long_from(square, Rules::MAX_MEAN_MOVES),
        }
    }
}

impl Explain for Refusal {
    fn explain(&self, language: &Language, numbers: &dyn Numbers) -> String {
        let text = &language.snakes;
        match self {
            Self::PastTheEnd(0) => text.already_over.into(),
            Self::PastTheEnd(count) => text.past_the_end(*count),
            Self::TooManyRolls => text.too_many_rolls(&numbers.whole(MAX_ROLLS as u64)),
            Self::NoRolls => text.no_rolls.into(),
            Self::NoSuchSeat => text.no_such_seat.into(),
            Self::Outdated => text.outdated.into(),
            Self::Roll(BadRoll { number, found }) => text.bad_roll(*number, *found),
            Self::JoinedRolls { number, found } => text.joined_rolls(*number, found),
            Self::HouseRules(HouseRulesError::EndlessBumping(square)) => text.endless_bumping(*square),
            Self::HouseRules(_) => text.no_house_rules(text.ending_name(Ending::All)),
            Self::Board(error) => text.board_error(error),
            Self::NotSquare(width, height) => text.not_square(*width, *height),
            Self::JumpWithOneEnd(square) => text.jump_with_one_end(*square),
            Self::Rules(error) => error.explain(language, numbers),
            Self::Value(error) => error.explain(language, numbers),
        }
    }
}
