use crate::text::phrases::SystemsText;

pub const TEXT: SystemsText = SystemsText {
    title: "Betting systems",
    plan: |bet, stake, start, target, spins| {
        format!(
            "Five players each sit down with {start} and make the same bet ({bet}), starting with {stake}. Each leaves at {target}, when the system asks for more than is left, or after spin {spins}."
        )
    },
    most_spins: "Spins, at most",

    each_loses: "However they end, all five systems lose the same share of their stakes, on average:",
    endings: "How each system ends",
    out_of_spins: "Runs out of spins",

    compared: "The five systems, exactly",
    system: "System",
    reach: "Reaches the target",
    bust: "Goes bust",
    ahead: "Ends ahead",
    mean_final: "Mean final balance",
    mean_staked: "Mean staked",
    share_lost: "Share of it lost",
    terms: "Bust is being unable to cover the system’s next bet, even with money left. Ahead is ending with more than at the start.",

    lesson: "A system changes how you lose, not the share that you lose.",
    lesson_figures: |least, most, share| {
        format!(
            "On average, {least}, while {most}. Like the other three, both lose {share} of what they stake."
        )
    },
    on_average: |system, staked, loss| format!("{system} stakes {staked} and loses {loss}"),
    fair_lesson: |start| {
        format!(
            "This table keeps nothing, so all five lose 0% of what they stake, and end with {start} on average."
        )
    },

    flat: "Flat",
    flat_rule: "One stake on every spin, whatever happens.",
    martingale: "Martingale",
    martingale_rule: "Double after a loss. After a win, go back to one stake.",
    dalembert: "D’Alembert",
    dalembert_rule: "One stake more after a loss, and one fewer after a win.",
    fibonacci: "Fibonacci",
    fibonacci_rule: "After a loss, the next of 1, 1, 2, 3, 5… stakes. After a win, two places back.",
    paroli: "Paroli",
    paroli_rule: "Double after a win. After a loss or the third win running, go back to one stake.",

    finals: "Where the runs end",
    final_from: "Final balance, from",
    samples: "A few sample runs",
    run: |number| format!("Run {number}"),
    other_runs: "Other runs",
    samples_about: |seed| format!("Seed {seed}. Every system gets the same numbers from it."),
    method: "Nothing in the table is sampled. A player’s next bet depends only on the balance and on the place reached in the system’s sequence, so the chance of every such pair is carried forward one spin at a time, until each run has ended. The table’s limit is left out.",
};
