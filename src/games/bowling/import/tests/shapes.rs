//! Random games, written in every shape and read back.

use proptest::prelude::*;
use recreo::bowling::{Ball, Game};

use super::*;
use crate::state::testing::seeded;

const NAMES: [&str; 3] = ["Lucía", "Tomás Pérez", "O'Neil"];

/// A whole game as its frames' pins. A ball that asks for more than stands fells them all.
pub(super) fn any_game() -> impl Strategy<Value = Vec<Vec<u8>>> {
    prop::collection::vec(0..=13_u8, 21).prop_map(|wishes| {
        let (mut game, mut frames) = (Game::default(), vec![Vec::new(); 10]);
        for wish in wishes {
            let (frame, pins) = (game.lane().frame(), wish.min(game.lane().standing()));
            if game.bowl(Ball::Pins(pins)).is_ok() {
                frames[frame].push(pins);
            }
        }
        frames
    })
}

pub(super) fn game_of(pins: &[u8]) -> Option<Game> {
    let mut game = Game::default();
    pins.iter().try_for_each(|&pins| game.bowl(Ball::Pins(pins))).ok()?;
    game.is_finished().then_some(game)
}

/// One game, and the ways of writing it.
struct Written {
    name: &'static str,
    frames: Vec<Vec<u8>>,
    game: Game,
}

fn join<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

impl Written {
    fn pins(&self, separator: &str) -> String {
        join(self.frames.concat(), separator)
    }

    /// Two cells for each frame and three for the tenth, with `filler` for a ball that was not bowled.
    fn cells(&self, filler: &str) -> Vec<Vec<String>> {
        let filled = |(index, frame): (usize, &Vec<u8>)| {
            let balls = frame.iter().map(u8::to_string).chain(std::iter::repeat(filler.to_owned()));
            balls.take(if index == 9 { 3 } else { 2 }).collect()
        };
        self.frames.iter().enumerate().map(filled).collect()
    }

    fn groups(&self, [open, close]: [char; 2]) -> String {
        join(self.cells("0").into_iter().map(|frame| format!("{open}{}{close}", join(frame, ", "))), ", ")
    }

    fn frame_marks(&self, separator: &str) -> String {
        join(self.game.to_string().replace("||", "").split('|'), separator)
    }
}

/// Headings, if it has any, and how it writes each game.
type Shape = (String, fn(&Written) -> String);

fn shapes() -> Vec<Shape> {
    let frames = join(1..=10, " | ");
    let balls = (1..=10).flat_map(|frame| (1..=2 + frame / 10).map(move |ball| format!("f{frame}b{ball}")));
    let none = String::new;
    vec![
        (none(), |it| format!("{}: [{}]", it.name, it.groups(['[', ']']))),
        (none(), |it| format!("{} [{}] = {}", it.name, it.groups(['(', ')']), it.game.total())),
        (none(), |it| format!("{} {{{}}}", it.name, it.pins(", "))),
        (none(), |it| format!("{} {}", it.name, it.pins(" "))),
        (none(), |it| format!("{}\n{}", it.name, it.pins(","))),
        (none(), |it| format!("{}\n{}\n", it.name, it.game)),
        (none(), |it| format!("7,{},{}", it.name, it.pins(",").replacen("10", "X", 1).replace(",0", ",-"))),
        (none(), |it| format!("14/03/2026\t{}\t{}", it.name, it.frame_marks("\t"))),
        (none(), |it| format!("| {} | {} |", it.name, it.frame_marks(" | "))),
        (none(), |it| join(it.frames.concat().iter().map(|pins| format!("{}\t{pins}", it.name)), "\n")),
        ("Date,Bowler,Marks,Score".into(), |it| {
            format!("2026-03-14,{},{},{}", it.name, it.game, it.game.total())
        }),
        ("Puntos;Tiros;Nombre".into(), |it| format!("{}.0;{};{}", it.game.total(), it.pins(" "), it.name)),
        (format!("| Name | {frames} |\n|---|---|"), |it| {
            format!("| {} | {} |", it.name, it.frame_marks(" | "))
        }),
        (format!("Title\nJugador;{}", join(balls.clone(), ";")), |it| {
            format!("{};{}", it.name, join(it.cells("").concat(), ";"))
        }),
        (format!("player,{}", join(balls, ",")), |it| {
            format!("{},{}", it.name, join(it.cells("0").concat(), ","))
        }),
        (format!("Name,{}", join(1..=21, ",")), |it| {
            format!("{},{}", it.name, join(it.cells("").concat(), ","))
        }),
    ]
}

fn games_in(text: &str) -> Vec<Result<(String, Game), Fault>> {
    let rows = read(text).into_iter();
    rows.map(|row| row.entry().map(|(name, entry)| (name.as_str().into(), entry.game().unwrap().clone())))
        .collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn named_games_read_back_from_every_shape(games in prop::collection::vec(any_game(), 2..=3)) {
        let write = |(frames, name): (Vec<Vec<u8>>, _)| Written { name, game: game_of(&frames.concat()).unwrap(), frames };
        let games: Vec<_> = games.into_iter().zip(NAMES).map(write).collect();
        let expected: Vec<_> = games.iter().map(|it| Ok((it.name.to_owned(), it.game.clone()))).collect();
        for (headings, line) in shapes() {
            let text = format!("{headings}\n{}", join(games.iter().map(line), "\r\n"));
            prop_assert_eq!(&games_in(&text), &expected, "{}", text);
        }
    }

    #[test]
    fn a_nameless_game_reads_back_from_every_shape(frames in any_game()) {
        let it = Written { name: "", game: game_of(&frames.concat()).unwrap(), frames };
        let padded = [it.cells("0")[..9].concat(), it.frames[9].iter().map(u8::to_string).collect()].concat();
        let as_plain_list = game_of(&padded.iter().map(|pins| pins.parse().unwrap()).collect::<Vec<_>>());
        // With zeros for its misses, `10` would be ambiguous, and a game with no strike can't be told from marks.
        let hyphenated = it.frame_marks("|").replace('-', "0").replace('|', "-");
        let mut texts = vec![it.frame_marks("\n"), join(it.frames.iter().map(|frame| join(frame, ",")), "\n")];
        texts.extend(as_plain_list.is_none().then(|| padded.join(" ")));
        texts.extend((!hyphenated.contains("10") && hyphenated.parse::<Game>().is_err()).then_some(hyphenated));
        for text in texts {
            prop_assert_eq!(games_in(&text), [Ok((String::new(), it.game.clone()))], "{}", text);
        }
    }

    #[test]
    fn final_scores_read_back_from_a_table(scores in prop::collection::vec(31..=300_u16, 3)) {
        let text = format!("Bowler\tGame 1\tGame 2\tGame 3\nAna\t{}", join(&scores, "\t"));
        prop_assert_eq!(summary(&text), scores.iter().map(|score| format!("Ana {score} final")).collect::<Vec<_>>());
    }
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn any_roles_can_be_given_to_any_cells(
        rows in prop::collection::vec(prop::collection::vec("|Ana|10|7|0|X|7 / 2|S8|150|a140|é|14/03|Total", 0..14), 1..5),
        roles in prop::collection::vec(prop::sample::select(&Role::ALL[..]), 14),
    ) {
        let text = format!("Name,Score,,1,1,f2b1,f2b2\n{}", join(rows.iter().map(|row| row.join(",")), "\n"));
        let give = |preview, (column, (role, _))| answered(&preview, Answer::Role(vec![column], role));
        let listing = roles.into_iter().enumerate().fold(preview(&text), give).listing;
        prop_assert!(listing.games.iter().all(|game| game.found.play.score() <= 300 && game.number <= rows.len() + 1));
    }

    #[test]
    fn any_text_gives_rows_that_are_in_it(
        pieces in prop::collection::vec(
            "Name|Score|G1|Marks|f1b1|Frame|Ball 1|Total|Team|Date|S81|Mar|Ana|é|2026-03-14|1/2/26| 7:30|10|147|0|[0-9X/]|[-,;\t|:=. \"'\n\r]|[\\[\\](){}→—]",
            0..25,
        ),
    ) {
        let text = pieces.concat();
        let lines = text.split(['\n', '\r']).count();
        prop_assume!(try_preview(&text, &Imports::default()).is_ok());
        for row in read(&text) {
            prop_assert!((1..=lines).contains(&row.number));
            if let Err(Fault::Slip(error)) = row.entry() {
                prop_assert!(error.place.end <= row.text.len());
            }
        }
    }
}
