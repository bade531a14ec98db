//! Whom the lane is played against: the rivals, and a game from a link.

use recreo::bowling::{Cause, LineError};
use recreo::lane::{Oil, Rival};
use serde_json::json;

use super::lane::{STRIKE, TEN_PIN, person, set_up};
use super::*;
use crate::games::bowling::card::Challenge;
use crate::games::bowling::lane::{Action as OnLane, Ladder, LanePlay, LaneStart, LineUp, best_on_lane};
use crate::state::testing::assert_survives_saving;
use crate::state::{Consent, LinkedError};

impl Tab {
    fn ladder(&self) -> Ladder {
        self.lane().ladder
    }

    /// Bowls out the game. People, and the computer, leave these pins with every ball.
    fn finish(&self, people: &[u8], computer: &[u8]) -> &Self {
        while let Some(ball) = self.lane().next_ball() {
            self.throw(&[if ball.computer.is_some() { computer } else { people }]);
        }
        self
    }

    fn beat(&self, rival: Rival) -> &Self {
        self.on_lane(OnLane::Meet(rival)).finish(STRIKE, TEN_PIN)
    }

    /// Opens the link, and throws a strike there.
    fn follow(&self, start: &LaneStart, consent: Consent) -> Result<(), LinkedError<Refusal>> {
        let saved = self.0.get::<LaneState>();
        let open = saved.card_for_link(start, &self.history(), &mut context().ids).unwrap();
        let linked = LaneState { open, ..LaneState::clone(&saved) };
        let ball = linked.game(&self.history()).next_ball().unwrap();
        let action = OnLane::Bowl { ball, shot: Default::default(), left: Default::default() };
        self.0.dispatch_linked(&linked, sent(action), consent)
    }
}

fn challenge() -> LaneStart {
    LaneStart::Challenge(Challenge::read(&format!("Eva: {MIXED}")).unwrap(), Oil::Short)
}

#[test]
fn only_a_win_meets_the_next_rival_and_wins_the_ball() {
    let tab = after([]);
    assert_eq!(tab.lane().rival_to_offer(), Some(Rival::Chick));
    assert_eq!(tab.on_lane(OnLane::Meet(Rival::Chick)).lane().rival_to_offer(), None);
    assert_eq!(tab.finish(TEN_PIN, STRIKE).ladder(), Ladder::default());
    assert_eq!(tab.on_lane(OnLane::Restart).finish(TEN_PIN, TEN_PIN).ladder(), Ladder::default());

    let game = tab.on_lane(OnLane::Restart).finish(STRIKE, TEN_PIN).lane();
    assert_eq!(
        (game.rival_to_offer(), game.ladder.won_on(game.card.card().id)),
        (Some(Rival::Frog), Some(Rival::Chick))
    );
    assert_eq!(game.ball_of(game.duel().unwrap()[0]), Some(Rival::Chick));
    assert_eq!(Rival::ALL.map(|rival| game.may_play(rival)), [true, true, false, false, false]);
    let again = tab.beat(Rival::Chick).lane();
    assert_eq!(again.ladder.won_on(again.card.card().id), None);
}

#[test]
fn each_rival_bowls_on_their_own_oil_and_the_ladder_ends() {
    let tab = after([]);
    let oils = Rival::ALL.map(|rival| tab.beat(rival).lane().oil());
    assert_eq!(oils, [Oil::House, Oil::House, Oil::Short, Oil::Long, Oil::House]);
    assert_eq!((tab.lane().rival_to_offer(), tab.lane().card.card().lines.len()), (None, 2));
    assert_survives_saving(&*tab.0.get::<LaneState>());
    assert_survives_saving(&*tab.history());
}

#[test]
fn a_ball_must_be_won_and_is_not_lost_with_its_game() {
    let tab = after([]);
    assert_eq!(tab.on_lane(OnLane::UseBall(Some(Rival::Owl))).ladder().ball(), None);
    tab.beat(Rival::Chick).in_history(Edit::Delete(tab.place(0)));
    assert_eq!((tab.ladder().ball(), tab.ladder().next()), (Some(Rival::Chick), Some(Rival::Frog)));
    assert_eq!(tab.on_lane(OnLane::UseBall(None)).ladder().ball(), None);
}

#[test]
fn a_backup_adds_wins_and_takes_none_back() {
    let tab = after([]);
    let early = tab.beat(Rival::Chick).backup();
    let late = tab.beat(Rival::Frog).backup();
    let fresh = after([]);
    fresh.restore(&late);
    fresh.restore(&early);
    assert_eq!(fresh.ladder(), tab.ladder());
}

#[test]
fn a_game_against_an_old_level_goes_on_against_the_nearest_rival() {
    for (level, name, rival, kept) in [
        ("beginner", "Rookie Bot", Rival::Frog, ""),
        ("regular", "Robot de liga", Rival::Fox, ""),
        ("expert", "Hal", Rival::Owl, "Hal"),
    ] {
        let bowlers = json!([{ "id": 1, "name": "Ana", "balls": "L0" }, { "id": 2, "name": name, "balls": "L512", "computer": level }]);
        let card = json!({ "id": 9, "series": 9, "date": 1_790_000_000_000_u64, "changed": 0, "lane": true, "bowlers": bowlers });
        let storage = MemoryStorage::default();
        storage
            .put("recreo:lane", &json!({ "version": 1, "data": { "card": card, "shot": null } }).to_string());
        let tab = Tab::on(&storage);
        let ball = tab.lane().next_ball().unwrap();
        assert_eq!(
            (ball.computer, ball.oil, ball.standing.to_string()),
            (Some(rival), Oil::House, "10".into())
        );
        let line_up = tab.lane().line_up();
        assert_eq!(line_up.entrants[1].name, kept);
        assert!(tab.on_lane(OnLane::SetUp(line_up)).lane().is_in_progress());
        let ladder = tab.finish(STRIKE, TEN_PIN).ladder();
        assert_eq!((ladder.has_beaten(rival), ladder.next()), (true, Some(Rival::Chick)));
    }
}

#[test]
fn a_challenge_is_shown_a_frame_at_a_time_and_stays_out_of_the_history() {
    let tab = after([]);
    let shown = || text::write(&tab.lane().scoreboard(), "");
    tab.on_lane(set_up(vec![person("Ana"), person("Bo")])).follow(&challenge(), Consent::NotAsked).unwrap();
    assert_eq!((shown(), tab.lane().oil()), ("Ana: |X\nEva: |X".into(), Oil::Short));
    tab.throw(&[TEN_PIN]);
    assert_eq!(shown(), "Ana: X|9\nEva: |X");
    assert_survives_saving(&*tab.history());

    let board = tab.finish(TEN_PIN, &[]).lane().scoreboard();
    assert_eq!((winners(&board), tab.listed()), (vec!["Eva 167".into()], vec!["Ana 100".into()]));
    assert_eq!(best_on_lane(&tab.history(), None), Some(100));
    assert_eq!(tab.lane().as_challenge().unwrap().to_string(), format!("Ana: X|{}9-||", "9-|".repeat(8)));
    tab.on_lane(OnLane::Restart);
    assert_eq!(shown(), "Ana: \nEva: ");
}

#[test]
fn a_link_asks_before_it_takes_the_place_of_a_game_and_takes_nothing_won() {
    for start in [challenge(), LaneStart::Oil(Oil::Long), LaneStart::Rival] {
        let tab = after([]);
        let ladder = tab.beat(Rival::Chick).on_lane(set_up(vec![person("")])).throw(&[TEN_PIN]).ladder();
        let before = tab.lane();
        assert!(matches!(tab.follow(&start, Consent::NotAsked), Err(LinkedError::NeedsConsent)));
        assert_eq!(tab.lane(), before);
        tab.follow(&start, Consent::Given).unwrap();
        assert_eq!((tab.listed().len(), tab.ladder()), (3, ladder));

        // Following it again goes on with the same opponent.
        let again = tab.0.get::<LaneState>().card_for_link(&start, &tab.history(), &mut context().ids);
        assert_eq!(again.is_some(), matches!(start, LaneStart::Oil(_)));
    }
}

#[test]
fn a_name_keeps_a_challenge_and_another_oil_leaves_it() {
    let tab = after([]);
    tab.follow(&challenge(), Consent::NotAsked).unwrap();
    let keeps = |change: fn(&mut LineUp)| {
        let mut draft = tab.lane().line_up();
        change(&mut draft);
        tab.on_lane(OnLane::SetUp(tab.lane().changed_to(&draft))).lane().challenge().is_some()
    };
    assert!(keeps(|draft| draft.entrants[0].name = "Ana".into()));
    assert!(!keeps(|draft| draft.chosen_oil = Oil::Long));
}

#[test]
fn a_challenge_is_one_finished_game_however_it_is_written() {
    for written in [
        MIXED.to_lowercase(),
        format!("\n Eva :{MIXED} = 167\r\n"),
        "10 7 3 9 0 10 0 8 8 2 0 6 10 10 10 8 1".into(),
    ] {
        assert_eq!(Challenge::read(&written).unwrap().game().to_string(), MIXED);
    }
    for written in ["", "Eva:", "X|7/", "Eva: = 150", "Eva: absent", &format!("{MIXED}\n{MIXED}")] {
        assert_eq!(Challenge::read(written), Err(Refusal::NotOneGame), "{written}");
    }
    let Err(Refusal::Line { error: LineError { frame, cause, .. }, found }) = Challenge::read("X|7?") else {
        panic!()
    };
    assert_eq!((frame, cause, &*found), (2, Cause::UnknownMark, "?"));
    for name in ["<b>&amp;", "7-10", "X", "Dr. A: B", "\"Ace\", Jr"] {
        let sent = Challenge::read(MIXED).unwrap().signed(text::read_bowler_name(name).unwrap());
        assert_eq!(Challenge::read(&sent.to_string()), Ok(sent));
    }
}
