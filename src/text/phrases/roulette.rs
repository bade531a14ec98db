use recreo::input::AmountError;
use recreo::roulette::{BetError, Plan, PlanError, Position, Table, TableError};

use crate::games::roulette::model::Refusal;
use crate::text::{Explain, Language, Numbers};

phrases! {
    /// The table and its odds.
    pub struct RouletteText {
        title,
        blurb,
        standing(balance: &str),

        balance,
        staked,
        stake,
        won,
        lost,
        left,
        number,
        position,
        spins,
        spin_number,
        bets,
        bet,
        table,
        playing,

        grid,
        rack,
        spin,
        clear,
        repeat,
        double,
        all_in,
        quit,
        take_back(bet: &str),

        invitation,
        spinning,
        result(pocket: u8, won: &str, lost: &str, left: &str),
        go_on,
        ahead(pockets: usize, chance: &str),
        gains(stake: &str, gain: &str),
        holds(stake: &str),
        pays(net: &str),

        by_position,
        positions,
        place,

        has_quit,
        is_broke,
        only_play,
        spin_limit(max: &str),
        total_won,
        total_lost,
        peak,
        play_again,
        loses_sitting,

        recent,
        ledger,
        charts,
        balance_chart,
        frequency_chart,
        times,

        table_terms(single: &str, pair: &str, keeps_single: &str, keeps_pair: &str),
        rules,
        table_name(table: Table) -> &'static str,

        odds_title,
        start,
        target,
        plan(stake: &str, bet: &str, start: &str, target: &str),
        reach,
        one_in(count: &str),
        mean_spins,
        edge,
        edge_about,
        each_bet,
        one_number,
        two_numbers,
        chance,
        gain,
        reach_by_stake,
        spins_by_stake,
        by_peak,
        peak_from,
        odds_method,

        no_such_number,
        no_such_position,
        not_adjacent,
        off_table(side: &str, number: u8),
        sitting_over,
        nothing_staked,
        over_balance(free: &str),
        over_limit(max: &str),
        stake_over_start,
        target_too_low,
        target_too_far(max: &str),
        /// For `off_table`.
        side(position: Position) -> &'static str,
        bad_amount(error: AmountError) -> &'static str,
    }
}

impl Explain for Refusal {
    fn explain(&self, language: &Language, numbers: &dyn Numbers) -> String {
        let text = &language.roulette;
        match *self {
            Self::Table(TableError::Over) => text.sitting_over.into(),
            Self::Table(TableError::NothingStaked) => text.nothing_staked.into(),
            Self::Table(TableError::OverBalance { free }) => text.over_balance(&numbers.money(free)),
            Self::Table(TableError::OverLimit) | Self::Plan(PlanError::StakeOverLimit) => {
                text.over_limit(&numbers.money(Table::LIMIT))
            }
            Self::Bet(BetError::NoSuchNumber) => text.no_such_number.into(),
            Self::Bet(BetError::NoSuchPosition) => text.no_such_position.into(),
            Self::Bet(BetError::NotAdjacent) => text.not_adjacent.into(),
            Self::Bet(BetError::OffTable(number, position)) => {
                text.off_table(text.side(position), number.get())
            }
            Self::Plan(PlanError::StakeOverStart) => text.stake_over_start.into(),
            Self::Plan(PlanError::TargetTooLow) => text.target_too_low.into(),
            Self::Plan(PlanError::TargetTooFar) => text.target_too_far(&numbers.whole(Plan::MAX_STAKES)),
            Self::Amount(error) => text.bad_amount(error).into(),
            Self::Value(ref error) => error.explain(language, numbers),
        }
    }
}
