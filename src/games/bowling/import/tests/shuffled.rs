//! Tables of known games, with their columns shuffled, renamed and joined by decoys.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::shapes::{any_game, game_of};
use super::*;
use crate::state::testing::seeded;

const NAMES: [&str; 4] = ["Lucía", "Tomás Pérez", "Eva", "O'Neil"];
const DAYS: [&str; 4] = ["2026-03-14", "2026-03-14", "2026-03-21", "2026-04-04"];

#[derive(Clone, Debug)]
struct Column {
    heading: String,
    cells: Vec<String>,
    role: Role,
}

/// For each bowler, their scores and the marks of a game.
type Bowled = Vec<(Vec<u16>, recreo::bowling::Game)>;

fn column<T: ToString>(heading: impl ToString, role: Role, cells: impl IntoIterator<Item = T>) -> Column {
    Column {
        heading: heading.to_string(),
        cells: cells.into_iter().map(|cell| cell.to_string()).collect(),
        role,
    }
}

/// Children's scores are as likely as others.
fn any_bowled() -> impl Strategy<Value = Bowled> {
    let game = || any_game().prop_map(|frames| game_of(&frames.concat()).unwrap());
    select(&[99, 300][..]).prop_flat_map(move |best| {
        prop::collection::vec((prop::collection::vec(31..=best as u16, 3), game()), 1..=4)
    })
}

/// The columns that hold the games, and each bowler's scores in them.
fn game_columns(bowled: &Bowled, shape: usize, name: usize) -> (Vec<Column>, Vec<Vec<u16>>) {
    let finals = |count: usize| bowled.iter().map(|(scores, _)| scores[..count].to_vec()).collect();
    let totals = || bowled.iter().map(|(_, game)| vec![game.total()]).collect();
    let scores = |heading: String, game: usize| {
        column(heading, Role::Score, bowled.iter().map(|(scores, _)| scores[game]))
    };
    let frame = |heading: String, frame: usize| {
        let marks = bowled
            .iter()
            .map(|(_, game)| game.to_string().replace("||", "").split('|').nth(frame).unwrap().to_owned());
        column(heading, Role::Frame, marks)
    };
    match shape {
        0 => (vec![scores(["Score", "PUNTAJE", "Pontuação", "Result", "Total"][name].into(), 0)], finals(1)),
        1 => (
            (0..3)
                .map(|game| {
                    scores(
                        format!("{}{}", ["Game ", "Semana ", "G", "Spiel ", "Round "][name], game + 1),
                        game,
                    )
                })
                .collect(),
            finals(3),
        ),
        2 => (
            vec![column(
                ["Marks", "Tiros", "Game", "Würfe", "Sheet"][name],
                Role::Marks,
                bowled.iter().map(|(_, game)| game),
            )],
            totals(),
        ),
        _ => (
            (0..10)
                .map(|it| frame(format!("{}{}", ["", "Frame ", "F", "Cuadro ", "Rodada "][name], it + 1), it))
                .collect(),
            totals(),
        ),
    }
}

fn decoys(scores: &[Vec<u16>]) -> Vec<Column> {
    let rows = || 0..scores.len();
    let sums = || scores.iter().map(|scores| scores.iter().sum::<u16>());
    vec![
        column("id", Role::Skip, rows().map(|row| 101 + row)),
        column("Member", Role::Skip, rows().map(|row| 40_100 + row)),
        column("Pista", Role::Skip, rows().map(|row| 31 + row)),
        column("Average", Role::Skip, rows().map(|row| 150 + row)),
        column("Entering avg", Role::Skip, rows().map(|row| 140 + row)),
        column("HDCP Total", Role::Skip, sums().map(|sum| sum + 20)),
        column("Points", Role::Skip, rows().map(|row| 2 * row + 1)),
        column("Strikes 1", Role::Skip, rows().map(|row| row + 3)),
        column("Won", Role::Skip, rows().map(|row| ["3-1", "2-2"][row % 2])),
        column("Paid", Role::Skip, rows().map(|row| ["x", ""][row % 2])),
        column("Club", Role::Skip, rows().map(|row| ["Centro", "Norte"][row % 2])),
        column("Fee", Role::Skip, rows().map(|_| "12.50")),
        column("Equipo", Role::Team, rows().map(|row| ["Owls", "Foxes"][row % 2])),
        column("Hdcp", Role::Handicap, rows().map(|row| 45 + row)),
        column("Serie", Role::Total, sums()),
    ]
}

/// Its columns, and each game as `Ana 150 2026-03-14`.
fn any_table() -> impl Strategy<Value = (Vec<Column>, Vec<String>)> {
    let names = select(&["Bowler", "JUGADOR", "nombre", "Spieler", "Who", ""][..]);
    let dates = select(&["Date", "Fecha", "Played on", "Datum"][..]);
    (any_bowled(), 0..4_usize, 0..5_usize, names, dates).prop_flat_map(
        |(bowled, shape, heading, name, date)| {
            let (mut columns, scores) = game_columns(&bowled, shape, heading);
            columns.push(column(name, Role::Name, &NAMES[..bowled.len()]));
            columns.push(column(date, Role::Date, &DAYS[..bowled.len()]));
            let games_of = |(row, scores): (usize, &Vec<u16>)| {
                scores.iter().map(|score| format!("{} {score} {}", NAMES[row], DAYS[row])).collect::<Vec<_>>()
            };
            let games: Vec<_> = scores.iter().enumerate().flat_map(games_of).collect();
            let all = subsequence(decoys(&scores), 0..=4)
                .prop_map(move |decoys| [columns.clone(), decoys].concat());
            (all.prop_shuffle(), Just(games))
        },
    )
}

fn games(preview: &Preview) -> Vec<String> {
    let short = |game: &ListedGame| {
        format!("{} {} {}", game.found.name.as_str(), game.found.play.score(), game.day.unwrap_or_default())
    };
    preview.listing.games.iter().map(short).collect()
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn the_games_are_right_or_there_is_a_question((columns, expected) in any_table(), separator in select(&[",", ";", "\t"][..])) {
        let line = |cell: &dyn Fn(&Column) -> &str| columns.iter().map(cell).collect::<Vec<_>>().join(separator);
        let rows = (0..columns[0].cells.len()).map(|row| line(&|column| &column.cells[row]));
        let text = [line(&|column| &column.heading)].into_iter().chain(rows).collect::<Vec<_>>().join("\n");
        let mut read = preview(&text);
        prop_assert!(read.open_questions() > 0 || games(&read) == expected, "{}\ngives {:?}", text, games(&read));

        // The questions are also enough: true answers to them give the games.
        while let Some(RoleQuestion { columns: asked, .. }) = read.role_questions().into_iter().next() {
            read = answered(&read, Answer::Role(asked.clone(), columns[asked[0]].role));
        }
        prop_assert_eq!((games(&read), read.open_questions()), (expected, 0), "{}", text);
    }
}
