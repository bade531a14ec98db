use chrono::NaiveDate;

use super::card::{Refusal, SharedSeries, read_score};
use super::lane::LaneStart;
use super::standings::{LeagueTerms, Subject};
use crate::state::link::{BadParam, Link, Route};
use crate::state::value::{read_choice, read_date};

const NAMES: &str = "names";

#[derive(Clone, Debug, PartialEq)]
pub enum BowlingRoute {
    /// With a link's own series, if it has one.
    Scorekeeper(Option<SharedSeries>),
    /// The scorekeeper, which first asks who is bowling.
    Names,
    Lane(Option<LaneStart>),
    /// The spares of that date, or today's.
    Daily(Option<NaiveDate>),
    History,
    /// On the link's terms, or else on those that were last used.
    Standings(Option<LeagueTerms>, Subject),
    Import,
    Tv,
    Odds(Option<u16>),
}

impl BowlingRoute {
    /// The standings as they were left.
    pub const STANDINGS: Self = Self::Standings(None, Subject::League);
}

impl Route for BowlingRoute {
    type Error = Refusal;

    fn read(link: &Link) -> Result<Option<Self>, BadParam<Refusal>> {
        Ok(match link.path.as_str() {
            "bowling" => {
                let start = link.read("start", |text| read_choice(text, &[NAMES], |code| code))?;
                Some(match (SharedSeries::from_link(link)?, start) {
                    (None, Some(_)) => Self::Names,
                    (series, _) => Self::Scorekeeper(series),
                })
            }
            "bowling/lane" => Some(Self::Lane(LaneStart::from_link(link)?)),
            "bowling/daily" => Some(Self::Daily(link.read("date", read_date)?)),
            "bowling/history" => Some(Self::History),
            "bowling/standings" => {
                Some(Self::Standings(LeagueTerms::from_link(link)?, Subject::from_link(link)?))
            }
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
            Self::Names => Link::to("bowling").with("start", NAMES),
            Self::Lane(None) => Link::to("bowling/lane"),
            Self::Lane(Some(start)) => start.add_to(Link::to("bowling/lane")),
            Self::Daily(date) => Link::to("bowling/daily").with_optional("date", *date),
            Self::History => Link::to("bowling/history"),
            Self::Standings(None, subject) => subject.add_to(Link::to("bowling/standings")),
            Self::Standings(Some(terms), subject) => {
                subject.add_to(terms.add_to(Link::to("bowling/standings")))
            }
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
            ("#/bowling?start=nombres", "start"),
            ("#/bowling/lane?oil=olive", "oil"),
            ("#/bowling/lane?against=X|7/", "against"),
            ("#/bowling/daily?date=2026-02-29", "date"),
            ("#/bowling/standings?from=2026-06-30&to=2026-01-01", "to"),
            ("#/bowling/standings?from=yesterday", "from"),
            ("#/bowling/standings?per-game=-1", "per-game"),
            ("#/bowling/standings?per-game=2&per-series=two", "per-series"),
            ("#/bowling/standings?per-series=", "per-series"),
            ("#/bowling/standings?night=2026-13-01", "night"),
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
                "bowling|bowling/odds|bowling/history|bowling/import|bowling/lane|bowling/daily|bowling/tv",
                "line|score|format|handicap1|team2|left1|start|game1|date|game1-date|average1|open|oil|against",
                "X.7/|Ana: X{12}|short|rival|no-tap|again|names|2026-03-14",
            ),
        ) {
            assert_link_reopens::<BowlingRoute>(&link);
        }

        #[test]
        fn so_does_any_link_to_the_standings(
            link in any_link(
                "bowling/standings",
                "from|to|per-game|per-series|team|night|person",
                "2026-03-14|2026-01-08|0,25|1½|Búhos",
            ),
        ) {
            assert_link_reopens::<BowlingRoute>(&link);
        }
    }
}
