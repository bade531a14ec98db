use crate::text::phrases::OddsText;

pub const TEXT: OddsText = OddsText {
    method: "How it is worked out",
    exact: "Exact",
    simulated: "Simulated",
    simulation: "Simulation",
    runs: "Runs",
    runs_done: "Runs so far",
    seed: "Seed",
    new_seed: "New seed",
    seed_about: "The same seed always gives the same results. A run puts it in this page’s link, so a class can repeat it.",
    simulate: "Simulate",
    progress: "Progress",
    simulated_runs: |runs| format!("Simulation over. Runs: {runs}."),
    interval: |low, high| format!("95% interval: {low} to {high}"),
    exactly: |value| format!("Exact: {value}"),
};
