//! The hall: this lane and its neighbours, and the machines at their end.

use std::array;
use std::f32::consts::FRAC_PI_4;
use std::ops::Range;

use recreo::lane::sizes::{
    BALL_RADIUS, BUMPER_REACH, DECK_END, HALF_WIDTH, HEAD_PIN, WALL, full_rack, spots,
};
use recreo::lane::{FULL_OIL_REACH, Oil, Rival};
use yew::prelude::*;

use super::camera::{Camera, Place};

/// From one lane's centre to the next.
const PITCH: f32 = 1.72;
/// The middle of the rails on which the ball comes back.
pub const RAILS: f32 = PITCH / 2.0;
/// The front of the machine, and the height of its opening.
pub const MACHINE: f32 = HEAD_PIN - 0.4;
const OPENING: f32 = 0.58;
const BOARD: f32 = 2.0 * HALF_WIDTH / 39.0;
const FOUL_LINE: Range<f32> = 0.2..0.26;
/// Behind the camera, wherever it is.
const BEHIND: f32 = -12.0;

#[derive(Properties, PartialEq)]
pub struct AlleyProps {
    pub camera: Camera,
}

/// The side walls of the pin deck, and the glow behind it.
#[component]
pub fn Pit(&AlleyProps { camera }: &AlleyProps) -> Html {
    let wall =
        |x: f32| [[x, MACHINE, -0.2], [x, MACHINE, 1.0], [x, DECK_END + 0.8, 1.0], [x, DECK_END + 0.8, -0.2]];
    html! {
        <>
            <path class="kickback" d={camera.outline([wall(-WALL), wall(WALL)])} />
            <ellipse class="deck-glow" rx="900" ry="520" transform={camera.facing([0.0, DECK_END, 0.1])} />
        </>
    }
}

/// The dark under the machines, and the lanes to either side. They fill most of a wide screen, so each part is
/// painted only once.
#[component]
pub fn Neighbours(&AlleyProps { camera }: &AlleyProps) -> Html {
    let centres = || lanes().filter(|&x| x != 0.0);
    let near = || centres().filter(|x| x.abs() < 2.5 * PITCH);
    let in_each =
        |x: Range<f32>| camera.outline(centres().map(|it| floor(it + x.start..it + x.end, BEHIND..DECK_END)));
    let lights = near().map(|x| x + RAILS.copysign(x)).map(|x| floor(x - 0.012..x + 0.012, BEHIND..MACHINE));
    html! {
        <>
            <path class="pit" d="M-9000-600H9000V20H-9000z" transform={camera.facing([0.0, MACHINE, 0.0])} />
            <path class="far-gutter" d={in_each(-WALL..-HALF_WIDTH) + &in_each(HALF_WIDTH..WALL)} />
            <path class="far-boards" d={in_each(-HALF_WIDTH..HALF_WIDTH)} />
            <path class="far-marks" d={camera.outline(near().flat_map(arrows))} />
            <path class="lights pink" d={camera.outline(lights)} />
            for x in centres() {
                <use href="#far-rack" transform={camera.facing([x, HEAD_PIN, 0.0])} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct BoardsProps {
    pub camera: Camera,
    pub oil: Oil,
}

/// The boards, with their marks and their oil.
#[component]
pub fn Boards(&BoardsProps { camera, oil }: &BoardsProps) -> Html {
    let across = |y: Range<f32>| camera.outline([floor(-HALF_WIDTH..HALF_WIDTH, y)]);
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
    // Drawn long, or perspective would flatten it to a line.
    let dot = |x: f32, y: f32, radius: f32| {
        let corner = |index| (index as f32 * FRAC_PI_4).sin_cos();
        array::from_fn::<_, 8, _>(corner).map(|(sin, cos)| [x + radius * sin, y + 2.5 * radius * cos, 0.0])
    };
    let dots = (-3..=3_i8).flat_map(|mark| [-1.2, 2.1].map(|y| dot(f32::from(mark) * 5.0 * BOARD, y, 0.011)));
    let thickest = floor(-2.0 * FULL_OIL_REACH..2.0 * FULL_OIL_REACH, FOUL_LINE.end..oil.length());
    html! {
        <>
            <path class="boards" d={across(BEHIND..MACHINE)} />
            <path class="plank light" d={planks(0)} />
            <path class="plank" d={planks(1)} />
            <path class="mirrored-wall" d={across(MACHINE - 7.0..MACHINE)} />
            <path class="deck-boards" d={across(MACHINE..DECK_END)} />
            <path class="marks" d={camera.outline(arrows(0.0)) + &camera.outline(dots)} />
            <path class="spots" d={camera.outline(spots(full_rack()).map(|(_, x, y)| dot(x, y, 0.022)))} />
            <path class="foul-line" d={across(FOUL_LINE)} />
            <path class="oil" d={across(FOUL_LINE.end..oil.length())} />
            <path class="oil" d={camera.outline([thickest])} />
            <path class="oil-end" d={across(oil.length() - 0.2..oil.length())} />
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct GuttersProps {
    pub camera: Camera,
    pub has_bumpers: bool,
}

/// The gutters, the lights along them, and the rails on which the ball comes back.
#[component]
pub fn Gutters(&GuttersProps { camera, has_bumpers }: &GuttersProps) -> Html {
    let pair = |x: Range<f32>, y: Range<f32>| [floor(x.clone(), y.clone()), floor(-x.end..-x.start, y)];
    let lights =
        (0..24_u8).map(|light| f32::from(light) - 6.0).flat_map(|y| pair(WALL..WALL + 0.022, y..y + 0.55));
    let rails = [-0.05, 0.035].map(|x| floor(RAILS + x..RAILS + x + 0.015, BEHIND..MACHINE));
    let bumpers = |height: f32, width: f32| {
        let both =
            pair(BUMPER_REACH + BALL_RADIUS - 0.02..BUMPER_REACH + BALL_RADIUS + width, 0.26..DECK_END);
        camera.outline(both.map(|bumper| bumper.map(|[x, y, _]| [x, y, height])))
    };
    html! {
        <>
            <path class="gutter" d={camera.outline(pair(WALL - 0.09..WALL, BEHIND..DECK_END))} />
            <path class="gutter bottom" d={camera.outline(pair(HALF_WIDTH..WALL - 0.09, BEHIND..DECK_END))} />
            <path class="rails" d={camera.outline(rails)} />
            <path class="glow" d={camera.outline(pair(WALL - 0.07..WALL + 0.045, BEHIND..MACHINE))} />
            <path class="lights" d={camera.outline(lights)} />
            if has_bumpers {
                <path class="bumper under" d={bumpers(0.0, 0.05)} />
                <path class="bumper" d={bumpers(0.06, 0.04)} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct MachinesProps {
    pub camera: Camera,
    pub rival: Option<Rival>,
}

/// The painted wall over the machines, which hides whatever is lifted into them, and the animals who watch.
#[component]
pub fn Machines(&MachinesProps { camera, rival }: &MachinesProps) -> Html {
    /// In millimetres from the middle of the wall, for each of the rivals.
    const SEATS: [i16; 5] = [-900, 900, -2150, 2150, 2700];
    const BESIDE_LANE: Place = [-RAILS - 0.04, 9.0, 0.0];
    let watching = Rival::ALL.into_iter().zip(SEATS).filter(|&(animal, _)| Some(animal) != rival);
    let animal = |animal: Rival, x: i16| html!(<use href={format!("#{}", animal.code())} x={(x - 200).to_string()} y="-400" width="400" height="400" />);
    html! {
        <>
            <g transform={camera.facing([0.0, MACHINE, OPENING])}>
                <use href="#back-wall" />
                <g class="crowd">{ for watching.map(|(rival, x)| animal(rival, x)) }</g>
                for x in lanes() {
                    <use href={if x == 0.0 { "#lit-machine" } else { "#machine" }} x={(x * 1000.0).to_string()} />
                }
            </g>
            if let Some(rival) = rival.filter(|_| !camera.has_passed(BESIDE_LANE)) {
                <g transform={camera.facing(BESIDE_LANE)}>{ animal(rival, 0) }</g>
            }
        </>
    }
}

/// Each lane's centre.
fn lanes() -> impl Iterator<Item = f32> {
    (-4..=4_i8).map(|lane| f32::from(lane) * PITCH)
}

/// The seven arrows of the lane with this centre.
fn arrows(centre: f32) -> impl Iterator<Item = [Place; 3]> {
    let tips = (-3..=3_i8)
        .map(move |mark| (centre + f32::from(mark) * 5.0 * BOARD, 4.9 - f32::from(mark.abs()) * 0.3));
    tips.map(|(x, y)| [[x - 0.02, y, 0.0], [x, y + 0.6, 0.0], [x + 0.02, y, 0.0]])
}

pub fn floor(x: Range<f32>, y: Range<f32>) -> [Place; 4] {
    [[x.start, y.start, 0.0], [x.start, y.end, 0.0], [x.end, y.end, 0.0], [x.end, y.start, 0.0]]
}
