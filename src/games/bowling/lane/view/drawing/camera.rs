//! The view down the lane. The picture is 840 by 1,000 units around the origin, and whatever the
//! window has room for beyond it.

use recreo::lane::sizes::HEAD_PIN;

/// In metres: right of the lane's centre, past the foul line, and above the boards.
pub type Place = [f32; 3];

/// Anything on the floor that is fewer metres away than this is below the picture.
const NEAREST: f32 = 1.8;

/// The camera looks level, so upright things stay upright.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    y: f32,
    z: f32,
    /// The size in the picture of a metre that is a metre away.
    focal: f32,
    horizon: f32,
    /// How far it has swung round the pins to the right, in radians.
    turn: f32,
}

impl Camera {
    /// A long lens from far behind the bowler, which keeps the pins large enough to aim at.
    pub const AT_FOUL_LINE: Self = Self { y: -10.0, z: 1.45, focal: 6600.0, horizon: -510.0, turn: 0.0 };
    pub const AT_PINS: Self = Self { y: HEAD_PIN - 4.0, z: 0.95, focal: 2500.0, horizon: -400.0, turn: 0.0 };

    pub fn beside_pins(turn: f32) -> Self {
        Self { y: HEAD_PIN - 4.4, z: 1.15, focal: 2800.0, horizon: -560.0, turn }
    }

    /// Rides behind a ball that has come `distance`, and slows to a stop at the pins.
    pub fn following(distance: f32) -> Self {
        const LAST_GAP: f32 = 3.9;
        const BRAKING: f32 = 2.2;
        let along = (distance / HEAD_PIN).min(1.0);
        // The camera starts more slowly than the ball, so that the ball is seen to leave the hand.
        let lag = 14.0 * along * (1.0 - along).powi(3);
        let to_go = Self::AT_PINS.y - (distance - mix(-Self::AT_FOUL_LINE.y, LAST_GAP, along) - lag);
        let to_go =
            if to_go < BRAKING { (to_go + BRAKING).max(0.0).powi(2) / (4.0 * BRAKING) } else { to_go };
        Self { y: Self::AT_PINS.y - to_go, ..Self::AT_FOUL_LINE.towards(Self::AT_PINS, along) }
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        Self {
            y: mix(self.y, other.y, share),
            z: mix(self.z, other.z, share),
            focal: mix(self.focal, other.focal, share),
            horizon: mix(self.horizon, other.horizon, share),
            turn: mix(self.turn, other.turn, share),
        }
    }

    /// A direction, as the camera sees it: across, away and up.
    pub fn turned(self, [x, y, z]: [f32; 3]) -> [f32; 3] {
        let (sin, cos) = self.turn.sin_cos();
        [x * cos + y * sin, y * cos - x * sin, z]
    }

    /// A place, as it lies from the camera.
    fn seen(self, [x, y, z]: Place) -> [f32; 3] {
        const PIVOT: f32 = HEAD_PIN + 0.35;
        let [across, away, _] = self.turned([x, y - PIVOT, z]);
        [across, away + PIVOT - self.y, z - self.z]
    }

    pub fn depth(self, place: Place) -> f32 {
        self.seen(place)[1]
    }

    pub fn has_passed(self, place: Place) -> bool {
        self.depth(place) <= NEAREST
    }

    /// The size in the picture of a metre at `place`.
    pub fn scale(self, place: Place) -> f32 {
        self.focal / self.depth(place).max(NEAREST)
    }

    pub fn project(self, place: Place) -> (f32, f32) {
        let ([across, _, up], scale) = (self.seen(place), self.scale(place));
        (across * scale, self.horizon - up * scale)
    }

    /// Whether `one` is nearer to the camera than `other`.
    pub fn is_nearer(self, one: Place, other: Place) -> bool {
        let distance = |place| self.seen(place).into_iter().fold(0.0, f32::hypot);
        distance(one) < distance(other)
    }

    /// The SVG transform for a drawing in millimetres that faces the camera, with its origin at `place`.
    pub fn facing(self, place: Place) -> String {
        let (x, y) = self.project(place);
        format!("translate({x:.1} {y:.1})scale({:.4})", self.scale(place) / 1000.0)
    }

    /// SVG path data for a line through `places`.
    pub fn path(self, places: impl IntoIterator<Item = Place>) -> String {
        let corner = |(index, place)| {
            // In whole tenths: a frame has some thousand corners, and floats are slow to write.
            let [x, y] = <[f32; 2]>::from(self.project(place)).map(|length| (length * 10.0).round() as i32);
            format!("{}{x}e-1 {y}e-1", if index == 0 { "M" } else { "L" })
        };
        places.into_iter().enumerate().map(corner).collect()
    }

    /// The same for flat shapes. Those that the camera has passed are left out.
    pub fn outline<const N: usize>(self, shapes: impl IntoIterator<Item = [Place; N]>) -> String {
        let in_view =
            shapes.into_iter().filter(|corners| !corners.iter().all(|&place| self.has_passed(place)));
        in_view.map(|corners| self.path(corners)).collect()
    }
}

pub fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

#[cfg(test)]
mod tests {
    use recreo::lane::sizes::{BALL_RADIUS, HALF_WIDTH};

    use super::*;

    #[test]
    fn the_camera_moves_only_forward_from_the_foul_line_to_the_pins() {
        let cameras: Vec<_> = (0..=250_u8).map(|step| Camera::following(f32::from(step) / 10.0)).collect();
        assert_eq!((cameras[0], cameras[250]), (Camera::AT_FOUL_LINE, Camera::AT_PINS));
        assert!(cameras.is_sorted_by_key(|camera| camera.y));
    }

    #[test]
    fn a_ball_on_the_lane_stays_in_the_picture() {
        for y in (0..=19_u8).map(f32::from) {
            let (x, y) = Camera::following(y).project([HALF_WIDTH + BALL_RADIUS, y, 0.0]);
            assert!(x < 420.0 && (-100.0..460.0).contains(&y), "{x} {y}");
        }
    }
}
