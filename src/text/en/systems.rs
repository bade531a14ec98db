use recreo::roulette::casino::Outcome;

use crate::text::phrases::SystemsText;

pub const TEXT: SystemsText = SystemsText {
    title: "Betting systems",
    plan: |staked, start, target, spins| {
        format!(
            "Each player sits down with {start} and plays the same chips, worth {staked}, as many times over as their system says. Each leaves at {target}, when the system asks for more than is left, or after spin {spins}."
        )
    },
    under_max: |max| format!("A system that would stake over {max} goes back to its first step."),
    most_spins: "Spins, at most",
    max: "Table’s maximum",
    optional: "optional",
    money_lowered: |limit| {
        format!(
            "Your starting money and target were lowered, since a target can be up to {limit} stakes. The chips are as you laid them."
        )
    },
    chips_rounded: |limit| {
        format!(
            "Your chips were rounded and the amounts lowered to fit, since a target can be up to {limit} stakes."
        )
    },

    your_chips: "Your chips",
    stakes_on_each: "How many stakes lie on each bet:",
    count: "Stakes",
    add_bet: "Add a bet",
    choose_bet: "Choose…",
    one_spin: "What one spin does",
    spin_gain: "Chance of a gain",
    spin_loss: "Chance of a loss",
    kept: |amount, staked| format!("{amount} of {staked}, on average"),

    own: "Your system",
    own_about: "Each step is how many times over you play your chips. After the other outcome, or the last step, you go back to the first.",
    steps: "Steps",
    try_steps: |steps| format!("Try {steps}"),
    goes_on_after: "Go on a step after",
    a_win: "a win",
    a_loss: "a loss",
    own_rule: |steps, goes_on_after| {
        let (on, back) = if goes_on_after == Outcome::Win { ("win", "loss") } else { ("loss", "win") };
        format!("After a {on}, the next of {steps}. After a {back} or the last step, go back to the first.")
    },

    working: "Working out the exact odds…",
    stopped: "Stopped, with no figures yet.",
    go_on: "Go on",

    each_loses: "However they end, all the systems lose the same share of their stakes, on average:",
    each_breaks_even: "No system gains anything here: this table keeps nothing, so of what it stakes, each loses on average",
    stakes_least: |system| {
        format!(
            "{system} ends with the most money only because it stakes least: of its stakes, every system loses on average"
        )
    },
    goes_bust_soonest: |system| {
        format!(
            "{system} ends with the most money only because it goes bust soonest, having staked least: of its stakes, every system loses on average"
        )
    },
    endings: "How each system ends",
    out_of_spins: "Runs out of spins",

    compared: "The systems, exactly",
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
        format!("On average, {least}, while {most}. Like the others, both lose {share} of what they stake.")
    },
    on_average: |system, staked, loss| format!("{system} stakes {staked} and loses {loss}"),
    fair_lesson: |start| {
        format!(
            "This table keeps nothing, so all the systems lose 0% of what they stake, and end with {start} on average."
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
    method: "Nothing in the table is sampled. A player’s next bet depends only on the balance and on the place reached in the system’s sequence, so the chance of every such pair is carried forward one spin at a time, until each run has ended. Only a maximum that you set limits a bet.",

    no_bets: "There must be at least one bet.",
    table_lacks: |bet| format!("This table has no bet “{bet}”."),
    named_twice: |bet| format!("“{bet}” is named twice. Name it once, with all its stakes."),
    bad_count: |bet, max| format!("The stakes on “{bet}” must be a whole number from 1 to {max}."),
    too_many_steps: |count, max| format!("A system can have up to {max} steps, and this has {count}."),
    bad_step: |place, step, max| format!("Step {place}, “{step}”, must be a whole number from 1 to {max}."),
    max_too_low: |first_bet| format!("The maximum can’t be less than a system’s first bet, {first_bet}."),
    layout_over_start: |staked, start| {
        format!("The chips come to {staked}, which is more than the starting money, {start}.")
    },
};
