use proptest::collection::vec;
use proptest::prelude::*;
use recreo::snakes::{Board, Ending, Roll, Rules};

use super::{assert_survives_saving, attempt, seeded};
use crate::play::snakes::{Action, Match, Refusal, Setup, Token};

/// Seat 2 overtakes seat 1 in round 18, 67 to 66.
const OVERTAKEN: &str = "634213266625541241665555334456521644";

fn replay(setup: Setup, rolls: &str) -> Result<Match, Refusal> {
    Match::replay(setup, Some(0), Roll::read_all(rolls).unwrap())
}

#[test]
fn a_rematch_keeps_the_tally_and_draws_again() {
    let mut contest = replay(Setup::default(), OVERTAKEN).unwrap();
    assert_eq!((contest.positions_after(35), contest.positions_after(0)), (vec![66, 67], vec![6, 0]));
    assert_eq!(contest.before_last_move().game().positions(), [66, 63]);
    contest.apply(Action::Rematch).unwrap();
    contest.apply(Action::Rematch).unwrap();
    assert_eq!((contest.tally(), contest.first()), (vec![0, 1, 0], None));
}

#[test]
fn rolls_past_the_end_or_the_limit_are_refused() {
    assert_eq!(replay(Setup::default(), &format!("{OVERTAKEN}1")), Err(Refusal::PastTheEnd(36)));
    // Sixes never land exactly on 16.
    let endless = Setup::default().with_rules(Rules::new("4:".parse().unwrap(), Ending::Exact, 2).unwrap());
    assert!(replay(endless.clone(), &"6".repeat(10_000)).is_ok());
    assert_eq!(replay(endless, &"6".repeat(10_001)), Err(Refusal::TooManyRolls));
}

#[test]
fn no_two_players_share_a_token() {
    let mut setup = Setup::default();
    setup.give_token(0, Token::Square);
    setup.give_token(1, Token::Triangle);
    let full = setup.with_rules(Rules::new(Board::CLASSIC, Ending::Round, 4).unwrap());
    let tokens: Vec<Token> = full.players.iter().map(|player| player.token).collect();
    assert_eq!(tokens, [Token::Square, Token::Triangle, Token::Circle, Token::Star]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_match_survives_being_saved(ending in 0usize..5, players in 2usize..5, steps in vec((0u8..200, 0usize..4), 0..150)) {
        let rules = Rules::new(Board::CLASSROOM, Ending::ALL[ending], players).unwrap();
        let mut contest = Match::new(Setup::default().with_rules(rules));
        for (pick, starter) in steps {
            let action = if pick < 2 { Action::Rematch } else { Action::Roll { starter, rolls: vec![Roll::new(pick % 6 + 1).unwrap()] } };
            _ = attempt(&mut contest, |contest| contest.apply(action));
        }
        assert_survives_saving(&contest);
    }
}
