use super::{Match, MoveStep};
use crate::play::Turn;

/// What the main button does. It is one button throughout, so that it keeps the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MainButton {
    Roll,
    /// Goes to the end of the move that is being shown.
    Skip,
    /// The computer is about to move.
    Wait,
    /// The pick is made on the dice.
    AskToPick,
    HelpCount,
    MoveToken,
    SendTurn,
    EndReplay,
    Stop,
    ShowBoard,
    ShowResult,
}

/// What the page is doing with a game, besides showing its moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Activity {
    pub is_replaying: bool,
    /// It is showing the moves that a link has brought.
    pub is_catching_up: bool,
    pub is_playing_out: bool,
    /// The page will make the next move by itself.
    pub is_move_due: bool,
    /// The squares have been counted for the player who is counting.
    pub has_helped: bool,
    pub hides_result: bool,
}

impl MainButton {
    pub fn of(turn: &Turn<Match>, activity: Activity) -> Self {
        match turn.step {
            _ if activity.is_catching_up => Self::Skip,
            _ if activity.is_replaying => Self::EndReplay,
            _ if activity.is_playing_out => Self::Stop,
            Some(MoveStep::Counting) if activity.has_helped => Self::MoveToken,
            Some(MoveStep::Counting) => Self::HelpCount,
            Some(_) => Self::Skip,
            None if turn.latest.is_over() && activity.hides_result => Self::ShowResult,
            None if turn.latest.is_over() => Self::ShowBoard,
            None if activity.is_move_due => Self::Wait,
            None if turn.latest.awaits_other_device() => Self::SendTurn,
            None if turn.latest.pending().is_some() => Self::AskToPick,
            None => Self::Roll,
        }
    }

    /// Whether a person may roll now, or pick a die.
    pub fn awaits_person(self) -> bool {
        matches!(self, Self::Roll | Self::AskToPick | Self::SendTurn)
    }
}
