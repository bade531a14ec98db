use proptest::collection::vec;
use proptest::prelude::*;
use recreo::bowling::*;

use crate::support::seeded;

/// A legal game of any length. `marked` lets it have fouls and splits.
fn games(marked: bool) -> impl Strategy<Value = Game> {
    vec(0u8..18, 0..28).prop_map(move |choices| {
        let mut game = Game::default();
        for choice in choices {
            let standing = game.lane().standing();
            _ = game.bowl(match choice {
                0..=10 => Ball::Pins(choice.min(standing)),
                11 if marked => Ball::Foul,
                12 if marked => Ball::Split(7),
                _ => Ball::Pins(standing),
            });
        }
        game
    })
}

fn pins(game: &Game) -> Vec<u16> {
    game.throws().iter().map(|throw| throw.ball.pins().into()).collect()
}

/// The marks, with `within` between the balls of a frame and `between` between frames.
fn written(game: &Game, within: &str, between: &str) -> String {
    let marks = |frame: &Frame| game.throws()[frame.balls.clone()].iter().map(|t| t.mark().to_string());
    let frames: Vec<_> =
        game.frames().iter().map(|frame| marks(frame).collect::<Vec<_>>().join(within)).collect();
    frames.join(between)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_finished_game_scores_as_the_rules_say(game in games(true).prop_filter("finished", Game::is_finished)) {
        let (pins, mut ball, mut score) = (pins(&game), 0, 0);
        for _ in 0..10 {
            let counted = if pins[ball] + pins[ball + 1] >= 10 { 3 } else { 2 };
            score += pins[ball..ball + counted].iter().sum::<u16>();
            ball += if pins[ball] == 10 { 1 } else { 2 };
        }
        prop_assert_eq!((game.total(), game.best_possible()), (score, score));
    }

    #[test]
    fn all_ways_of_writing_marks_read_alike(game in games(true)) {
        let standard = game.to_string();
        let mut lines = vec![
            standard.to_lowercase(),
            standard.replace('X', "×").replace('-', "–").replace("(7)", "⑦"),
            format!("| {} ", written(&game, " ", " | ")),
            format!("María José: {standard}"),
            format!("\"Pérez, Ana\";\"{}\"", written(&game, "", "\";\"")),
            format!("Max\t{}", written(&game, "\t", "\t")),
            written(&game, "", ""),
            written(&game, "", " "),
            written(&game, "", ", "),
            written(&game, " ", " "),
        ];
        if game.is_finished() && game.total() > 10 {
            lines.push(format!("Ana,{},{}", written(&game, "", ","), game.total()));
            lines.push(format!("{standard} = {}", game.total()));
        }
        lines.push(standard);
        for line in lines {
            prop_assert_eq!(line.parse(), Ok(game.clone()), "{}", line);
        }
    }

    #[test]
    fn a_pin_list_reads_like_its_marks(game in games(false)) {
        let list = format!("{:?}", pins(&game));
        for line in [list.replace(", ", " "), list.replace(", ", ";"), list.replace(", ", "\t"), list] {
            prop_assert_eq!(line.parse(), Ok(game.clone()), "{}", line);
        }
    }

    #[test]
    fn a_half_typed_line_is_a_game_in_progress(game in games(true)) {
        let line = game.to_string();
        for end in 0..line.len() {
            prop_assert!(line[..end].parse::<Game>().is_ok(), "{}", &line[..end]);
        }
    }

    #[test]
    fn a_correction_leaves_other_frames_alone(game in games(true), index in 0usize..21, balls in vec(0u8..11, 1..4)) {
        let balls: Vec<Ball> = balls.into_iter().map(Ball::Pins).collect();
        if let Ok(Correction::Done(corrected)) = game.correct(index, &balls) {
            let frame = game.throws()[index].lane.frame();
            prop_assert!((0..FRAMES).all(|other| other == frame || corrected.same_frame(&game, other)));
            prop_assert_eq!(corrected.throws()[index].ball, balls[0]);
            prop_assert_eq!(corrected.to_string().parse(), Ok(corrected));
        }
    }

    #[test]
    fn any_text_gives_games_or_errors_with_a_real_place(
        text in "[XxF/|0-9(),;:\"\t =—añ⑧\r\n-]{0,40}|\\PC{0,40}",
        game in games(true),
        cut in 0usize..40,
    ) {
        let mut mutated = game.to_string();
        mutated.insert_str(cut.min(mutated.len()), &text.chars().take(2).collect::<String>());
        for (line, _) in notation::written_lines(&text).chain(notation::written_lines(&mutated)) {
            match line.parse::<Game>() {
                Ok(game) => prop_assert_eq!(game.to_string().parse(), Ok(game)),
                Err(error) => prop_assert!(line.get(error.place).is_some() && (1..=10).contains(&error.frame)),
            }
        }
    }
}
