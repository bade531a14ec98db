use recreo::lane::Level;

use crate::text::phrases::LaneText;

pub const TEXT: LaneText = LaneText {
    title: "Bowling lane",
    kind: "Lane",
    bowl: "Bowl",
    invitation: "Bowl on the lane",
    scene: "The lane, with the ball and the pins",
    loading: "Setting up the pins…",
    failed: "The lane could not be loaded. Your game is safe. Check your connection.",
    try_again: "Try again",
    reload: "Reload the page",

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

    best: |score| format!("Best game: {score}"),
    new_best: "A new best!",

    bowled_by: "Who bowls",
    person: "A person",
    computer: |average| format!("Computer, about {average}"),
    computer_name: |level| match level {
        Level::Beginner => "Rookie Bot",
        Level::Regular => "League Bot",
        Level::Expert => "Pro Bot",
    },
    add_bowler: "Add a bowler",

    rules: "Drag the ball sideways to choose where you stand, then flick it towards the pins. A faster flick throws harder, and a curved one hooks.\n\
        Or set the sliders and press Throw. Aim is where the ball would pass the head pin with no hook. The dots show its path, hook included.\n\
        Strikes come from the pocket, about 6 cm to either side of the head pin, and most often with a hook into it. Dead centre leaves splits. No hand is perfect: every ball slips a little.\n\
        A tap skips to the result. A ball counts as soon as it is thrown, and can’t be taken back. Bowlers adds friends, the computer and bumpers.",
};
