use recreo::snakes::{
    BadRoll, Board, BoardError, ChoiceOfDieError, Ending, HouseRule, HouseRulesError, Jump, Move, Roll,
    Rules, RulesError, Travel,
};

use crate::games::snakes::model::{Loss, MAX_ROLLS, Match, Opponent, QuickStart, Refusal, Setup, Token};
use crate::text::{Explain, Language, Numbers};

phrases! {
    /// The game, the board editor and the odds.
    pub struct SnakesText {
        title,
        short_title,
        blurb,
        all_at_start,
        leads_on(name: &str, square: u32),
        level_on(square: u32),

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
        roll_both,
        show_board,
        show_result,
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
        /// `throw` is "Ana rolls 3", or the like.
        ask_to_count(throw: &str),
        count_on(numbers: &str, last: usize),
        count_together(numbers: &str, square: u32),
        help_count,
        move_token,

        dice,
        one_die,
        two_dice,
        choice_of_die,
        choice_rule,
        which_die(name: &str, low: u8, high: u8),
        pick_a_die,
        /// A die, and what it leads to: a square, or a jump.
        die_to(face: u8, square: &str),
        too_far,
        other_die,
        easy_computer,
        best_computer,
        opponent(opponent: Opponent) -> &'static str,
        best_picks,
        so_many_of(best: u32, picks: u32),
        next_miss,
        was_better(face: u8, square: u32, moves: &str),
        was_just_better(face: u8, square: u32),
        with_best_picks,
        assumes_best_die,
        best_die_method,

        send_turn,
        your_turn(name: &str),
        send_to(name: &str),
        send_result,
        link_rule,
        earlier_link,
        board_from_link,
        own_players,

        replay,
        /// The short name of its button.
        replay_game,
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
        rolls_in_twos,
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

        /// These three are the `throw` that the sentences below begin with.
        has_rolled(name: &str, face: u8),
        has_picked(name: &str, face: u8),
        has_double(name: &str, face: u8),
        lands_on(square: u32),
        bounces_to(square: u32),
        moves_on(throw: &str, lands: &str),
        climbs(throw: &str, lands: &str, to: u32),
        slides(throw: &str, lands: &str, to: u32),
        stays(throw: &str, square: u32),
        arrives(throw: &str, square: u32),
        needs_six(throw: &str),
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
        odd_digits(count: usize),
        not_a_choice,
        pick_first,
        wound_back,
        shared_animal,
        no_choice_with_ending(ending: &str),
        no_choice_with_house_rules,
        no_such_seat,
        outdated,
    }
}

impl SnakesText {
    pub fn name(&self, setup: &Setup, seat: usize) -> String {
        let player = &setup.players[seat];
        match player.name.as_str() {
            "" => self.token_name(player.token).into(),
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

    /// A die that may be picked, and where it leads.
    pub fn die_leads(&self, rules: &Rules, from: u32, roll: Roll) -> String {
        let square = match rules.step(from, roll) {
            _ if rules.travel(from, roll) == Travel::TooFar => self.too_far.into(),
            (landed, to) if landed == to => format!("{} {to}", self.square),
            (from, to) => self.jump(Jump { from, to }),
        };
        self.die_to(roll.face(), &square)
    }

    /// Who made move `index`, and with which die.
    pub fn throw(&self, game: &Match, index: usize) -> String {
        let (name, throw) = (self.name(game.setup(), game.moves()[index].seat), game.throws()[index]);
        match throw.other {
            None => self.has_rolled(&name, throw.roll.face()),
            Some(other) if other == throw.roll => self.has_double(&name, throw.roll.face()),
            Some(_) => self.has_picked(&name, throw.roll.face()),
        }
    }

    /// Move `index` in a sentence, and then what the house rules made of it.
    pub fn tell(&self, game: &Match, index: usize) -> String {
        let (setup, step) = (game.setup(), &game.moves()[index]);
        let bumped = step.bumped.map(|seat| self.is_bumped(&self.name(setup, seat)));
        let again = step.rolls_again.then(|| self.rolls_again(&self.name(setup, step.seat)));
        let sentences: Vec<_> = [self.tell_roll(&setup.rules, step, &self.throw(game, index))]
            .into_iter()
            .chain(bumped)
            .chain(again)
            .collect();
        sentences.join(" ")
    }

    fn tell_roll(&self, rules: &Rules, &Move { roll, from, landed, to, .. }: &Move, throw: &str) -> String {
        let (goal, travel) = (rules.board().goal(), rules.travel(from, roll));
        let lands = if travel == Travel::Bounce { self.bounces_to(landed) } else { self.lands_on(landed) };
        if travel == Travel::NeedsSix {
            self.needs_six(throw)
        } else if travel == Travel::TooFar {
            self.stays(throw, from)
        } else if to > landed {
            self.climbs(throw, &lands, to)
        } else if to < landed {
            self.slides(throw, &lands, to)
        } else if from < goal && to >= goal {
            self.arrives(throw, to)
        } else {
            self.moves_on(throw, &lands)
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
            Self::OddDigits(count) => text.odd_digits(*count),
            Self::NotAChoice => text.not_a_choice.into(),
            Self::PickFirst => text.pick_first.into(),
            Self::WoundBack => text.wound_back.into(),
            Self::SharedAnimal => text.shared_animal.into(),
            Self::ChoiceOfDie(ChoiceOfDieError::EndingAll) => {
                text.no_choice_with_ending(text.ending_name(Ending::All))
            }
            Self::ChoiceOfDie(_) | Self::HouseRules(HouseRulesError::ChoiceOfDie) => {
                text.no_choice_with_house_rules.into()
            }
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
