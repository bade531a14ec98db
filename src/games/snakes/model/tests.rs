use std::rc::Rc;

use proptest::collection::vec;
use proptest::prelude::*;
use recreo::snakes::{Board, BoardError, Ending, Jump, Roll, Rules, RulesError};

use super::Moment::*;
use super::*;
use crate::state::Store;
use crate::state::testing::{MemoryStorage, assert_survives_saving, seeded};

/// Seat 2 overtakes seat 1 in round 18, 67 to 66.
const OVERTAKEN: &str = "634213266625541241665555334456521644";

fn store() -> Store {
    let mut store = Store::new(MemoryStorage::default());
    store.register::<Match>();
    store.register::<OwnBoard>();
    store
}

fn setup(board: &str, ending: Ending) -> Setup {
    Setup::default().with_rules(Rules::new(board.parse().unwrap(), ending, 2).unwrap())
}

fn played(setup: Setup, rolls: &str) -> Result<Match, Refusal> {
    Match::from_rolls(setup, Some(0), &Roll::read_all(rolls).unwrap())
}

fn typed(text: &str) -> Action {
    Action::TypeRolls { starter: 0, text: text.into() }
}

#[test]
fn a_rematch_keeps_the_tally_and_draws_again() {
    let store = store();
    store.dispatch::<Match>(typed(OVERTAKEN)).unwrap();
    let finished = store.get::<Match>();
    assert_eq!((finished.positions_after(35), finished.positions_after(0)), (vec![66, 67], vec![6, 0]));
    store.dispatch::<Match>(Action::Rematch).unwrap();
    store.dispatch::<Match>(Action::Rematch).unwrap();
    assert_eq!((store.get::<Match>().tally(), store.get::<Match>().first()), (vec![0, 1, 0], None));
}

#[test]
fn rolls_past_the_end_or_the_limit_are_refused() {
    assert_eq!(played(Setup::default(), &format!("{OVERTAKEN}1")), Err(Refusal::PastTheEnd(36)));
    assert_eq!(store().dispatch::<Match>(typed(" , ")), Err(Refusal::NoRolls));
    // Sixes never land exactly on 16.
    assert!(played(setup("4:", Ending::Exact), &"6".repeat(10_000)).is_ok());
    assert_eq!(played(setup("4:", Ending::Exact), &"6".repeat(10_001)), Err(Refusal::TooManyRolls));
}

#[test]
fn an_automatic_roll_counts_only_on_the_game_that_it_was_meant_for() {
    let store = store();
    store.dispatch::<Match>(typed("3")).unwrap();
    let expected = Box::new(*store.get::<Match>().game());
    let action = Action::AutoRoll { expected, starter: None, roll: Roll::new(5).unwrap() };
    assert_eq!(store.dispatch::<Match>(action.clone()), Ok(()));
    assert_eq!(store.dispatch::<Match>(action), Err(Refusal::Outdated));
    assert_eq!(store.get::<Match>().game().positions(), [3, 5]);
}

#[test]
fn no_two_players_share_a_token_and_no_seat_is_forgotten() {
    let seats = |players| DraftEdit::Rules(RulesChoice { players, ..Rules::default().into() });
    let edits = [
        seats(4),
        DraftEdit::Name(3, " Eva ".into()),
        seats(2),
        DraftEdit::Token(0, Token::Square),
        DraftEdit::Token(1, Token::Triangle),
        seats(4),
    ];
    let players =
        edits.into_iter().fold(Draft::new(&Setup::default()), Draft::edited).setup().unwrap().players;
    let tokens: Vec<Token> = players.iter().map(|player| player.token).collect();
    assert_eq!(tokens, [Token::Square, Token::Triangle, Token::Circle, Token::Star]);
    assert_eq!(players[3].name.as_str(), "Eva");
}

#[test]
fn a_bounce_goes_out_to_the_goal_and_back_before_its_jump() {
    let moments = played(setup("4:1-14,13-2", Ending::Bounce), "125").unwrap().moments();
    assert_eq!(moments, [Tumbling, Hop(15), Hop(16), Hop(15), Hop(14), Hop(13), Rest(13), Slide(2)]);
}

#[test]
fn a_scene_gives_nothing_away() {
    let latest = Rc::new(played(Setup::default(), "4").unwrap());
    let scene = |moment| {
        let Scene { shown, positions, die, .. } = Scene::new(&latest, moment);
        (shown.first(), shown.game().positions()[0], positions[0], die.map(Roll::face))
    };
    assert_eq!(scene(Some(Tossing)), (None, 0, 0, None));
    assert_eq!(scene(Some(Tossed)), (Some(0), 0, 0, None));
    assert_eq!(scene(Some(Hop(2))), (Some(0), 0, 2, Some(4)));
    assert_eq!(scene(None), (Some(0), 7, 7, Some(4)));
}

#[test]
fn taps_add_and_remove_jumps_and_an_unplayable_board_is_refused() {
    let store = store();
    let edit = |edit| store.dispatch::<OwnBoard>(BoardAction { edit, ending: Ending::Exact });
    let ladder = || BoardEdit::AddJump(Jump { from: 3, to: 14 });
    assert_eq!(OwnBoard::default().tap(None, 3), Tap::StartAt(Some(3)));
    assert_eq!(OwnBoard::default().tap(Some(3), 14), Tap::Edit(ladder()));
    edit(ladder()).unwrap();
    assert_eq!(store.get::<OwnBoard>().tap(None, 3), Tap::Edit(BoardEdit::RemoveJump(3)));

    assert_eq!(edit(ladder()), Err(BoardError::SharedStart(3).into()));
    let wall = BoardEdit::Type("4:10-1,11-1,12-1,13-1,14-1,15-1".into());
    assert!(matches!(edit(wall), Err(Refusal::Rules(RulesError::Stuck(_)))));
    assert_eq!(store.get::<OwnBoard>().0.listing(), "8:3-14");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_match_survives_being_saved(
        ending in 0usize..5,
        players in 2usize..5,
        steps in vec((0u8..200, 0usize..4), 0..150),
    ) {
        let store = store();
        let rules = Rules::new(Board::CLASSROOM, Ending::ALL[ending], players).unwrap();
        store.dispatch::<Match>(Action::ChangeRules(rules)).unwrap();
        for (pick, starter) in steps {
            let roll = Action::Roll { starter: Some(starter), roll: Roll::new(pick % 6 + 1).unwrap() };
            _ = store.dispatch::<Match>(if pick < 2 { Action::Rematch } else { roll });
        }
        assert_survives_saving(&*store.get::<Match>());
    }
}
