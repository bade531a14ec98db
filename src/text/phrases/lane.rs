use std::cmp::Ordering;

use recreo::bowling::Leave;
use recreo::lane::{Hit, Oil, Rival};

phrases! {
    /// The lane to bowl on.
    pub struct LaneText {
        title,
        /// What marks its games in the history.
        kind,
        bowl,
        invitation,
        scene(oil: &str),
        loading,
        failed,
        restarted,
        try_again,
        reload,

        sliders,
        stand,
        aim,
        speed,
        hook,
        to_the_left(amount: &str),
        to_the_right(amount: &str),
        centre,
        no_hook,
        throw,
        standing,
        bumpers,

        gutter,
        none_down,
        some_down(felled: u8, left: &str),
        one_stands(pin: &str),
        several_stand(pins: &str),
        split,
        hit(hit: Hit),

        replay,
        slow_replay,
        replay_scene,
        once_more,

        best(score: u16),
        best_beaten(score: u16),
        new_best,

        set_up,
        bowled_by,
        person,
        add_bowler,
        oil,
        oil_name(oil: Oil) -> &'static str,

        you,
        you_win(opponent: &str, own: u16, other: u16),
        you_lose(opponent: &str, own: u16, other: u16),
        you_tie(opponent: &str, score: u16),
        you_lead(opponent: &str, own: u16, other: u16),
        you_trail(opponent: &str, own: u16, other: u16),
        you_are_level(opponent: &str, score: u16),

        rivals,
        rivals_about,
        rival_name(rival: Rival) -> &'static str,
        rival_style(rival: Rival) -> &'static str,
        play_against(name: &str),
        averages(average: u16),
        next_rival,
        rematch,
        not_met,
        use_ball,
        ball_won(name: &str),
        champion,

        challenge,
        challenge_about,
        challenge_message(score: u16),
        your_name,
        /// The sender of a challenge that has no name.
        challenger,
        challenged_by(name: &str),
        challenger_has(name: &str, score: u16),
        not_one_game,

        daily,
        todays,
        new_today,
        next_spare(number: usize, of: usize, pins: &str),
        made,
        missed,
        made_so_far,
        spares_made(made: usize, of: usize),
        spares_left(count: usize),
        run(days: usize),
        first_try,
        practice,
        practise,
        counted_try(result: &str),
        daily_rules,

        rules,
    }
}

impl LaneText {
    pub fn duel_standing(&self, opponent: &str, own: u16, other: u16) -> String {
        match own.cmp(&other) {
            Ordering::Greater => self.you_lead(opponent, own, other),
            Ordering::Less => self.you_trail(opponent, own, other),
            Ordering::Equal => self.you_are_level(opponent, own),
        }
    }

    /// A ball that left some pins: "8 down; the 7 and 10 stand." `list` joins pins' numbers.
    pub fn count(&self, felled: u8, left: Leave, list: impl Fn(Vec<String>) -> String) -> String {
        if felled == 0 {
            return self.none_down.into();
        }
        let pins = Leave::layout().filter(|&(pin, ..)| left.has(pin)).map(|(pin, ..)| pin.to_string());
        let pins = list(pins.collect());
        let left = if left.count() == 1 { self.one_stands(&pins) } else { self.several_stand(&pins) };
        self.some_down(felled, &left)
    }

    pub fn duel_result(&self, opponent: &str, own: u16, other: u16) -> String {
        match own.cmp(&other) {
            Ordering::Greater => self.you_win(opponent, own, other),
            Ordering::Less => self.you_lose(opponent, own, other),
            Ordering::Equal => self.you_tie(opponent, own),
        }
    }

    pub fn play_rival(&self, rival: Rival) -> String {
        self.play_against(self.rival_name(rival))
    }

    pub fn about_rival(&self, rival: Rival) -> String {
        format!("{} · {}", self.averages(rival.average()), self.oil_name(rival.oil()))
    }
}
