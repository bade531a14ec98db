//! [`Rules::step`] as a table, three rolls at a time, so that a simulation crosses the board quickly.
//!
//! A **run** is three rolls of one player, as the digits of a number in base six, the lowest first.

use super::rules::MAX_PLAYERS;
use super::{Roll, Rules};

pub(super) const ROLLS_IN_A_RUN: usize = 3;
pub(super) const RUNS: usize = (Roll::FACES as usize).pow(ROLLS_IN_A_RUN as u32);

/// The tables have room for any byte, so that a look-up needs no check.
const BYTES: usize = 256;
/// All bits are set, so it shows through an OR of squares, none of which has the highest.
const ARRIVES: u8 = u8::MAX;

#[derive(Clone, Debug)]
pub(super) struct Strides {
    rolls: [[Roll; ROLLS_IN_A_RUN]; BYTES],
    /// By position and run, the square on which the token ends.
    ends: Box<[[u8; BYTES]; BYTES]>,
}

impl Strides {
    pub(super) fn new(rules: &Rules) -> Self {
        let (faces, goal) = (usize::from(Roll::FACES), rules.board().goal());
        let mut rolls = [[Roll::from_index(0); ROLLS_IN_A_RUN]; BYTES];
        let mut ends = Box::new([[ARRIVES; BYTES]; BYTES]);
        for run in 0..RUNS {
            for (place, roll) in (0..).zip(&mut rolls[run]) {
                *roll = Roll::from_index((run / faces.pow(place) % faces) as u8);
            }
            for from in 0..goal {
                let step = |from, &roll| Some(rules.step(from, roll).1).filter(|&to| to < goal);
                ends[from as usize][run] =
                    rolls[run].iter().try_fold(from, step).map_or(ARRIVES, |to| to as u8);
            }
        }
        Self { rolls, ends }
    }

    #[inline(always)]
    pub(super) fn roll(&self, run: u8, place: usize) -> Roll {
        self.rolls[run as usize][place]
    }

    /// Where tokens on the board end up after a run each, the first seat's being `runs[at]`. `None` if
    /// one of them arrives on the way. The seats are written out so that they stay in registers.
    #[inline(always)]
    pub(super) fn ends(
        &self,
        [a, b, c, d]: [u32; MAX_PLAYERS],
        players: usize,
        runs: &[u8],
        at: usize,
    ) -> Option<[u32; MAX_PLAYERS]> {
        let (a, b) = (self.end(a, runs[at]), self.end(b, runs[at + 1]));
        let c = if players > 2 { self.end(c, runs[at + 2]) } else { c };
        let d = if players > 3 { self.end(d, runs[at + 3]) } else { d };
        if a | b | c | d == ARRIVES as u32 { None } else { Some([a, b, c, d]) }
    }

    #[inline(always)]
    fn end(&self, from: u32, run: u8) -> u32 {
        self.ends[from as usize % BYTES][run as usize] as u32
    }
}
