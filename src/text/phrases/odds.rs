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
        exactly(value: &str),

        one_in(count: &str),
        all_but_one_in(count: &str),
        under_one_in_a_billion,
        all_but_certain,
    }
}
