//! How a ball met the pins, which is why they fell as they did.

use super::Point;
use super::sizes::{BALL_RADIUS, HALF_WIDTH, PIN_RADIUS, full_rack, spots};
use crate::bowling::Leave;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hit {
    Gutter(Side),
    /// It passed this side of the pin, which is the head pin of a full rack and otherwise the nearest.
    Wide(u8, Side),
    /// Too near the middle of the head pin.
    High,
    /// Hooking into the pocket.
    Pocket,
    /// In the pocket, with no angle.
    Flat,
    /// In the pocket on the far side of its hook.
    Crossed,
    /// Too far out on the head pin.
    Light,
    /// The first pin of a leave that it touched, and where. `None` is the pin's middle.
    OnPin(u8, Option<Side>),
}

impl Side {
    fn of(offset: f32) -> Self {
        if offset < 0.0 { Self::Left } else { Self::Right }
    }
}

impl Hit {
    /// Judged from the line on which the `approach` ends.
    pub fn of(approach: &[Point], standing: Leave) -> Option<Self> {
        const TOUCHING: f32 = BALL_RADIUS + PIN_RADIUS;
        const POCKET: std::ops::Range<f32> = 0.03..0.09;
        /// About 1.7°.
        const LEAST_HOOK_SLOPE: f32 = 0.03;
        let [[last_x, last_y, _], [x, y, _]] = approach.last_chunk()?.map(Point::metres);
        if x.abs() > HALF_WIDTH {
            return Some(Self::Gutter(Side::of(x)));
        }
        let slope = (x - last_x) / (y - last_y);
        let offsets = || spots(standing).map(|(pin, pin_x, pin_y)| (pin, x + slope * (pin_y - y) - pin_x));
        let (pin, offset) = if standing == full_rack() {
            offsets().next()?
        } else {
            let nearest = || offsets().min_by(|(_, one), (_, other)| one.abs().total_cmp(&other.abs()));
            offsets().find(|(_, offset)| offset.abs() < TOUCHING).or_else(nearest)?
        };
        let (side, distance) = (Side::of(offset), offset.abs());
        Some(match distance {
            TOUCHING.. => Self::Wide(pin, side),
            _ if standing != full_rack() => Self::OnPin(pin, (distance >= POCKET.start).then_some(side)),
            _ if distance < POCKET.start => Self::High,
            _ if distance >= POCKET.end => Self::Light,
            _ if slope.abs() < LEAST_HOOK_SLOPE => Self::Flat,
            _ if Side::of(slope) == side => Self::Crossed,
            _ => Self::Pocket,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A ball that is at these centimetres from the centre, two metres and one metre before the head pin.
    fn hit(far: f32, near: f32, pins: &[u8]) -> Hit {
        let approach = [[far / 100.0, 16.288, 0.1], [near / 100.0, 17.288, 0.1]].map(Point::at);
        let leave = pins.iter().copied().fold(Leave::default(), Leave::toggled);
        Hit::of(&approach, if pins.is_empty() { full_rack() } else { leave }).unwrap()
    }

    #[test]
    fn a_first_ball_is_judged_at_the_head_pin() {
        let straight = [1.0, -6.0, 12.0, -20.0, 60.0].map(|x| hit(x, x, &[]));
        let (wide, gutter) = (Hit::Wide(1, Side::Left), Hit::Gutter(Side::Right));
        assert_eq!(straight, [Hit::High, Hit::Flat, Hit::Light, wide, gutter]);
        let hooked = [(22.0, 14.0), (-22.0, -14.0), (10.0, 2.0)].map(|(far, near)| hit(far, near, &[]));
        assert_eq!(hooked, [Hit::Pocket, Hit::Pocket, Hit::Crossed]);
    }

    #[test]
    fn a_ball_at_a_leave_is_judged_at_the_first_pin_in_its_way_or_else_the_nearest() {
        // The 3 stands at 15 cm, the 6 at 30 and the 7 at −46.
        let hits = [15.0, 25.0, 40.0, -20.0].map(|x| hit(x, x, &[3, 6, 7]));
        let on_right = |pin| Hit::OnPin(pin, Some(Side::Right));
        assert_eq!(hits, [Hit::OnPin(3, None), on_right(3), on_right(6), Hit::Wide(7, Side::Right)]);
    }
}
