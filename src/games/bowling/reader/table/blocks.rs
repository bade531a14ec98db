//! The columns that belong together: one bowler's name, terms and games in each row.

use recreo::bowling::FRAMES;

use super::heading::Meaning;
use super::{Cells, Heading, Role};
use crate::games::bowling::reader::MOST_BALLS;

/// A table has several if teams stand side by side, or if each bowler has a column.
#[derive(Default)]
pub(super) struct Block {
    /// The heading that names the bowler, where no column does.
    pub bowler: Option<String>,
    columns: Vec<(usize, Role)>,
    /// Those of frames and balls, in order of play.
    pub parts: Vec<usize>,
    pub games: Vec<GameColumns>,
}

/// The columns of one game in a row.
#[derive(Clone)]
pub(super) enum GameColumns {
    Score(usize),
    Marks(usize),
    Running(Vec<usize>),
    /// The columns of each frame, which hold frames or balls as the role says.
    Frames(Role, Vec<Vec<usize>>),
    /// Balls whose headings don't say which frame they are in.
    Balls(Vec<usize>),
}

impl GameColumns {
    pub fn last(&self) -> usize {
        match self {
            Self::Score(column) | Self::Marks(column) => *column,
            Self::Running(columns) | Self::Balls(columns) => columns.iter().copied().max().unwrap_or(0),
            Self::Frames(_, frames) => frames.iter().flatten().copied().max().unwrap_or(0),
        }
    }
}

impl Block {
    /// `roles` has `None` for a column in question, which is not read meanwhile.
    pub fn all(headings: &[Heading], roles: &[Option<Role>]) -> Vec<Self> {
        let columns: Vec<_> =
            roles.iter().enumerate().filter_map(|(column, role)| Some((column, (*role)?))).collect();
        let is_name = |column: usize| roles[column] == Some(Role::Name);
        let starts: Vec<_> =
            (0..roles.len()).filter(|&it| is_name(it) && (it == 0 || !is_name(it - 1))).collect();
        let mut blocks =
            if starts.is_empty() { by_heading(headings, &columns) } else { by_name(&starts, &columns) };
        for block in &mut blocks {
            block.parts =
                in_order(block.columns(Role::Frame).chain(block.columns(Role::Ball)).collect(), headings);
            block.games = block.game_columns(headings);
        }
        blocks.retain(|block| !block.games.is_empty());
        blocks
    }

    pub fn columns(&self, role: Role) -> impl DoubleEndedIterator<Item = usize> {
        self.columns.iter().filter(move |(_, own)| *own == role).map(|&(column, _)| column)
    }

    /// Whether `row` has anything of its own for it. A date is shared.
    pub fn is_filled(&self, row: &Cells) -> bool {
        self.columns.iter().any(|&(column, role)| role != Role::Date && !row.get(column).is_empty())
    }

    pub fn has_balls(&self) -> bool {
        self.columns.iter().any(|(_, role)| role.has_balls())
    }

    /// Balls among frames are read as frames are.
    pub fn role_of_parts(&self) -> Role {
        if self.columns(Role::Frame).next().is_some() { Role::Frame } else { Role::Ball }
    }

    /// Whether a game takes several rows.
    pub fn is_stacked(&self) -> bool {
        let has_one_part = self.parts.len() == 1 && self.games.len() == 1;
        has_one_part || self.columns(Role::FrameNumber).next().is_some()
    }

    fn game_columns(&self, headings: &[Heading]) -> Vec<GameColumns> {
        let scores = self.columns(Role::Score).map(GameColumns::Score);
        let mut games: Vec<_> = scores.chain(self.columns(Role::Marks).map(GameColumns::Marks)).collect();
        let parts = &self.parts;
        let role = self.role_of_parts();
        let frames = frames_of(parts, role, headings);
        if role == Role::Ball && frames.len() == parts.len() {
            games.extend(parts.chunks(MOST_BALLS).map(|balls| GameColumns::Balls(balls.into())));
        } else {
            games.extend(in_games(&frames).map(|frames| GameColumns::Frames(role, frames.into())));
        }
        if !self.has_balls() {
            let running = in_order(self.columns(Role::Running).collect(), headings);
            games.extend(in_games(&running).map(|totals| GameColumns::Running(totals.into())));
        }
        // `Game 2` is the second game wherever it stands.
        let order = in_order(games.iter().map(GameColumns::last).collect(), headings);
        games.sort_by_key(|game| order.iter().position(|&column| column == game.last()));
        games
    }
}

/// Each run of name columns starts a block or, if the last has no games to its right, ends one.
fn by_name(starts: &[usize], columns: &[(usize, Role)]) -> Vec<Block> {
    let last_game = columns.iter().rfind(|(_, role)| role.gives_games()).map(|&(column, _)| column);
    let are_names_last = last_game < starts.last().copied();
    let mut blocks: Vec<_> = starts.iter().map(|_| Block::default()).collect();
    for &(column, role) in columns {
        let alike: Vec<_> =
            columns.iter().filter(|(_, other)| *other == role).map(|&(column, _)| column).collect();
        let is_term = matches!(
            role,
            Role::Date | Role::Match | Role::Format | Role::Team | Role::Handicap | Role::Absent
        );
        let is_for_all = matches!(role, Role::Date | Role::Match | Role::Format)
            || role == Role::Team && column < starts[0];
        let own = match alike.iter().position(|&other| other == column) {
            // A team may stand to the left of its bowlers.
            Some(place) if is_term && alike.len() == starts.len() => place..=place,
            _ if is_for_all => 0..=starts.len() - 1,
            _ => {
                let after = starts
                    .iter()
                    .position(|&start| start >= column)
                    .filter(|_| are_names_last && role != Role::Name);
                let place = after.or(starts.iter().rposition(|&start| start <= column)).unwrap_or(0);
                place..=place
            }
        };
        blocks[own].iter_mut().for_each(|block| block.columns.push((column, role)));
    }
    blocks
}

/// With no names, each column of games under an unknown heading is a block, and the other columns are one more.
fn by_heading(headings: &[Heading], columns: &[(usize, Role)]) -> Vec<Block> {
    let has_frame_rows = columns.iter().any(|(_, role)| *role == Role::FrameNumber);
    let is_bowlers = |&(column, role): &(usize, Role)| {
        let holds_games = matches!(role, Role::Score | Role::Marks)
            || has_frame_rows && matches!(role, Role::Frame | Role::Running);
        holds_games && label_of(column, headings).may_name_bowler()
    };
    let (own, others): (Vec<_>, Vec<_>) = columns.iter().copied().partition(is_bowlers);
    let is_shared = |(_, role): &(usize, Role)| {
        matches!(role, Role::Date | Role::Match | Role::Format | Role::Team | Role::FrameNumber)
    };
    let of_bowler = |columns: &[(usize, Role)]| Block {
        bowler: Some(label_of(columns[0].0, headings).text.clone()),
        columns: others.iter().copied().filter(is_shared).chain(columns.iter().copied()).collect(),
        ..Block::default()
    };
    let bowlers = own.chunk_by(|a, b| label_of(a.0, headings).text == label_of(b.0, headings).text);
    bowlers.map(of_bowler).chain([Block { columns: others.clone(), ..Block::default() }]).collect()
}

/// The column's heading, or the one that is merged over it.
pub(super) fn label_of(column: usize, headings: &[Heading]) -> &Heading {
    headings[..=column]
        .iter()
        .rfind(|heading| heading.meaning != Meaning::Continued)
        .unwrap_or(&headings[column])
}

/// By the numbers in their headings, if those tell them all apart; otherwise from left to right.
fn in_order(mut columns: Vec<usize>, headings: &[Heading]) -> Vec<usize> {
    columns.sort_unstable();
    let mut sorted = columns.clone();
    sorted.sort_by_key(|&column| &headings[column].numbers);
    let is_numbered = sorted.array_windows().all(|&[a, b]| {
        let (a, b) = (&headings[a], &headings[b]);
        !a.numbers.is_empty() && a.numbers < b.numbers && a.letters == b.letters && b.date.is_none()
    });
    if is_numbered { sorted } else { columns }
}

/// Neighbours are in one frame if one heading is merged over them, or as `f7b1, f7b2` and `Ball 1, Ball 2, Ball 1` say.
fn frames_of(columns: &[usize], role: Role, headings: &[Heading]) -> Vec<Vec<usize>> {
    let numbers = |column: usize| &headings[column].numbers[..];
    let restarts = role == Role::Ball
        && columns.iter().all(|&column| matches!(numbers(column), [1..=3]))
        && columns.array_windows().all(|&[a, b]| numbers(a) != numbers(b));
    let is_in_same_frame = |&a: &usize, &b: &usize| match (numbers(a), numbers(b)) {
        _ if headings[b].meaning == Meaning::Continued => {
            !label_of(b, headings).text.is_empty() && label_of(b, headings).is_of_balls()
        }
        ([first], [second]) if restarts && columns.len() > 3 => first < second,
        ([], _) | (_, []) => false,
        ([frame @ .., _], [other @ .., _])
            if headings[b].role() != Some(Role::Frame) && !frame.is_empty() =>
        {
            frame == other
        }
        (first, second) => first == second,
    };
    columns.chunk_by(is_in_same_frame).map(<[_]>::to_vec).collect()
}

/// Ten to a game. One or two more at the end are the last game's bonus balls.
fn in_games<T>(frames: &[T]) -> impl Iterator<Item = &[T]> {
    let has_bonus = frames.len() > FRAMES && frames.len() % FRAMES <= 2;
    let games = if has_bonus { frames.len() / FRAMES } else { frames.len().div_ceil(FRAMES) };
    (0..games).map(move |game| {
        &frames[game * FRAMES..if game + 1 == games { frames.len() } else { (game + 1) * FRAMES }]
    })
}
