//! The lane's card, beside the scorekeeper's.

use recreo::bowling::Leave;
use recreo::lane::{Level, Shot};

use super::*;
use crate::games::bowling::model::lane::{Action as OnLane, Entrant};
use crate::state::testing::assert_survives_saving;
use crate::state::{Model, format};

const HOOK: Shot = Shot { stand: 5, aim: 60, speed: 30, hook: -90 };

fn leave(pins: &[u8]) -> Leave {
    pins.iter().copied().fold(Leave::default(), Leave::toggled)
}

fn person(name: &str) -> Entrant {
    Entrant { name: name.into(), ..Entrant::default() }
}

fn computer() -> Entrant {
    Entrant { computer: Some(Level::Expert), ..person("Bot") }
}

impl Tab {
    fn lane(&self) -> Rc<LaneGame> {
        self.0.get()
    }

    fn send_to_lane(&self, action: OnLane) -> Result<(), Refusal> {
        self.0.dispatch::<LaneGame>(timed(action))
    }

    #[track_caller]
    fn on_lane(&self, action: OnLane) -> &Self {
        self.send_to_lane(action).unwrap();
        self
    }

    /// The next ball, as one that leaves `pins`.
    fn ball_leaving(&self, pins: &[u8]) -> OnLane {
        OnLane::Bowl { ball: self.lane().next_ball().unwrap(), shot: HOOK, left: leave(pins) }
    }

    #[track_caller]
    fn throw(&self, leaves: &[&[u8]]) -> &Self {
        leaves.iter().fold(self, |tab, pins| tab.on_lane(tab.ball_leaving(pins)))
    }

    fn standing(&self) -> String {
        self.lane().next_ball().unwrap().standing.to_string()
    }
}

const ALL: &str = "1-2-3-4-5-6-7-8-9-10";
const STRIKE: &[u8] = &[];
const TEN_PIN: &[u8] = &[10];

#[test]
fn a_second_ball_faces_the_leave_and_a_split_is_circled() {
    let tab = after([]);
    assert_eq!(tab.throw(&[&[7, 10]]).standing(), "7-10");
    assert_eq!(tab.send_to_lane(tab.ball_leaving(&[6])), Err(Refusal::Outdated));
    assert_eq!(tab.throw(&[&[7]]).standing(), ALL);
    assert_eq!(tab.throw(&[&[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]]).standing(), ALL);
    assert_eq!(tab.throw(&[&[]]).lane().card().text(), "(8)1|-/");
    assert_survives_saving(&*tab.lane());
}

#[test]
fn the_tenth_sets_the_pins_up_again_only_when_all_are_down() {
    let tab = after([]);
    assert_eq!(tab.throw(&[STRIKE; 10]).standing(), ALL);
    assert_eq!(tab.throw(&[&[2, 8]]).standing(), "2-8");
    assert_eq!((tab.throw(&[&[8]]).lane().next_ball(), tab.listed()), (None, vec!["287".into()]));
}

#[test]
fn a_ball_that_another_tab_has_thrown_is_not_thrown_twice() {
    let storage = MemoryStorage::default();
    let (one, other) = (Tab::on(&storage), Tab::on(&storage));
    let late = other.ball_leaving(STRIKE);
    one.throw(&[STRIKE]);
    assert_eq!(other.send_to_lane(late.clone()), Err(Refusal::Outdated));
    one.on_lane(OnLane::Restart);
    assert_eq!(other.send_to_lane(late), Err(Refusal::Outdated));
}

#[test]
fn a_real_game_is_not_disturbed_and_the_statistics_are_apart() {
    let tab = after([pasted(&format!("Ana: {MIXED}")), Restart, handicap(200, 100)]);
    tab.on_lane(OnLane::SetUp(vec![person("Ana"), computer()]));
    let scorer = tab.scorer();
    for _ in 0..10 {
        tab.throw(&[TEN_PIN, TEN_PIN, STRIKE]);
    }
    tab.throw(&[STRIKE; 2]).on_lane(OnLane::Restart);
    assert_eq!((tab.scorer(), tab.listed()), (scorer, vec!["Ana 167".into(), "Ana 90, Bot 300".into()]));

    let scores =
        |kind| tab.history().records(kind).into_iter().map(|record| record.stats.scores).collect::<Vec<_>>();
    assert_eq!((scores(Kind::Standard), scores(Kind::Lane)), (vec![vec![167]], vec![vec![90]]));
    assert_eq!(tab.history().records(Kind::Lane)[0].leaves()[0].misses, 10);
    assert_eq!(tab.0.get::<ClosedCards>().lane_best(), Some(90));
    let card = tab.then([add("Ana")]).card();
    assert_eq!(card.handicap(&card.lines()[0]), Some(200 - 167));
}

#[test]
fn the_scorekeeper_never_opens_a_card_of_the_lane() {
    let tab = after([]);
    let id = tab.throw(&[STRIKE; 12]).lane().card().id;
    assert_eq!(tab.on_lane(OnLane::Restart).send(Reopen(id)), Err(Refusal::Outdated));
    tab.then([Example(PERFECT_GAME), Keep]);
    let kinds: Vec<_> = tab.history().cards().iter().map(|card| card.kind()).collect();
    assert_eq!(kinds, [Kind::Lane, Kind::Standard]);
}

#[test]
fn cards_made_at_the_same_moment_have_ids_of_their_own() {
    let tab = after([]);
    for _ in 0..2 {
        tab.0.dispatch::<LaneGame>(TimedAction { action: tab.ball_leaving(STRIKE), now: 5 }).unwrap();
        for action in [Restart, pins(3)] {
            tab.0.dispatch::<Scorer>(TimedAction { action, now: 5 }).unwrap();
        }
        tab.on_lane(OnLane::Restart);
    }
    assert_eq!(tab.then([Restart]).listed().len(), 4);
}

#[test]
fn names_and_bumpers_change_in_mid_game_and_another_line_up_starts_a_new_one() {
    let tab = after([]);
    let mut entrants = tab.throw(&[TEN_PIN, TEN_PIN]).lane().entrants();
    (entrants[0].name, entrants[0].has_bumpers) = ("Ana".into(), true);
    assert_eq!(tab.on_lane(OnLane::SetUp(entrants.clone())).listed(), ["Ana 9"]);
    assert!(tab.lane().next_ball().unwrap().has_bumpers);

    entrants[0].computer = Some(Level::Expert);
    assert!(tab.on_lane(OnLane::SetUp(entrants)).lane().card().is_blank());
    assert_eq!(tab.listed(), ["Ana 9", "Ana 0"]);
    for entrants in [vec![], vec![computer(); 5], vec![person(&"a".repeat(500))]] {
        assert!(tab.send_to_lane(OnLane::SetUp(entrants)).is_err());
    }
}

#[test]
fn the_sliders_keep_a_persons_shot_and_not_the_computers() {
    let tab = after([]);
    tab.on_lane(OnLane::SetUp(vec![computer(), person("Ana")]));
    assert_eq!(tab.throw(&[STRIKE]).lane().last_shot(), None);
    assert_eq!(tab.throw(&[STRIKE]).on_lane(OnLane::Restart).lane().last_shot(), Some(HOOK));
}

#[test]
fn a_card_is_reopened_where_it_was_left_and_deleted_everywhere() {
    let tab = after([]);
    let first = tab.throw(&[TEN_PIN, TEN_PIN, &[4, 7]]).lane().card().id;
    let second = tab.on_lane(OnLane::Restart).throw(&[STRIKE]).lane().card().id;
    assert_eq!(tab.on_lane(OnLane::Reopen(first)).standing(), "4-7");
    assert_eq!(tab.listed(), ["9", "0"]);
    assert_eq!(tab.on_lane(OnLane::Delete(first)).standing(), ALL);
    assert_eq!(tab.listed(), ["0"]);
    assert!(tab.on_lane(OnLane::Delete(second)).listed().is_empty());
}

#[test]
fn a_backup_brings_the_card_once_and_takes_no_ball_back() {
    for scope in [RestoreScope::MergeOnly, RestoreScope::Everything] {
        let tab = after([]);
        let early = tab.throw(&[TEN_PIN, TEN_PIN]).0.write_backup();
        let late = tab.throw(&[&[7], &[7]]).0.write_backup();
        let closed = tab.on_lane(OnLane::Restart).0.write_backup();
        for (first, second) in [(&early, &late), (&late, &early), (&closed, &early), (&early, &closed)] {
            let fresh = after([]);
            fresh.restore(first, RestoreScope::Everything).restore(second, scope);
            assert_eq!(fresh.listed(), ["18"]);
            assert_eq!(fresh.0.get::<ClosedCards>().games() + usize::from(fresh.lane().is_in_history()), 1);
        }
    }
}

#[test]
fn a_save_that_the_lane_could_not_play_on_from_is_refused() {
    let saved = format::encode(&*after([]).throw(&[TEN_PIN]).lane());
    assert!(format::decode::<LaneGame>(&saved).unwrap().is_in_progress());
    for (part, damage) in
        [("L512", "9"), ("L512", "N:"), ("\"lane\":true", "\"lane\":false"), ("-90", "-900")]
    {
        assert!(format::decode::<LaneGame>(&saved.replace(part, damage)).is_err(), "{damage}");
    }
}

#[test]
fn a_card_is_in_the_history_from_its_first_name_and_an_untouched_rematch_is_not() {
    let tab = after([]);
    assert!(tab.on_lane(OnLane::SetUp(vec![person(""); 2])).listed().is_empty());
    tab.on_lane(OnLane::SetUp(vec![person("Bo")])).on_lane(OnLane::SetUp(vec![person("Ana")]));
    assert_eq!(tab.on_lane(OnLane::Restart).listed(), ["Ana 0"]);
    assert_eq!(tab.throw(&[TEN_PIN, TEN_PIN]).on_lane(OnLane::Restart).listed(), ["Ana 9"]);
}
