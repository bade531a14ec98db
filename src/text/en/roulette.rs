use recreo::input::AmountError;
use recreo::roulette::{Position, Table};

use crate::text::phrases::RouletteText;

pub const TEXT: RouletteText = RouletteText {
    title: "Roulette",
    blurb: "Twelve numbers and play money. Bet on one, or on the line between two.",
    standing: |balance| format!("You have {balance}"),

    balance: "Play money",
    staked: "On the table",
    stake: "Stake",
    won: "Won",
    lost: "Lost",
    left: "Left",
    number: "Number",
    position: "Position",
    spins: "Spins",
    spin_number: "Spin",
    bets: "Bets",
    bet: "Bet",
    table: "Table",
    playing: "In play",

    grid: "Betting table",
    rack: "Chips",
    spin: "Spin",
    clear: "Clear",
    repeat: "Repeat",
    double: "Double",
    all_in: "All in",
    quit: "Quit",
    take_back: |bet| format!("Take back the bet on {bet}"),

    invitation: "Tap a number, or the line between two.",
    spinning: "No more bets…",
    result: |pocket, won, lost, left| {
        format!("The ball stops on {pocket}. Won {won}, lost {lost}, left {left}.")
    },
    go_on: "Bet again to go on, or quit.",
    ahead: |pockets, chance| format!("You come out ahead on {pockets} of 12 numbers: {chance}."),
    gains: |stake, gain| format!("{stake} here would gain {gain}."),
    holds: |stake| format!("{stake} on it"),
    pays: |net| format!("if it comes up, {net}"),

    by_position: "Bet by number and position",
    positions: "0 is the number alone. 1 adds the one above, 2 the one to the right, 3 the one below and 4 the one to the left.",
    place: "Place the bet",

    has_quit: "Thanks for playing",
    is_broke: "Out of chips",
    only_play: "It was only play money.",
    spin_limit: |max| format!("A sitting ends after {max} spins."),
    total_won: "Total won",
    total_lost: "Total lost",
    peak: "Peak",
    play_again: "Play again",
    loses_sitting: "This sitting and its ledger will be lost.",

    recent: "Recent numbers, newest first",
    ledger: "Ledger",
    charts: "Charts",
    balance_chart: "Balance after each spin",
    frequency_chart: "How often each number has come up",
    times: "Times",

    table_terms: |single, pair, keeps_single, keeps_pair| {
        format!(
            "Gains {single} on one number and {pair} on two. On average, the house keeps {keeps_single} of what is staked on one, and {keeps_pair} on two."
        )
    },
    rules: "The wheel has twelve equally likely numbers. Bet on one, or on two that share an edge, and spin. The money is play money.\n\
        A winning bet keeps its stake and adds its gain. A losing bet loses its stake.\n\
        On a keyboard, the arrows move across the table, Enter bets and Backspace takes back.",

    table_name: |table| match table {
        Table::House => "House table",
        Table::Fair => "Fair table",
    },

    odds_title: "Roulette odds",
    start: "Starting money",
    target: "Target",
    plan: |stake, bet, start, target| {
        format!(
            "You have {start}, and bet {stake} on {bet} at every spin, until you reach {target} or can’t cover the stake."
        )
    },
    reach: "Chance of reaching the target",
    one_in: |count| format!("About 1 in {count}"),
    mean_spins: "Spins, on average",
    edge: "The house’s share",
    edge_about: "Of every stake, on average",
    each_bet: "Each kind of bet",
    one_number: "One number",
    two_numbers: "Two numbers",
    chance: "Chance",
    gain: "Gain",
    reach_by_stake: "The chance of reaching the target, by stake",
    spins_by_stake: "The length of a sitting, by stake",
    by_peak: "How high the balance gets",
    peak_from: "Peak, from",
    odds_method: "The balance only ever falls one stake at a time, so going broke is one such fall after another. Working down from the target, the chance and the length of each fall follow from those just above it. Chaining them gives the exact figures, with no subtraction to blur even the tiniest chance.",

    no_such_number: "The number must be from 1 to 12.",
    no_such_position: "The position must be from 0 to 4.",
    not_adjacent: "The two numbers must share an edge.",
    off_table: |side, number| format!("That position is off the table: there is no number {side} {number}."),
    sitting_over: "This sitting is over.",
    nothing_staked: "Place a bet first.",
    over_balance: |free| format!("That is more than you have: {free} is left to bet."),
    over_limit: |max| format!("The table’s limit is {max} a spin."),
    stake_over_start: "The stake can’t be more than the starting money.",
    target_too_low: "The target must be more than the starting money.",
    target_too_far: |max| format!("The target can be up to {max} stakes."),

    side: |position| match position {
        Position::Above | Position::Alone => "above",
        Position::Right => "to the right of",
        Position::Below => "below",
        Position::Left => "to the left of",
    },

    bad_amount: |error| match error {
        AmountError::Empty => "Type an amount.",
        AmountError::Zero => "The amount must be more than zero.",
        AmountError::Negative => "The amount can’t be negative.",
        AmountError::Fraction => "The amount must be whole, with no decimals.",
        AmountError::NotANumber => "Type the amount in digits, like 10,000.",
    },
};
