use super::Steps;

/// How a spin ends for a system. One that nets nothing is neither, and leaves the system where it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    /// It nets a gain.
    #[default]
    Win,
    /// It nets a loss.
    Loss,
}

impl Outcome {
    /// Both.
    pub const ALL: &[Self] = &[Self::Win, Self::Loss];

    /// Its name in links.
    pub fn code(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Loss => "loss",
        }
    }
}

/// A rule for how many times over a layout is played on each spin. The five known ones start on one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum System {
    /// Always one.
    Flat,
    /// Twice as many after a loss, and one after a win.
    Martingale,
    /// One more after a loss, and one fewer after a win.
    Dalembert,
    /// The next of 1, 1, 2, 3, 5… after a loss, and two places back after a win.
    Fibonacci,
    /// Twice as many after a win, and one after a loss or the third win running.
    Paroli,
    /// A player's own steps.
    Own(Steps),
}

impl System {
    /// Every system but a player's own.
    pub const ALL: &[Self] = &[Self::Flat, Self::Martingale, Self::Dalembert, Self::Fibonacci, Self::Paroli];

    /// The [`System::code`] of any own steps.
    pub const OWN: &str = "own";

    /// Its name in links.
    pub fn code(self) -> &'static str {
        match self {
            Self::Flat => "flat",
            Self::Martingale => "martingale",
            Self::Dalembert => "dalembert",
            Self::Fibonacci => "fibonacci",
            Self::Paroli => "paroli",
            Self::Own(_) => Self::OWN,
        }
    }

    /// How many times over it plays the layout at `step` of its sequence, which starts from 0.
    pub(super) fn multiple(self, step: usize) -> usize {
        match self {
            Self::Flat => 1,
            Self::Martingale | Self::Paroli => 1 << step,
            Self::Dalembert => step + 1,
            Self::Fibonacci => (0..step).fold((1, 1), |(this, next), _| (next, this + next)).0,
            Self::Own(steps) => steps.multiples()[step].into(),
        }
    }

    pub(super) fn step_after(self, step: usize, outcome: Outcome) -> usize {
        use Outcome::{Loss, Win};
        match (self, outcome) {
            (Self::Martingale | Self::Dalembert | Self::Fibonacci, Loss) => step + 1,
            (Self::Dalembert, Win) => step.saturating_sub(1),
            (Self::Fibonacci, Win) => step.saturating_sub(2),
            (Self::Paroli, Win) => (step + 1) % 3,
            (Self::Own(steps), _) if outcome == steps.goes_on_after() => (step + 1) % steps.multiples().len(),
            (Self::Flat | Self::Own(_), _) | (Self::Martingale, Win) | (Self::Paroli, Loss) => 0,
        }
    }
}
