use recreo::input::AmountError;
use recreo::roulette::casino::{Group, Plan, Pocket, Position, Table};
use recreo::roulette::{PlanError, TableError};

use crate::games::roulette::model::{Amounts, Refusal};
use crate::text::{Explain, Language, Numbers};

phrases! {
    /// The table and its odds.
    pub struct RouletteText {
        title,
        blurb,
        standing(balance: &str),
        ended_with(balance: &str),

        balance,
        staked,
        stake,
        won,
        lost,
        left,
        net,
        number,
        position,
        spins,
        spin_number,
        bets,
        bet,
        table,
        playing,

        house,
        fair,
        european,
        american,
        tables,
        keeps(share: &str),
        other_sitting(table: &str),
        back_to_sitting,
        change_table,
        loses_other_sitting,

        /// Of the first, second or third.
        dozen(place: u8),
        column(place: u8),
        red,
        black,
        odd,
        even,
        so_many_numbers(count: u8),
        to_one(gain: u64),

        grid,
        rack,
        spin,
        respin,
        clear,
        repeat,
        double,
        all_in,
        quit,
        take_back(bet: &str),

        invitation,
        casino_invitation,
        spinning,
        result(pocket: &str, won: &str, lost: &str, left: &str),
        go_on,
        ahead(pockets: usize, all: usize, chance: &str),
        gains(bet: &str, stake: &str, gain: &str),
        gains_so_much(gain: &str),
        holds(stake: &str),
        pays(net: &str),
        show_nets,

        by_position,
        positions,
        place,

        has_quit,
        is_broke,
        only_play,
        spin_limit(max: &str),
        final_balance,
        predicted_net,
        prediction(staked: &str, share: &str),
        total_won,
        total_lost,
        peak,
        resume,
        loses_sitting,

        recent,
        ledger,
        charts,
        balance_chart,
        frequency_chart,
        times,

        twelve_rules,
        casino_rules,
        rules,

        odds_title,
        start,
        target,
        plan(stake: &str, bet: &str, start: &str, target: &str),
        reach,
        /// The sentence ends in the chance, which it leaves out.
        chance_of_reaching(stake: &str, bet: &str, start: &str, target: &str),
        hundred_players,
        players_reaching(count: u32),
        players_broke(count: u32),
        mean_spins,
        edge,
        edge_about,
        each_bet,
        chance,
        gain,
        reach_by_stake,
        spins_by_stake,
        by_peak,
        peak_from,
        odds_method,

        no_such_number,
        no_such_position,
        no_such_bet(examples: &str),
        off_table(side: &str, number: Pocket),
        sitting_over,
        the_sitting,
        nothing_staked,
        over_balance(free: &str),
        over_limit(max: &str),
        stake_over_start(stake: &str, start: &str),
        target_too_low(target: &str, start: &str),
        target_too_far(max: &str, target: &str, stake: &str),
        /// For `off_table`.
        side(position: Position) -> &'static str,
        bad_amount(error: AmountError) -> &'static str,
    }
}

impl RouletteText {
    pub fn table_name(&self, table: Table) -> &'static str {
        match table {
            Table::House => self.house,
            Table::Fair => self.fair,
            Table::European => self.european,
            Table::American => self.american,
            other => other.code(),
        }
    }

    pub fn group_name(&self, group: Group) -> String {
        match group {
            Group::Dozen1 => self.dozen(1),
            Group::Dozen2 => self.dozen(2),
            Group::Dozen3 => self.dozen(3),
            Group::Column1 => self.column(1),
            Group::Column2 => self.column(2),
            Group::Column3 => self.column(3),
            Group::Red => self.red.into(),
            Group::Black => self.black.into(),
            Group::Odd => self.odd.into(),
            Group::Even => self.even.into(),
            Group::Low => "1–18".into(),
            Group::High => "19–36".into(),
            other => other.code().into(),
        }
    }
}

impl Explain for Refusal {
    fn explain(&self, language: &Language, numbers: &dyn Numbers) -> String {
        let text = &language.roulette;
        match *self {
            Self::Table(TableError::Over) => text.sitting_over.into(),
            Self::Table(TableError::NothingStaked) => text.nothing_staked.into(),
            Self::Table(TableError::OverBalance { free }) => text.over_balance(&numbers.money(free)),
            Self::Table(TableError::OverLimit) | Self::Plan(PlanError::StakeOverLimit, _) => {
                text.over_limit(&numbers.money(Table::LIMIT))
            }
            Self::NoSuchNumber => text.no_such_number.into(),
            Self::NoSuchPosition => text.no_such_position.into(),
            Self::OffTable(pocket, position) => text.off_table(text.side(position), pocket),
            Self::NoSuchBet(table) => {
                let examples = ["7", "7-8", "7-8-10-11", "dozen1", "red"];
                let offered: Vec<_> =
                    examples.into_iter().filter(|bet| table.read_bet(bet).is_some()).collect();
                text.no_such_bet(&offered.join(", "))
            }
            Self::Plan(PlanError::StakeOverStart, Amounts { stake, start, .. }) => {
                text.stake_over_start(&numbers.money(stake), &numbers.money(start))
            }
            Self::Plan(PlanError::TargetTooLow, Amounts { start, target, .. }) => {
                text.target_too_low(&numbers.money(target), &numbers.money(start))
            }
            Self::Plan(PlanError::TargetTooFar, Amounts { stake, target, .. }) => text.target_too_far(
                &numbers.whole(Plan::MAX_STAKES),
                &numbers.money(target),
                &numbers.money(stake),
            ),
            Self::Amount(error) => text.bad_amount(error).into(),
            Self::Value(ref error) => error.explain(language, numbers),
        }
    }
}
