use thiserror::Error;

/// A rule that some families play by. Each is off unless chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HouseRule {
    /// After a six the same player rolls again, unless they have arrived.
    SixAgain,
    /// A token stays at the start until its player rolls a six.
    EnterOnSix,
    /// A token that ends a move on another, short of the goal, sends it back to the start.
    Bump,
}

impl HouseRule {
    /// Every house rule.
    pub const ALL: &[Self] = &[Self::SixAgain, Self::EnterOnSix, Self::Bump];

    fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// A set of house rules, empty by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HouseRules(u8);

impl HouseRules {
    /// Whether `rule` is among them.
    pub fn contains(self, rule: HouseRule) -> bool {
        self.0 & rule.bit() != 0
    }

    /// Whether there is none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Each of them, in the order of [`HouseRule::ALL`].
    pub fn iter(self) -> impl Iterator<Item = HouseRule> {
        HouseRule::ALL.iter().copied().filter(move |&rule| self.contains(rule))
    }
}

impl FromIterator<HouseRule> for HouseRules {
    fn from_iter<I: IntoIterator<Item = HouseRule>>(rules: I) -> Self {
        Self(rules.into_iter().fold(0, |bits, rule| bits | rule.bit()))
    }
}

/// Why house rules don't go with the other rules.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum HouseRulesError {
    /// [`Ending::All`](super::Ending::All) takes none.
    #[error("this ending takes no house rules")]
    EndingAll,
    /// A choice of die takes none either.
    #[error("a choice of die takes no house rules")]
    ChoiceOfDie,
    /// Every first roll ends on this square, so each player would bump the one before for ever.
    #[error("endless bumping on {0}")]
    EndlessBumping(u32),
}
