use recreo::snakes::{BoardError, RulesError};

use super::*;

fn edit(store: &Store, edit: BoardEdit) -> Result<String, Refusal> {
    store.dispatch::<Drawing>(BoardAction { edit, ending: Ending::Exact })?;
    Ok(store.get::<Drawing>().board.0.listing())
}

fn ladder() -> BoardEdit {
    BoardEdit::AddJump(Jump { from: 3, to: 14 })
}

#[test]
fn taps_add_and_remove_jumps_and_an_unplayable_board_is_refused() {
    let store = store();
    assert_eq!(OwnBoard::default().tap(None, 3), Tap::StartAt(Some(3)));
    assert_eq!(OwnBoard::default().tap(Some(3), 14), Tap::Edit(ladder()));
    edit(&store, ladder()).unwrap();
    assert_eq!(store.get::<Drawing>().board.tap(None, 3), Tap::Edit(BoardEdit::RemoveJump(3)));

    assert_eq!(edit(&store, ladder()), Err(BoardError::SharedStart(3).into()));
    let wall = BoardEdit::Type("4:10-1,11-1,12-1,13-1,14-1,15-1".into());
    assert!(matches!(edit(&store, wall), Err(Refusal::Rules(RulesError::Stuck(_)))));
    assert_eq!(store.get::<Drawing>().board.0.listing(), "8:3-14");
}

#[test]
fn whatever_replaces_a_drawing_can_be_undone() {
    let store = store();
    edit(&store, ladder()).unwrap();
    // The second changes nothing, and is no step.
    (0..2).for_each(|_| assert_eq!(edit(&store, BoardEdit::Type("8:".into())).unwrap(), "8:"));
    assert_survives_saving(&*store.get::<Drawing>());
    assert_eq!(edit(&store, BoardEdit::Undo).unwrap(), "8:3-14");
    assert_eq!(edit(&store, BoardEdit::Redo).unwrap(), "8:");

    edit(&store, BoardEdit::Undo).unwrap();
    let action = BoardAction { edit: BoardEdit::Clear, ending: Ending::Exact };
    store.dispatch_linked(&Drawing::from(Board::LITTLE), action, Consent::Given).unwrap();
    edit(&store, BoardEdit::Undo).unwrap();
    assert_eq!(edit(&store, BoardEdit::Undo).unwrap(), "8:3-14");
}

#[test]
fn the_board_of_the_saved_game_never_opens_in_place_of_a_drawing() {
    let [older, newer, other] = ["5:3-14", "5:3-14,22-6", "4:2-9"].map(|text| text.parse::<Board>().unwrap());
    assert_eq!([older, other].map(|board| OwnBoard(newer).to_edit(board, older)), [None, Some(other)]);
    assert_eq!(OwnBoard::default().to_edit(older, older), Some(older));
}
