//! What a student's program printed, from wherever it came.

use std::rc::Rc;

use recreo::class::{CaseSet, Marking, Miscount};
use recreo::workers::files::{FileRefusal, Opened};

/// The most bytes in an output.
pub const MAX_BYTES: u64 = 1_000_000;
/// The most files in a class.
pub const MAX_FILES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output {
    /// It is empty for a paste.
    pub student: String,
    text: Result<Rc<str>, Unmarked>,
}

/// Why an output is not marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unmarked {
    Empty,
    NotText,
    TooLarge,
    Unreadable,
    NoWorker,
    Miscount(Miscount),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkedOutput {
    pub student: String,
    pub marking: Result<Marking, Unmarked>,
}

/// They are shared, since each may hold hundreds of wrong answers.
pub type MarkedOutputs = Rc<Vec<Rc<MarkedOutput>>>;

impl Output {
    /// `None` while nothing has been pasted.
    pub fn pasted(text: &str) -> Option<Self> {
        let kept = if text.len() as u64 > MAX_BYTES { Err(Unmarked::TooLarge) } else { Ok(text.into()) };
        (!text.trim().is_empty()).then(|| Self { student: String::new(), text: kept })
    }

    /// The student is the file's name, less its ending.
    pub fn from_file(name: &str, opened: Opened) -> Self {
        let student =
            name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty()).unwrap_or(name);
        let text = opened.and_then(|sheets| {
            let plain_text = sheets.into_iter().find(|sheet| sheet.name.is_empty());
            plain_text.ok_or(FileRefusal::OtherKind)?.text
        });
        Self { student: student.into(), text: text.map(Rc::from).map_err(Unmarked::from) }
    }

    /// A right program's output, each mistake's, and that of one which stops early. `name` is given their numbers.
    pub fn example_class(set: &CaseSet, name: impl Fn(usize) -> String) -> Vec<Self> {
        let mistaken = set.exercise().mistakes().iter().map(|&mistake| set.output_with(Some(mistake)));
        let cut_short =
            (0..set.cases().len() * 3 / 4).map(|index| format!("{}\n", set.answer(index))).collect();
        let texts = [set.output_with(None)].into_iter().chain(mistaken).chain([cut_short]);
        texts.zip(1..).map(|(text, number)| Self { student: name(number), text: Ok(text.into()) }).collect()
    }

    pub fn mark(&self, set: &CaseSet) -> MarkedOutput {
        let marking = self.text.clone().and_then(|text| set.mark(&text).map_err(Unmarked::Miscount));
        MarkedOutput { student: self.student.clone(), marking }
    }
}

impl From<FileRefusal> for Unmarked {
    fn from(refusal: FileRefusal) -> Self {
        match refusal {
            FileRefusal::Empty => Self::Empty,
            FileRefusal::OtherKind | FileRefusal::Damaged | FileRefusal::Locked | FileRefusal::FarCell(_) => {
                Self::NotText
            }
            FileRefusal::TooLarge | FileRefusal::TooLong => Self::TooLarge,
            FileRefusal::Failed | FileRefusal::TooSlow => Self::Unreadable,
            FileRefusal::NoWorker => Self::NoWorker,
        }
    }
}
