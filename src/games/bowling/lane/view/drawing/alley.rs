//! The hall: this lane and its neighbours, and the machines at their end.

use std::array;
use std::f32::consts::FRAC_PI_4;
use std::ops::Range;

use recreo::lane::sizes::{
    BALL_RADIUS, BUMPER_REACH, DECK_END, HALF_WIDTH, HEAD_PIN, WALL, full_rack, spots,
};
use yew::prelude::*;

use super::camera::{Camera, Place};

/// From one lane's centre to the next.
const PITCH: f32 = 1.72;
/// The front of the machine, and the height of its opening.
const MACHINE: f32 = HEAD_PIN - 0.4;
const OPENING: f32 = 0.62;
/// Behind the camera, wherever it is.
const BEHIND: f32 = -10.0;

#[derive(Properties, PartialEq)]
pub struct AlleyProps {
    pub camera: Camera,
}

/// The side walls of the pin deck, and the dark behind it.
#[component]
pub fn Pit(&AlleyProps { camera }: &AlleyProps) -> Html {
    let wall =
        |x: f32| [[x, MACHINE, -0.2], [x, MACHINE, 1.0], [x, DECK_END + 0.8, 1.0], [x, DECK_END + 0.8, -0.2]];
    html! {
        <>
            <path class="pit" d="M-9000-900H9000V900H-9000z" transform={camera.facing([0.0, MACHINE, 0.0])} />
            <path class="kickback" d={camera.outline([wall(-WALL), wall(WALL)])} />
        </>
    }
}

/// The boards of every lane, and the marks on this one.
#[component]
pub fn Boards(&AlleyProps { camera }: &AlleyProps) -> Html {
    const BOARD: f32 = 2.0 * HALF_WIDTH / 39.0;
    let lanes = |y: Range<f32>| lanes().map(move |x| floor(x - HALF_WIDTH..x + HALF_WIDTH, y.clone()));
    // Planks of another shade, staggered, show the camera's speed.
    let planks = |shade: u8| {
        let plank = |(strip, number): (u8, u8)| {
            let (x, y) =
                (f32::from(strip) * 3.0 * BOARD - HALF_WIDTH, f32::from(number * 3 + strip * 7 % 11) - 14.0);
            floor(x..x + 3.0 * BOARD, y.min(MACHINE)..(y + 3.0).min(MACHINE))
        };
        let all = (0..13).flat_map(|strip| (0..11).map(move |number| (strip, number)));
        camera.outline(all.filter(|(strip, number)| (strip + number) % 3 == shade).map(plank))
    };
    let seams = (1..13_u8)
        .map(|strip| f32::from(strip) * 3.0 * BOARD - HALF_WIDTH)
        .map(|x| [[x, BEHIND, 0.0], [x, MACHINE, 0.0]]);
    let marks = || (-3..=3_i8).map(|mark| (f32::from(mark) * 5.0 * BOARD, f32::from(mark.abs())));
    let arrows = marks()
        .map(|(x, out)| (x, 4.9 - out * 0.3))
        .map(|(x, y)| [[x - 0.02, y, 0.0], [x, y + 0.6, 0.0], [x + 0.02, y, 0.0]]);
    // Drawn long, or perspective would flatten it to a line.
    let dot = |x: f32, y: f32, radius: f32| {
        let corner = |index| (index as f32 * FRAC_PI_4).sin_cos();
        array::from_fn::<_, 8, _>(corner).map(|(sin, cos)| [x + radius * sin, y + 2.5 * radius * cos, 0.0])
    };
    let dots = marks().flat_map(|(x, _)| [2.1, 12.2].map(|y| dot(x, y, 0.011)));
    html! {
        <>
            <path class="boards" d={camera.outline(lanes(BEHIND..MACHINE))} />
            <path class="plank light" d={planks(0)} />
            <path class="plank" d={planks(1)} />
            <path class="seams" d={camera.outline(seams)} />
            <path class="deck-boards" d={camera.outline(lanes(MACHINE..DECK_END))} />
            <path class="marks" d={camera.outline(arrows) + &camera.outline(dots)} />
            <path class="spots" d={camera.outline(spots(full_rack()).map(|(_, x, y)| dot(x, y, 0.022)))} />
            <path class="foul-line" d={camera.outline(lanes(0.2..0.26))} />
            <path class="shine" d={camera.outline([floor(-HALF_WIDTH..HALF_WIDTH, 0.26..MACHINE)])} />
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct GuttersProps {
    pub camera: Camera,
    pub has_bumpers: bool,
}

/// The gutters, the lit strips between the lanes, and the dusk over the neighbours.
#[component]
pub fn Gutters(&GuttersProps { camera, has_bumpers }: &GuttersProps) -> Html {
    let pair = |x: Range<f32>, y: Range<f32>| [floor(x.clone(), y.clone()), floor(-x.end..-x.start, y)];
    let in_every_lane = |x: Range<f32>, end: f32| {
        camera.outline(lanes().flat_map(|centre| pair(centre + x.start..centre + x.end, BEHIND..end)))
    };
    let lights = (0..24_u8).map(|light| f32::from(light) - 6.0).flat_map(|y| pair(0.79..0.815, y..y + 0.45));
    let rail = |height: f32, width: f32| {
        let rails =
            pair(BUMPER_REACH + BALL_RADIUS - 0.02..BUMPER_REACH + BALL_RADIUS + width, 0.26..DECK_END);
        camera.outline(rails.map(|rail| rail.map(|[x, y, _]| [x, y, height])))
    };
    html! {
        <>
            <path class="gutter" d={in_every_lane(HALF_WIDTH..WALL, DECK_END)} />
            <path class="gutter bottom" d={in_every_lane(HALF_WIDTH..WALL - 0.09, DECK_END)} />
            <path class="capping" d={in_every_lane(WALL..PITCH - WALL, MACHINE)} />
            for x in lanes().filter(|&x| x != 0.0) {
                <use href="#far-rack" transform={camera.facing([x, HEAD_PIN, 0.0])} />
            }
            <path class="dusk" d={camera.outline(pair(PITCH - WALL..9.0, BEHIND..DECK_END))} />
            <path class="lights" d={camera.outline(lights)} />
            if has_bumpers {
                <path class="bumper under" d={rail(0.0, 0.05)} />
                <path class="bumper" d={rail(0.06, 0.04)} />
            }
        </>
    }
}

/// The painted fronts of the machines, which hide whatever is lifted into them.
#[component]
pub fn Machines(&AlleyProps { camera }: &AlleyProps) -> Html {
    html! {
        <g transform={camera.facing([0.0, MACHINE, OPENING])}>
            <use href="#back-wall" />
            for x in lanes() {
                <use href={if x == 0.0 { "#lit-machine" } else { "#machine" }} x={(x * 1000.0).to_string()} />
            }
        </g>
    }
}

/// Each lane's centre.
fn lanes() -> impl Iterator<Item = f32> {
    (-3..=3_i8).map(|lane| f32::from(lane) * PITCH)
}

fn floor(x: Range<f32>, y: Range<f32>) -> [Place; 4] {
    [[x.start, y.start, 0.0], [x.start, y.end, 0.0], [x.end, y.end, 0.0], [x.end, y.start, 0.0]]
}
