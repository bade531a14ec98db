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
        interval(low: &str, high: &str),
        exactly(value: &str),
    }
}
