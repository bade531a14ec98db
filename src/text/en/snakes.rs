use recreo::snakes::Ending;

use crate::games::snakes::model::Token;
use crate::text::phrases::SnakesText;

pub const TEXT: SnakesText = SnakesText {
    title: "Snakes and ladders",
    short_title: "Snakes",
    blurb: "Roll the die, climb the ladders and mind the snakes. For two to four.",
    standing: |round, name, square| format!("Round {round}, {name} on {square}"),

    player: |number| format!("Player {number}"),
    computer: "Computer",
    players: "Players",
    token: "Token",
    square: "Square",
    start: "Start",
    finish: "Finish",
    die: "Die",
    round: "Round",
    rounds_played: "Rounds played",
    wins: "Wins:",
    ties: |count| format!("Ties: {count}"),
    tie: "Tie",
    chance: "Chance to win",
    show_chances: "Show each player’s exact chance",

    roll: "Roll the die",
    roll_for: |name| format!("Roll for {name}"),
    game_over: "Game over",
    toss_pending: "A coin toss decides who starts.",
    draw_pending: "A draw decides who starts.",
    starts: |name| format!("{name} starts."),
    winner: |name| format!("{name} wins!"),
    tied: "It’s a tie!",
    well_played: "Well played, everyone.",
    rematch: "Rematch",
    restart_warning: "Everyone goes back to the start. The tally of wins is kept.",
    play_out: "Play it out",
    play_out_about: "The rest of the game plays by itself.",

    moves: "Moves",
    no_moves: "Each roll will be listed here.",
    who: "Player",
    type_rolls: "Use a real die",
    rolls: "Rolls, in order of play (like 3 5 1 6)",
    who_starts: "Who starts",
    play_rolls: "Play these rolls",
    no_rolls: "Type at least one roll, from 1 to 6.",
    draws_starter: "Draw who starts",

    board: "Board",
    own_board: "Your board",
    ending: "Ending",
    ladders: "Ladders",
    snakes: "Snakes",
    editor: "Board editor",
    size: "Size",
    listing: "The board as a list (like 8:4-7,19-16)",
    start_from: "Start from",
    empty_board: "Empty",
    replace: "Replace the board",
    replace_board: "The board in the editor will be replaced.",
    pick_start: "Tap where a ladder or a snake starts. To remove one, tap its starting square.",
    pick_end: |from| format!("From {from}: tap a higher square for a ladder, or a lower one for a snake."),
    play_board: "Play this board",

    rules: "Take turns to roll the die and move that many squares. A six earns no second roll, and tokens can share a square.\n\
        Land at the foot of a ladder and you climb it. Land on a snake’s head and you slide down.",

    classroom_board: "Classroom",
    classic_board: "Classic",
    custom_board: "Custom",
    ladder_square: |from, to| format!("Square {from}, ladder to {to}"),
    snake_square: |from, to| format!("Square {from}, snake to {to}"),

    lands_on: |square| format!("lands on {square}"),
    bounces_to: |square| format!("bounces back to {square}"),
    moves_on: |name, face, lands| format!("{name} rolls {face} and {lands}."),
    climbs: |name, face, lands, to| format!("{name} rolls {face}, {lands} and climbs to {to}."),
    slides: |name, face, lands, to| format!("{name} rolls {face}, {lands} and slides to {to}."),
    stays: |name, face, square| format!("{name} rolls {face}, too many, and stays on {square}."),
    arrives: |name, face, square| format!("{name} rolls {face} and arrives, on {square}."),

    still_to_roll: |count, names| match count {
        1 => format!("{names} still has a roll."),
        _ => format!("{names} still have a roll."),
    },

    token_name: |token| match token {
        Token::Circle => "Circle",
        Token::Square => "Square",
        Token::Triangle => "Triangle",
        Token::Star => "Star",
        Token::Heart => "Heart",
        Token::Diamond => "Diamond",
    },

    ending_name: |ending| match ending {
        Ending::Round => "Finish the round",
        Ending::All => "Everyone arrives",
        Ending::First => "First to arrive",
        Ending::Exact => "Exact roll",
        Ending::Bounce => "Bounce back",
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
    jump_to_itself: |square| format!("Square {square} can’t jump to itself."),
    shared_start: |square| format!("Two jumps can’t start on square {square}."),
    chained_jumps: |square| format!("A jump can’t end on square {square}, where another starts."),
    bad_players: |min, max| format!("The game is for {min} to {max} players."),
    needs_classroom: |ending| format!("The ending “{ending}” is for the classroom board only."),
    stuck: |square| format!("From square {square}, a token could never reach the goal."),
    too_long_from_start: |max| format!("From the start, the goal would take over {max} moves on average."),
    too_long_from: |square, max| {
        format!("From square {square}, the goal would take over {max} moves on average.")
    },
    bad_roll: |number, found| format!("Roll {number} is “{found}”, and a die shows 1 to 6."),
    already_over: "The game is over.",
    past_the_end: |count| {
        format!("The game ends with roll {count}, and there are more after it. None was played.")
    },
    too_many_rolls: |max| format!("A game can have up to {max} rolls."),
    no_such_seat: "That player is not in the game.",
    outdated: "The game has just changed in another tab. Try again.",
};
