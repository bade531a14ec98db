//! A series as a link or a text tells it: each game's text, and all else that decides who wins.

use recreo::bowling::{
    Attendance, Bowler, BowlerId, Card, CardLine, Entry, Format, Handicap, NaiveDate, Series,
};
use recreo::input::Name;

use super::{Ids, SeriesCard, text};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SharedSeries {
    /// At least one.
    pub games: Vec<SharedGame>,
    /// The place of the game that is shown, if that is not the last.
    pub open: Option<usize>,
    pub format: Format,
    pub rule: Option<Handicap>,
    pub absent_less: Option<u16>,
    /// For the bowlers of the last game, and then for those whom the earlier ones bring.
    pub bowlers: Vec<Terms>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SharedGame {
    pub text: String,
    pub date: Option<NaiveDate>,
    /// The places, from 0, of those whom the result doesn't wait for.
    pub left: Vec<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Terms {
    pub team: Name,
    pub handicap: Option<u16>,
    pub average: Option<u16>,
}

impl SharedSeries {
    pub fn of(card: &SeriesCard) -> Self {
        let series = &with_clear_names(card.series());
        let game = |card: &Card| {
            let entries = series.lines(card).map(|(bowler, line)| (bowler.name.clone(), line.entry.clone()));
            let text = text::write_lines(&entries.collect::<Vec<_>>(), text::ABSENT).join("\n");
            let left = (0..card.lines.len()).filter(|&place| is_not_waited_for(card, &card.lines[place]));
            SharedGame { text, date: card.date, left: left.collect() }
        };
        let terms = |bowler: &Bowler| Terms {
            team: series.team_of(bowler).cloned().unwrap_or_default(),
            handicap: series.handicap(bowler),
            average: bowler.known_average(),
        };
        Self {
            games: series.cards.iter().map(game).collect(),
            open: (!card.is_last()).then_some(card.index),
            format: series.format,
            rule: series.rule,
            absent_less: Some(series.absent_less).filter(|&pins| pins != Series::ABSENT_LESS),
            bowlers: counted_bowlers(series).into_iter().map(terms).collect(),
        }
    }

    /// The series in which each game has these names and entries, as its text was read.
    pub fn series(&self, mut entries: Vec<Vec<(Name, Entry)>>, ids: &mut Ids) -> Series {
        let absent_less = self.absent_less.unwrap_or(Series::ABSENT_LESS);
        let mut series = Series { format: self.format, rule: self.rule, absent_less, ..Series::default() };
        series.cards =
            self.games.iter().map(|game| Card { id: ids.card(), date: game.date, lines: vec![] }).collect();
        for index in counting_order(self.games.len()) {
            for (place, (name, entry)) in std::mem::take(&mut entries[index]).into_iter().enumerate() {
                let is_free =
                    |it: &&Bowler| it.name.key() == name.key() && series.cards[index].line(it.id).is_none();
                let known = series.bowlers.iter().find(is_free).map(|bowler| bowler.id);
                let mut line =
                    CardLine::new(known.unwrap_or_else(|| self.add_bowler(&mut series, name, ids)), entry);
                if self.games[index].left.contains(&place) {
                    line.attendance = Attendance::Left;
                }
                series.cards[index].lines.push(line);
            }
        }
        series
    }

    fn add_bowler(&self, series: &mut Series, name: Name, ids: &mut Ids) -> BowlerId {
        let Terms { team, handicap, average } =
            self.bowlers.get(series.bowlers.len()).cloned().unwrap_or_default();
        // A handicap that follows from the rule goes on following it.
        let handicap =
            handicap.filter(|&pins| self.rule.zip(average).is_none_or(|(rule, it)| rule.pins(it) != pins));
        let (id, team) = (ids.bowler(), series.team_named(&team));
        series.bowlers.push(Bowler { team, average, handicap, ..Bowler::new(id, name) });
        id
    }
}

/// Whether the card's result stands without the rest of this line's balls.
pub fn is_not_waited_for(card: &Card, line: &CardLine) -> bool {
    line.is_away() && (line.attendance == Attendance::Left || line.is_absent() || card.is_decided())
}

/// In the order of [`SharedSeries::bowlers`].
pub(super) fn counted_bowlers(series: &Series) -> Vec<&Bowler> {
    let mut bowlers = Vec::new();
    for (bowler, _) in counting_order(series.cards.len()).flat_map(|index| series.lines(&series.cards[index]))
    {
        bowlers.extend((!bowlers.contains(&bowler)).then_some(bowler));
    }
    bowlers
}

/// Games are matched by name, so namesakes who are not in the same order in every game get a number.
pub(super) fn with_clear_names(series: &Series) -> Series {
    let mut clear = series.clone();
    for (bowler, number) in clear.bowlers.iter_mut().zip(1..) {
        let namesakes_on = |card| {
            let namesakes = series.lines(card).filter(|(other, _)| other.name.key() == bowler.name.key());
            namesakes.map(|(other, _)| other.id).collect::<Vec<_>>()
        };
        let orders: Vec<_> = series.cards.iter().map(namesakes_on).filter(|ids| !ids.is_empty()).collect();
        if orders.iter().any(|order| *order != orders[0]) {
            let start: String = bowler.name.as_str().chars().take(Name::MAX - 7).collect();
            bowler.name = Name::new(&format!("{start} ({number})")).unwrap_or_default();
        }
    }
    clear
}

fn counting_order(games: usize) -> impl Iterator<Item = usize> {
    [games - 1].into_iter().chain(0..games - 1)
}
