//! What a table's headings say of its columns, in English or Spanish.

use recreo::bowling::FRAMES;

use super::words::{folded, is_number, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    Name,
    Date,
    Total,
    /// A whole game's text.
    Marks,
    Final,
    /// A ball or a frame, with the first number of its heading.
    Ball(u32),
    Format,
    Team,
    Handicap,
    Card,
    Computer,
    Other,
}

/// Each column's words, the likeliest first. In a longer heading, such as `Team name`, the earlier column wins.
const WORDS: [(Column, &str); 9] = [
    (Column::Team, "team equipo"),
    (Column::Handicap, "handicap hcp hdcp"),
    (Column::Date, "date fecha day dia"),
    (Column::Total, "score puntaje puntos puntuacion total points result resultado expected esperado"),
    (Column::Name, "bowler player jugador jugadora name nombre student alumno alumna estudiante"),
    (Column::Marks, "marks tiros rolls throws frames balls lanzamientos input line linea"),
    (Column::Format, "format modalidad"),
    (Column::Card, "card planilla"),
    (Column::Computer, "computer computadora"),
];
const GAME_WORDS: &str = "game g gm juego j partido partida";
/// What `1st` and `1er` end in.
const ORDINALS: &str = "st nd rd th er o a º ª";
/// They head a column that goes on from the balls before it.
const BONUS_WORDS: &str = "bonus extra fill";
/// With a number, they head no ball.
const NOT_BALLS: &str = "lane pista week semana";
const SUMMARY_WORDS: &str = "total totals totales sum suma series serie average avg promedio media";
const SUMMARY_QUALIFIERS: &str =
    "team grand season pins score equipo general temporada pinos puntaje de del la";
/// The rank of a heading with several words. It comes after that of any word alone.
const LONG_HEADING: usize = 100;

/// The columns of a row of `headings`, if it is one. `first_row` is the one under it.
pub(super) fn read(headings: &[&str], first_row: &[&str]) -> Option<Vec<Column>> {
    let named: Vec<_> = headings.iter().map(|heading| classify(heading)).collect();
    let mut columns: Vec<Column> = Vec::new();
    for (index, &(column, _)) in named.iter().enumerate() {
        let rivals = named.iter().enumerate().filter(|(_, (other, _))| *other == column);
        let is_best = || rivals.min_by_key(|(_, (_, rank))| *rank).is_some_and(|(best, _)| best == index);
        let heading = folded(headings[index].trim());
        columns.push(match (column, columns.last()) {
            (Column::Other, Some(&ball @ Column::Ball(_)))
                if heading.is_empty() || has(BONUS_WORDS, &heading) =>
            {
                ball
            }
            (Column::Ball(_) | Column::Final | Column::Other, _) => column,
            _ if is_best() => column,
            _ => Column::Other,
        });
    }
    settle_game_column(&mut columns, headings, first_row);

    let has_exact_word = named.iter().any(|&(_, rank)| rank < LONG_HEADING);
    are_headings(&columns, headings, has_exact_word).then_some(columns)
}

/// Tells headings from a title, and from a game with a slip in it.
fn are_headings(columns: &[Column], headings: &[&str], has_exact_word: bool) -> bool {
    let is_ball = |column: &&Column| matches!(column, Column::Ball(_));
    let balls: Vec<_> = columns.iter().filter(is_ball).collect();
    let has_scores = [Column::Marks, Column::Final, Column::Total].iter().any(|it| columns.contains(it));
    let known = columns.iter().filter(|column| !is_ball(column) && **column != Column::Other).count();
    let frames = balls.chunk_by(|a, b| a == b).map(|frame| *frame[0]);
    let has_ten_frames = frames.take(FRAMES).eq((1..).map(Column::Ball).take(FRAMES));

    let numbers: Vec<u32> = headings.iter().filter_map(|heading| heading.trim().parse().ok()).collect();
    let counts_up = numbers.first().is_none_or(|&first| first <= 1)
        && numbers.array_windows().all(|&[a, b]| a == b || a.checked_add(1) == Some(b))
        && numbers.chunk_by(|a, b| a == b).all(|frame| frame.len() <= 3);
    let has_marks =
        headings.iter().any(|heading| matches!(*heading, "X" | "x") || heading.ends_with(['/', '-']));
    match balls.len() {
        0 | 1 => has_scores && (known >= 2 || has_exact_word && counts_up),
        _ => counts_up && (known >= 2 || (has_exact_word || has_ten_frames) && !has_marks),
    }
}

/// Whether `text` is `Total`, `Team average` or the like.
pub(super) fn is_summary(text: &str) -> bool {
    let text = folded(text);
    let words = words(&text);
    words.iter().any(|word| has(SUMMARY_WORDS, word.text))
        && words.iter().all(|word| has(SUMMARY_WORDS, word.text) || has(SUMMARY_QUALIFIERS, word.text))
}

/// The column, and a rank among those of its kind: the lowest is the likeliest.
fn classify(heading: &str) -> (Column, usize) {
    let heading = folded(heading);
    let (numbers, letters): (Vec<_>, Vec<_>) =
        words(&heading).into_iter().map(|word| word.text).partition(|word| is_number(word));
    let known = WORDS.iter().find_map(|(column, known)| {
        Some((*column, known.split(' ').position(|known| letters.contains(&known))?))
    });
    let Some(number) = numbers.first() else {
        let rank_of = |rank| if letters.len() == 1 { rank } else { LONG_HEADING + rank };
        return known.map_or((Column::Other, usize::MAX), |(column, rank)| (column, rank_of(rank)));
    };
    let is_total =
        |word: &str| WORDS.iter().any(|(column, known)| *column == Column::Total && has(known, word));
    let mut meant = letters.iter().filter(|word| !has(ORDINALS, word)).peekable();
    let column = match known {
        _ if meant.peek().is_some() && meant.all(|word| has(GAME_WORDS, word) || is_total(word)) => {
            Column::Final
        }
        Some((column, _)) if column != Column::Marks => Column::Other,
        _ if letters.iter().any(|word| has(NOT_BALLS, word)) => Column::Other,
        _ => number.parse().map_or(Column::Other, Column::Ball),
    };
    (column, usize::MAX)
}

/// `Game` or `Line` heads a game's text, its score, or only its number. The first row shows which.
fn settle_game_column(columns: &mut [Column], headings: &[&str], first_row: &[&str]) {
    for (index, heading) in headings.iter().enumerate() {
        let heading = folded(heading.trim());
        if heading.len() > 2 && has(GAME_WORDS, &heading) || has("line linea", &heading) {
            columns[index] = Column::Other;
            let has_balls = columns.iter().any(|column| matches!(column, Column::Marks | Column::Ball(_)));
            let has_scores =
                has_balls || columns.iter().any(|it| matches!(it, Column::Total | Column::Final));
            match first_row.get(index).is_some_and(|cell| is_number(cell.trim()) && cell.len() <= 4) {
                true if !has_scores => columns[index] = Column::Total,
                false if !has_balls => columns[index] = Column::Marks,
                _ => {}
            }
        }
    }
}

fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}
