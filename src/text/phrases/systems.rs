use recreo::roulette::casino::System;

phrases! {
    /// The page of betting systems.
    pub struct SystemsText {
        title,
        plan(bet: &str, stake: &str, start: &str, target: &str, spins: &str),
        most_spins,

        /// The sentence ends in the share, which it leaves out.
        each_loses,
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
    }
}

impl SystemsText {
    /// The name of `system`, and its rule.
    pub fn describe(&self, system: System) -> (&'static str, &'static str) {
        match system {
            System::Flat => (self.flat, self.flat_rule),
            System::Martingale => (self.martingale, self.martingale_rule),
            System::Dalembert => (self.dalembert, self.dalembert_rule),
            System::Fibonacci => (self.fibonacci, self.fibonacci_rule),
            System::Paroli => (self.paroli, self.paroli_rule),
            other => (other.code(), ""),
        }
    }
}
