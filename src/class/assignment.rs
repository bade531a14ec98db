//! What the page's link says.

use recreo::class::{Case, CaseSet, Exercise, SnakesEnding};
use recreo::snakes::Roll;

use crate::state::link::{BadParam, Link, Route};
use crate::state::simulation::read_seed;
use crate::state::value::{ValueError, read_choice, read_whole};

const PATH: &str = "class";
const DEFAULT_SEED: u64 = 1;
const DEFAULT_SIZE: usize = 20;
/// The value of `answers` in a link for students.
const HIDDEN: &str = "hidden";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assignment {
    pub exercise: Exercise,
    pub seed: u64,
    pub size: usize,
    pub hides_answers: bool,
}

impl Assignment {
    pub fn case_set(&self) -> CaseSet {
        CaseSet::new(self.exercise, self.seed, self.size).expect("the size was checked when it was read")
    }

    pub fn for_students(self) -> Self {
        Self { hides_answers: true, ..self }
    }

    /// Only snakes has one.
    pub fn ending(&self) -> Option<SnakesEnding> {
        if let Exercise::Snakes(ending) = self.exercise { Some(ending) } else { None }
    }
}

pub fn read_size(text: &str) -> Result<usize, ValueError> {
    let (fewest, most) = CaseSet::SIZES.into_inner();
    read_whole(text, fewest as u16..=most as u16).map(usize::from)
}

impl Route for Assignment {
    type Error = ValueError;

    fn read(link: &Link) -> Result<Option<Self>, BadParam<ValueError>> {
        if link.path != PATH {
            return Ok(None);
        }
        let ending =
            link.read("ending", |text| read_choice(text, &SnakesEnding::BOTH, SnakesEnding::code))?;
        let exercises = Exercise::all(ending.unwrap_or_default());
        Ok(Some(Self {
            exercise: link
                .read("exercise", |text| read_choice(text, &exercises, Exercise::code))?
                .unwrap_or(exercises[0]),
            seed: link.read("seed", read_seed)?.unwrap_or(DEFAULT_SEED),
            size: link.read("cases", read_size)?.unwrap_or(DEFAULT_SIZE),
            hides_answers: link
                .read("answers", |text| read_choice(text, &[HIDDEN], |value| value))?
                .is_some(),
        }))
    }

    fn link(&self) -> Link {
        let link = Link::to(PATH)
            .with("exercise", self.exercise.code())
            .with("seed", self.seed)
            .with("cases", self.size);
        let link = link.with_optional("ending", self.ending().map(SnakesEnding::code));
        link.with_optional("answers", self.hides_answers.then_some(HIDDEN))
    }

    /// A student's link with a slip in it must not open on the answers.
    fn instead_of(link: &Link) -> Option<Self> {
        Self::read(&Link::to(PATH).with_optional("answers", link.get("answers").map(|_| HIDDEN))).ok()?
    }
}

/// The link at which a case can be seen as a game, if its game takes one.
pub fn game_link(case: &Case) -> Option<Link> {
    match case {
        Case::Bowling(_) => Some(Link::to("bowling").with("line", case)),
        Case::Snakes(case) => {
            let link = Link::to("snakes").with("rolls", Roll::write_all(case.played_rolls()));
            Some(link.with("ending", case.game().rules().ending().code()))
        }
        _ => None,
    }
}
