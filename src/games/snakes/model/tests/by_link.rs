use super::*;

fn ana_and_bo() -> Setup {
    let mut setup = between(&["Ana", "Bo"]);
    Setup::give_token(&mut setup.players, 0, Token::Owl);
    setup
}

#[test]
fn a_link_that_only_adds_moves_keeps_the_players_and_the_tally() {
    let counts = Action::CountOwnMoves { seat: 0, is_on: true };
    let saved =
        after_all([Action::Start(ana_and_bo()), typed(OVERTAKEN), Action::PlayAgain, counts, rolled(3)]);
    for setup in [ana_and_bo(), Setup::default()] {
        let carried = saved.carried_on_by(&played(setup, "35").unwrap()).unwrap();
        assert_eq!((carried.game().positions(), carried.tally()), (&[3, 5][..], vec![0, 1, 0]));
        assert_eq!((carried.setup(), saved.loss_to(&carried)), (saved.setup(), None));
    }
}

#[test]
fn any_other_link_is_another_game() {
    let saved = played(ana_and_bo(), "35").unwrap();
    let second_starts = Match::from_rolls(ana_and_bo(), Some(1), &Roll::read_all("351").unwrap());
    let others = [
        played(ana_and_bo(), "361"),
        played(between(&["Ana", "Eva"]), "351"),
        played(between(&["Ana", "@Bo"]), "351"),
        played(between(&["Ana", "Bo", "Eva"]), "351"),
        played(drafted([DraftEdit::Token(0, Token::Frog)]), "351"),
        played(setup("classroom", Ending::First), "351"),
        second_starts,
    ];
    for other in others.map(Result::unwrap) {
        assert_eq!((saved.carried_on_by(&other), saved.loss_to(&other)), (None, Some(Loss::Game)));
    }
    assert_eq!(saved.loss_to(&played(ana_and_bo(), "3").unwrap()), Some(Loss::LaterMoves));
    assert_eq!(played(ana_and_bo(), "").unwrap().carried_on_by(&saved), None);
}

#[test]
fn a_link_can_neither_forget_nor_change_two_dice_that_wait() {
    let choosing = Setup::default().with_rules(Rules::default().with_choice_of_die().unwrap());
    let game = |rolls| played(choosing.clone(), rolls).unwrap();
    let saved = game("35").with_pending(&[die(1), die(6)]).unwrap();
    assert_eq!(saved.carried_on_by(&game("35")).as_ref(), Some(&saved));
    assert_eq!(saved.carried_on_by(&game("3561")).unwrap().written_rolls(), ["3561", ""]);
    assert_eq!(saved.carried_on_by(&game("3562")), None);
    assert_eq!(saved.loss_to(&game("35")), Some(Loss::LaterMoves));
}

#[test]
fn each_household_plays_its_own_seats_and_then_sends() {
    let sent = after_all([Action::Start(ana_and_bo()), rolled(3)]);
    assert_eq!((sent.can_send_turn(), sent.awaits_other_device()), (true, false));

    let (there, received) = (store(), Match::default().receive(&sent));
    assert!(!received.awaits_other_device());
    there.dispatch_linked(&received, rolled(5), Consent::NotAsked).unwrap();
    assert!(there.get::<Match>().awaits_other_device());
    // Rolling for the other player brings them to this device.
    [rolled(1), rolled(1)].into_iter().for_each(|action| there.dispatch::<Match>(action).unwrap());
    assert!(!there.get::<Match>().awaits_other_device());

    assert!(!after_all([Action::Start(between(&["Ana", "@"])), rolled(3), rolled(5)]).can_send_turn());
}

#[test]
fn a_rematch_that_is_sent_keeps_the_tally_and_an_old_link_adds_nothing_to_it() {
    let finished = after_all([Action::Start(ana_and_bo()), typed(OVERTAKEN)]);
    let received = |rolls| finished.receive(&played(ana_and_bo(), rolls).unwrap());
    assert_eq!((received("1").tally(), finished.loss_to(&received("1"))), (vec![0, 1, 0], None));
    assert_eq!(finished.loss_to(&received(&OVERTAKEN[..5])), Some(Loss::Tally));
}
