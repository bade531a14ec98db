use recreo::snakes::{Board, Ending, HouseRule, HouseRules, Rules};

use super::Refusal;

/// Each house rule that the page offers, with its name in links and saves, and its value in a link.
pub const HOUSE_RULE_CODES: [(HouseRule, &str, &str); 3] = [
    (HouseRule::SixAgain, "six", "again"),
    (HouseRule::EnterOnSix, "enter", "six"),
    (HouseRule::Bump, "bump", "start"),
];

/// The parts of the rules, which may not go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RulesChoice {
    pub board: Board,
    pub ending: Ending,
    pub players: usize,
    pub house_rules: HouseRules,
}

impl From<Rules> for RulesChoice {
    fn from(rules: Rules) -> Self {
        let (board, ending) = (*rules.board(), rules.ending());
        Self { board, ending, players: rules.players(), house_rules: rules.house_rules() }
    }
}

impl Default for RulesChoice {
    fn default() -> Self {
        Rules::default().into()
    }
}

impl RulesChoice {
    pub fn rules(self) -> Result<Rules, Refusal> {
        Ok(Rules::new(self.board, self.ending, self.players)?.with_house_rules(self.house_rules)?)
    }

    /// The endings to offer for this board.
    pub fn endings(self) -> Vec<Ending> {
        Ending::ALL.into_iter().filter(|ending| ending.suits(&self.board)).collect()
    }

    /// The same, less any part that is no longer on offer.
    pub fn as_offered(mut self) -> Self {
        if !self.ending.suits(&self.board) {
            self.ending = Ending::default();
        }
        if !self.ending.allows_house_rules() {
            self.house_rules = HouseRules::default();
        }
        self
    }

    pub fn with_house_rule(self, rule: HouseRule, is_on: bool) -> Self {
        let others = self.house_rules.iter().filter(|&other| other != rule);
        Self { house_rules: others.chain(is_on.then_some(rule)).collect(), ..self }
    }
}
