//! Where everything in the drawing is at one moment.

use std::array;

use recreo::bowling::Leave;
use recreo::lane::sizes::{BALL_RADIUS, DECK_END, HEAD_PIN, PIN_HEIGHT, spots};
use recreo::lane::{AFTERMATH_FRAMES, Outcome, PinPose, Point};

use super::alley::RAILS;
use super::camera::{Camera, Place, mix};
use super::timeline;

/// Where the sweep comes down, just behind the front of the machine.
const SWEEP_START: f32 = HEAD_PIN - 0.3;
/// This high, a pin or the sweep is out of sight in the machine.
const HIDDEN: f32 = 0.85;
/// How high the pinsetter holds a pin, and how far it lifts one to let the sweep by.
const GRIP: f32 = 0.3;
const LIFT: f32 = 0.18;

#[derive(Clone, Debug, PartialEq)]
pub struct Arrangement {
    pub camera: Camera,
    pub ball: Option<Place>,
    /// Each pin's base and top.
    pub pins: Vec<[Place; 2]>,
    /// The middle of the lower edge of the pinsetter, and of the sweep.
    pub setter: Option<Place>,
    pub sweep: Option<Place>,
}

impl Arrangement {
    /// `stand` is in centimetres.
    pub fn aiming(standing: Leave, stand: Option<i16>) -> Self {
        let ball = stand.map(|stand| [f32::from(stand) / 100.0, 0.0, BALL_RADIUS]);
        Self {
            camera: Camera::AT_FOUL_LINE,
            ball,
            pins: upright(standing, 0.0).collect(),
            setter: None,
            sweep: None,
        }
    }

    /// The lane `frame` frames after the release of a ball that `faced` these pins.
    pub fn rolling(faced: Leave, Outcome { approach, tumble, .. }: &Outcome, frame: f32) -> Self {
        let tumbling = |index: usize| tumble.get(index.checked_sub(approach.len())?).or(tumble.last());
        let ball_at = |index: usize| {
            approach.get(index).or(tumbling(index).map(|it| &it.ball)).copied().map(Point::metres)
        };
        let pins_at = |index: usize| match tumbling(index) {
            Some(frame) => {
                frame.pins.iter().map(|PinPose(base, top)| [base.metres(), top.metres()]).collect()
            }
            None => upright(faced, 0.0).collect::<Vec<_>>(),
        };
        let (index, share) = (frame as usize, frame.fract());
        let between = |from: Place, to: Place| array::from_fn(|axis| mix(from[axis], to[axis], share));
        let ball = ball_at(index).zip(ball_at(index + 1)).map(|(from, to)| between(from, to));
        let pins = pins_at(index).into_iter().zip(pins_at(index + 1));
        let pins = pins.map(|(from, to)| [between(from[0], to[0]), between(from[1], to[1])]).collect();

        // The pins stop the ball, but the camera glides on as if they had not.
        let distance = match (ball, approach.as_slice()) {
            (Some([_, y, _]), _) if index + 1 < approach.len() => y,
            (_, [.., before, last]) => {
                mix(last.metres()[1], before.metres()[1], approach.len() as f32 - 1.0 - frame)
            }
            _ => DECK_END,
        };
        Self { camera: Camera::following(distance), ball, pins, setter: None, sweep: None }
    }

    /// The lane between the end of a throw, at a `progress` of 0, and the `next` pins and `stand`, at 1.
    pub fn clearing(faced: Leave, outcome: &Outcome, next: Leave, stand: Option<i16>, progress: f32) -> Self {
        let during = |start: f32, end: f32| {
            let share = ((progress - start) / (end - start)).clamp(0.0, 1.0);
            share * share * (3.0 - 2.0 * share)
        };
        let (lowered, lifted, swept) = (during(0.04, 0.17), during(0.17, 0.26), during(0.24, 0.45));
        let (set, raised) = (during(0.44, 0.56), during(0.57, 0.68));
        let travel = swept * (DECK_END + 0.5 - SWEEP_START);
        // For a second ball, the machine lifts the pins that stand, and puts them back.
        let (kept, lift, above) = if next == outcome.left {
            (next, (lifted - set) * LIFT, 1.0 - lowered + raised)
        } else {
            (Leave::default(), (1.0 - set) * HIDDEN, raised)
        };

        let last = timeline::frame_at(outcome, 1.0) + AFTERMATH_FRAMES as f32 * (progress / 0.25).min(1.0);
        let lying = spots(faced)
            .zip(Self::rolling(faced, outcome, last).pins)
            .filter(|&((pin, ..), _)| !kept.has(pin));
        let pushed = lying.map(|(_, ends)| {
            let push = (travel - (ends[0][1].min(ends[1][1]) - SWEEP_START - 0.08).max(0.0)).max(0.0);
            ends.map(|[x, y, z]| [x, y + push, z - push.min(y + push - DECK_END).max(0.0) * 2.0])
        });
        let pins = pushed.filter(|_| swept < 1.0).chain(upright(next, lift).filter(|_| lift < HIDDEN));

        // The ball comes back along its rails, and is then carried to where it waits.
        let (returned, carried) = (during(0.68, 0.97), during(0.86, 1.0));
        let ball = Self::aiming(next, stand).ball.filter(|_| returned > 0.0).map(|waiting| {
            let on_rails = [RAILS, SWEEP_START * (1.0 - returned), BALL_RADIUS + 0.03];
            array::from_fn(|axis| mix(waiting[axis], on_rails[axis], 1.0 - carried))
        });
        let is_working = |place: Place| (raised < 1.0).then_some(place);
        Self {
            camera: Camera::AT_PINS.towards(Camera::AT_FOUL_LINE, during(0.57, 0.86)),
            ball,
            pins: pins.collect(),
            setter: is_working([0.0, HEAD_PIN - 0.1, lift + above * HIDDEN + GRIP]),
            sweep: is_working([
                0.0,
                SWEEP_START + travel,
                0.02 + (1.0 - lowered + during(0.42, 0.52)) * HIDDEN,
            ]),
        }
    }
}

fn upright(pins: Leave, height: f32) -> impl Iterator<Item = [Place; 2]> {
    spots(pins).map(move |(_, x, y)| [[x, y, height], [x, y, height + PIN_HEIGHT]])
}

#[cfg(test)]
mod tests {
    use recreo::lane::Frame;
    use recreo::lane::sizes::full_rack;

    use super::*;

    fn pose([base, top]: [Place; 2]) -> PinPose {
        PinPose(Point::at(base), Point::at(top))
    }

    /// A metre a frame down the middle, after which the 1 lies on the deck and the 10 stands.
    fn throw() -> (Leave, Outcome) {
        let ten = Leave::default().toggled(10);
        let pins =
            [[[0.0, 18.5, 0.06], [0.3, 18.7, 0.03]]].into_iter().chain(upright(ten, 0.0)).map(pose).collect();
        let approach = (0..=18_u8).map(|y| Point::at([0.0, y.into(), BALL_RADIUS])).collect();
        let tumble = vec![Frame { ball: Point::at([0.0, 19.0, BALL_RADIUS]), pins }];
        (ten.toggled(1), Outcome { left: ten, approach, tumble, impacts: Vec::new() })
    }

    #[test]
    fn the_ball_moves_evenly_between_frames_and_into_the_tumble() {
        let (faced, outcome) = throw();
        let ball_y = |frame| Arrangement::rolling(faced, &outcome, frame).ball.unwrap()[1];
        assert_eq!([2.25, 18.5, 99.0].map(ball_y), [2.25, 18.5, 19.0]);
        assert_eq!(Arrangement::rolling(faced, &outcome, 17.9).pins, Arrangement::aiming(faced, None).pins);
    }

    #[test]
    fn clearing_starts_where_the_pins_lie_and_ends_with_the_next_ones_on_their_spots() {
        let (faced, outcome) = throw();
        for next in [outcome.left, full_rack()] {
            let [start, end] =
                [0.0, 1.0].map(|progress| Arrangement::clearing(faced, &outcome, next, Some(20), progress));
            assert_eq!((start.pins.len(), start.pins[0][0]), (2, [0.0, 18.5, 0.06]));
            assert_eq!(end, Arrangement::aiming(next, Some(20)));
        }
    }
}
