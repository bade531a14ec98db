use crate::text::phrases::CommonText;

pub const TEXT: CommonText = CommonText {
    home: "Recreo: home",
    games: "Games",
    pages: "Pages of this game",
    settings: "Settings",
    odds: "Odds",
    play: "Play",
    resume: "Continue",

    welcome: "What shall we play?",
    promise: "Three games and their exact odds. No account, no tracking, and it works offline.",

    more: "More",
    how_to_play: "How to play",
    sound: "Sound",
    read_aloud: "Read each move aloud",
    cancel: "Cancel",
    close: "Close",
    undo: "Undo",
    redo: "Redo",
    stop: "Stop",
    new_game: "New game",
    play_again: "Play again",
    start: "Start",

    share: "Share",
    send: "Send",
    link: "Link",
    text: "Text",
    copy_link: "Copy link",
    copy_text: "Copy text",
    copied: "Copied.",
    not_copied: "The browser won’t copy it. Select it and copy it by hand.",
    share_picture: "Share or save the picture",
    no_picture: "This browser could not make the picture.",
    print: "Print",
    download: "Download",
    download_csv: "Download CSV",
    csv_separator: "Between the cells of a CSV file",
    csv_commas: "with commas",
    csv_semicolons: "with semicolons",
    as_table: "See as a table",
    previous_page: "Previous page",
    next_page: "Next page",
    page_of: |page, pages| format!("{page} of {pages}"),
    file_unreadable: "The file could not be read.",

    linked_game: "This is another game. Your own is still saved.",
    back_to_own: "Back to my game",
    replace_own: "Play this game instead",

    not_saving: "Your games are not being saved: this browser’s storage is blocked or full. You can still play.",
    storage_cleared: "This browser’s storage was cleared. Your games are still on this page, and your next move saves them again.",
    saved_again: "This browser’s storage was cleared while the page was open. Your games have been saved again.",
    download_backup: "Download a backup",
    discard: "Discard",
    discard_warning: "The save that was kept aside will be deleted for good.",
    damaged_save: |what| {
        format!("{what}: a save is damaged and could not be opened. It is kept aside, untouched.")
    },
    newer_save: |what| {
        format!("{what}: a save comes from a newer version of Recreo. It is kept aside, untouched.")
    },
    set_aside_save: |what| {
        format!(
            "{what}: another save was kept aside. If you open it, the current one is kept aside in its place."
        )
    },
    open_save: "Open it",

    unknown_page: "That page doesn’t exist, so here are the games.",
    link_too_long: |max| format!("The link was not used: a link can have up to {max} characters."),
    bad_param: |name, value, why| format!("The link’s “{name}={value}” can’t be used. {why}"),
    not_one_of: |choices| format!("It must be one of: {choices}."),
    out_of_range: |min, max| format!("It must be a whole number from {min} to {max}."),
    not_a_date: "It must be a date, such as 2026-03-14.",
    name_too_long: |max| format!("A name can have up to {max} characters."),
    text_too_long: |max| format!("That text is too long: the limit is {max} characters."),
};
