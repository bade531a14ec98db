//! The words that the reader knows. It has none of its own: each language of the page brings them.

use std::collections::{HashMap, HashSet};

use super::table::Role;
use super::words::{folded, is_number, letters, words};

/// How many columns the history's own CSV has.
pub const OWN_COLUMNS: usize = 13;

/// One language's words. Each text is a list between commas, in any letter case and with or without accents.
pub struct Words {
    /// Whole headings, apart from any number in them.
    pub headings: &'static [(Role, &'static str)],
    /// Headings that may be over scores, but as well over wins or a season's pins.
    pub results: &'static str,
    /// These three make headings with numbers, such as `Game 2` and `f7b2`.
    pub game: &'static str,
    pub frame: &'static str,
    pub ball: &'static str,
    /// They head a column that goes on from the balls before it.
    pub bonus: &'static str,
    /// What `1st` ends in.
    pub ordinals: &'static str,
    /// As in `14th of March`.
    pub date_links: &'static str,
    /// In a title, they show that its date is the file's, and not the games'.
    pub file_date: &'static str,
    /// A row with such a name is nobody's, also with any of the `qualifiers` beside it.
    pub no_bowler: &'static str,
    pub qualifiers: &'static str,
    /// In the place of a name or a score.
    pub absent: &'static str,
    pub yes: &'static str,
    pub no: &'static str,
    /// The locales whose names for the months are known.
    pub month_locales: &'static [&'static str],
}

/// All that the reader takes from one language.
pub struct LanguageWords {
    pub words: &'static Words,
    /// Those of the history's CSV, and its word for an absent bowler.
    pub own_headings: [&'static str; OWN_COLUMNS],
    pub own_absent: &'static str,
    /// From January on, once for each of the locales.
    pub months: Vec<[String; 12]>,
}

/// A list of [`Words`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum WordList {
    Results,
    Game,
    Frame,
    Ball,
    Bonus,
    Ordinals,
    DateLinks,
    FileDate,
    NoBowler,
    Qualifiers,
    Absent,
    Yes,
    No,
}

/// The words of all languages together, as [`letters`] spells them.
#[derive(Default)]
pub struct Vocabulary {
    headings: HashMap<String, Role>,
    lists: HashMap<WordList, HashSet<String>>,
    own_headings: Vec<[String; OWN_COLUMNS]>,
    months: Vec<(String, u32)>,
}

impl Vocabulary {
    /// Where two languages give one heading different roles, the first wins.
    pub fn new(languages: impl IntoIterator<Item = LanguageWords>) -> Self {
        let mut all = Self::default();
        let items = |list: &'static str| list.split(',').map(letters).filter(|item| !item.is_empty());
        for LanguageWords { words, own_headings, own_absent, months } in languages {
            for &(role, list) in words.headings {
                items(list).for_each(|heading| _ = all.headings.entry(heading).or_insert(role));
            }
            for (name, list) in [
                (WordList::Results, words.results),
                (WordList::Game, words.game),
                (WordList::Frame, words.frame),
                (WordList::Ball, words.ball),
                (WordList::Bonus, words.bonus),
                (WordList::Ordinals, words.ordinals),
                (WordList::DateLinks, words.date_links),
                (WordList::FileDate, words.file_date),
                (WordList::NoBowler, words.no_bowler),
                (WordList::Qualifiers, words.qualifiers),
                (WordList::Absent, words.absent),
                (WordList::Absent, own_absent),
                (WordList::Yes, words.yes),
                (WordList::No, words.no),
            ] {
                all.lists.entry(name).or_default().extend(items(list));
            }
            all.own_headings.push(own_headings.map(letters));
            all.months
                .extend(months.iter().flat_map(|names| names.iter().map(|name| letters(name)).zip(1..)));
        }
        all
    }

    /// `word` is spelled as [`letters`] has it.
    pub(super) fn has(&self, list: WordList, word: &str) -> bool {
        self.lists.get(&list).is_some_and(|words| words.contains(word))
    }

    pub(super) fn role_of(&self, heading: &str) -> Option<Role> {
        self.headings.get(heading).copied()
    }

    /// Whether `headings` are the first ones of the history's CSV in one language.
    pub(super) fn are_own_headings(&self, headings: &[String]) -> bool {
        self.own_headings.iter().any(|own| own.starts_with(headings))
    }

    /// The first three letters or more will do, if they are those of one month only.
    pub(super) fn month(&self, word: &str) -> Option<u32> {
        let word = Some(letters(word)).filter(|word| word.len() >= 3)?;
        let mut months =
            self.months.iter().filter(|(name, _)| name.starts_with(&word)).map(|&(_, month)| month);
        months.next().filter(|&first| months.all(|month| month == first))
    }

    pub(super) fn links_date(&self, word: &str) -> bool {
        let word = letters(word);
        self.has(WordList::DateLinks, &word) || self.has(WordList::Ordinals, &word)
    }

    pub(super) fn says_absent(&self, text: &str) -> bool {
        self.has(WordList::Absent, &letters(text))
    }

    /// Whether `name` is `Total`, `Team average`, `Vacant 2` or the like.
    pub(super) fn names_no_bowler(&self, name: &str) -> bool {
        let name = folded(name);
        let words: Vec<_> =
            words(&name).into_iter().map(|word| word.text).filter(|word| !is_number(word)).collect();
        let is_main = |word: &&str| self.has(WordList::NoBowler, word);
        words.iter().any(is_main)
            && words.iter().all(|word| is_main(word) || self.has(WordList::Qualifiers, word))
    }
}
