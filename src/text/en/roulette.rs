use recreo::input::AmountError;
use recreo::roulette::casino::Position;

use crate::text::phrases::RouletteText;

fn ordinal(place: u8) -> &'static str {
    match place {
        1 => "1st",
        2 => "2nd",
        _ => "3rd",
    }
}

pub const TEXT: RouletteText = RouletteText {
    title: "Roulette",
    blurb: "Place your bets. It’s only play money.",
    standing: |balance| format!("You have {balance}"),
    ended_with: |balance| format!("You ended with {balance}"),

    balance: "Play money",
    staked: "On the table",
    stake: "Stake",
    won: "Won",
    lost: "Lost",
    left: "Left",
    net: "Net",
    number: "Number",
    position: "Position",
    spins: "Spins",
    spin_number: "Spin",
    bets: "Bets",
    bet: "Bet",
    table: "Table",
    playing: "In play",

    house: "House",
    fair: "Fair",
    european: "European",
    american: "American",
    tables: "Tables, and what the house keeps at each",
    keeps: |share| format!("keeps {share}"),
    other_sitting: |table| format!("Your sitting at the {table} table is still saved."),
    back_to_sitting: "Back to it",
    change_table: "Start at this table",
    loses_other_sitting: "Your saved sitting, and its ledger, will be lost.",

    dozen: |place| format!("{} dozen", ordinal(place)),
    column: |place| format!("{} column", ordinal(place)),
    red: "Red",
    black: "Black",
    odd: "Odd",
    even: "Even",
    so_many_numbers: |count| if count == 1 { "1 number".into() } else { format!("{count} numbers") },
    to_one: |gain| format!("{gain} to 1"),
    numbers: "Numbers",
    pays_heading: "Pays",

    grid: "Betting table",
    rack: "Chips",
    spin: "Spin",
    respin: "Same bet, spin",
    clear: "Clear",
    repeat: "Repeat",
    double: "Double",
    all_in: "All in",
    quit: "Quit",
    larger: "Larger",
    chip_odds: "What are the odds of these chips?",
    take_back: |bet| format!("Take back the bet: {bet}"),

    invitation: "Tap a number, or the line between two.",
    casino_invitation: "Tap a number, a line, a corner or a box.",
    spinning: "No more bets…",
    result: |pocket, won, lost, left| {
        format!("The ball stops on {pocket}. Won {won}, lost {lost}, left {left}.")
    },
    go_on: "Bet again, or quit.",
    ahead: |pockets, all, chance| format!("You come out ahead on {pockets} of {all} numbers: {chance}."),
    gains: |bet, stake, gain| format!("{bet}: {stake} here would gain {gain}."),
    gains_so_much: |gain| format!("pays {gain}"),
    holds: |stake| format!("{stake} on it"),
    pays: |net| format!("if it comes up, {net}"),
    show_nets: "Show what each number would net",

    by_position: "Bet by number and position",
    positions: "0 is the number alone. 1 adds the one above, 2 the one to the right, 3 the one below and 4 the one to the left.",
    place: "Place the bet",

    has_quit: "Thanks for playing",
    is_broke: "Out of chips",
    only_play: "It was only play money.",
    spin_limit: |max| format!("A sitting ends after {max} spins."),
    final_balance: "Final balance",
    predicted_net: "Predicted net",
    prediction: |staked, share| format!("You staked {staked}. On average, the house keeps {share} of that."),
    total_won: "Total won",
    total_lost: "Total lost",
    peak: "Peak",
    resume: "Keep playing",
    loses_sitting: "This sitting and its ledger will be lost.",

    recent: "Recent numbers, newest first",
    ledger: "Ledger",
    charts: "Charts",
    balance_chart: "Balance after each spin",
    frequency_chart: "How often each number has come up",
    times: "Times",

    twelve_rules: "The wheel has twelve equally likely numbers. Bet on one, or on two that share an edge, and spin.",
    casino_rules: "Every pocket is equally likely. A chip on a number bets on it, on a line on the two beside it, and on a corner on all that meet there. Next to the dozens, it bets on a row of three, or on two rows. The boxes bet on a dozen, a column or a half, and a zero is in none of them.",
    rules: "A winning bet keeps its stake and adds its gain. A losing bet loses its stake. The money is play money.\n\
        On a casino table, a finger that is down shows the spot in a loupe. Slide to the one you want and lift, or slide off the table to bet nothing.\n\
        On a keyboard, the arrows move across the table, Enter bets and Backspace takes back.",

    odds_title: "Roulette odds",
    start: "Starting money",
    target: "Target",
    plan: |stake, bet, start, target| {
        format!(
            "You have {start}, and stake {stake} on the same bet ({bet}) at every spin, until you reach {target} or can’t cover the stake."
        )
    },
    reach: "Chance of reaching the target",
    chance_of_reaching: |stake, bet, start, target| {
        format!("With {stake} a spin on {bet}, the chance of turning {start} into {target} is")
    },
    hundred_players: "If 100 people try it, expect that…",
    players_reaching: |count| match count {
        0 => "none reach the target".into(),
        1 => "1 reaches the target".into(),
        _ => format!("{count} reach the target"),
    },
    players_broke: |count| match count {
        0 => "none go broke".into(),
        1 => "1 goes broke".into(),
        _ => format!("{count} go broke"),
    },
    mean_spins: "Spins, on average",
    edge: "The house’s share",
    edge_about: "Of every stake, on average",
    each_bet: "Each kind of bet",
    chance: "Chance",
    gain: "Gain",
    reach_by_stake: "The chance of reaching the target, by stake",
    spins_by_stake: "The length of a sitting, by stake",
    by_peak: "How high the balance gets",
    peak_from: "Peak, from",
    odds_method: "The balance only ever falls one stake at a time, so going broke is one such fall after another. Working down from the target, the chance and the length of each fall follow from those just above it. Chaining them gives the exact figures, with no subtraction to blur even the tiniest chance.",

    no_such_number: "The number must be from 1 to 12.",
    no_such_position: "The position must be from 0 to 4.",
    some_bets: |examples| format!("Some that it has: {examples}."),
    off_table: |side, number| format!("That position is off the table: there is no number {side} {number}."),
    sitting_over: "This sitting is over.",
    the_sitting: "the roulette sitting",
    nothing_staked: "Place a bet first.",
    over_balance: |free| format!("That is more than you have: {free} is left to bet."),
    over_limit: |max| format!("The table’s limit is {max} a spin."),
    stake_over_start: |stake, start| {
        format!("The stake, {stake}, can’t be more than the starting money, {start}.")
    },
    target_too_low: |target, start| {
        format!("The target, {target}, must be more than the starting money, {start}.")
    },
    target_too_far: |max, target, stake| {
        format!("The target can be up to {max} stakes, and {target} is more than {max} times {stake}.")
    },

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
