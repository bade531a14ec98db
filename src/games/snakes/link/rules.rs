//! The rules, as the parameters of a link.

use recreo::snakes::{Board, Ending, HouseRules, HouseRulesError, Rules, RulesError};

use super::Reading;
use crate::games::snakes::model::{HOUSE_RULE_CODES, Refusal, RulesChoice, read_board};
use crate::state::link::Link;
use crate::state::value::{read_choice, read_whole};

/// The value of `dice` for a choice of die.
const CHOOSE: &str = "choose";

/// As much of the rules as a link gives.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RulesParams {
    pub board: Option<Board>,
    ending: Option<Ending>,
    players: Option<usize>,
    house_rules: HouseRules,
    chooses_die: bool,
}

impl From<RulesChoice> for RulesParams {
    fn from(RulesChoice { board, ending, players, house_rules, chooses_die }: RulesChoice) -> Self {
        Self { board: Some(board), ending: Some(ending), players: Some(players), house_rules, chooses_die }
    }
}

impl RulesParams {
    /// With the rest from `others`. A link that names an ending, a house rule or the dice has said all about the three.
    pub fn or(self, others: RulesChoice) -> RulesChoice {
        let is_silent = self.ending.is_none() && self.house_rules.is_empty() && !self.chooses_die;
        RulesChoice {
            board: self.board.unwrap_or(others.board),
            ending: self.ending.unwrap_or(others.ending),
            players: self.players.unwrap_or(others.players),
            house_rules: if is_silent { others.house_rules } else { self.house_rules },
            chooses_die: if is_silent { others.chooses_die } else { self.chooses_die },
        }
    }

    pub fn with_board(self, board: Option<Board>) -> Self {
        Self { board, ..self }
    }

    pub(super) fn read(link: &Link) -> Reading<Self> {
        let (fewest, most) = Rules::PLAYERS.into_inner();
        let read_house_rule = |(rule, name, value)| {
            link.read(name, |text| read_choice(text, &[value], |value| value).map(|_| rule)).transpose()
        };
        Ok(Self {
            board: link.read("board", |text| read_board(text, None))?,
            ending: link.read("ending", |text| read_choice(text, &Ending::ALL, Ending::code))?,
            players: link
                .read("players", |text| read_whole(text, fewest as u8..=most as u8))?
                .map(usize::from),
            house_rules: HOUSE_RULE_CODES.into_iter().filter_map(read_house_rule).collect::<Reading<_>>()?,
            chooses_die: link.read("dice", |text| read_choice(text, &[CHOOSE], |value| value))?.is_some(),
        })
    }

    pub(super) fn add_to(self, link: Link) -> Link {
        let link = link.with_optional("ending", self.ending.map(Ending::code));
        let link = link.with_optional("board", self.board).with_optional("players", self.players);
        let link = link.with_optional("dice", self.chooses_die.then_some(CHOOSE));
        self.house_params().fold(link, |link, (name, value)| link.with(name, value))
    }

    fn house_params(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let chosen = HOUSE_RULE_CODES.into_iter().filter(move |&(rule, ..)| self.house_rules.contains(rule));
        chosen.map(|(_, name, value)| (name, value))
    }
}

pub fn read_rules(link: &Link) -> Reading<Rules> {
    let params = RulesParams::read(link)?;
    params.or(RulesChoice::default()).rules().map_err(|refusal| {
        let at_fault = match refusal {
            Refusal::Rules(RulesError::AllNeedsClassroom) => "ending",
            Refusal::HouseRules(HouseRulesError::EndingAll) => {
                params.house_params().next().map_or("ending", |(name, _)| name)
            }
            Refusal::ChoiceOfDie(_) => "dice",
            _ => "board",
        };
        link.refuse(at_fault, refusal)
    })
}

/// The rules of a link that may leave some of them out, checked as far as it goes.
pub fn read_params(link: &Link) -> Reading<RulesParams> {
    let params = RulesParams::read(link)?;
    if params.chooses_die
        && let Err(refusal @ Refusal::ChoiceOfDie(_)) =
            params.with_board(None).or(RulesChoice::default()).rules()
    {
        return Err(link.refuse("dice", refusal));
    }
    Ok(params)
}

pub fn add_rules(link: Link, rules: Rules) -> Link {
    RulesParams::from(RulesChoice::from(rules)).add_to(link)
}
