//! A finger's or a mouse's way across the scene. Sideways it moves the ball, and upwards it throws: the
//! stroke's direction says where the ball is to arrive, its speed how fast, and its bow how much it hooks.

use recreo::lane::{Approach, Oil, Shot};

/// A smaller movement is a tremor.
const STEP: f32 = 0.006;
/// A stroke that rises less throws nothing.
const LEAST_RISE: f32 = 0.08;
/// A movement that rises less than this for each step sideways is a drag.
const DRAG_SLOPE: f32 = 0.6;
/// The centimetres that the scene's height is worth at the foul line, so that the ball keeps under the finger.
const SCENE_CENTIMETRES: f32 = 151.0;
/// The bows, as shares of the stroke's length, at which the hook begins and is full. A thumb always has some.
const BOWS: (f32, f32) = (0.025, 0.13);

/// Lengths are in heights of the scene, `x` to the right and `y` upwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub x: f32,
    pub y: f32,
    pub seconds: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Gesture {
    /// In centimetres.
    stand: f32,
    /// From where the finger last began to rise. It is never empty.
    stroke: Vec<Touch>,
}

impl Gesture {
    pub fn begin(touch: Touch, stand: i16) -> Self {
        Self { stand: stand.into(), stroke: vec![touch] }
    }

    pub fn move_to(&mut self, touch: Touch) {
        let start = self.stroke[0];
        let (across, rise) = (touch.x - start.x, touch.y - start.y);
        let has_risen = self.stroke.iter().any(|earlier| earlier.y - start.y >= LEAST_RISE);
        if has_risen && rise > 0.0 || across.hypot(rise) < STEP || rise > across.abs() * DRAG_SLOPE {
            self.stroke.push(touch);
        } else {
            let (least, most) = Shot::STAND.into_inner();
            self.stand = (self.stand + across * SCENE_CENTIMETRES).clamp(least.into(), most.into());
            self.stroke = vec![touch];
        }
    }

    pub fn stand(&self) -> i16 {
        self.stand.round() as i16
    }

    /// What letting go would throw, if anything.
    pub fn shot(&self) -> Option<Shot> {
        let (across, rise) = self.offsets().last().filter(|&(_, rise)| rise >= LEAST_RISE)?;
        let straight = Shot { stand: self.stand(), aim: 0, speed: self.speed(), hook: 0 }.clamped();
        let target = target(self.stand / 100.0, across / rise);
        // A hook needs room to swing out. Where there is too little, it gives way, and the aim holds.
        let hook = self.hook(across, rise);
        let with_tenths = |tenths: i16| {
            // The hand allows for the hook that it knows: towards the head pin, on the house oil.
            let known = Shot { hook: hook * tenths / 10, ..straight }.aimed_at(0.0, Oil::House);
            Shot { aim: known.aim + (target * 100.0).round() as i16, ..known }
        };
        let has_room = |shot: &Shot| {
            *shot == shot.clamped() && !Approach::of(shot.exact(), Oil::House, false).end().is_in_gutter()
        };
        Some((0..=10).rev().map(with_tenths).find(has_room).unwrap_or_else(|| with_tenths(0).clamped()))
    }

    /// Each touch, measured from the first.
    fn offsets(&self) -> impl Iterator<Item = (f32, f32)> + Clone {
        self.stroke.iter().map(|touch| (touch.x - self.stroke[0].x, touch.y - self.stroke[0].y))
    }

    /// In km/h. It is taken in mid-stroke, since the finger may rest at either end.
    fn speed(&self) -> i16 {
        let reaches = || self.offsets().map(|(across, rise)| across.hypot(rise));
        let length = reaches().last().unwrap_or(0.0);
        let index_at = |share: f32| reaches().position(|reach| reach >= share * length).unwrap_or(0);
        let late = index_at(0.9);
        let (from, to) = (self.stroke[index_at(0.1).min(late.saturating_sub(1))], self.stroke[late]);
        let heights_a_second =
            (to.x - from.x).hypot(to.y - from.y) / (to.seconds - from.seconds).max(0.001) as f32;
        (13.0 + 8.5 * heights_a_second.sqrt()).round() as i16
    }

    /// A stroke that bows out to the right is curving left.
    fn hook(&self, across: f32, rise: f32) -> i16 {
        let steps = self.offsets().zip(self.offsets().skip(1));
        let area = steps.map(|((x, y), (next_x, next_y))| x * next_y - next_x * y).sum::<f32>() / 2.0;
        // Between an arc and its chord lies two thirds of the chord times the arc's height.
        let bow = 1.5 * area / (across * across + rise * rise);
        let strength = ((bow.abs() - BOWS.0) / (BOWS.1 - BOWS.0)).clamp(0.0, 1.0);
        (100.0 * strength).copysign(-bow).round() as i16
    }
}

/// Where a stroke of this `slope` is meant to arrive, in metres, for a ball that starts at `stand`.
///
/// In perspective, straight up and towards the head pin are different strokes, and a player may mean either.
/// Between the two, the aim moves from the stand to the centre. Beyond them it follows the picture, but holds
/// back at the lane's edge, so that only a wild stroke finds the gutter.
fn target(stand: f32, slope: f32) -> f32 {
    /// In the picture, the slope from the ball to the head pin, for each metre of the stand.
    const CONVERGENCE: f32 = 1.2;
    /// The metres at the pins for each unit of slope, which is nearly what the picture shows.
    const REACH: f32 = 2.3;
    const EDGE: f32 = 0.46;
    /// About 20°.
    const WILD_SLOPE: f32 = 0.36;
    let to_head_pin = -CONVERGENCE * stand;
    let between = slope.clamp(to_head_pin.min(0.0), to_head_pin.max(0.0));
    let (base, beyond) = (stand + between / CONVERGENCE, slope - between);
    let room = (EDGE - base * beyond.signum()).max(0.01);
    let further = room * (REACH * beyond.abs() / room).tanh() + (beyond.abs() - WILD_SLOPE).max(0.0) / 2.0;
    base + further.copysign(beyond)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::state::testing::seeded;

    /// Through each of `points`, which are `seconds` apart.
    fn gesture(points: impl IntoIterator<Item = (f32, f32)>, seconds: f64) -> Gesture {
        let mut gesture = Gesture::begin(Touch { x: 0.0, y: 0.0, seconds: 0.0 }, 0);
        for ((x, y), count) in points.into_iter().zip(1..) {
            gesture.move_to(Touch { x, y, seconds: f64::from(count) * seconds });
        }
        gesture
    }

    /// Half the scene high, ending `across` to the right, and bowed to the right by `bow` of its height.
    fn arc(across: f32, bow: f32) -> impl Iterator<Item = (f32, f32)> {
        (1..=10_u8)
            .map(|step| f32::from(step) / 10.0)
            .map(move |t| (across * t + 2.0 * bow * t * (1.0 - t), t / 2.0))
    }

    fn arrival(shot: Shot) -> f32 {
        Approach::of(shot.exact(), Oil::House, false).end().position[0]
    }

    #[test]
    fn a_straight_flick_goes_straight_and_a_faster_one_faster() {
        // 4 heights a second, and 1.
        assert_eq!(
            gesture(arc(0.0, 0.0), 0.0125).shot(),
            Some(Shot { stand: 0, aim: 0, speed: 30, hook: 0 })
        );
        assert!((21..=22).contains(&gesture(arc(0.0, 0.0), 0.05).shot().unwrap().speed));
    }

    #[test]
    fn a_stroke_that_points_at_a_pin_hits_it_and_a_wild_one_is_a_gutter() {
        // The picture has 660 units to a metre at the ball and 233 at the pins, which are 548 further up.
        for (stand, pin) in
            [(0.0, 0.152), (0.0, -0.305), (0.0, 0.457), (0.3, 0.0), (-0.4, 0.457), (0.4, -0.152)]
        {
            let aim = target(stand, (pin * 233.0 - stand * 660.0) / 548.0);
            assert!((aim - pin).abs() < 0.14, "{aim} for {pin} from {stand}");
        }
        assert!(target(0.0, 0.6) > 0.53 && target(0.0, -0.6) < -0.53);
    }

    #[test]
    fn a_bow_hooks_the_other_way_and_arrives_where_the_stroke_points() {
        for (bow, hook) in [(0.14, -100), (-0.14, 100), (0.02, 0)] {
            let shot = gesture(arc(0.0, bow), 0.0125).shot().unwrap();
            assert_eq!(shot.hook, hook);
            assert!(arrival(shot).abs() < 0.05, "{shot:?}");
        }
    }

    #[test]
    fn a_drag_moves_the_ball_and_throws_nothing() {
        let drag = || (1..=10_u8).map(|step| (f32::from(step) * 0.02, f32::from(step) * 0.009));
        assert_eq!((gesture(drag(), 0.02).stand(), gesture(drag(), 0.02).shot()), (30, None));
        let then_flick =
            gesture(drag().chain(arc(0.0, 0.0).map(|(x, y)| (x + 0.2, y + 0.09))), 0.02).shot().unwrap();
        assert_eq!((then_flick.stand, then_flick.aim, then_flick.hook), (30, 30, 0));
    }

    #[test]
    fn a_tap_and_a_stroke_that_is_brought_back_throw_nothing() {
        assert_eq!(gesture([(0.002, 0.003)], 0.1).shot(), None);
        assert_eq!(gesture(arc(0.0, 0.0).chain([(0.0, 0.2), (0.0, 0.02)]), 0.02).shot(), None);
    }

    #[test]
    fn resting_before_or_after_the_stroke_does_not_slow_it() {
        let rested = [(0.0, 0.001); 40].into_iter().chain(arc(0.0, 0.0)).chain([(0.0, 0.5); 40]);
        assert_eq!(gesture(rested, 0.0125).shot().unwrap().speed, 30);
    }

    proptest! {
        #![proptest_config(seeded(300))]

        /// Up to 20° off, at any speed and with any bow.
        #[test]
        fn a_rough_flick_reaches_the_pins(across in -0.18..0.18_f32, bow in -0.15..0.15_f32, seconds in 0.002..0.3) {
            let shot = gesture(arc(across, bow), seconds).shot().unwrap();
            prop_assert!(arrival(shot).abs() < 0.5, "{:?}", shot);
        }

        #[test]
        fn any_scribble_gives_a_shot_within_the_ranges(
            points in prop::collection::vec((-3.0..3.0_f32, -3.0..3.0_f32), 0..12),
            seconds in 0.0..0.1,
        ) {
            let shot = gesture(points, seconds).shot();
            prop_assert_eq!(shot, shot.map(Shot::clamped));
        }
    }
}
