//! What goes in the small boxes at the top of a frame.

use recreo::bowling::{FRAMES, Game, Mark};

use crate::games::bowling::model::Selection;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BallBox {
    pub mark: Option<Mark>,
    /// The ball's number in the game, if it can be corrected.
    pub ball: Option<usize>,
    pub highlight: Option<Highlight>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Highlight {
    /// The ball counts toward the selected frame.
    Counted,
    /// A correction is asking for this ball.
    Asked,
}

/// The two boxes of `frame`, or the tenth's three. A frame being corrected shows the correction so far.
pub fn ball_boxes(game: &Game, frame: usize, selection: Option<&Selection>) -> Vec<BallBox> {
    let is_tenth = frame + 1 == FRAMES;
    let mut boxes = vec![BallBox::default(); 2 + usize::from(is_tenth)];
    let frames = game.frames();
    let Some(begun) = frames.get(frame) else { return boxes };
    let draft = selection.filter(|selection| selection.frame == frame).and_then(Selection::draft);
    let explained = selection.filter(|selection| !selection.is_correcting());
    let counted =
        explained.and_then(|selection| frames.get(selection.frame)).map_or(0..0, |it| it.counted.clone());

    let throws = draft.as_ref().unwrap_or(game).throws().iter().enumerate();
    for (index, throw) in throws.filter(|(_, throw)| throw.lane.frame() == frame) {
        // As on paper, a strike goes in the corner box.
        let place = if throw.mark() == Mark::Strike && !is_tenth { 1 } else { throw.lane.ball() };
        boxes[place] = BallBox {
            mark: Some(throw.mark()),
            ball: begun.balls.contains(&index).then_some(index),
            highlight: counted.contains(&index).then_some(Highlight::Counted),
        };
    }
    if let Some(draft) = draft {
        boxes[draft.lane().ball()].highlight = Some(Highlight::Asked);
    }
    boxes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_strike_goes_in_the_corner_except_in_the_tenth() {
        let game: Game = "X|7/|9-|X|-8|8/|-6|X|X|X||8".parse().unwrap();
        let marks = |frame| ball_boxes(&game, frame, None).iter().map(|it| it.mark).collect::<Vec<_>>();
        assert_eq!(marks(0), [None, Some(Mark::Strike)]);
        assert_eq!(marks(1), [Some(Mark::Pins(7)), Some(Mark::Spare)]);
        assert_eq!(marks(9), [Some(Mark::Strike), Some(Mark::Pins(8)), None]);
    }
}
