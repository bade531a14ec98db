//! Any board, drawn from its data.

mod artwork;
mod geometry;
mod pieces;
mod shapes;
mod spots;
mod squares;

use artwork::Artwork;
use geometry::{LAWN, SKY};
pub use pieces::Pieces;
use recreo::snakes::Board;
pub use squares::{Numbers, SquareButtons, grid_area};
use yew::prelude::*;

use crate::components::hooks::use_text;

#[derive(Properties, PartialEq)]
pub struct GardenProps {
    pub board: Board,
    /// Whether it has room below the squares for tokens that have not started.
    #[prop_or_default]
    pub has_lawn: bool,
    /// Whether it has room above them for tokens that pass the goal.
    #[prop_or_default]
    pub has_sky: bool,
    /// A percentage for each square, from square 1.
    #[prop_or_default]
    pub heat: Vec<u8>,
    /// What lies over the squares: their numbers, and any tokens.
    pub children: Html,
}

/// A board in its frame. The stylesheet works every length out from the sizes given here.
#[component]
pub fn Garden(&GardenProps { board, has_lawn, has_sky, ref heat, ref children }: &GardenProps) -> Html {
    let text = &use_text().language.snakes;
    let (side, width) = (board.side(), geometry::width(&board));
    let (sky, lawn) = (if has_sky { SKY } else { 0.0 }, if has_lawn { LAWN } else { 0.0 });
    html! {
        <div class="garden" style={format!("--side:{side};--sky:{sky};--lawn:{lawn}")}>
            <svg
                class="board"
                viewBox={format!("0 {} {width} {}", -sky, sky + width + lawn)}
                role="img"
                aria-label={text.board_name(&board)}
            >
                if has_sky {
                    <rect fill="url(#sky)" y={(-sky).to_string()} width={width.to_string()} height={sky.to_string()} />
                    <use href="#sun" x={if side.is_multiple_of(2) { width - 70.0 } else { 70.0 }.to_string()} />
                }
                if has_lawn {
                    <g transform={format!("translate({width} {width})")}>
                        <use href="#flowers" />
                        // On a smaller board, the tokens take the room.
                        if side >= 6 {
                            <text class="sign" x="-120" y="52">{ text.start }</text>
                        }
                    </g>
                }
                <Artwork {board} heat={heat.clone()} />
            </svg>
            <div class="grounds">{ children.clone() }</div>
        </div>
    }
}
