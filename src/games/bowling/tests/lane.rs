//! The lane's card, beside the scorekeeper's.

use recreo::bowling::Leave;
use recreo::lane::{Outcome, Rival, Shot};

use super::*;
use crate::games::bowling::lane::{
    Action as OnLane, Entrant, LaneGame, LanePlay, LineUp, NextBall, Throw, ThrowStep, WithThrow,
    best_on_lane,
};
use crate::play::{Played, Turn};
use crate::state::format;
use crate::state::testing::assert_survives_saving;

const HOOK: Shot = Shot { stand: 5, aim: 60, speed: 30, hook: -90 };

pub fn leave(pins: &[u8]) -> Leave {
    pins.iter().copied().fold(Leave::default(), Leave::toggled)
}

pub fn set_up(entrants: Vec<Entrant>) -> OnLane {
    OnLane::SetUp(LineUp { entrants, ..LineUp::default() })
}

pub fn person(name: &str) -> Entrant {
    Entrant { name: name.into(), ..Entrant::default() }
}

fn computer() -> Entrant {
    Entrant { computer: Some(Rival::Owl), ..person("Bot") }
}

impl Tab {
    pub(super) fn lane(&self) -> LaneGame {
        self.0.get::<LaneState>().game(&self.history())
    }

    pub(super) fn send_to_lane(&self, action: OnLane) -> Result<(), Refusal> {
        self.0.dispatch::<LaneState>(sent(action))
    }

    #[track_caller]
    pub(super) fn on_lane(&self, action: OnLane) -> &Self {
        self.send_to_lane(action).unwrap();
        self
    }

    /// The next ball, as one that leaves `pins`.
    pub(super) fn ball_leaving(&self, pins: &[u8]) -> OnLane {
        OnLane::Bowl { ball: self.lane().next_ball().unwrap(), shot: HOOK, left: leave(pins) }
    }

    #[track_caller]
    pub(super) fn throw(&self, leaves: &[&[u8]]) -> &Self {
        leaves.iter().fold(self, |tab, pins| tab.on_lane(tab.ball_leaving(pins)))
    }

    fn standing(&self) -> String {
        self.lane().next_ball().unwrap().standing.to_string()
    }
}

const ALL: &str = "1-2-3-4-5-6-7-8-9-10";
pub const STRIKE: &[u8] = &[];
pub const TEN_PIN: &[u8] = &[10];

#[test]
fn a_throw_keeps_its_bowler_up_and_its_result_hidden_until_the_pins_settle() {
    let tab = after([]);
    tab.on_lane(set_up(vec![person("Ana"), computer()]));
    let before = Rc::new(WithThrow { play: tab.lane(), last_throw: None });
    let ball = before.play.next_ball().unwrap();
    let from_another_tab = WithThrow { play: tab.throw(&[STRIKE]).lane(), last_throw: None };
    let outcome = Outcome { left: leave(STRIKE), approach: vec![], tumble: vec![], impacts: vec![] };
    let latest =
        Rc::new(WithThrow { play: tab.lane(), last_throw: Some(Throw { ball, shot: HOOK, outcome }.into()) });
    assert_eq!((from_another_tab.steps(&before).len(), latest.steps(&latest).len()), (0, 0));
    assert_eq!((before.is_computers_turn(), latest.is_computers_turn()), (false, true));

    let seen = |step| {
        let turn = Turn::new(&before, &latest, step);
        (turn.shown.play.card.card().is_blank(), turn.up() == Some(ball), turn.settled().is_some())
    };
    assert_eq!(latest.steps(&before), [ThrowStep::Rolling, ThrowStep::Clearing]);
    assert_eq!(seen(Some(ThrowStep::Rolling)), (true, true, false));
    assert_eq!(seen(Some(ThrowStep::Clearing)), (false, true, true));
    assert_eq!(seen(None), (false, false, true));
}

#[test]
fn a_second_ball_faces_the_leave_and_a_split_is_circled() {
    let tab = after([]);
    assert_eq!(tab.throw(&[&[7, 10]]).standing(), "7-10");
    assert_eq!(tab.send_to_lane(tab.ball_leaving(&[6])), Err(Refusal::Outdated));
    assert_eq!(tab.throw(&[&[7]]).standing(), ALL);
    assert_eq!(tab.throw(&[&[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]]).standing(), ALL);
    assert_eq!(text::write(&tab.throw(&[&[]]).lane().card, ""), "(8)1|-/");
    assert_survives_saving(&*tab.history());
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
    let tab = with_text(&format!("Ana: {MIXED}"));
    tab.then([Restart, handicap(200, 100)]);
    tab.on_lane(set_up(vec![person("Ana"), computer()]));
    let keeper = tab.keeper();
    for _ in 0..10 {
        tab.throw(&[TEN_PIN, TEN_PIN, STRIKE]);
    }
    tab.throw(&[STRIKE; 2]).on_lane(OnLane::Restart);
    assert_eq!((tab.keeper(), tab.listed()), (keeper, vec!["Ana 167".into(), "Ana 90, Bot 300".into()]));

    let scores = |kind| tab.people(kind).into_iter().map(|record| record.stats.scores).collect::<Vec<_>>();
    assert_eq!((scores(Kind::Standard), scores(Kind::Lane)), (vec![vec![167]], vec![vec![90]]));
    assert_eq!(tab.people(Kind::Lane)[0].leaves()[0].misses, 10);
    assert_eq!(best_on_lane(&tab.history(), None), Some(90));
    assert_eq!(totals(&tab.then([add("Ana")]).card().results().bowlers), ["Ana 33"]);
}

#[test]
fn the_scorekeeper_never_opens_a_card_of_the_lane() {
    let tab = after([]);
    assert_eq!(tab.throw(&[STRIKE; 12]).send(Open(tab.place(0))), Err(Refusal::Outdated));
    tab.then([Example(PERFECT_GAME), Keep]);
    let kinds: Vec<_> = tab.cards().iter().map(|card| card.record.kind()).collect();
    assert_eq!(kinds, [Kind::Lane, Kind::Standard]);
}

#[test]
fn names_and_bumpers_change_in_mid_game_and_another_line_up_starts_a_new_one() {
    let tab = after([]);
    let mut entrants = tab.throw(&[TEN_PIN, TEN_PIN]).lane().line_up().entrants;
    (entrants[0].name, entrants[0].has_bumpers) = ("Ana".into(), true);
    assert_eq!(tab.on_lane(set_up(entrants.clone())).listed(), ["Ana 9"]);
    assert!(tab.lane().next_ball().unwrap().has_bumpers);

    entrants[0].computer = Some(Rival::Owl);
    assert!(tab.on_lane(set_up(entrants)).lane().card.card().is_blank());
    assert_eq!(tab.listed(), ["Ana 9", "Ana 0"]);
    for entrants in [vec![], vec![computer(); 5], vec![person(&"a".repeat(500))]] {
        assert!(tab.send_to_lane(set_up(entrants)).is_err());
    }
}

#[test]
fn the_sliders_keep_a_persons_shot_and_not_the_computers() {
    let tab = after([]);
    tab.on_lane(set_up(vec![computer(), person("Ana")]));
    assert_eq!(tab.throw(&[STRIKE]).lane().last_shot, None);
    assert_eq!(tab.throw(&[STRIKE]).on_lane(OnLane::Restart).lane().last_shot, Some(HOOK));
}

#[test]
fn a_card_is_reopened_where_it_was_left_and_deleted_everywhere() {
    let tab = after([]);
    tab.throw(&[TEN_PIN, TEN_PIN, &[4, 7]]).on_lane(OnLane::Restart).throw(&[STRIKE]);
    let (first, second) = (tab.place(0), tab.place(1));
    assert_eq!(tab.on_lane(OnLane::Open(first)).standing(), "4-7");
    assert_eq!(tab.listed(), ["9", "0"]);
    assert_eq!(tab.in_history(Edit::Delete(first)).standing(), ALL);
    assert_eq!(tab.listed(), ["0"]);
    assert!(tab.in_history(Edit::Delete(second)).listed().is_empty());
}

#[test]
fn a_backup_brings_the_card_once_and_takes_no_ball_back() {
    let tab = after([]);
    let early = tab.throw(&[TEN_PIN, TEN_PIN]).backup();
    let late = tab.throw(&[&[7], &[7]]).backup();
    let closed = tab.on_lane(OnLane::Restart).backup();
    for (first, second) in [(&early, &late), (&late, &early), (&closed, &early), (&early, &closed)] {
        let fresh = after([]);
        fresh.restore(first);
        fresh.restore(second);
        assert_eq!((fresh.listed(), scores(&fresh.lane().card)), (vec!["18".into()], "18".into()));
    }
}

#[test]
fn a_shot_that_the_sliders_cannot_have_is_damage() {
    let saved = format::encode(&*after([]).throw(&[TEN_PIN]).0.get::<LaneState>());
    assert!(format::decode::<LaneState>(&saved).is_ok());
    assert!(format::decode::<LaneState>(&saved.replace("-90", "-900")).is_err());
}

#[test]
fn a_card_is_in_the_history_from_its_first_name_and_an_untouched_rematch_is_not() {
    let tab = after([]);
    assert!(tab.on_lane(set_up(vec![person(""); 2])).listed().is_empty());
    tab.on_lane(set_up(vec![person("Bo")])).on_lane(set_up(vec![person("Ana")]));
    assert_eq!(tab.on_lane(OnLane::Restart).listed(), ["Ana 0"]);
    assert_eq!(tab.throw(&[TEN_PIN, TEN_PIN]).on_lane(OnLane::Restart).listed(), ["Ana 9"]);
}

#[test]
fn bumpers_go_up_on_a_blank_card_and_in_mid_game_for_one_bowler() {
    let tab = after([]);
    let raise = |is_on| {
        let bowler = tab.lane().next_ball().unwrap().bowler;
        tab.on_lane(OnLane::UseBumpers(bowler, is_on)).lane().next_ball().unwrap().has_bumpers
    };
    assert_eq!((raise(true), tab.listed().len()), (true, 0));
    assert!(tab.throw(&[TEN_PIN]).lane().next_ball().unwrap().has_bumpers);
    assert_eq!((raise(false), tab.standing()), (false, "10".into()));

    tab.on_lane(set_up(vec![person("Ana"), person("Bo")]));
    assert!(raise(true) && !tab.throw(&[STRIKE]).lane().next_ball().unwrap().has_bumpers);
}

#[test]
fn a_best_score_falls_as_soon_as_enough_pins_are_certain() {
    let tab = after([]);
    assert_eq!(tab.throw(&[STRIKE; 2]).lane().best_of_people(), Some(30));
    assert_eq!([None, Some(29), Some(30)].map(|best| tab.lane().beats(best)), [false, true, false]);
}

#[test]
fn only_a_strike_or_a_made_split_is_worth_a_replay() {
    let is_highlight = |faced: &[u8], left: &[u8]| {
        let outcome = Outcome { left: leave(left), approach: vec![], tumble: vec![], impacts: vec![] };
        Throw { ball: NextBall { standing: leave(faced), ..NextBall::default() }, shot: HOOK, outcome }
            .is_highlight()
    };
    let all = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
    assert!(is_highlight(&all, &[]) && is_highlight(&[5, 7], &[]));
    assert!(!is_highlight(&all, &[7]) && !is_highlight(&[6, 10], &[]) && !is_highlight(&[5, 7], &[7]));
}
