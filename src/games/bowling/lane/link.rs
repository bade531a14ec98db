//! What a link to the lane asks for.

use recreo::lane::Oil;

use crate::games::bowling::card::{Challenge, Refusal};
use crate::state::link::{BadParam, Link};
use crate::state::value::read_choice;

const AGAIN: &str = "again";
const RIVAL: &str = "rival";

#[derive(Clone, Debug, PartialEq)]
pub enum LaneStart {
    /// A fresh card in the place of a finished one, which stays in the history.
    Again,
    /// A new game against the next rival.
    Rival,
    Oil(Oil),
    Challenge(Challenge, Oil),
}

impl LaneStart {
    pub fn from_link(link: &Link) -> Result<Option<Self>, BadParam<Refusal>> {
        let challenge = link.read("against", Challenge::read)?;
        let oil = link.read("oil", |text| read_choice(text, &Oil::ALL, Oil::code))?;
        let start = link.read("start", |text| read_choice(text, &[AGAIN, RIVAL], |code| code))?;
        Ok(match (challenge, oil, start) {
            (Some(challenge), ..) => Some(Self::Challenge(challenge, oil.unwrap_or_default())),
            (_, Some(oil), _) => Some(Self::Oil(oil)),
            (.., start) => start.map(|code| if code == AGAIN { Self::Again } else { Self::Rival }),
        })
    }

    pub fn add_to(&self, link: Link) -> Link {
        match self {
            Self::Again => link.with("start", AGAIN),
            Self::Rival => link.with("start", RIVAL),
            Self::Oil(oil) => link.with("oil", oil.code()),
            Self::Challenge(challenge, oil) => link.with("against", challenge).with("oil", oil.code()),
        }
    }
}
