use recreo::class::{Mistake, SnakesEnding};

use crate::text::phrases::ClassText;

pub const TEXT: ClassText = ClassText {
    invitation: "Teaching programming? Test cases and marking",
    title: "For a programming class",
    lead: "Each game is also a first exercise. Take test cases for it, mark the whole class at once, and see what each program gets wrong.",
    students_title: "Check your program",
    students_lead: "Run your program on these cases and bring what it prints. You will see which it has right, and what may be wrong.",

    choose_exercise: "Choose the exercise",
    read_exercise: "Read the exercise",
    exercise: "Exercise",
    input: "Input",
    output: "Output",
    worked_case: "A worked case",
    print_handout: "Print the handout",
    check_at: "Get the test cases, and check your program’s output, at",

    bowling_task: "Write a program that scores games of bowling",
    bowling_rules: "A game has ten frames, each of up to two balls at ten pins. A frame is worth its pins.\nA strike (all ten with the first ball) is worth 10 plus the next two balls.\nA spare (all ten with both) is worth 10 plus the next ball.\nIn the tenth frame, a spare earns one bonus ball and a strike two, which earn nothing further.",
    bowling_input: "A game on each line. X is a strike, / a spare, - a miss, and 1 to 9 the pins. A | stands between frames, and any bonus balls come after ||.",
    bowling_output: "For each game, a line with its score.",
    bowling_working: |totals| format!("Frame by frame, the total is {totals}."),
    snakes_task: "Write a program that plays snakes and ladders",
    snakes_rules: |ladders, snakes, ending| {
        format!(
            "Two players start at 0. In each round, player 1 and then player 2 move by one roll of a die.\nSquares {ladders} have ladders: whoever lands there climbs 3. Squares {snakes} have snakes, which slide back 3.\nTo arrive is to reach or pass 64. {ending}\nThe higher position wins (67 beats 65), and equal positions tie."
        )
    },
    snakes_ending: |ending| match ending {
        SnakesEnding::Round => "The game stops at the end of the round in which someone arrives.",
        SnakesEnding::All => {
            "Both keep rolling, past 64 too, until the end of the round in which the last one arrives."
        }
    },
    snakes_input: "A game on each line: sixty rolls between spaces, in order of play. The game ends before they do.",
    snakes_output: "For each game, a line with the winner (1, 2, or 0 for a tie) and the rounds played.",
    snakes_working: |rounds, first, second| {
        format!(
            "After round {rounds}, player 1 is on {first} and player 2 on {second}. The other rolls are not used."
        )
    },
    roulette_task: "Write a program that settles a bet at roulette",
    roulette_rules: |start| {
        format!(
            "The numbers 1 to 12 lie in three rows of four.\nA bet names a number and a position: 0 for the number alone, or with its neighbour 1 above, 2 to the right, 3 below or 4 to the left. If the position is off the table, there is no bet.\nThe player has {start} before each bet.\nA winning bet keeps its stake, and gains 200% of it on one number or 100% on two. A losing bet loses its stake."
        )
    },
    roulette_input: "A bet on each line: the number, the position, the stake, and the number that comes up.",
    roulette_output: "For each bet, a line with what is won, what is lost and what is left. With no bet, that is 0 0 100000.",
    roulette_working: |pair| {
        format!("The bet is on {pair}, and one of them comes up, so it gains 100% of its stake.")
    },

    take_cases: "Take the cases",
    cases: "Cases",
    inputs: "Inputs",
    answers: "Answers",
    inputs_file: "cases.txt",
    answers_file: "answers.txt",
    copy: "Copy",
    run_with: "Run each program like this:",
    command: "program < cases.txt > name.txt",
    students_link: "Link for students",
    students_message: "The exercise, its test cases, and a check of your program’s output:",
    open_game: "See this game in a new tab",
    answer: "Answer",
    printed: "Printed",

    bring_outputs: "Bring the outputs",
    bring_yours: "Bring your output",
    choose_files: "Choose files",
    choose_others: "Choose others",
    choose_your_file: "Choose a file",
    add_files: "Add files",
    drop_here: "or drag and drop here",
    files_about: |files, megabytes| {
        format!("One text file for each student, named for them: up to {files}, of {megabytes} MB each.")
    },
    your_file_about: "A text file with what your program printed.",
    paste: "Or paste one output",
    long_paste: "That output is long, so it is kept out of the box. Another here takes its place.",
    try_example: "Try an example class",
    example_name: |number| format!("Example {number}"),
    example_notice: "This class is an example. Its outputs are made here, from the usual mistakes.",
    clear: "Clear",
    privacy: "No program is run here. Outputs are not stored, and never leave this browser.",
    reading: "Reading the files",
    too_many_files: |count, most| {
        format!("That makes {count} files, and a class can have {most}. None of the new ones was read.")
    },

    marks: "Marks",
    which_set: |exercise, cases, seed| format!("{exercise}, {cases} cases, seed {seed}."),
    all_cases_right: |cases| format!("All {cases} cases are right."),
    cases_right: |right, cases| {
        format!("{right} of {cases} cases {} right.", if right == 1 { "is" } else { "are" })
    },
    programs_right: |right, marked| match (right, marked) {
        (0, _) => "No program has every case right.".into(),
        (1, 1) => "1 program has every case right.".into(),
        (1, _) => format!("1 of {marked} programs has every case right."),
        _ => format!("{right} of {marked} programs have every case right."),
    },
    more_unmarked: |count| {
        format!("{count} {} could not be marked.", if count == 1 { "output" } else { "outputs" })
    },
    nothing_marked: "Nothing could be marked.",
    pasted_output: "Pasted output",
    out_of: |cases| format!("of {cases}"),
    all_right: "All correct",
    no_known_mistake: "Not a usual mistake",
    not_marked: "Not marked",
    wrong_cases: "Wrong cases",
    hardest: "The hardest cases",
    wrong_in: |count, marked| format!("{count} of {marked} wrong"),
    mistakes_found: "What went wrong",
    programs: |count| format!("{count} {}", if count == 1 { "program" } else { "programs" }),
    print_marks: "Print the marks",
    student: "Student",
    right: "Right",
    mistake: "Mistake",
    remark: "Remark",
    case_number: |number| format!("Case {number}"),

    describe: |mistake| match mistake {
        Mistake::NoBonus => {
            ("No bonuses", "The program only adds up the pins, and gives strikes and spares no bonus.")
        }
        Mistake::StrikeOneBall => (
            "One ball for a strike",
            "The program gives a strike only the next ball, where it earns the next two.",
        ),
        Mistake::BonusTwice => (
            "Bonus balls twice",
            "The program adds the balls after || once more, though they count only as a bonus.",
        ),
        Mistake::NoLastBonus => ("No bonus balls", "The program takes the balls after || for misses."),
        Mistake::OtherEnding => (
            "The other ending",
            "The program stops in the wrong round: it mixes up ending when the first player arrives with ending when both have.",
        ),
        Mistake::NoJumps => {
            ("No snakes or ladders", "The program moves by the rolls alone, and never climbs or slides.")
        }
        Mistake::SnakesClimb => {
            ("Snakes climb", "The program climbs 3 on the snakes’ squares too, where it should slide back 3.")
        }
        Mistake::PastGoal => {
            ("Past the goal", "The program wants 65 or more to arrive, though exactly 64 is enough.")
        }
        Mistake::NoTie => ("No ties", "The program gives a tie to player 2, where it should print 0."),
        Mistake::StakeInGain => (
            "Stake in the gain",
            "The program counts the stake as part of the 200% or 100%, and so wins one stake too little.",
        ),
        Mistake::SwappedGains => (
            "Swapped gains",
            "The program gains 100% on one number and 200% on two, which is the wrong way round.",
        ),
        Mistake::OneNumber => (
            "Only one number",
            "The program pays when the bet’s own number comes up, but never for its neighbour.",
        ),
        Mistake::Wraps => (
            "Rows that wrap",
            "The program takes 4 and 5, or 8 and 9, for neighbours, though they are in different rows.",
        ),
        other => (other.code(), ""),
    },

    not_text: "This is not a text file.",
    too_large: |megabytes| {
        format!("It is over the limit of {megabytes} MB. The program may be stuck in a loop.")
    },
    miscount: |numbers, lines, wanted_numbers, wanted_lines| {
        format!(
            "Numbers: {numbers} found, {wanted_numbers} expected. Lines with numbers: {lines} found, {wanted_lines} expected."
        )
    },
    short_line: |line, numbers| format!("Line {line} has fewer than the {numbers} numbers of an answer."),
};
