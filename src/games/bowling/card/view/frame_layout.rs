//! What goes in each frame of the score sheet.

use recreo::bowling::{Entry, FRAMES, Frame, Game, Mark};

use crate::games::bowling::card::Selection;

#[derive(Clone, Debug, PartialEq)]
pub struct FrameLayout {
    /// Two, or the tenth's three.
    pub boxes: Vec<BallBox>,
    pub running: Option<Running>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BallBox {
    pub mark: Option<Mark>,
    pub highlight: Option<Highlight>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Highlight {
    /// The ball counts toward the selected frame.
    Counted,
    /// A correction is asking for this ball.
    Asked,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Running {
    Total(u16),
    /// A strike or a spare.
    AwaitsBonus,
}

impl FrameLayout {
    pub fn total(&self) -> Option<u16> {
        match self.running? {
            Running::Total(total) => Some(total),
            Running::AwaitsBonus => None,
        }
    }
}

/// All ten frames. A frame being corrected shows the correction so far.
pub fn frame_layouts(entry: &Entry, selection: Option<&Selection>) -> Vec<FrameLayout> {
    let game = &entry.game().cloned().unwrap_or_default();
    let frames = game.frames();
    let draft = selection.filter(|it| it.is_correcting()).and_then(Selection::before_next_key);
    let explained = selection.filter(|selection| !selection.is_correcting());
    let counted = explained.and_then(|it| frames.get(it.frame)).map_or(0..0, |frame| frame.counted.clone());
    let layout = |frame: usize| {
        let is_tenth = frame + 1 == FRAMES;
        let mut boxes = vec![BallBox::default(); 2 + usize::from(is_tenth)];
        let draft = draft.as_ref().filter(|draft| draft.lane().frame() == frame);
        // A ball that may be kept still shows.
        let entered = draft.filter(|_| selection.is_some_and(|it| it.ball_to_keep().is_none()));
        let throws = entered.unwrap_or(game).throws().iter().enumerate();
        for (index, throw) in throws.filter(|(_, throw)| throw.lane.frame() == frame) {
            // As on paper, a strike goes in the corner box.
            let place = if throw.mark() == Mark::Strike && !is_tenth { 1 } else { throw.lane.ball() };
            let highlight = counted.contains(&index).then_some(Highlight::Counted);
            boxes[place] = BallBox { mark: Some(throw.mark()), highlight };
        }
        if let Some(draft) = draft {
            boxes[draft.lane().ball()].highlight = Some(Highlight::Asked);
        }
        let total_alone = entry.final_score().filter(|_| is_tenth).map(Running::Total);
        FrameLayout {
            boxes,
            running: frames.get(frame).and_then(|begun| running(game, begun)).or(total_alone),
        }
    };
    (0..FRAMES).map(layout).collect()
}

fn running(game: &Game, frame: &Frame) -> Option<Running> {
    let mut marks = game.throws()[frame.balls.clone()].iter().map(|throw| throw.mark());
    let awaits_bonus = marks.any(|mark| matches!(mark, Mark::Strike | Mark::Spare));
    frame.running_total.map(Running::Total).or(awaits_bonus.then_some(Running::AwaitsBonus))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layouts(line: &str) -> Vec<FrameLayout> {
        frame_layouts(&Entry::Balls(line.parse().unwrap()), None)
    }

    #[test]
    fn a_strike_goes_in_the_corner_except_in_the_tenth() {
        let frames = layouts("X|7/|9-|X|-8|8/|-6|X|X|X||8");
        let marks = |frame: usize| frames[frame].boxes.iter().map(|it| it.mark).collect::<Vec<_>>();
        assert_eq!(marks(0), [None, Some(Mark::Strike)]);
        assert_eq!(marks(1), [Some(Mark::Pins(7)), Some(Mark::Spare)]);
        assert_eq!(marks(9), [Some(Mark::Strike), Some(Mark::Pins(8)), None]);
    }

    #[test]
    fn only_a_cleared_rack_awaits_a_bonus() {
        let running: Vec<_> = layouts("7/|X|4")[..4].iter().map(|frame| frame.running).collect();
        assert_eq!(running, [Some(Running::Total(20)), Some(Running::AwaitsBonus), None, None]);
    }
}
