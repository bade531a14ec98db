use super::card::{SharedSeries, read_score};
use crate::state::link::{BadParam, Link, Route};
use crate::state::value::{ValueError, read_choice};

const AGAIN: &str = "again";

#[derive(Clone, Debug, PartialEq)]
pub enum BowlingRoute {
    /// With a link's own series, if it has one.
    Scorekeeper(Option<SharedSeries>),
    Lane,
    /// The lane, with a fresh card if its game is over.
    LaneAgain,
    History,
    Import,
    Tv,
    Odds(Option<u16>),
}

impl Route for BowlingRoute {
    type Error = ValueError;

    fn read(link: &Link) -> Result<Option<Self>, BadParam<ValueError>> {
        Ok(match link.path.as_str() {
            "bowling" => Some(Self::Scorekeeper(SharedSeries::from_link(link)?)),
            "bowling/lane" => {
                let again = link.read("start", |text| read_choice(text, &[AGAIN], |code| code))?;
                Some(if again.is_some() { Self::LaneAgain } else { Self::Lane })
            }
            "bowling/history" => Some(Self::History),
            "bowling/import" => Some(Self::Import),
            "bowling/tv" => Some(Self::Tv),
            "bowling/odds" => Some(Self::Odds(link.read("score", read_score)?)),
            _ => None,
        })
    }

    fn link(&self) -> Link {
        match self {
            Self::Scorekeeper(None) => Link::to("bowling"),
            Self::Scorekeeper(Some(series)) => series.add_to(Link::to("bowling")),
            Self::Lane => Link::to("bowling/lane"),
            Self::LaneAgain => Self::Lane.link().with("start", AGAIN),
            Self::History => Link::to("bowling/history"),
            Self::Import => Link::to("bowling/import"),
            Self::Tv => Link::to("bowling/tv"),
            Self::Odds(score) => Link::to("bowling/odds").with_optional("score", *score),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use recreo::bowling::Format;

    use super::*;
    use crate::state::testing::{any_link, assert_link_reopens, open, refused_param, seeded};

    #[test]
    fn a_link_opens_its_card() {
        let link = "#/bowling?line=Ana%3A%20X%7C7%2F&utm=1&handicap1=27&team2=Owls&left2=1&format=No-Tap";
        let BowlingRoute::Scorekeeper(Some(card)) = open(link) else { panic!("no card") };
        assert_eq!(
            (&*card.games[0].text, &*card.games[0].left, card.format),
            ("Ana: X|7/", &[1][..], Format::NoTap)
        );
        let terms = card.bowlers[..2].iter().map(|it| (it.handicap, it.team.as_str()));
        assert_eq!(terms.collect::<Vec<_>>(), [(Some(27), ""), (None, "Owls")]);
    }

    #[test]
    fn a_bad_value_is_named() {
        for (link, name) in [
            ("#/bowling/odds?score=301", "score"),
            ("#/bowling?line=X&handicap12=-1", "handicap12"),
            ("#/bowling?line=X&format=duckpin", "format"),
            ("#/bowling?line=X&date=2026-02-30", "date"),
            ("#/bowling?line=X&game1=X&average13=301", "average13"),
        ] {
            assert_eq!(refused_param::<BowlingRoute>(link), name);
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn any_link_opens_a_page_whose_own_link_opens_it_again(
            link in any_link(
                "bowling|bowling/odds|bowling/history|bowling/import|bowling/lane|bowling/tv",
                "line|score|format|handicap1|team2|left1|start|game1|date|game1-date|average1|open",
                "X.7/|no-tap|again|2026-03-14",
            ),
        ) {
            assert_link_reopens::<BowlingRoute>(&link);
        }
    }
}
