use recreo::input::{MAX_TEXT, Name};

use crate::state::link::BadParam;
use crate::state::value::ValueError;
use crate::text::{Explain, Language, Numbers};

phrases! {
    /// The frame around the games, and the words that they share.
    pub struct CommonText {
        home,
        games,
        pages,
        settings,
        odds,
        play,
        resume,

        welcome,
        promise,

        more,
        how_to_play,
        sound,
        read_aloud,
        cancel,
        close,
        undo,
        redo,
        stop,
        /// Changes who plays, or how.
        new_game,
        /// Keeps both.
        play_again,
        start,

        share,
        send,
        link,
        text,
        copy_link,
        copy_text,
        copied,
        not_copied,
        share_picture,
        no_picture,
        print,
        download,
        download_csv,
        csv_separator,
        csv_commas,
        csv_semicolons,
        as_table,
        previous_page,
        next_page,
        page_of(page: usize, pages: usize),
        file_unreadable,

        linked_game,
        back_to_own,
        replace_own,

        not_saving,
        storage_cleared,
        saved_again,
        download_backup,
        discard,
        discard_warning,
        damaged_save(what: &str),
        newer_save(what: &str),
        set_aside_save(what: &str),
        open_save,

        unknown_page,
        link_too_long(max: &str),
        bad_param(name: &str, value: &str, why: &str),
        not_one_of(choices: &str),
        out_of_range(min: &str, max: &str),
        not_a_date,
        name_too_long(max: usize),
        text_too_long(max: &str),
    }
}

impl Explain for ValueError {
    fn explain(&self, language: &Language, numbers: &dyn Numbers) -> String {
        let text = &language.common;
        match self {
            Self::NotOneOf(codes) => text.not_one_of(&codes.join(", ")),
            Self::OutOfRange(range) => {
                text.out_of_range(&numbers.whole(*range.start()), &numbers.whole(*range.end()))
            }
            Self::NotADate => text.not_a_date.into(),
            Self::NameTooLong => text.name_too_long(Name::MAX),
            Self::TextTooLong => text.text_too_long(&numbers.whole(MAX_TEXT as u64)),
        }
    }
}

impl<E: Explain> Explain for BadParam<E> {
    fn explain(&self, language: &Language, numbers: &dyn Numbers) -> String {
        language.common.bad_param(&self.name, &self.value, &self.error.explain(language, numbers))
    }
}
