use std::fmt;

use super::Mistake;
use super::picks::Picks;
use crate::roulette::casino::{Bet, Pocket, Position, Sitting, Table};
use crate::roulette::{Money, Settlement};

const TABLE: Table = Table::House;
/// Every stake is a multiple of this.
const STAKE_UNIT: Money = 1_000;

/// One bet from [`Sitting::START`] at the house table, and the pocket that comes up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RouletteCase {
    number: Pocket,
    position: Position,
    stake: Money,
    pocket: Pocket,
}

impl RouletteCase {
    /// The bet, unless its position is off the table.
    pub fn bet(&self) -> Option<Bet> {
        self.position.bet_from(self.number)
    }

    pub(super) fn read(line: &str) -> Option<Self> {
        let [number, position, stake, pocket] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            return None;
        };
        let is_stake =
            |stake: &Money| (1..=Sitting::START).contains(stake) && stake.is_multiple_of(STAKE_UNIT);
        Some(Self {
            number: TABLE.read_pocket(number)?,
            position: Position::read(position)?,
            stake: stake.parse().ok().filter(is_stake)?,
            pocket: TABLE.read_pocket(pocket)?,
        })
    }

    /// A win at each position, on the neighbour if there is one. Then a win on a pair's own number, a loss of
    /// everything, and a position above the table.
    pub(super) fn first_cases(picks: &mut Picks) -> Vec<Self> {
        let mut draw =
            |is_kind: &dyn Fn(&Self) -> bool| picks.retry(|picks| Some(Self::draw(picks)).filter(is_kind));
        let wins = |case: &Self| case.bet().map(|bet| bet.covers(case.pocket));
        let is_on_neighbour = |case: &Self| case.pocket != case.number;
        let mut cases = vec![draw(&|case| case.position == Position::Alone && wins(case) == Some(true))];
        for &position in &Position::ALL[1..] {
            cases.push(draw(&|case| {
                case.position == position && wins(case) == Some(true) && is_on_neighbour(case)
            }));
        }
        cases.push(draw(&|case| {
            case.position != Position::Alone && wins(case) == Some(true) && !is_on_neighbour(case)
        }));
        cases.push(draw(&|case| case.stake == Sitting::START && wins(case) == Some(false)));
        cases.push(draw(&|case| case.position == Position::Above && wins(case).is_none()));
        cases
    }

    /// Half of the pockets are drawn from those of the bet, or nearly every case would be a loss.
    pub(super) fn draw(picks: &mut Picks) -> Self {
        let number = pick(picks, &TABLE.pockets().collect::<Vec<_>>());
        let position = pick(picks, &Position::ALL);
        let stake = STAKE_UNIT * Money::from(1 + picks.below((Sitting::START / STAKE_UNIT) as u8));
        let pockets: Vec<_> = match position.bet_from(number).filter(|_| picks.below(2) == 0) {
            Some(bet) => bet.pockets().collect(),
            None => TABLE.pockets().collect(),
        };
        Self { number, position, stake, pocket: pick(picks, &pockets) }
    }

    pub(super) fn answer(&self, mistake: Option<Mistake>) -> String {
        let mut sitting = Sitting::new(TABLE);
        if let Some(bet) = self.bet_with(mistake) {
            sitting.place(bet, self.stake).expect("the stake is within the balance");
        }
        let Settlement { won, lost, left } = sitting.preview(self.pocket);
        format!("{won} {lost} {left}")
    }

    /// Each mistake is a bet on other pockets, or with another gain.
    fn bet_with(&self, mistake: Option<Mistake>) -> Option<Bet> {
        let of_size = |size| TABLE.bets().iter().copied().find(|bet| bet.size() == size);
        Some(match (mistake, self.bet()) {
            (Some(Mistake::StakeInGain), Some(bet)) => bet.with_gain(bet.gain() - 1),
            (Some(Mistake::SwappedGains), Some(bet)) => {
                bet.with_gain(of_size(if bet.size() == 1 { 2 } else { 1 })?.gain())
            }
            (Some(Mistake::OneNumber), Some(bet)) => bet.with_pockets(&[self.number]),
            (Some(Mistake::Wraps), None) => of_size(2)?.with_pockets(&[self.number, self.next_in_order()?]),
            (_, bet) => bet?,
        })
    }

    /// The number after this one if the position is to the right, and the one before if it is to the left.
    fn next_in_order(&self) -> Option<Pocket> {
        let next = match self.position {
            Position::Right => self.number.number()? + 1,
            Position::Left => self.number.number()? - 1,
            _ => return None,
        };
        TABLE.pockets().find(|pocket| pocket.number() == Some(next))
    }
}

fn pick<T: Copy>(picks: &mut Picks, among: &[T]) -> T {
    among[usize::from(picks.below(among.len() as u8))]
}

impl fmt::Display for RouletteCase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {} {}", self.number, self.position as u8, self.stake, self.pocket)
    }
}
