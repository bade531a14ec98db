use std::rc::Rc;

use crate::browser::intl::month_names;
use crate::games::bowling::reader::Vocabulary;
use crate::text::LANGUAGES;

thread_local! {
    static VOCABULARY: Rc<Vocabulary> = Vocabulary::new(LANGUAGES.iter().map(|it| it.reader_words(month_names))).into();
}

/// The words of all the page's languages, since a file need not be in the one that is showing.
pub fn vocabulary() -> Rc<Vocabulary> {
    VOCABULARY.with(Rc::clone)
}
