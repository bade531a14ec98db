use recreo::lane::{Hit, Oil, Rival, Side};

use crate::text::phrases::LaneText;

pub const TEXT: LaneText = LaneText {
    title: "Bowling lane",
    kind: "Lane",
    bowl: "Bowl",
    invitation: "Bowl on the lane",
    scene: |oil| format!("The lane, with the ball and the pins. {oil}."),
    loading: "Setting up the pins…",
    failed: "The part of the page that rolls the ball could not be downloaded. Check your connection. Your game is safe.",
    restarted: "The lane got stuck, and has been started again. Your game is safe; throw again.",
    try_again: "Try again",
    reload: "Reload the page",

    sliders: "Adjust",
    stand: "Stand",
    aim: "Aim",
    speed: "Speed",
    hook: "Hook",
    to_the_left: |amount| format!("{amount} to the left"),
    to_the_right: |amount| format!("{amount} to the right"),
    centre: "centre",
    no_hook: "straight",
    throw: "Throw",
    standing: "Pins standing",
    bumpers: "Bumpers",

    gutter: "In the gutter.",
    none_down: "No pins down.",
    some_down: |felled, left| format!("{felled} down; {left}."),
    one_stands: |pin| format!("the {pin} stands"),
    several_stand: |pins| format!("the {pins} stand"),
    split: "A split.",
    hit: |hit| match hit {
        Hit::Gutter(side) => format!("Too far {}.", side_name(side)),
        Hit::Wide(1, side) => format!("Wide of the head pin, to the {}.", side_name(side)),
        Hit::Wide(pin, side) => format!("It passed {} of the {pin}.", side_name(side)),
        Hit::High => "High on the head pin.".into(),
        Hit::Pocket => "Hooked into the pocket.".into(),
        Hit::Flat => "In the pocket, with no hook.".into(),
        Hit::Crossed => "Across to the other pocket.".into(),
        Hit::Light => "Light on the head pin.".into(),
        Hit::OnPin(pin, None) => format!("Full on the {pin}."),
        Hit::OnPin(pin, Some(side)) => format!("On the {} of the {pin}.", side_name(side)),
    },

    replay: "Replay",
    slow_replay: "Slow replay",
    replay_scene: "The ball fells every pin, slowly, seen from beside them",
    once_more: "Once more",

    best: |score| format!("Best game: {score}"),
    best_beaten: |score| format!("Past your best, {score}!"),
    new_best: "A new best!",

    set_up: "Bowlers and oil",
    bowled_by: "Who bowls",
    person: "A person",
    add_bowler: "Add a bowler",
    oil: "Oil",
    oil_name: |oil| match oil {
        Oil::House => "House oil",
        Oil::Short => "Short oil",
        Oil::Long => "Long oil",
    },

    you: "You",
    you_win: |opponent, own, other| format!("You beat {opponent}, {own} to {other}!"),
    you_lose: |opponent, own, other| format!("{opponent} wins, {other} to {own}"),
    you_tie: |opponent, score| format!("You and {opponent} tie at {score}"),
    you_lead: |opponent, own, other| format!("You lead {opponent}, {own} to {other}"),
    you_trail: |opponent, own, other| format!("{opponent} leads, {other} to {own}"),
    you_are_level: |opponent, score| format!("You and {opponent} are level at {score}"),

    rivals: "Rivals",
    rivals_about: "Beat one to win their ball, and to meet the next.",
    rival_name: |rival| match rival {
        Rival::Chick => "Chick",
        Rival::Frog => "Frog",
        Rival::Elephant => "Elephant",
        Rival::Fox => "Fox",
        Rival::Owl => "Owl",
    },
    rival_style: |rival| match rival {
        Rival::Chick => "Rolls slowly, with both wings.",
        Rival::Frog => "Hops to the corner, and throws across.",
        Rival::Elephant => "Straight, and as hard as it goes.",
        Rival::Fox => "A sly hook from the left.",
        Rival::Owl => "A wide hook that seldom misses.",
    },
    play_against: |name| format!("Play {name}"),
    averages: |average| format!("Averages {average}"),
    next_rival: "Your next rival",
    rematch: "A rematch",
    not_met: "Not met yet",
    use_ball: "Use ball",
    ball_won: |name| format!("{name}’s ball is yours."),
    champion: "You have beaten all five!",

    challenge: "Challenge",
    challenge_about: "Whoever opens this link bowls on the same oil, against your game, a frame at a time.",
    challenge_message: |score| format!("I bowled {score} on Recreo. Can you beat it?"),
    your_name: "Your name",
    challenger: "Your friend",
    challenged_by: |name| format!("{name} challenges you!"),
    challenger_has: |name, score| format!("{name} has {score}."),
    not_one_game: "It must be one bowler’s finished game, with all its balls.",

    daily: "The day’s spares",
    todays: "Today’s spares",
    new_today: "Ten new ones",
    next_spare: |number, of, pins| format!("Spare {number} of {of}: the {pins}"),
    made: "made",
    missed: "missed",
    made_so_far: "Spares made",
    spares_made: |made, of| format!("{made} of {of} spares"),
    spares_left: |count| format!("{count} to go"),
    run: |days| if days == 1 { "1 day played".into() } else { format!("{days} days in a row") },
    first_try: "First try",
    practice: "Practice",
    practise: "Practise",
    counted_try: |result| format!("That was practice. Your first try counts: {result}."),
    daily_rules: "Ten leaves, the same for everyone on this date, and one ball at each. Your first try counts, and any more are practice.",

    rules: "Drag the ball sideways to choose where you stand, then flick it towards the pins. A faster flick throws harder, and a curved one hooks.\n\
        Or open Adjust, set the sliders and press Throw. Aim is where the ball would pass the head pin with no hook. The dots show its path as far as the oil goes.\n\
        Strikes come from the pocket, about 6 cm to either side of the head pin, and most often with a hook into it. Dead centre leaves splits. Every ball slips a little, and more if it is fast or hooks hard. Spares are best thrown straight and gently.\n\
        The oil is the blue sheen on the boards. A ball hooks once it leaves it: early on short oil, and late on long.\n\
        A tap skips to the result. A ball counts as soon as it is thrown, and can’t be taken back. The button under the speaker raises the bumpers.",
};

fn side_name(side: Side) -> &'static str {
    match side {
        Side::Left => "left",
        Side::Right => "right",
    }
}
