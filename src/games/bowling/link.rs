use recreo::bowling::{Card, Format};

use super::model::{CardLink, FORMATS, Kind, LineTerms, read_score};
use crate::state::link::{BadParam, Link, Route};
use crate::state::value::{ValueError, read_choice, read_name, read_whole};

const AGAIN: &str = "again";

#[derive(Clone, Debug, PartialEq)]
pub enum BowlingRoute {
    /// With a link's own card, if it has one.
    Scorekeeper(Option<CardLink>),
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
            "bowling" => Some(Self::Scorekeeper(read_card(link)?)),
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
            Self::Scorekeeper(Some(card)) => card_link(card),
            Self::Lane => Link::to("bowling/lane"),
            Self::LaneAgain => Self::Lane.link().with("start", AGAIN),
            Self::History => Link::to("bowling/history"),
            Self::Import => Link::to("bowling/import"),
            Self::Tv => Link::to("bowling/tv"),
            Self::Odds(score) => Link::to("bowling/odds").with_optional("score", *score),
        }
    }
}

fn format_code(format: Format) -> &'static str {
    Kind::of(format, false).code()
}

fn read_card(link: &Link) -> Result<Option<CardLink>, BadParam<ValueError>> {
    let format = link.read("format", |text| read_choice(text, &FORMATS, format_code))?;
    let read_terms = |number: usize| {
        Ok(LineTerms {
            handicap: link.read(&format!("handicap{number}"), read_score)?,
            team: link.read(&format!("team{number}"), read_name)?.unwrap_or_default(),
            has_left: link.read(&format!("left{number}"), |text| read_whole(text, 0..=1_u8))? == Some(1),
        })
    };
    let terms = (1..=Card::MAX_BOWLERS).map(read_terms).collect::<Result<_, _>>()?;
    let text = link.get("line").or(format.map(|_| ""));
    Ok(text.map(|text| CardLink { text: text.into(), format: format.unwrap_or_default(), terms }))
}

fn card_link(CardLink { text, format, terms }: &CardLink) -> Link {
    let format = (*format != Format::Standard).then(|| format_code(*format));
    let link = Link::to("bowling").with("line", text).with_optional("format", format);
    terms.iter().zip(1..).fold(link, |link, (terms, number)| {
        let team = Some(terms.team.as_str()).filter(|team| !team.is_empty());
        link.with_optional(&format!("handicap{number}"), terms.handicap)
            .with_optional(&format!("team{number}"), team)
            .with_optional(&format!("left{number}"), terms.has_left.then_some(1))
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::state::testing::{any_link, assert_link_reopens, open, refused_param, seeded};

    #[test]
    fn a_link_opens_its_card() {
        let link = "#/bowling?line=Ana%3A%20X%7C7%2F&utm=1&handicap1=27&team2=Owls&left2=1&format=No-Tap";
        let BowlingRoute::Scorekeeper(Some(card)) = open(link) else { panic!("no card") };
        assert_eq!((&*card.text, card.format), ("Ana: X|7/", Format::NoTap));
        let terms = card.terms[..2].iter().map(|it| (it.handicap, it.team.as_str(), it.has_left));
        assert_eq!(terms.collect::<Vec<_>>(), [(Some(27), "", false), (None, "Owls", true)]);
    }

    #[test]
    fn a_bad_value_is_named() {
        for (link, name) in [
            ("#/bowling/odds?score=301", "score"),
            ("#/bowling?line=X&handicap12=-1", "handicap12"),
            ("#/bowling?line=X&format=duckpin", "format"),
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
                "line|score|format|handicap1|team2|left1|start",
                "X.7/|no-tap|again",
            ),
        ) {
            assert_link_reopens::<BowlingRoute>(&link);
        }
    }
}
