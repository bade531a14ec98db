//! Each kind of text that is no table, in forms that the reference cases don't have.

use super::*;

#[test]
fn frames_in_brackets_may_be_padded() {
    let (strikes, misses) = ("[10,0],".repeat(9), "[0,0],".repeat(9));
    assert_reads(&[
        ("[[0,10],[8,2],[9,1],[8,0],[8,2],[6,3],[10,0],[9,0],[7,3],[7,1]]", &["141"]),
        ("[[10,0],[7,3],[9,0]]", &["48"]),
        ("{{10}, {7, 3}, {9, 0}} => 48", &["48"]),
        ("[[10, null], [7, 3], [9, None]]", &["39"]),
        ("[[\"X\"], [\"7\", \"/\"], [\"9\", \"-\"]]", &["48"]),
        ("[[4,5,0],[10,0,0],[1,2,0]]", &["25"]),
        (&format!("[{strikes}[10,0],[10,0],[10,0]]"), &["300"]),
        (&format!("[{strikes}[10,0],[10,10]]"), &["300"]),
        (&format!("[{strikes}[10,10,10]], 290"), &["300 not 290"]),
        (&format!("[{misses}[10,0,7]]"), &["17"]),
        (&format!("[{misses}[10,0],[7,2]]"), &["19"]),
        (&format!("[{misses}[7,1,0]]"), &["8"]),
        ("[[$P]]", &["135"]),
        ("([$P], 135)", &["135"]),
        ("[[7],[3,4]]", &["1: ShortFrame at 7"]),
        ("[[10,3],[3,4]]", &["1: LongFrame at 3"]),
        ("[[7,5],[3,4]]", &["1: Ball(TooManyPins { standing: 3 }) at 5"]),
    ]);
}

#[test]
fn a_list_may_have_marks_decimals_or_padding() {
    assert_reads(&[
        ("10, 7, /, 9, -", &["48"]),
        ("X 10 F 3", &["36"]),
        ("(10, 7, 3, 9, 0)", &["48"]),
        ("(8)/ (7)2", &["26"]),
        ("10.0, 7.0, 3.0, 9.0, 0.0", &["48"]),
        (&"10 0 ".repeat(12), &["300"]),
        (&format!("{}10 10 10", "10 0 ".repeat(9)), &["300"]),
        (&"0 ".repeat(21), &["1: Ball(GameOver) at 0"]),
        ("X-X-X-X-X-X-X-X-X-X-X-X", &["300"]),
        ("X - 7/ - 90 - X - 08 - 8/ - 06 - X - X - X81", &["167"]),
    ]);
}

#[test]
fn a_total_may_be_written_in_many_ways() {
    assert_reads(&[
        ("$M 135.0", &["135"]),
        ("Ana;$M;135,0", &["Ana 135"]),
        ("Ana: $M -> 140", &["Ana 135 not 140"]),
        ("$M → 135", &["135"]),
        ("$M (135)", &["135"]),
        ("$M: 140", &["135 not 140"]),
        ("Ana: $M: 135", &["Ana 135"]),
    ]);
}

#[test]
fn what_comes_before_the_balls_is_a_name_or_is_passed_over() {
    assert_reads(&[
        ("Ana María [$P]", &["Ana María 135"]),
        ("Player 1 {$P}", &["Player 1 135"]),
        ("rolls = [10, 7, 3, 9, 0]", &["rolls 48"]),
        ("Ana (12), X, 7/", &["1: NameNeedsColon at Ana (12)"]),
        ("Ana 10 7 3", &["1: UnknownMark at A"]),
        ("Jugador 1,4,4", &["1: NameNeedsColon at Jugador 1"]),
        ("Ana $P", &["1: NameNeedsColon at Ana 4"]),
        ("12;Ana;$P", &["Ana 135"]),
        ("3. Ana: $M", &["Ana 135"]),
        ("3) $M", &["135"]),
        ("2026-03-14,Ana,$M,135", &["Ana 135"]),
        ("7\t14/03/2026 19:30\tAna\t$M", &["Ana 135"]),
        ("14/03/26,Ana,X,7/,9-", &["Ana 48"]),
        ("Ana,2026-03-14T19:30:00Z,$P", &["Ana 135"]),
        ("| Ana | $P | 135 |", &["Ana 135"]),
        ("| 1 | Ana | `X\\|7/\\|9-` |", &["Ana 48"]),
        ("|X|7|9-", &["1: ShortFrame at 7"]),
    ]);
}

#[test]
fn some_lines_are_never_a_bowler() {
    assert_reads(&[
        ("2026-03-14", &["1: Date"]),
        ("Fecha: 7/9/2026\nAna: X", &["1: Date", "Ana 0"]),
        ("Week 3, March 14th, 2026", &["1: Date"]),
        ("---", &["0"]),
        ("Ana: X\n---\n|---|---:|", &["Ana 0", "2: Dashes", "3: Dashes"]),
        ("Ana: X\n--------------------", &["Ana 0", "0"]),
        ("120\n$M\n135", &["1: LoneNumber(120)", "135", "3: LoneNumber(135)"]),
        ("Games: 2\nAna: $M", &["1: LoneNumber(2)", "Ana 135"]),
        ("Ana: $M\nBo: |7", &["Ana 135", "Bo 0"]),
        ("Ana: 72\nBo: 7", &["Ana 9", "Bo 0"]),
        ("Total,98", &["1: Summary"]),
    ]);
}

#[test]
fn final_scores_are_told_from_frames() {
    assert_reads(&[
        ("Ana: 147\nBo: 72\nCy 98", &["Ana 147 final", "Bo 72 final", "Cy 98 final"]),
        ("Ana,225,98,181,504", &["Ana 225 final", "Ana 98 final", "Ana 181 final"]),
        ("| Ana | 147 |\nBo | 150.0", &["Ana 147 final", "Bo 150 final"]),
        ("Ana,,,,147", &["Ana 147 final"]),
        ("Ana: 14|7", &["Ana 5"]),
        ("Ana: 72 81 65", &["Ana 72 final", "Ana 81 final", "Ana 65 final"]),
        (
            "Ana: 152, 0, 115\nBo: 0\nCy: absent",
            &["Ana 152 final", "Ana Zero", "Ana 115 final", "Bo Zero", "Cy Marked"],
        ),
        ("Ana: 81, 72, 153\nBo 90 81", &["Ana 81 final", "Ana 72 final", "Bo 90 final", "Bo 81 final"]),
        ("72 81 65", &["1: Ball(TooManyPins { standing: 4 }) at 5"]),
    ]);
}

#[test]
fn a_game_may_take_several_lines() {
    let frames = "4/\nX\n8/\n1/\nX\n61\n34\n-7\n24\n6/X";
    assert_reads(&[
        ("My league\nAna,10\nBo,F\nBo,9\nana,7\nANA,2", &["1: UnknownMark at M", "Ana 28", "Bo 9"]),
        ("Ana 1\nAna 2\nBo 3\nBo 4\nBo 11", &["Ana 3", "5: Ball(TooManyPins { standing: 10 }) at 11"]),
        ("```csv\nLiga,\nAna,7\nAna,2\nTotal,9\n```", &["Ana 9", "5: Summary"]),
        ("Ana: 147\nAna: 150", &["Ana 147 final", "Ana 150 final"]),
        ("Ana: X\nBo: 7", &["Ana 0", "Bo 0"]),
        (&format!("My game\n{frames}"), &["1: UnknownMark at M", "135"]),
        (&PINS.replace(", ", "\n"), &["135"]),
        (
            "Liga\nAna:\n$M\nBo\n7,5\nCy\n$P",
            &["1: UnknownMark at L", "Ana 135", "5: Ball(TooManyPins { standing: 3 }) at 5", "Cy 135"],
        ),
        ("Ana\n150 160\nBo\n170", &["Ana 150 final", "Ana 160 final", "Bo 170 final"]),
        ("Liga\n$M\n$P", &["1: UnknownMark at L", "135", "135"]),
    ]);
}

#[test]
fn numbers_that_could_be_frames_are_asked_about() {
    let scores = |preview: &Preview| {
        preview.listing.games.iter().map(|game| game.found.play.score()).collect::<Vec<_>>()
    };
    for text in ["Ana: 90, 81, 72", "Ana 90 81 72", "Ana;90;81;72"] {
        let asked = preview(text);
        assert_eq!(asked.open_questions(), 1, "{text}");
        let [frames, finals] =
            [NumbersAre::Frames, NumbersAre::Scores].map(|it| answered(&asked, Answer::Numbers(it)));
        assert_eq!(
            (scores(&frames), scores(&finals), finals.open_questions()),
            (vec![27], vec![90, 81, 72], 0)
        );
    }
    let whole_game = format!("Ana: {}", "81 ".repeat(10));
    assert_eq!(
        [&whole_game, "Ana: 9, 0, 8, 1", "Ana: 90|81"].map(|text| preview(text).open_questions()),
        [0; 3]
    );
}
