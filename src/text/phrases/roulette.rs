use recreo::input::AmountError;
use recreo::roulette::casino::{
    Bet, Group, LayoutError, MaxUnderFirstBet, Plan, Pocket, Position, Steps, StepsError, Table,
};
use recreo::roulette::{PlanError, TableError};

use crate::games::roulette::model::{Amounts, Refusal};
use crate::state::link::quoted;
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
        numbers,
        pays_heading,

        grid,
        rack,
        spin,
        respin,
        clear,
        repeat,
        double,
        all_in,
        quit,
        larger,
        chip_odds,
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
        some_bets(examples: &str),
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

    /// "7-8", or "Red".
    pub fn bet_label(&self, bet: Bet) -> String {
        bet.group().map_or_else(|| bet.to_string(), |group| self.group_name(group))
    }

    /// A few bets of `table`, as links write them.
    fn bet_examples(&self, table: Table) -> String {
        let examples = ["7", "7-8", "7-8-10-11", "dozen1", "red"];
        let offered: Vec<_> = examples.into_iter().filter(|bet| table.read_bet(bet).is_some()).collect();
        self.some_bets(&offered.join(", "))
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
            Self::Plan(PlanError::StakeOverStart, Amounts { stake, staked, start, .. }) if staked > stake => {
                language.systems.layout_over_start(&numbers.money(staked), &numbers.money(start))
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
            Self::Layout(ref error) => error.explain(language, numbers),
            Self::Steps(ref error) => error.explain(language, numbers),
            Self::Max(MaxUnderFirstBet(first_bet)) => language.systems.max_too_low(&numbers.money(first_bet)),
            Self::Amount(error) => text.bad_amount(error).into(),
            Self::Value(ref error) => error.explain(language, numbers),
        }
    }
}

impl Explain for LayoutError {
    fn explain(&self, language: &Language, numbers: &dyn Numbers) -> String {
        let (text, roulette) = (&language.systems, &language.roulette);
        match *self {
            Self::NoSuchBet(table, ref name) => {
                match Table::ALL.iter().find_map(|other| other.read_bet(name)) {
                    Some(bet) => text.table_lacks(&roulette.bet_label(bet)),
                    None => format!("{} {}", text.table_lacks(&quoted(name)), roulette.bet_examples(table)),
                }
            }
            Self::Twice(bet) => text.named_twice(&roulette.bet_label(bet)),
            Self::BadCount(bet) => text.bad_count(&roulette.bet_label(bet), &numbers.whole(Plan::MAX_STAKES)),
            Self::Empty => text.no_bets.into(),
        }
    }
}

impl Explain for StepsError {
    fn explain(&self, language: &Language, numbers: &dyn Numbers) -> String {
        let text = &language.systems;
        match *self {
            Self::TooMany(count) => text.too_many_steps(&numbers.whole(count as u64), Steps::MAX),
            Self::BadStep { place, text: ref step } => {
                text.bad_step(place, &quoted(step), &numbers.whole(Steps::MAX_MULTIPLE.into()))
            }
            Self::Empty => text.bad_step(1, "", &numbers.whole(Steps::MAX_MULTIPLE.into())),
        }
    }
}
