//! The open card and the history as version 1 saved them, and their migrations to version 2.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::state::format::migrate;

#[derive(Deserialize)]
struct OldFiledCard {
    started: u64,
    /// Each is the balls, a colon, and the name.
    games: Vec<String>,
}

#[derive(Deserialize)]
struct OldScorer {
    sheet: OldSheet,
    typed: Option<String>,
    /// The place of the bowler who was chosen, or was in the middle of a frame.
    picked: Option<usize>,
    undo: Vec<OldStep>,
    redo: Vec<OldStep>,
}

/// A whole sheet or, without one, the balls of one bowler.
#[derive(Deserialize)]
struct OldStep {
    sheet: Option<OldSheet>,
    bowler: usize,
    balls: String,
}

#[derive(Deserialize)]
struct OldSheet {
    started: u64,
    bowlers: Vec<Bowler>,
    /// Each is the number of bowlers above a line, a colon, and the line.
    unread: Vec<String>,
    stale: bool,
    example: bool,
}

#[derive(Default, Serialize, Deserialize)]
struct Bowler {
    #[serde(skip_deserializing)]
    id: usize,
    name: String,
    balls: String,
    earlier: Vec<u16>,
    average: Option<u16>,
    skipped: bool,
}

#[derive(Serialize)]
struct NewCard {
    id: u64,
    series: u64,
    date: u64,
    changed: u64,
    bowlers: Vec<Bowler>,
    unread: Vec<(usize, usize)>,
}

#[derive(Serialize)]
struct NewSheet {
    card: NewCard,
    keeping: &'static str,
    holder: Option<usize>,
    stale: Option<(usize, bool)>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum NewStep {
    Game(usize, String, Option<usize>),
    Sheet(NewSheet, &'static str),
}

#[derive(Serialize)]
struct NewScorer {
    sheet: NewSheet,
    typed: Option<String>,
    own_rule: bool,
    undo: Vec<NewStep>,
    redo: Vec<NewStep>,
    texts: Vec<String>,
}

impl NewCard {
    fn new(started: u64, bowlers: Vec<Bowler>) -> Self {
        Self { id: started, series: started, date: started, changed: 0, bowlers, unread: Vec::new() }
    }
}

pub fn upgrade_history(data: &str) -> Option<String> {
    let upgrade = |OldFiledCard { started, games }| {
        let bowler = |(id, game): (usize, &String)| {
            let (balls, name) = game.split_once(':')?;
            Some(Bowler { id, name: name.into(), balls: balls.into(), ..Bowler::default() })
        };
        // One bowler too many is enough to be refused.
        Some(NewCard::new(started, games.iter().take(13).enumerate().map(bowler).collect::<Option<_>>()?))
    };
    migrate(data, |cards: Vec<OldFiledCard>| cards.into_iter().map(upgrade).collect::<Option<Vec<_>>>())
}

pub fn upgrade_scorer(data: &str) -> Option<String> {
    migrate(data, |OldScorer { sheet, typed, picked, undo, redo }| {
        let mut numbering = Numbering::default();
        let mut sheet = numbering.sheet(sheet)?;
        // The history may hold a copy of the open card, from before it was reopened and changed.
        sheet.card.changed = 1;
        if let Some(index) = picked {
            sheet.holder = Some(sheet.card.bowlers.get(index)?.id);
        }
        let (undo, redo) = (numbering.steps(undo)?, numbering.steps(redo)?);
        let mut texts: Vec<_> = numbering.texts.into_iter().collect();
        texts.sort_by_key(|&(_, index)| index);
        let texts = texts.into_iter().map(|(text, _)| text).collect();
        Some(NewScorer { sheet, typed, own_rule: false, undo, redo, texts })
    })
}

/// Numbers each bowler and each text as it is first met, across all the sheets of a save.
#[derive(Default)]
struct Numbering {
    /// By name, and by the number of namesakes above on the card.
    ids: HashMap<(String, usize), usize>,
    texts: HashMap<String, usize>,
}

impl Numbering {
    fn steps(&mut self, steps: Vec<OldStep>) -> Option<Vec<NewStep>> {
        let upgrade = |OldStep { sheet, bowler, balls }| match sheet {
            Some(sheet) => Some(NewStep::Sheet(self.sheet(sheet)?, "closed")),
            None => Some(NewStep::Game(bowler, balls, None)),
        };
        steps.into_iter().map(upgrade).collect()
    }

    fn sheet(
        &mut self,
        OldSheet { started, mut bowlers, unread, stale, example }: OldSheet,
    ) -> Option<NewSheet> {
        let mut namesakes = HashMap::new();
        for bowler in &mut bowlers {
            let above = *namesakes.entry(bowler.name.clone()).and_modify(|count| *count += 1).or_insert(0);
            let next = self.ids.len();
            bowler.id = *self.ids.entry((bowler.name.clone(), above)).or_insert(next);
        }
        let keeping = match bowlers.iter().any(|bowler| !bowler.balls.is_empty()) {
            _ if example => "on_request",
            true => "kept",
            false => "once_named",
        };

        let lines: Vec<_> = unread.iter().map(|line| line.split_once(':')).collect::<Option<_>>()?;
        let share = |run: &[(&str, &str)]| {
            let text = run.iter().map(|(_, line)| *line).collect::<Vec<_>>().join("\n");
            let next = self.texts.len();
            Some((run[0].0.parse().ok()?, *self.texts.entry(text).or_insert(next)))
        };
        let mut unread: Vec<_> = lines.chunk_by(|a, b| a.0 == b.0).map(share).collect::<Option<_>>()?;
        // A stale sheet's unread lines are its whole text.
        let stale = unread.pop_if(|_| stale).map(|(_, text)| (text, false));
        Some(NewSheet {
            card: NewCard { unread, ..NewCard::new(started, bowlers) },
            keeping,
            holder: None,
            stale,
        })
    }
}
