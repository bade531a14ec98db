use recreo::snakes::Ending;

use crate::games::snakes::model::{Loss, Opponent, QuickStart, Token};
use crate::text::phrases::SnakesText;

pub const TEXT: SnakesText = SnakesText {
    title: "Snakes and ladders",
    short_title: "Snakes",
    blurb: "Race to the trophy, two to four players.",
    all_at_start: "Everyone is at the start",
    leads_on: |name, square| format!("{name} leads, on square\u{a0}{square}"),
    level_on: |square| format!("Neck and neck, on square\u{a0}{square}"),

    player: |number| format!("Player {number}"),
    computer: "Computer",
    players: "Players",
    token: "Token",
    square: "Square",
    start: "Start",
    die: "Die",
    round: "Round",
    rounds_played: "Rounds played",
    wins: "Wins:",
    ties: |count| format!("Ties: {count}"),
    tie: "Tie",
    chance: "Chance to win",
    show_chances: "Show each player’s exact chance",
    no_chances: "When tokens can be sent back to the start, there are no exact chances to show.",
    clear_tally: "Clear the wins",
    clear_tally_warning: "The wins of the earlier games will be forgotten.",

    roll: "Roll the die",
    roll_for: |name| format!("Roll for {name}"),
    roll_both: "Roll the dice",
    show_board: "See the board",
    show_result: "See the result",
    toss_pending: "A coin toss decides who starts.",
    draw_pending: "A draw decides who starts.",
    starts: |name| format!("{name} starts."),
    winner: |name| format!("{name} wins!"),
    tied: |names| format!("It’s a tie between {names}!"),
    well_played: "Well played, everyone.",
    restart_warning: "Everyone goes back to the start. The tally of wins is kept.",
    play_out: "Play it out",
    play_out_about: "The rest of the game plays by itself.",

    counts: "Count it yourself",
    counts_for: |name| format!("Count it yourself: {name}"),
    ask_to_count: |throw| format!("{throw}. Count, and tap the square where you land."),
    count_on: |numbers, last| format!("{numbers}… Keep going, up to {last}."),
    count_together: |numbers, square| format!("Let’s count together: {numbers}. Now tap square {square}."),
    help_count: "Help me count",
    move_token: "Move my token",

    dice: "Dice",
    one_die: "One die",
    two_dice: "Roll two, pick one",
    choice_of_die: "Two dice: pick one",
    choice_rule: "Roll both dice, and pick the one to play. The higher is not always the better: look where each leads. A double leaves nothing to pick.",
    which_die: |name, low, high| format!("{name} rolls {low} and {high}. Which one?"),
    pick_a_die: "Pick a die",
    die_to: |face, square| format!("Play the {face}. {square}"),
    too_far: "Too many: you stay",
    other_die: "Other die",
    easy_computer: "Easy",
    best_computer: "Plays its best",
    opponent: |opponent| match opponent {
        Opponent::Same => "Same players",
        Opponent::Easy => "Easy computer",
        Opponent::Best => "Best computer",
    },
    best_picks: "Picked the best die",
    so_many_of: |best, picks| format!("{best} of {picks}"),
    next_miss: "See a miss",
    was_better: |face, square, moves| {
        let saved = if moves == "1" { "move" } else { "moves" };
        format!("The {face} was better: ending on {square} saves {moves} {saved}, on average.")
    },
    was_just_better: |face, square| format!("The {face}, which ends on {square}, was better by a hair."),
    with_best_picks: "If all pick the best die",
    assumes_best_die: "For players who always pick the best die.",
    best_die_method: "With two dice, the figures and the simulation are for players who always pick the best: the die that leaves the fewest moves to go, on average. Between two that are equal, it is the one that ends further on.",

    send_turn: "Send my turn",
    your_turn: |name| format!("Your turn, {name}!"),
    send_to: |name| {
        format!(
            "Send this link to {name}, who plays and sends one back. To roll for {name} here instead, tap the die."
        )
    },
    send_result: "Send this link, so that everyone sees how it ended.",
    link_rule: "To play with someone far away, make your move and press “Send my turn”, under “More”.",
    earlier_link: "This link is from earlier in your game.",
    board_from_link: "This board came from a link.",
    own_players: "Play it with my players",

    replay: "Replay",
    replay_game: "Replay",
    roll_of: |number, count| format!("Roll {number} of {count}"),
    step_back: "One roll back",
    step_forward: "One roll forward",
    back_to_game: "Back to the game",

    quick_start_name: |start| match start {
        QuickStart::Computer => "Against the computer",
        QuickStart::Little => "Bedtime board",
        QuickStart::Family => "Family classic",
        QuickStart::Choose(_) => "Pick a die",
        QuickStart::Surprise(_) => "Surprise board",
    },
    quick_start_about: |start| match start {
        QuickStart::Computer => "Just you and it, on the usual board.",
        QuickStart::Little => "A little board. First to the trophy wins.",
        QuickStart::Family => "100 squares. A six rolls again; exact finish.",
        QuickStart::Choose(_) => "Roll two and play the better, on 100 squares.",
        QuickStart::Surprise(_) => "New every time. About how long, for two?",
    },
    about_rounds: |rounds| format!("{rounds} rounds"),
    own_choices: "Or make it your own",
    loss: |loss| match loss {
        Loss::LaterMoves => "The later moves of your game will be lost.",
        Loss::Game => "Your game in progress will be lost.",
        Loss::Tally => "Your players and their tally of wins will be replaced.",
        Loss::Wins => "Whoever leaves loses their tally of wins. The others keep theirs.",
        Loss::Names => "Your players’ names will be replaced.",
    },

    moves: "Moves",
    no_moves: "Each roll will be listed here.",
    who: "Player",
    type_rolls: "Use a real die",
    rolls: "Rolls, in order of play (like 3 5 1 6)",
    rolls_in_twos: "Both dice of each move, the one you play first (like 35 16)",
    who_starts: "Who starts",
    play_rolls: "Play these rolls",
    no_rolls: "Type at least one roll, from 1 to 6.",
    take_back: "Take back a roll",
    draws_starter: "Draw who starts",

    board: "Board",
    own_board: "Your board",
    backups_game: "its game of snakes",
    backups_board: "its board",
    ending: "Ending",
    house_rules: "House rules",
    six_again: "A six rolls again",
    enter_on_six: "It takes a six to start",
    bump: "Land on a token to send it to the start",
    ladders: "Ladders",
    snakes: "Snakes",
    editor: "Board editor",
    size: "Size",
    type_board: "Or paste a board",
    listing: "The board as a list (like 8:4-7,19-16)",
    start_from: "Start from",
    empty_board: "Empty",
    replace: "Replace the board",
    replace_board: "The board in the editor will be replaced.",
    replace_own_board: "This board will take the place of the one that you drew.",
    linked_board: "This is not your own board, which is still saved.",
    back_to_own_board: "Back to my board",
    pick_start: "Tap where a ladder or a snake starts. To remove one, tap its starting square.",
    pick_end: |from| format!("From {from}: tap a higher square for a ladder, or a lower one for a snake."),
    play_board: "Play this board",

    rules: "Take turns to roll the die and move that many squares.\n\
        Land at the foot of a ladder and you climb it. Land on a snake’s head and you slide down.",
    plain_six: "A six earns no second roll",
    plain_sharing: "Tokens can share a square",

    classroom_board: "Classroom",
    classic_board: "Classic",
    little_board: "Little",
    custom_board: "Custom",
    ladder_square: |from, to| format!("Square {from}, ladder to {to}"),
    snake_square: |from, to| format!("Square {from}, snake to {to}"),

    has_rolled: |name, face| format!("{name} rolls {face}"),
    has_picked: |name, face| format!("{name} picks the {face}"),
    has_double: |name, face| format!("{name} rolls a double {face}"),
    lands_on: |square| format!("lands on {square}"),
    bounces_to: |square| format!("bounces back to {square}"),
    moves_on: |throw, lands| format!("{throw} and {lands}."),
    climbs: |throw, lands, to| format!("{throw}, {lands} and climbs to {to}."),
    slides: |throw, lands, to| format!("{throw}, {lands} and slides to {to}."),
    stays: |throw, square| format!("{throw}, too many, and stays on {square}."),
    arrives: |throw, square| format!("{throw} and arrives, on {square}."),
    needs_six: |throw| format!("{throw}, and needs a six to start."),
    is_bumped: |name| format!("{name} goes back to the start."),
    rolls_again: |name| format!("{name} rolls again!"),

    still_to_roll: |count, names| match count {
        1 => format!("{names} still has a roll."),
        _ => format!("{names} still have a roll."),
    },

    token_name: |token| match token {
        Token::Fox => "Fox",
        Token::Elephant => "Elephant",
        Token::Frog => "Frog",
        Token::Chick => "Chick",
        Token::Rabbit => "Rabbit",
        Token::Owl => "Owl",
    },

    ending_name: |ending| match ending {
        Ending::Round => "Finish the round",
        Ending::All => "Everyone arrives",
        Ending::First => "First to arrive",
        Ending::Exact => "Exact roll",
        Ending::Bounce => "Bounce back",
    },

    ending_gist: |ending| match ending {
        Ending::Round => "All roll as often; the furthest wins.",
        Ending::All => "Play until the last one is in.",
        Ending::First => "Reach or pass the goal to win.",
        Ending::Exact => "Roll too much, and you stay.",
        Ending::Bounce => "Roll too much, and you count back.",
    },

    ending_rule: |ending| match ending {
        Ending::Round => {
            "When someone arrives, the round is finished so that all have rolled as often. Whoever got furthest wins."
        }
        Ending::All => {
            "Everyone keeps rolling, past the goal too, until the last one arrives. Whoever got furthest wins. Classroom board only."
        }
        Ending::First => "The first to reach or pass the goal wins at once.",
        Ending::Exact => "You must land exactly on the goal. If you roll too much, you stay where you are.",
        Ending::Bounce => {
            "You must land exactly on the goal. If you roll too much, you count the rest backwards."
        }
    },

    odds_title: "Snakes and ladders odds",
    game_lasts: |players| format!("On average, a game for {players} players under these rules lasts"),
    so_many_rounds: |rounds| format!("{rounds} {}", if rounds == "1" { "round" } else { "rounds" }),
    too_long_to_tell: "too long for a quick estimate",
    estimated_from: |games| format!("An estimate, from {games} simulated games."),
    share_of_games: "Share of games",
    mean_rounds: "Rounds in a game, on average",
    spread: |deviation, low, high| {
        format!("Standard deviation {deviation}. Nine games in ten take {low} to {high}.")
    },
    mean_moves: "Moves for one player alone, on average",
    shortest: "Rounds in the shortest game",
    who_wins: "Who wins",
    starter_wins: "Games won by the one who starts",
    toss_worthless: "The coin toss is worth nothing: everyone gets the same number of rolls.",
    toss_worth: |first, last| {
        format!("The coin toss matters: whoever starts wins {first} of games, and the last to roll {last}.")
    },
    by_rounds: "How many rounds a game takes",
    rounds: "Rounds",
    heat_map: "Where tokens land",
    heat_about: "The stronger the colour, the more often a move ends there.",
    visits: "Visits per game",
    odds_method: "Players never affect one another, so it is enough to follow one token. After each move, its chance of being on each square is shared out among the six squares that the die leads to. Multiplying the players’ chances, round by round, gives the winner and the length. The sum stops when less than one game in 10¹⁵ is still going.",

    only_simulated: "The exact odds follow each token on its own. When one can send another back to the start, that no longer holds, so these rules can only be simulated.",

    in_order_of_play: |place| match place {
        0 => "The one who starts",
        1 => "The second to roll",
        2 => "The third to roll",
        _ => "The fourth to roll",
    },

    unreadable_board: |found| {
        format!("“{found}” can’t be read. Write the side, a colon and the jumps, like 8:4-7,19-16.")
    },
    bad_side: |min, max| format!("The side must be from {min} to {max} squares."),
    jump_off_board: |from, to| format!("The jump {from}-{to} has an end off the board."),
    jump_from_goal: |from, to| format!("The jump {from}-{to} can’t start on the goal."),
    jump_with_one_end: |square| format!("A jump has two ends, and the last number, {square}, has no pair."),
    not_square: |width, height| format!("Boards are square, and {width}×{height} is not."),
    jump_to_itself: |square| format!("Square {square} can’t jump to itself."),
    shared_start: |square| format!("Two jumps can’t start on square {square}."),
    chained_jumps: |square| format!("A jump can’t end on square {square}, where another starts."),
    bad_players: |min, max| format!("The game is for {min} to {max} players."),
    needs_classroom: |ending| format!("The ending “{ending}” is for the classroom board only."),
    no_house_rules: |ending| format!("The ending “{ending}” takes no house rules."),
    endless_bumping: |square| {
        format!("Every first roll ends on square {square}, so tokens would send each other back for ever.")
    },
    stuck: |square| format!("From square {square}, a token could never reach the goal."),
    too_long_from_start: |max| format!("From the start, the goal would take over {max} moves on average."),
    too_long_from: |square, max| {
        format!("From square {square}, the goal would take over {max} moves on average.")
    },
    bad_roll: |number, found| format!("Roll {number} is “{found}”, and a die shows 1 to 6."),
    joined_rolls: |number, found| {
        format!(
            "Roll {number} is “{found}”, and a die shows 1 to 6. If that is several rolls, put spaces between them."
        )
    },
    already_over: "The game is over.",
    past_the_end: |count| {
        format!("The game ends with roll {count}, and there are more after it. None was played.")
    },
    too_many_rolls: |max| format!("A game can have up to {max} rolls."),
    odd_digits: |count| {
        format!("Each move takes two dice, the one played first, and die {count} has no pair.")
    },
    not_a_choice: "It takes two different dice, in a game with a choice of die.",
    pick_first: "The two dice are already rolled. Pick one of them first.",
    wound_back: "The replay is showing an earlier roll, so nothing was played. Press “Back to the game” first.",
    shared_animal: "Two players can’t have the same animal.",
    no_choice_with_ending: |ending| format!("Choosing a die doesn’t go with the ending “{ending}”."),
    no_choice_with_house_rules: "Choosing a die doesn’t go with house rules.",
    no_such_seat: "That player is not in the game.",
    outdated: "The game has just changed in another tab. Try again.",
};
