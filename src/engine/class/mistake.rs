/// What a program gets wrong. Each belongs to one exercise, and changes nothing in another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// Bowling: it adds up the pins.
    NoBonus,
    /// Bowling: it gives a strike only the next ball.
    StrikeOneBall,
    /// Bowling: it adds the balls after `||` once more.
    BonusTwice,
    /// Bowling: it takes the balls after `||` for misses.
    NoLastBonus,
    /// Snakes: it plays the ending that was not asked for.
    OtherEnding,
    /// Snakes: it has no ladders or snakes.
    NoJumps,
    /// Snakes: it climbs on the snakes' squares too.
    SnakesClimb,
    /// Snakes: it wants 65 or more to arrive.
    PastGoal,
    /// Snakes: it gives a tie to player 2.
    NoTie,
    /// Roulette: it counts the stake as part of the gain, and so wins one stake less.
    StakeInGain,
    /// Roulette: it gains 100% on one number and 200% on two.
    SwappedGains,
    /// Roulette: it never pays the neighbour.
    OneNumber,
    /// Roulette: it takes the end of a row and the start of the next for neighbours.
    Wraps,
}

impl Mistake {
    /// Its name for programs.
    pub fn code(self) -> &'static str {
        match self {
            Self::NoBonus => "no-bonus",
            Self::StrikeOneBall => "strike-one-ball",
            Self::BonusTwice => "bonus-twice",
            Self::NoLastBonus => "no-last-bonus",
            Self::OtherEnding => "other-ending",
            Self::NoJumps => "no-jumps",
            Self::SnakesClimb => "snakes-climb",
            Self::PastGoal => "past-goal",
            Self::NoTie => "no-tie",
            Self::StakeInGain => "stake-in-gain",
            Self::SwappedGains => "swapped-gains",
            Self::OneNumber => "one-number",
            Self::Wraps => "wraps",
        }
    }
}
