use crate::games::bowling::reader::{Absence, Doubt, PassedOver, Role};
use crate::text::phrases::ImportText;

pub const TEXT: ImportText = ImportText {
    title: "Import games",
    link: "Import",
    intro: "Bring in a season, or check the totals of many games at once. Nothing is added until you say so.",
    text: "Paste games or a table",
    placeholder: "Date,Bowler,Game 1,Game 2\n2026-03-14,Ana,157,143",
    paste_another: "Another text here takes its place",
    folded: "The text is long, so it is kept out of the box.",
    show_text: "Edit it here",
    shapes_title: "What can be read",
    shapes: "A table: an Excel or OpenDocument workbook, a CSV file, cells copied from a spreadsheet, Markdown or JSON. The page shows what it takes each column for, and asks if it isn’t sure.\n\
        A game a line, as marks (Ana: X|7/|9-) or as pins ([10, 7, 3, 9, 0]). A total after it is checked.\n\
        Final scores, such as Ana: 157, 143, 142. They count in averages and handicaps.\n\
        A name and a ball on each line, a frame on each line, or each name above its game.\n\
        The history’s own CSV file. A game that is in the history already is left out, unless you tick it.",
    choose_file: "Choose a file",
    drop_here: "or drop one here:",
    file_kinds: "Excel, ODS, CSV or text",
    reading_file: "Reading the file…",
    which_sheet: "Which sheet has the games?",

    columns: "Your table",
    own_file: "This is a file from Recreo’s history. Its series, teams and handicaps come back as they were.",
    rows_shown: |shown, all| format!("The first {shown} of {all} rows"),
    column_number: |number| format!("Column {number}"),
    role_of: |column| format!("What “{column}” holds"),
    role_unknown: "Choose…",
    role: |role| match role {
        Role::Name => "Name",
        Role::Date => "Date",
        Role::Score => "Score",
        Role::Marks => "Marks",
        Role::Frame => "Frame",
        Role::Ball => "Ball",
        Role::FrameNumber => "Frame number",
        Role::Running => "Running total",
        Role::Total => "Total to check",
        Role::Team => "Team",
        Role::Handicap => "Handicap",
        Role::Match => "Match",
        Role::Absent => "Absence",
        Role::Format => "Format",
        Role::Computer => "Computer",
        Role::Skip => "Skip",
    },
    role_as_answer: |role| match role {
        Role::Name => "Bowlers’ names",
        Role::Date => "Dates",
        Role::Score => "Game scores",
        Role::Marks => "Whole games, in marks",
        Role::Frame => "Frames",
        Role::Ball => "Single balls",
        Role::FrameNumber => "Frame numbers",
        Role::Running => "Running totals",
        Role::Total => "Totals to check",
        Role::Team => "Teams",
        Role::Handicap => "Handicaps",
        Role::Match => "Matches",
        Role::Absent => "Who was absent",
        Role::Format => "Formats",
        Role::Computer => "The computer’s level",
        Role::Skip => "Nothing to import",
    },
    column_question: |column| format!("What is in “{column}”?"),
    columns_question: |first, last| format!("What is in the columns from “{first}” to “{last}”?"),
    doubt: |doubt| match doubt {
        Doubt::Scores => "These could be scores, but the heading doesn’t say so.",
        Doubt::SecondScore => "Each could be one game, or a sum, or a score with its handicap.",
        Doubt::Points => "None is over 30, so they may not be pins.",
        Doubt::FramesOrScores => "81 could be a whole game, or a frame of 8 and 1.",
        Doubt::RisingNumbers => "They could be one game’s totals, frame by frame, or a game each.",
        Doubt::OtherNumbers => "They could be a game each, or one game’s totals, frame by frame.",
        Doubt::LoneTotal => "Each could be one game, or the pins of a whole season.",
        Doubt::Games => "No other column seems to have the games.",
        Doubt::Balls => "They could be pins, ball by ball.",
        Doubt::Names => "More than one column could have the bowlers’ names.",
        Doubt::Dates => "They could be the days on which the games were bowled.",
        Doubt::Misfit(_) => "The heading and the cells don’t say the same thing.",
    },
    numbers_question: "Is each number a game or a frame?",
    numbers_are_scores: "A game’s score",
    numbers_are_frames: "A frame: 81 is 8 and 1",
    order_question: |date| format!("Which day is {date}?"),
    day_first: "Day first",
    month_first: "Month first",
    year_first: "Year first",
    year_question: |date| format!("In which year is {date}?"),
    season: |first, second| format!("The {first}–{second} season"),
    other_year: "Another year…",

    games_read: "Games read",
    pins: "Pins in all",
    unread: "Lines not read",
    mismatched: "Wrong totals",
    questions: "Questions",
    bowler_for_nameless: "Bowler of the games with no name",
    date_for_undated: "Date of the games with none",
    add: |games, count| match count {
        0 => "Add to the history".into(),
        1 => "Add 1 game to the history".into(),
        _ => format!("Add {games} games to the history"),
    },
    correct: |matches, count| format!("Correct {matches} {}", if count == 1 { "match" } else { "matches" }),
    add_and_correct: |games, game_count, matches, match_count| {
        let game = if game_count == 1 { "game" } else { "games" };
        format!(
            "Add {games} {game} and correct {matches} {}",
            if match_count == 1 { "match" } else { "matches" }
        )
    },
    needs_answers: |count| match count {
        1 => "Answer the question, and the games can be added.".into(),
        _ => format!("Answer the {count} questions, and the games can be added."),
    },
    matches: |matches, count| match count {
        1 => "They make 1 match, with its winner.".into(),
        _ => format!("They make {matches} matches, each with its winner."),
    },
    matches_too_large: |count| match count {
        1 => "1 match has more bowlers or games than a series holds, so its games are added with no winner."
            .into(),
        _ => format!(
            "{count} matches have more bowlers or games than a series holds, so their games are added with no winner."
        ),
    },
    already_there: |games, count| match count {
        1 => "1 game is in the history already.".into(),
        _ => format!("{games} games are in the history already."),
    },
    added: |games, count| match count {
        1 => "1 game was added to the history.".into(),
        _ => format!("{games} games were added to the history."),
    },
    corrected: |matches, count| match count {
        1 => "1 match was corrected.".into(),
        _ => format!("{matches} matches were corrected."),
    },
    see_history: "See the history",
    last_import: |games, count| match count {
        1 => "1 game here came with the last import.".into(),
        _ => format!("{games} games here came with the last import."),
    },
    undo_import: "Undo the import",
    undo_warning: "Its games leave the history, and its corrections are taken back. What you have changed since then stays.",

    differences_question: |matches, count| match count {
        1 => "The history has a different version of one match. Which is right?".into(),
        _ => format!("The history has a different version of {matches} matches. Which is right?"),
    },
    in_text: "In this text",
    not_on_card: "Not on the card",
    take_text: "This text",
    keep_history: "The history",
    another_match: |count| {
        if count == 1 { "Both: it is another match" } else { "Both: they are other matches" }.into()
    },

    wrong_totals: "Wrong totals",
    line_number: "Line",
    written_total: "Written total",
    difference: "Off by",
    check: "Check",
    right: "Right",
    wrong: "Wrong",
    unread_lines: "Lines not read",
    passed_over: "Passed over",
    games: "Games read",
    on_line: |number| format!("Line\u{a0}{number}"),
    in_history: "In the history",
    differs: "Differs",
    written_as: |total| format!("written {total}"),
    sum_written_as: |total| format!("sum written {total}"),
    other_score: |score| format!("Read two numbers to a frame, it would score {score}."),
    card: "Card",
    computer: "Computer",
    series: "Match",
    counts_as: "Counts as",

    offer: "The import page takes more games and dates than a card holds.",
    has_dates: "A card has one date. This text has several, or one whose day is not clear.",
    has_questions: "It is not clear what a column of this table holds. The import page shows its columns, and asks.",
    take_there: "Take this text there",
    other_score_on_line: |line, score| {
        format!(
            "Line {line} is read one number to a ball. If a 0 after a strike only fills its frame, it scores {score}."
        )
    },
    line_fault: |line, cause| format!("Line {line}: {cause}"),
    is_date: "This is a date, not a bowler.",
    is_dashes: "This is a row of dashes, not a game. For misses, put a bar between frames: --|--.",
    is_lone_number: |number| {
        format!(
            "{number} stands alone among finished games. If it is balls, write a bar before it: |{number}."
        )
    },
    not_a_score: |cell| format!("“{cell}” is not a score from 0 to 300."),
    is_summary: "This looks like a total or an average, not a bowler. If it is a bowler, write = before the score.",
    has_no_balls: "There are neither balls nor a score.",
    bad_date: |date| format!("“{date}” can’t be read as a date from 1970 on. Write it as 2026-03-14."),
    is_other_table: "This row is under other headings than the first table’s. Import its table by itself.",
    passed_over_as: |reason| match reason {
        PassedOver::Title => "This is a title, or a further row of headings.",
        PassedOver::NoBowler => {
            "This row is a total, an average, a handicap or an empty place, not a bowler."
        }
        PassedOver::NoScore => "This row has no score.",
        PassedOver::Absent(Absence::Zero) => "A score of 0 is a game that was missed.",
        PassedOver::Absent(Absence::Letter) => "A letter beside a score marks a game that was missed.",
        PassedOver::Absent(Absence::Marked) => "This bowler was absent.",
    },
    too_long: |max| format!("The import page takes up to {max} characters. Split the text into parts."),
    too_many_games: |max| format!("The text has over {max} games, which is all that the history holds."),
    too_many_unread: |max| format!("Over {max} lines can’t be read. Is this the right file?"),
    table_too_large: |columns, rows| format!("A table may have up to {columns} columns and {rows} rows."),
    bad_json: |line, column| {
        format!("This JSON can’t be read as one list of objects, from line {line}, character {column}.")
    },

    file_damaged: "This workbook is damaged. Open it in your spreadsheet, and save it again.",
    file_locked: "This workbook is locked with a password. Save a copy that has none.",
    file_of_other_kind: "This file is not text, nor a spreadsheet that the page reads. Save it as .xlsx, .ods or CSV.",
    file_empty: "There is nothing in this file.",
    file_too_large: |megabytes, unpacked| {
        format!(
            "This file is too large. The page takes up to {megabytes} MB, or {unpacked} MB once unpacked."
        )
    },
    far_cell: |cell, columns, rows| {
        format!(
            "Cell {cell} is past the {columns} columns and {rows} rows that the page reads. Clear it, and save the workbook again."
        )
    },
    no_file_reader: "The part of the page that opens files could not be loaded. Check your connection, and choose the file again.",
    file_failed: "This file could not be read. It may be damaged, or too large.",
    file_too_slow: |seconds| {
        format!("This file was not read within {seconds} seconds. Try again, or try a smaller one.")
    },
};
