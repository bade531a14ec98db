use recreo::bowling::{Game, read_lines};
use recreo::snakes::{Roll, Rules};

use super::*;
use crate::lang::Lang::{English, Spanish};

#[test]
fn a_frame_is_explained_by_its_sum() {
    let game: Game = "X|7/|9-|X|4".parse().unwrap();
    let sums: Vec<String> =
        game.frames().iter().map(|frame| BowlingText(English).frame_sum(&game, frame)).collect();
    let expected = [
        "Strike: 10 + 7 + 3 = 20",
        "Spare: 7 + 3 + 9 = 19",
        "Open frame: 9 + 0 = 9",
        "Strike: 10 + 4 + the bonus to come",
        "4 + the next ball",
    ];
    assert_eq!(sums, expected);
}

#[test]
fn plurals_are_right_in_both_languages() {
    let error = |lang, text| {
        let line = read_lines(text).next().unwrap();
        BowlingText(lang).line_error(&line, line.entry.as_ref().unwrap_err())
    };
    assert_eq!(error(English, "X|92"), "Line 1, frame 2: Too many pins, as only 1 pin stands.");
    assert_eq!(error(Spanish, "\n75"), "Línea 2, frame 1: Son demasiados, pues solo quedan 3 pinos en pie.");
    assert_eq!(SnakesText(English).still_to_roll(&["Ana".into()]), "Ana still has a roll.");
    assert_eq!(
        SnakesText(Spanish).still_to_roll(&["Ana".into(), "Luis".into(), "Eva".into()]),
        "A Ana, Luis y Eva aún les queda un lanzamiento."
    );
    for (name, and) in [("Inés", "e"), ("Hilda", "e"), ("Íñigo", "e"), ("Ian", "y"), ("Hugo", "y")] {
        assert_eq!(
            SnakesText(Spanish).still_to_roll(&["Ana".into(), name.into()]),
            format!("A Ana {and} {name} aún les queda un lanzamiento.")
        );
    }
}

#[test]
fn a_move_is_told_in_a_sentence() {
    let rules = Rules::default();
    let mut game = recreo::snakes::Game::from(rules);
    let told = [4, 2, 1]
        .map(|face| SnakesText(English).tell("Ana", &game.play(Roll::new(face).unwrap()).unwrap(), &rules));
    assert_eq!(
        told,
        [
            "Ana rolls 4, lands on 4 and climbs to 7.",
            "Ana rolls 2 and lands on 2.",
            "Ana rolls 1, lands on 8 and slides to 5."
        ]
    );
}
