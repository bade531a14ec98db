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
    shapes: "A table from a spreadsheet, with headings such as Date, Bowler, Game 1, Marks and Score, or with a column for each ball or frame.\n\
        A game a line, as marks (Ana: X|7/|9-) or as pins ([10, 7, 3, 9, 0]). A total after it is checked.\n\
        Final scores, such as Ana: 157, 143, 142. They count in averages and handicaps.\n\
        A name and a ball on each line, a frame on each line, or each name above its game.\n\
        The history’s own CSV file. A game that is in the history already is not added again.",

    games_read: "Games read",
    pins: "Pins in all",
    unread: "Lines not read",
    mismatched: "Wrong totals",
    bowler_for_nameless: "Bowler of the games with no name",
    date_question: |date| format!("Which comes first in {date}?"),
    day_first: "The day",
    month_first: "The month",
    add: |games, count| match count {
        0 => "Add to the history".into(),
        1 => "Add 1 game to the history".into(),
        _ => format!("Add {games} games to the history"),
    },
    needs_date_order: "Say how the dates are written, and the games can be added.",
    already_there: |games, count| match count {
        1 => "1 game is in the history already.".into(),
        _ => format!("{games} games are in the history already."),
    },
    added: |games, count| match count {
        1 => "1 game was added to the history.".into(),
        _ => format!("{games} games were added to the history."),
    },
    see_history: "See the history",
    take_back: "Undo",

    wrong_totals: "Wrong totals",
    line_number: "Line",
    written_total: "Written total",
    difference: "Off by",
    check: "Check",
    right: "Right",
    wrong: "Wrong",
    unread_lines: "Lines not read",
    games: "Games read",
    on_line: |number| format!("Line\u{a0}{number}"),
    final_score: "Final\u{a0}score",
    in_history: "In the history",
    written_as: |total| format!("written {total}"),
    other_score: |score| format!("Read two numbers to a frame, it would score {score}."),
    card: "Card",
    computer: "Computer",

    offer: "The import page takes more games and dates than a card holds.",
    has_dates: "A card has one date. This text has several, or one whose day is not clear.",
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
    too_long: |max| format!("The import page takes up to {max} characters. Split the text into parts."),
    too_many_games: |max| format!("The text has over {max} games, which is all that the history holds."),
    too_many_unread: |max| format!("Over {max} lines can’t be read. Is this the right file?"),
};
