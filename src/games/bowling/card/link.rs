//! The parameters of a series' link. docs/links.md lists them.

use recreo::bowling::{Card, Format, Handicap, Series};
use recreo::input::is_too_long;

use super::Refusal;
use super::{Kind, SeriesCard, SeriesRecord, SharedGame, SharedSeries, Terms, read_score};
use crate::state::link::{BadParam, Link};
use crate::state::value::{ValueError, read_choice, read_date, read_name, read_whole};

type Read<T> = Result<T, BadParam<Refusal>>;

impl SharedSeries {
    /// The series for a link: all of it or, if that is too long, the card alone.
    pub fn for_link(card: &SeriesCard) -> Self {
        // It leaves room for the page's path and a language.
        let whole = Self::of(card);
        if is_too_long(&whole.add_to(Link::to("bowling").with("lang", "en")).fragment()) {
            Self::of(&SeriesCard::unstored(SeriesRecord::new(
                card.series().with_cards(vec![card.card().clone()]),
            )))
        } else {
            whole
        }
    }

    /// `None` if the link has no card.
    pub fn from_link(link: &Link) -> Read<Option<Self>> {
        let code = |format| Kind::of(format, false).code();
        let format =
            link.read("format", |text| read_choice(text, &[Format::Standard, Format::NoTap], code))?;
        let date = link.read("date", read_date)?;
        let mut games = Vec::new();
        for name in (1..=Series::MAX_CARDS).map(|number| format!("game{number}")) {
            let Some(text) = link.get(&name) else { continue };
            if games.len() + 1 == Series::MAX_CARDS {
                return Err(link.refuse(&name, ValueError::OutOfRange(1..=games.len() as u64).into()));
            }
            let date = link.read(&format!("{name}-date"), read_date)?.or(date);
            games.push(SharedGame { text: text.into(), date, left: read_left(link, &format!("{name}-"))? });
        }
        let Some(text) = link.get("line").or((format.is_some() || !games.is_empty()).then_some("")) else {
            return Ok(None);
        };
        games.push(SharedGame { text: text.into(), date, left: read_left(link, "")? });

        let read_terms = |number: usize| {
            Ok(Terms {
                team: link.read(&format!("team{number}"), read_name)?.unwrap_or_default(),
                handicap: link.read(&format!("handicap{number}"), read_score)?,
                average: link.read(&format!("average{number}"), read_score)?,
            })
        };
        let percent = link.read("percent", |text| read_whole(text, 0..=100))?;
        let open = link.read("open", |text| read_whole(text, 1..=games.len() as u8))?;
        Ok(Some(Self {
            open: open.map(|number| usize::from(number) - 1),
            format: format.unwrap_or_default(),
            rule: link
                .read("basis", read_score)?
                .zip(percent)
                .and_then(|(basis, it)| Handicap::new(basis, it)),
            absent_less: link.read("absent-less", read_score)?,
            bowlers: (1..=Card::MAX_BOWLERS * games.len()).map(read_terms).collect::<Read<_>>()?,
            games,
        }))
    }

    pub fn add_to(&self, mut link: Link) -> Link {
        let Some((last, earlier)) = self.games.split_last() else { return link };
        link = with_left(link.with("line", &last.text), "", last).with_optional("date", last.date);
        for (game, number) in earlier.iter().zip(1..) {
            link =
                with_left(link.with(&format!("game{number}"), &game.text), &format!("game{number}-"), game)
                    .with_optional(
                        &format!("game{number}-date"),
                        game.date.filter(|_| game.date != last.date),
                    );
        }
        for (terms, number) in self.bowlers.iter().zip(1..) {
            link = link
                .with_optional(
                    &format!("team{number}"),
                    Some(terms.team.as_str()).filter(|it| !it.is_empty()),
                )
                .with_optional(&format!("handicap{number}"), terms.handicap)
                .with_optional(&format!("average{number}"), terms.average);
        }
        link.with_optional("format", (self.format == Format::NoTap).then_some(Kind::NoTap.code()))
            .with_optional("basis", self.rule.map(Handicap::basis))
            .with_optional("percent", self.rule.map(Handicap::percent))
            .with_optional("absent-less", self.absent_less)
            .with_optional("open", self.open.map(|index| index + 1))
    }
}

fn read_left(link: &Link, prefix: &str) -> Read<Vec<usize>> {
    let has_left = |place: usize| {
        let flag = link.read(&format!("{prefix}left{}", place + 1), |text| read_whole(text, 0..=1_u8))?;
        Ok((flag == Some(1)).then_some(place))
    };
    (0..Card::MAX_BOWLERS).map(has_left).filter_map(Result::transpose).collect()
}

fn with_left(link: Link, prefix: &str, game: &SharedGame) -> Link {
    game.left.iter().fold(link, |link, place| link.with(&format!("{prefix}left{}", place + 1), 1))
}
