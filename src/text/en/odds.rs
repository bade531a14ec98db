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
    stopped_runs: |runs, wanted| format!("Stopped after {runs} of {wanted} runs."),
    interval: |low, high| format!("95% interval: {low} to {high}"),
    interval_up_to: |high| format!("95% interval: up to {high}"),
    none_of: |runs| format!("none of {runs}"),
    all_of: |runs| format!("all of {runs}"),
    more_digits: "More digits",
    exactly: |value| format!("Exact: {value}"),

    one_in: |count| format!("about 1 in {count}"),
    all_but_one_in: |count| format!("all but about 1 in {count}"),
    under_one_in_a_billion: "less than 1 in a billion",
    all_but_certain: "all but certain",
};
