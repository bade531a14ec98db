//! Any board, drawn from its data.

mod artwork;
mod destinations;
mod geometry;
mod heads;
mod jumps;
mod pieces;
mod routes;
mod shapes;
mod spots;
mod squares;
mod track;

use artwork::Artwork;
pub use destinations::Destinations;
use geometry::{LAWN, SKY};
pub use heads::Heads;
pub use pieces::Pieces;
use recreo::snakes::Board;
pub use squares::{Numbers, SquareButtons, grid_area};
use yew::prelude::*;

use crate::components::hooks::use_text;

#[derive(Properties, PartialEq)]
pub struct GardenProps {
    pub board: Board,
    /// Whether it has room above the squares for tokens that pass the goal.
    #[prop_or_default]
    pub has_sky: bool,
    /// A percentage for each square, from square 1.
    #[prop_or_default]
    pub heat: Vec<u8>,
    /// What lies over the squares: the snakes' heads, any tokens, and the numbers.
    pub children: Html,
}

/// A board in its frame, with a lawn below it for the tokens that have not started and for any snake that hangs out.
/// The stylesheet works every length out from the sizes given here.
#[component]
pub fn Garden(&GardenProps { board, has_sky, ref heat, ref children }: &GardenProps) -> Html {
    let text = &use_text().language.snakes;
    let (side, width, sky) = (board.side(), geometry::width(&board), if has_sky { SKY } else { 0.0 });
    html! {
        <div class="garden" style={format!("--side:{side};--sky:{sky};--lawn:{LAWN}")}>
            <div class="grounds">
                <svg
                    class="board"
                    viewBox={format!("0 0 {width} {width}")}
                    role="img"
                    aria-label={text.board_name(&board)}
                >
                    <Artwork {board} heat={heat.clone()} />
                </svg>
                { children.clone() }
            </div>
        </div>
    }
}
