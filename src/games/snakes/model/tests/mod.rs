mod by_link;
mod choosing;
mod editor;

use std::rc::Rc;

use proptest::collection::vec;
use proptest::prelude::*;
use recreo::snakes::{Board, Ending, HouseRule, Jump, Roll, Rules};

use super::MoveStep::*;
use super::*;
use crate::play::{Played, Turn};
use crate::state::testing::{MemoryStorage, assert_survives_saving, seeded, utc_date};
use crate::state::{Consent, LinkedError, Store, format};

/// Seat 2 overtakes seat 1 in round 18, 67 to 66.
const OVERTAKEN: &str = "634213266625541241665555334456521644";

fn drafted(edits: impl IntoIterator<Item = DraftEdit>) -> Setup {
    let mut draft = SetupDraft::new(&Setup::default());
    edits.into_iter().for_each(|edit| draft.edit(edit));
    draft.setup().unwrap()
}

fn last_steps(game: &Match) -> Vec<MoveStep> {
    game.steps(&game.after(game.moves().len() - 1))
}

/// `game`, at this step of its last move.
fn turn_at(game: &Rc<Match>, step: Option<MoveStep>) -> Turn<Match> {
    Turn::new(&game.after(game.moves().len() - 1).into(), game, step)
}

fn store() -> Store {
    let mut store = Store::new(MemoryStorage::default(), utc_date);
    store.register::<Match>();
    store.register::<Drawing>();
    store
}

fn setup(board: &str, ending: Ending) -> Setup {
    Setup::default().with_rules(Rules::new(board.parse().unwrap(), ending, 2).unwrap())
}

fn played(setup: Setup, rolls: &str) -> Result<Match, Refusal> {
    Match::from_rolls(setup, Some(0), &Roll::read_all(rolls).unwrap())
}

fn with_house_rule(rule: HouseRule) -> Setup {
    Setup::default().with_rules(RulesChoice::default().with_house_rule(rule, true).rules().unwrap())
}

/// A name that starts with `@` is the computer's.
fn between(names: &[&str]) -> Setup {
    let seats = DraftEdit::Rules(RulesChoice { players: names.len(), ..RulesChoice::default() });
    let edits = names.iter().enumerate().flat_map(|(seat, name)| {
        [DraftEdit::Name(seat, name.replace('@', "")), DraftEdit::Computer(seat, name.starts_with('@'))]
    });
    drafted([seats].into_iter().chain(edits))
}

fn rolled(face: u8) -> Action {
    Action::Roll { starter: Some(0), throw: Throw { roll: die(face), other: None } }
}

fn die(face: u8) -> Roll {
    Roll::new(face).unwrap()
}

fn after_all(actions: impl IntoIterator<Item = Action>) -> Rc<Match> {
    let store = store();
    actions.into_iter().for_each(|action| store.dispatch::<Match>(action).unwrap());
    store.get()
}

fn typed(text: &str) -> Action {
    Action::TypeRolls { starter: 0, text: text.into(), seen: usize::MAX }
}

#[test]
fn a_rematch_keeps_the_tally_and_draws_again() {
    let store = store();
    store.dispatch::<Match>(typed(OVERTAKEN)).unwrap();
    let finished = store.get::<Match>();
    assert_eq!((finished.positions_after(35), finished.positions_after(0)), (&[66, 67][..], &[6, 0][..]));
    store.dispatch::<Match>(Action::PlayAgain).unwrap();
    store.dispatch::<Match>(Action::PlayAgain).unwrap();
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
    let action = Action::AutoRoll { expected, starter: None, throw: Throw { roll: die(5), other: None } };
    assert_eq!(store.dispatch::<Match>(action.clone()), Ok(()));
    assert_eq!(store.dispatch::<Match>(action), Err(Refusal::Outdated));
    assert_eq!(store.get::<Match>().game().positions(), [3, 5]);
}

#[test]
fn no_two_players_share_a_token_and_no_seat_is_forgotten() {
    let seats = |players| DraftEdit::Rules(RulesChoice { players, ..RulesChoice::default() });
    let edits = [
        seats(4),
        DraftEdit::Name(3, " Eva ".into()),
        seats(2),
        DraftEdit::Token(0, Token::Elephant),
        DraftEdit::Token(1, Token::Frog),
        seats(4),
    ];
    let players = drafted(edits).players;
    let tokens: Vec<Token> = players.iter().map(|player| player.token).collect();
    assert_eq!(tokens, [Token::Elephant, Token::Frog, Token::Fox, Token::Chick]);
    assert_eq!(players[3].name.as_str(), "Eva");
}

#[test]
fn a_bounce_goes_out_to_the_goal_and_back_before_its_jump() {
    let steps = last_steps(&played(setup("4:1-14,13-2", Ending::Bounce), "125").unwrap());
    let hops = [(14, 15), (15, 16), (16, 15), (15, 14), (14, 13)].map(|(from, to)| Hop { from, to });
    assert_eq!(
        steps,
        [&[Tumbling][..], &hops, &[Gulp(13), Slide(Jump { from: 13, to: 2 }), Pop(2)]].concat()
    );
}

#[test]
fn a_move_that_is_being_shown_gives_nothing_away() {
    let latest = Rc::new(played(Setup::default(), "4").unwrap());
    let turn = |step| {
        let turn = turn_at(&latest, step);
        let die = turn.rolled().map(|step| step.roll.face());
        (turn.shown.first(), turn.shown.game().positions()[0], turn.positions()[1][0], die)
    };
    assert_eq!(turn(Some(Tossing)), (None, 0, 0, None));
    assert_eq!(turn(Some(Tossed)), (Some(0), 0, 0, None));
    assert_eq!(turn(Some(Hop { from: 1, to: 2 })), (Some(0), 0, 2, Some(4)));
    assert_eq!(turn(None), (Some(0), 7, 7, Some(4)));
}

#[test]
fn only_one_more_roll_of_the_same_game_is_a_move_to_show() {
    let game = |rolls| played(Setup::default(), rolls).unwrap();
    assert_eq!(game("31").steps(&game("3")), [Tumbling, Hop { from: 0, to: 1 }]);
    for before in ["", "2", "31", "312"] {
        assert_eq!(game("31").steps(&game(before)), [], "{before}");
    }
}

#[test]
fn the_main_button_does_what_is_most_urgent() {
    let (game, idle) = (Rc::new(played(Setup::default(), "4").unwrap()), Activity::default());
    let cases = [
        (None, idle, MainButton::Roll),
        (None, Activity { is_move_due: true, ..idle }, MainButton::Wait),
        (Some(Tumbling), Activity { is_move_due: true, ..idle }, MainButton::Skip),
        (Some(Counting), idle, MainButton::HelpCount),
        (Some(Counting), Activity { has_helped: true, ..idle }, MainButton::MoveToken),
        (Some(Tumbling), Activity { is_playing_out: true, ..idle }, MainButton::Stop),
        (None, Activity { is_replaying: true, is_playing_out: true, ..idle }, MainButton::EndReplay),
    ];
    for (step, activity, button) in cases {
        assert_eq!(MainButton::of(&turn_at(&game, step), activity), button, "{step:?}, {activity:?}");
    }
    let over = Rc::new(played(Setup::default(), OVERTAKEN).unwrap());
    let at_the_end = |hides_result| MainButton::of(&turn_at(&over, None), Activity { hides_result, ..idle });
    assert_eq!([false, true].map(at_the_end), [MainButton::ShowBoard, MainButton::ShowResult]);
}

#[test]
fn a_coin_is_shown_only_when_one_was_tossed() {
    let is_tossed = |game: &Match| last_steps(game).contains(&Tossing);
    assert!(is_tossed(&after_all([rolled(3)])));
    assert!(!is_tossed(&after_all([typed("3")])));
    let (store, linked) = (store(), played(Setup::default(), "").unwrap());
    store.dispatch_linked(&linked, rolled(3), Consent::NotAsked).unwrap();
    assert!(!is_tossed(&store.get()));
}

#[test]
fn a_person_counts_each_move_that_has_a_square_to_tap() {
    let to_count = |mut setup: Setup, rolls| {
        setup.players.iter_mut().for_each(|player| player.counts = true);
        let game = Rc::new(played(setup, rolls).unwrap());
        last_steps(&game).contains(&Counting).then(|| turn_at(&game, Some(Counting)).squares_to_count())
    };
    // To the foot of the ladder, and not its top.
    assert_eq!(to_count(Setup::default(), "4"), Some(vec![1, 2, 3, 4]));
    assert_eq!(to_count(setup("4:1-14", Ending::Bounce), "123"), Some(vec![15, 16, 15]));
    assert_eq!(to_count(setup("4:1-14", Ending::First), "125"), Some(vec![15, 16]));
    assert_eq!(to_count(setup("4:1-14", Ending::Exact), "123"), None);
    assert_eq!(to_count(with_house_rule(HouseRule::EnterOnSix), "5"), None);
    assert_eq!(to_count(between(&["@", "Ana"]), "5"), None);
}

#[test]
fn each_move_has_everyones_position_under_the_house_rules() {
    let again = played(with_house_rule(HouseRule::SixAgain), "2666").unwrap();
    assert_eq!(again.positions_after(3), [2, 18]);
    let bumped = Rc::new(played(with_house_rule(HouseRule::Bump), "33").unwrap());
    assert_eq!((bumped.positions_after(0), bumped.positions_after(1)), (&[3, 0][..], &[0, 3][..]));
    assert_eq!(turn_at(&bumped, last_steps(&bumped).pop()).positions(), [[3, 3], [0, 3]]);
    assert_eq!(bumped.chances(), None);
}

#[test]
fn a_list_that_could_be_read_two_ways_is_refused() {
    let read = |text| store().dispatch::<Match>(typed(text));
    for text in ["3516", "3 5 1 6", "35 16", "351 624 1", "12", "3-5-1", "[3, 5]"] {
        assert_eq!(read(text), Ok(()), "{text}");
    }
    for (text, number, found) in [("3 12 5", 2, "12"), ("12, 3", 1, "12"), ("4 4 25", 3, "25")] {
        assert_eq!(read(text), Err(Refusal::JoinedRolls { number, found: found.into() }));
    }
    assert!(matches!(read("12 -3"), Err(Refusal::Roll(_))));
}

#[test]
fn only_typed_rolls_are_taken_back() {
    let game = after_all([rolled(2), typed("3 5"), Action::TakeBack, Action::TakeBack]);
    assert_eq!((game.game().positions(), game.last_typed_move()), (&[2, 0][..], None));
    assert_eq!(after_all([typed("3"), rolled(2)]).last_typed_move(), None);
    assert_eq!(*after_all([typed("3"), Action::TakeBack]), Match::default());
    assert!(!after_all([typed(OVERTAKEN), Action::TakeBack]).has_tally());

    let answered = [Action::Start(between(&["Ana", "@"])), rolled(1), rolled(2), typed("2"), rolled(3)];
    assert_eq!(after_all(answered.into_iter().chain([Action::TakeBack])).game().positions(), [1, 2]);
}

#[test]
fn the_tally_belongs_to_its_players() {
    let then = |action| after_all([Action::Start(between(&["Ana", "Bo"])), typed(OVERTAKEN), action]).tally();
    assert_eq!(then(Action::Start(QuickStart::Family.setup(&between(&["Ana", "Bo"]), 0))), [0, 1, 0]);
    assert_eq!(then(Action::Start(between(&["Ana", "Eva"]))), [0, 0, 0]);
    assert_eq!(then(Action::Start(between(&["Ana", "Bo", "Eva"]))), [0, 1, 0, 0]);
    assert_eq!(then(Action::Start(between(&["Bo", "Eva", "Ana"]))), [1, 0, 0, 0]);
    assert_eq!(then(Action::Start(between(&["Ana", "@Bo"]))), [0, 0, 0]);
    assert_eq!(after_all([typed(OVERTAKEN), Action::PlayAgain, Action::ClearTally]).tally(), [0, 0, 0]);
}

#[test]
fn players_with_no_name_keep_their_wins_too_and_only_a_loss_is_warned_of() {
    let finished = after_all([typed(OVERTAKEN)]);
    let then = |setup| (finished.followed_by(setup)).tally();
    assert_eq!(then(between(&["", "", ""])), [0, 1, 0, 0]);
    assert_eq!(then(between(&["Ana", "Bo"])), [0, 1, 0]);
    // The elephant, who won, moves to the first seat; and then becomes an owl.
    assert_eq!(then(drafted([DraftEdit::Token(0, Token::Elephant)])), [1, 0, 0]);
    assert_eq!(then(drafted([DraftEdit::Token(1, Token::Owl)])), [0, 1, 0]);

    let tied = "662545141252614311214534366365656434";
    let two_games =
        after_all([Action::Start(between(&["Ana", "Bo"])), typed(OVERTAKEN), Action::PlayAgain, typed(tied)]);
    let loss = |names| two_games.loss_to(&two_games.followed_by(between(names)));
    assert_eq!(
        [&["Ana", "Bo", "Eva"][..], &["Ana", "Eva"], &["Cy", "Eva"]].map(loss),
        [None, Some(Loss::Wins), Some(Loss::Tally)]
    );
}

#[test]
fn rolls_are_not_typed_onto_a_game_that_is_wound_back() {
    let store = store();
    store.dispatch::<Match>(typed("35")).unwrap();
    let after = |seen| store.dispatch::<Match>(Action::TypeRolls { starter: 0, text: "1".into(), seen });
    assert_eq!([after(1), after(2)], [Err(Refusal::WoundBack), Ok(())]);
}

#[test]
fn on_the_bedtime_board_the_first_to_the_trophy_wins() {
    // 3 climbs to 16, 21 climbs to 33, and 3 more is the goal.
    let game = played(QuickStart::Little.setup(&Setup::default(), 0), "33553").unwrap();
    assert_eq!(game.game().winners(), [0]);
}

#[test]
fn a_link_asks_before_it_replaces_a_game_a_tally_or_a_name() {
    let named = || Action::Start(between(&["Ana", "Bo"]));
    let cases = [
        (vec![], None),
        (vec![rolled(1)], Some(Loss::Game)),
        (vec![typed(OVERTAKEN)], Some(Loss::Tally)),
        (vec![typed(OVERTAKEN), Action::PlayAgain], Some(Loss::Tally)),
        (vec![named()], Some(Loss::Names)),
    ];
    let linked = played(Setup::default(), "35").unwrap();
    for (actions, loss) in cases {
        let store = store();
        actions.into_iter().for_each(|action| store.dispatch::<Match>(action).unwrap());
        assert_eq!(store.get::<Match>().loss_to(&linked), loss);
        let refusal = store.dispatch_linked(&linked, rolled(1), Consent::NotAsked).err();
        assert_eq!(refusal, loss.map(|_| LinkedError::NeedsConsent));
    }
    let finished = after_all([named(), typed(OVERTAKEN)]);
    assert_eq!(finished.loss_to(&finished.followed_by(QuickStart::Little.setup(finished.setup(), 0))), None);
}

#[test]
fn a_quick_start_keeps_the_players() {
    let seats = |start: QuickStart, names| {
        let label =
            |player: Player| format!("{}{}", if player.is_computer { "@" } else { "" }, player.name.as_str());
        start.setup(&between(names), 0).players.into_iter().map(label).collect::<Vec<_>>()
    };
    assert_eq!(seats(QuickStart::Computer, &["@Hal", "Ana", "Bo"]), ["Ana", "@Hal"]);
    assert_eq!(seats(QuickStart::Computer, &["@", "@"]), ["", "@"]);
    assert_eq!(seats(QuickStart::Little, &["Ana", "@"]), ["Ana", "@"]);
    assert_eq!(seats(QuickStart::Surprise(Length::Short), &["@", "Ana"]), ["@", "Ana"]);
    assert_eq!(seats(QuickStart::Choose(Opponent::Easy), &["Ana", "Bo"]), ["Ana", "@"]);
    assert_eq!(seats(QuickStart::Family, &["Ana", "@", "Bo", "Eva"]), ["Ana", "@", "Bo", "Eva"]);
}

#[test]
fn each_shape_of_version_1_becomes_the_animal_of_its_colour() {
    let tokens = |shapes: [&str; 3]| {
        let players =
            shapes.map(|token| serde_json::json!({ "name": "", "token": token, "computer": false }));
        let data = serde_json::json!({
            "board": "classic", "ending": "exact", "players": players, "draw": true, "first": 2, "rolls": "1",
            "tally": [1, 2, 3, 0],
        });
        let game: Match = format::decode(&format!(r#"{{"version":1,"data":{data}}}"#)).unwrap();
        assert_eq!((game.game().positions(), game.tally()), (&[0, 38, 0][..], vec![1, 2, 3, 0]));
        game.setup().players.iter().map(|player| player.token).collect::<Vec<_>>()
    };
    assert_eq!(tokens(["circle", "square", "triangle"]), [Token::Fox, Token::Elephant, Token::Frog]);
    assert_eq!(tokens(["star", "heart", "diamond"]), [Token::Chick, Token::Rabbit, Token::Owl]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_match_survives_being_saved(
        ending in 0usize..5,
        players in 2usize..5,
        house_rules in vec(0usize..3, 0..3),
        chooses_die: bool,
        steps in vec((0u8..200, 0usize..4), 0..150),
    ) {
        let store = store();
        let house_rules = house_rules.into_iter().map(|index| HouseRule::ALL[index]).collect();
        let ending = Ending::ALL[ending];
        let choice = RulesChoice { board: Board::CLASSROOM, ending, players, house_rules, chooses_die };
        let setup = Setup::default().with_rules(choice.as_offered().rules().unwrap());
        store.dispatch::<Match>(Action::Start(setup)).unwrap();
        for (pick, starter) in steps {
            let (game, other) = (store.get::<Match>(), chooses_die.then(|| die(pick / 6 % 6 + 1)));
            let throw = Throw { roll: die(pick % 6 + 1), other };
            let text = Roll::write_all(&Vec::from_iter(throw.digits()));
            _ = store.dispatch::<Match>(match pick {
                0..2 => Action::PlayAgain,
                2..20 => Action::TakeBack,
                20..30 => Action::CountOwnMoves { seat: starter, is_on: pick < 26 },
                30..35 => Action::SendTurn,
                35..90 => Action::TypeRolls { starter, text, seen: usize::MAX },
                _ => match game.pending() {
                    Some(dice) => Action::Pick { expected: Box::new(*game.game()), roll: dice[starter % 2] },
                    None => Action::Roll { starter: Some(starter), throw },
                },
            });
        }
        assert_survives_saving(&*store.get::<Match>());
    }
}
