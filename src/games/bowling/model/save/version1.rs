//! The open card as version 1 saved it, and its migration to version 2.
//!
//! It has record types of its own, so that it keeps working when today's change.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::state::format::migrate;

#[derive(Deserialize)]
struct OldScorer {
    sheet: OldSheet,
    typed: Option<String>,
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

/// Each unread line is the number of bowlers above it, a colon, and the line.
type OldSheet = Sheet<Bowler, String>;
type NewSheet = Sheet<NewBowler, (usize, usize)>;

#[derive(Serialize, Deserialize)]
struct Sheet<B, U> {
    started: u64,
    bowlers: Vec<B>,
    unread: Vec<U>,
    stale: bool,
    example: bool,
}

#[derive(Serialize, Deserialize)]
struct Bowler {
    name: String,
    balls: String,
    earlier: Vec<u16>,
    average: Option<u16>,
    skipped: bool,
}

#[derive(Serialize)]
struct NewBowler {
    id: usize,
    #[serde(flatten)]
    bowler: Bowler,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum NewStep {
    Game(usize, String),
    Sheet(NewSheet),
}

#[derive(Serialize)]
struct NewScorer {
    sheet: NewSheet,
    typed: Option<String>,
    picked: Option<usize>,
    undo: Vec<NewStep>,
    redo: Vec<NewStep>,
    texts: Vec<String>,
}

pub fn add_ids_and_share_texts(data: &str) -> Option<String> {
    migrate(data, |OldScorer { sheet, typed, picked, undo, redo }| {
        let mut numbering = Numbering::default();
        let sheet = numbering.sheet(sheet)?;
        let (undo, redo) = (numbering.steps(undo)?, numbering.steps(redo)?);
        let mut texts: Vec<_> = numbering.texts.into_iter().collect();
        texts.sort_by_key(|&(_, index)| index);
        Some(NewScorer {
            sheet,
            typed,
            picked,
            undo,
            redo,
            texts: texts.into_iter().map(|(text, _)| text).collect(),
        })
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
            Some(sheet) => self.sheet(sheet).map(NewStep::Sheet),
            None => Some(NewStep::Game(bowler, balls)),
        };
        steps.into_iter().map(upgrade).collect()
    }

    fn sheet(&mut self, Sheet { started, bowlers, unread, stale, example }: OldSheet) -> Option<NewSheet> {
        let mut namesakes = HashMap::new();
        let add_id = |bowler: Bowler| {
            let above = *namesakes.entry(bowler.name.clone()).and_modify(|count| *count += 1).or_insert(0);
            let next = self.ids.len();
            NewBowler { id: *self.ids.entry((bowler.name.clone(), above)).or_insert(next), bowler }
        };
        let bowlers = bowlers.into_iter().map(add_id).collect();

        let lines: Vec<_> = unread.iter().map(|line| line.split_once(':')).collect::<Option<_>>()?;
        let share = |run: &[(&str, &str)]| {
            let text = run.iter().map(|(_, line)| *line).collect::<Vec<_>>().join("\n");
            let next = self.texts.len();
            Some((run[0].0.parse().ok()?, *self.texts.entry(text).or_insert(next)))
        };
        let unread = lines.chunk_by(|a, b| a.0 == b.0).map(share).collect::<Option<_>>()?;
        Some(Sheet { started, bowlers, unread, stale, example })
    }
}
