use recreo::snakes::BestDie;

use super::*;
use crate::state::Model;

fn choosing() -> Setup {
    Setup::default().with_rules(Rules::default().with_choice_of_die().unwrap())
}

fn thrown(one: u8, other: u8) -> Action {
    Action::Roll { starter: Some(0), throw: [die(one), die(other)].into() }
}

fn pick(game: &Match, face: u8) -> Action {
    Action::Pick { expected: Box::new(*game.game()), roll: die(face) }
}

#[test]
fn two_dice_wait_for_one_pick_and_are_never_rolled_again() {
    let store = store();
    store.dispatch::<Match>(Action::Start(choosing())).unwrap();
    store.dispatch::<Match>(thrown(6, 4)).unwrap();
    let waiting = store.get::<Match>();
    assert_eq!((waiting.pending(), waiting.is_in_progress()), (Some([die(4), die(6)]), true));
    assert_survives_saving(&*waiting);
    for action in [thrown(1, 2), typed("12")] {
        assert_eq!(store.dispatch::<Match>(action), Err(Refusal::PickFirst));
    }
    assert_eq!(store.dispatch::<Match>(pick(&waiting, 5)), Err(Refusal::Outdated));
    store.dispatch::<Match>(pick(&waiting, 6)).unwrap();
    store.dispatch::<Match>(thrown(4, 1)).unwrap();
    // A second tab's pick was meant for the move before.
    assert_eq!(store.dispatch::<Match>(pick(&waiting, 4)), Err(Refusal::Outdated));
    assert_eq!(store.get::<Match>().written_rolls(), ["64", "14"]);
}

#[test]
fn a_double_needs_no_pick_and_typed_dice_come_in_twos() {
    let game = after_all([Action::Start(choosing()), thrown(2, 2), typed("35 16")]);
    assert_eq!((game.game().positions(), game.pending()), (&[3, 3][..], None));
    assert_eq!(played(choosing(), "351"), Err(Refusal::OddDigits(3)));
    let taken_back = after_all([Action::Start(choosing()), typed("35 16"), Action::TakeBack]);
    assert_eq!(taken_back.written_rolls(), ["35", ""]);
}

#[test]
fn the_dice_tumble_once_and_the_token_moves_after_the_pick() {
    let before = Rc::new(played(choosing(), "35").unwrap());
    let waiting = Rc::new(Match::clone(&before).with_pending(&[die(6), die(1)]).unwrap());
    let picked = played(choosing(), "3516").unwrap();
    assert_eq!(waiting.steps(&before), [Tumbling]);
    assert_eq!(picked.steps(&waiting), [Hop { from: 0, to: 1 }]);
    assert_eq!(picked.steps(&before), [Tumbling, Picking, Hop { from: 0, to: 1 }]);

    let [tumbling, resting] = [Some(Tumbling), None].map(|step| Turn::new(&before, &waiting, step));
    assert_eq!(
        (tumbling.choice(), tumbling.rolled(), tumbling.positions()),
        (None, None, [vec![3, 0], vec![3, 0]])
    );
    assert_eq!((resting.choice(), resting.rolled()), (Some([die(1), die(6)]), None));
    assert_eq!(MainButton::of(&resting, Activity::default()), MainButton::AskToPick);
}

#[test]
fn the_review_counts_each_pick_but_no_double() {
    // From the start, 4 climbs to 7 and beats 6. From 6, a 3 climbs to 12 and a 6 gets there too.
    let game = played(choosing(), "64 46 63 22").unwrap();
    let review = game.review(&BestDie::compute(&game.setup().rules));
    assert_eq!(review.scores, [(1, 2), (1, 1)]);
    let misses: Vec<_> =
        review.misses.iter().map(|miss| (miss.number, miss.best.face(), miss.best_end)).collect();
    assert_eq!(misses, [(1, 4, 7)]);
}

#[test]
fn the_chances_know_of_two_dice_that_wait() {
    let rules = Rules::new("4:1-14".parse().unwrap(), Ending::First, 2).unwrap().with_choice_of_die();
    // Both are on 14, from where any die but a 1 arrives.
    let game = played(Setup::default().with_rules(rules.unwrap()), "11 11").unwrap();
    assert!((game.chances().unwrap().wins[1] - 35.0 / 36.0 / 36.0).abs() < 1e-12);
    assert_eq!(game.with_pending(&[die(1), die(2)]).unwrap().chances().unwrap().wins, [1.0, 0.0]);
}
