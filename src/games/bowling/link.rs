use super::model::read_score;
use crate::state::link::{BadParam, Link, Route};
use crate::state::value::ValueError;

#[derive(Clone, Debug, PartialEq)]
pub enum BowlingRoute {
    /// With a link's own text, if it has one.
    Scorekeeper(Option<String>),
    History,
    Odds(Option<u16>),
}

impl Route for BowlingRoute {
    type Error = ValueError;

    fn read(link: &Link) -> Result<Option<Self>, BadParam<ValueError>> {
        Ok(match link.path.as_str() {
            "bowling" => Some(Self::Scorekeeper(link.get("line").map(str::to_owned))),
            "bowling/history" => Some(Self::History),
            "bowling/odds" => Some(Self::Odds(link.read("score", read_score)?)),
            _ => None,
        })
    }

    fn link(&self) -> Link {
        match self {
            Self::Scorekeeper(line) => Link::to("bowling").with_optional("line", line.as_ref()),
            Self::History => Link::to("bowling/history"),
            Self::Odds(score) => Link::to("bowling/odds").with_optional("score", *score),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::state::testing::{any_link, assert_link_reopens, open, refused_param, seeded};

    #[test]
    fn a_link_opens_its_card() {
        let route = open::<BowlingRoute>("#/bowling?line=Ana%3A%20X%7C7%2F&utm=1");
        assert_eq!(route, BowlingRoute::Scorekeeper(Some("Ana: X|7/".into())));
        assert_eq!(refused_param::<BowlingRoute>("#/bowling/odds?score=301"), "score");
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn any_link_opens_a_page_whose_own_link_opens_it_again(
            link in any_link("bowling|bowling/odds|bowling/history", "line|score", "X.7/"),
        ) {
            assert_link_reopens::<BowlingRoute>(&link);
        }
    }
}
