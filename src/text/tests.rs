use recreo::bowling::{Ball, Entry, Format, Game, Leave, read_card_line};
use recreo::snakes::{HouseRule, Roll};

use super::en::LANGUAGE as ENGLISH;
use super::es::LANGUAGE as SPANISH;
use super::{Explain, LANGUAGES, Language, Numbers};
use crate::games::bowling::card::{SeriesCard, SeriesRecord};
use crate::games::bowling::scorekeeper::Draft;
use crate::games::snakes::model::{Match, RulesChoice, Setup};

struct PlainNumbers;

impl Numbers for PlainNumbers {
    fn whole(&self, number: u64) -> String {
        number.to_string()
    }

    fn money(&self, amount: u64) -> String {
        format!("${amount}")
    }
}

#[test]
fn a_language_is_found_by_any_of_its_tags() {
    let found = ["es", "ES-mx", "en-GB", "xx"].map(|tag| Language::find(tag).map(|language| language.code));
    assert_eq!(found, [Some("es"), Some("es"), Some("en"), None]);
}

#[test]
fn each_languages_word_for_an_absent_bowler_reads_back() {
    for language in LANGUAGES {
        let (_, entry) =
            read_card_line(&format!("Ana: {}", language.bowling.absent_entry), Format::Standard).unwrap();
        assert_eq!(entry, Entry::Absent);
    }
}

#[test]
fn a_frame_is_explained_by_its_sum() {
    let game: Game = "X|7/|9-|X|4".parse().unwrap();
    let sums: Vec<String> = (0..5).map(|frame| ENGLISH.bowling.explain_frame(&game, frame)).collect();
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
fn a_frames_explanation_names_the_pins_that_stood() {
    let (mut game, ten) = (Game::default(), Leave::default().toggled(10));
    game.bowl(Ball::Leaving(ten.toggled(7))).unwrap();
    game.bowl(Ball::Pins(1)).unwrap();
    assert_eq!(ENGLISH.bowling.explain_frame(&game, 0), "Open frame: 8 + 1 = 9. Left 7-10");
    game.note_missed(0, ten);
    assert_eq!(ENGLISH.bowling.explain_frame(&game, 0), "Open frame: 8 + 1 = 9. Left 7-10, then 10");
}

#[test]
fn plurals_are_right_in_both_languages() {
    let error = |language, text: &str| {
        let card = SeriesCard::unstored(SeriesRecord::blank(Format::Standard));
        Draft { text: text.into(), ..Draft::default() }.review(&card).unread[0]
            .explain(language, &PlainNumbers)
    };
    assert_eq!(error(&ENGLISH, "X|92"), "Line 1, frame 2: Too many pins, as only 1 pin stands.");
    assert_eq!(
        error(&SPANISH, "\n7,5"),
        "Línea 2, frame 1: Son demasiados, porque solo quedan 3 pinos en pie."
    );
    assert_eq!(ENGLISH.snakes.still_to_roll(1, "Ana"), "Ana still has a roll.");
    assert_eq!(SPANISH.snakes.still_to_roll(2, "Ana y Luis"), "A Ana y Luis aún les queda un lanzamiento.");
}

#[test]
fn a_chance_is_put_in_words_only_where_a_percentage_would_be_zeros_or_nines() {
    let said = |chance| ENGLISH.odds.in_words(chance, |chance| format!("{:.0}", chance.recip()));
    for plain in [0.0, 0.0001, 0.5, 0.998, 1.0 - f64::EPSILON, 1.0] {
        assert_eq!(said(plain), None);
    }
    for (chance, words) in [
        (1.27e-70, "less than 1 in a billion"),
        (1.0 / 900_000.0, "about 1 in 900000"),
        (0.9995, "all but about 1 in 2000"),
        (1.0 - 1e-10, "all but certain"),
    ] {
        assert_eq!(said(chance).as_deref(), Some(words));
    }
}

#[test]
fn a_move_is_told_in_a_sentence() {
    let game = Match::from_rolls(Setup::default(), Some(0), &Roll::read_all("421").unwrap()).unwrap();
    let told: Vec<String> = (0..game.moves().len()).map(|index| ENGLISH.snakes.tell(&game, index)).collect();
    let expected = [
        "Fox rolls 4, lands on 4 and climbs to 7.",
        "Elephant rolls 2 and lands on 2.",
        "Fox rolls 1, lands on 8 and slides to 5.",
    ];
    assert_eq!(told, expected);
}

#[test]
fn the_house_rules_are_told_too() {
    let choice =
        RulesChoice { house_rules: HouseRule::ALL.iter().copied().collect(), ..RulesChoice::default() };
    let setup = Setup::default().with_rules(choice.rules().unwrap());
    let game = Match::from_rolls(setup, Some(0), &Roll::read_all("36161").unwrap()).unwrap();
    let told = |index: usize| ENGLISH.snakes.tell(&game, index);
    assert_eq!(told(0), "Fox rolls 3, and needs a six to start.");
    assert_eq!(told(1), "Elephant rolls 6 and lands on 6. Elephant rolls again!");
    assert_eq!(told(4), "Fox rolls 1 and lands on 7. Elephant goes back to the start.");
}

#[test]
fn a_ball_on_the_lane_is_told_by_what_fell_and_what_stands() {
    let told = |language: &Language, felled, pins: &[u8]| {
        let left = pins.iter().copied().fold(Leave::default(), Leave::toggled);
        language.lane.count(felled, left, |pins| pins.join(" & "))
    };
    assert_eq!(told(&ENGLISH, 8, &[10, 7]), "8 down; the 7 & 10 stand.");
    assert_eq!(told(&ENGLISH, 9, &[5]), "9 down; the 5 stands.");
    assert_eq!(told(&ENGLISH, 0, &[5]), "No pins down.");
    assert_eq!(told(&SPANISH, 1, &[10]), "Cae 1; queda el 10.");
    assert_eq!(told(&SPANISH, 8, &[6, 10]), "Caen 8; quedan los pinos 6 & 10.");
}
