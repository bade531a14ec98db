use recreo::roulette::casino::{Outcome, System};

use crate::games::roulette::model::{Lowered, Verdict};

phrases! {
    /// The page of betting systems.
    pub struct SystemsText {
        title,
        plan(staked: &str, start: &str, target: &str, spins: &str),
        under_max(max: &str),
        most_spins,
        max,
        optional,
        money_lowered(limit: &str),
        chips_rounded(limit: &str),

        your_chips,
        stakes_on_each,
        count,
        add_bet,
        choose_bet,
        one_spin,
        spin_gain,
        spin_loss,
        kept(amount: &str, staked: &str),

        own,
        own_about,
        steps,
        try_steps(steps: &str),
        goes_on_after,
        a_win,
        a_loss,
        own_rule(steps: &str, goes_on_after: Outcome),

        working,
        stopped,
        go_on,

        /// These four sentences end in the share that is lost, which they leave out.
        each_loses,
        each_breaks_even,
        stakes_least(system: &str),
        goes_bust_soonest(system: &str),
        endings,
        out_of_spins,

        compared,
        system,
        reach,
        bust,
        ahead,
        mean_final,
        mean_staked,
        share_lost,
        terms,

        lesson,
        /// `least` and `most` are each `on_average` for one system.
        lesson_figures(least: &str, most: &str, share: &str),
        on_average(system: &str, staked: &str, loss: &str),
        fair_lesson(start: &str),

        flat,
        flat_rule,
        martingale,
        martingale_rule,
        dalembert,
        dalembert_rule,
        fibonacci,
        fibonacci_rule,
        paroli,
        paroli_rule,

        finals,
        final_from,
        samples,
        run(number: usize),
        other_runs,
        samples_about(seed: u64),
        method,

        no_bets,
        table_lacks(bet: &str),
        named_twice(bet: &str),
        bad_count(bet: &str, max: &str),
        too_many_steps(count: &str, max: usize),
        bad_step(place: usize, step: &str, max: &str),
        max_too_low(first_bet: &str),
        layout_over_start(staked: &str, start: &str),
    }
}

impl SystemsText {
    pub fn name(&self, system: System) -> &'static str {
        match system {
            System::Flat => self.flat,
            System::Martingale => self.martingale,
            System::Dalembert => self.dalembert,
            System::Fibonacci => self.fibonacci,
            System::Paroli => self.paroli,
            System::Own(_) => self.own,
            other => other.code(),
        }
    }

    pub fn rule(&self, system: System) -> String {
        match system {
            System::Flat => self.flat_rule.into(),
            System::Martingale => self.martingale_rule.into(),
            System::Dalembert => self.dalembert_rule.into(),
            System::Fibonacci => self.fibonacci_rule.into(),
            System::Paroli => self.paroli_rule.into(),
            System::Own(steps) => self.own_rule(&steps.to_string(), steps.goes_on_after()),
            _ => String::new(),
        }
    }

    pub fn verdict(&self, verdict: Verdict) -> String {
        match verdict {
            Verdict::AllBreakEven => self.each_breaks_even.into(),
            Verdict::NoneStandsOut => self.each_loses.into(),
            Verdict::StakesLeast(system) => self.stakes_least(self.name(system)),
            Verdict::GoesBustSoonest(system) => self.goes_bust_soonest(self.name(system)),
        }
    }

    pub fn lowered(&self, lowered: Lowered, limit: &str) -> String {
        match lowered {
            Lowered::Money => self.money_lowered(limit),
            Lowered::Chips => self.chips_rounded(limit),
        }
    }
}
