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
    pub chooses_die: bool,
}

impl From<Rules> for RulesChoice {
    fn from(rules: Rules) -> Self {
        let (board, ending) = (*rules.board(), rules.ending());
        Self {
            board,
            ending,
            players: rules.players(),
            house_rules: rules.house_rules(),
            chooses_die: rules.has_choice_of_die(),
        }
    }
}

impl Default for RulesChoice {
    fn default() -> Self {
        Rules::default().into()
    }
}

impl RulesChoice {
    pub fn rules(self) -> Result<Rules, Refusal> {
        let rules = Rules::new(self.board, self.ending, self.players)?.with_house_rules(self.house_rules)?;
        Ok(if self.chooses_die { rules.with_choice_of_die()? } else { rules })
    }

    /// The endings to offer for this board and these dice.
    pub fn endings(self) -> Vec<Ending> {
        Ending::ALL.into_iter().filter(|&ending| self.offers(ending)).collect()
    }

    fn offers(self, ending: Ending) -> bool {
        ending.suits(&self.board) && (ending.allows_house_rules() || !self.chooses_die)
    }

    /// The same, less any part that is no longer on offer.
    pub fn as_offered(mut self) -> Self {
        if !self.offers(self.ending) {
            self.ending = Ending::default();
        }
        if !self.offers_house_rules() {
            self.house_rules = HouseRules::default();
        }
        self
    }

    pub fn offers_house_rules(self) -> bool {
        self.ending.allows_house_rules() && !self.chooses_die
    }

    pub fn with_house_rule(self, rule: HouseRule, is_on: bool) -> Self {
        let others = self.house_rules.iter().filter(|&other| other != rule);
        Self { house_rules: others.chain(is_on.then_some(rule)).collect(), ..self }
    }
}
