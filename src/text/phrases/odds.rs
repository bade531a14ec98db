phrases! {
    /// What the odds pages share.
    pub struct OddsText {
        method,
        exact,
        simulated,
        simulation,
        runs,
        runs_done,
        seed,
        new_seed,
        seed_about,
        simulate,
        progress,
        simulated_runs(runs: &str),
        stopped_runs(runs: &str, wanted: &str),
        interval(low: &str, high: &str),
        interval_up_to(high: &str),
        none_of(runs: &str),
        all_of(runs: &str),
        more_digits,
        exactly(value: &str),

        one_in(count: &str),
        all_but_one_in(count: &str),
        under_one_in_a_billion,
        all_but_certain,
    }
}

/// A sum of chances may miss 1 by this much, and still be certain.
const ROUNDING_ERROR: f64 = 1e-12;

impl OddsText {
    /// "about 1 in 900,000", where a percentage would be a row of zeros or of nines. `one_in` writes the
    /// inverse of a chance.
    pub fn in_words(&self, chance: f64, one_in: impl Fn(f64) -> String) -> Option<String> {
        match (chance, 1.0 - chance) {
            (..=0.0, _) | (_, ..ROUNDING_ERROR) => None,
            (..1e-9, _) => Some(self.under_one_in_a_billion.into()),
            (..1e-4, _) => Some(self.one_in(&one_in(chance))),
            (_, ..1e-9) => Some(self.all_but_certain.into()),
            (_, miss @ ..1e-3) => Some(self.all_but_one_in(&one_in(miss))),
            _ => None,
        }
    }
}
