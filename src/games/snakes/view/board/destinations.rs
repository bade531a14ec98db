use recreo::snakes::{Roll, Rules};
use yew::prelude::*;

use super::grid_area;
use crate::components::hooks::use_text;
use crate::games::snakes::view::token::DieFace;

#[derive(Properties, PartialEq)]
pub struct DestinationsProps {
    pub rules: Rules,
    pub from: u32,
    /// One or two, the lower first.
    pub dice: Vec<Roll>,
    /// With it, a tap on a square picks its die.
    #[prop_or_default]
    pub on_pick: Option<Callback<Roll>>,
    #[prop_or_default]
    pub class: Classes,
}

/// Lights the square that each die leads to, or the goal for one that leads past it.
#[component]
pub fn Destinations(
    &DestinationsProps { rules, from, ref dice, ref on_pick, ref class }: &DestinationsProps,
) -> Html {
    let (text, board) = (&use_text().language.snakes, rules.board());
    let square_of = |roll| rules.step(from, roll).0.min(board.goal());
    // Two dice may share a square. A tap there picks the higher, which gets further past the goal.
    let squares = dice.chunk_by(|&one, &other| square_of(one) == square_of(other));
    html! {
        <div class={classes!("squares", "destinations", "targets", class.clone())} aria-hidden="true">
            for (rolls, &highest) in squares.filter_map(|rolls| Some((rolls, rolls.last()?))) {
                // The dice do the same for a keyboard or a screen reader.
                <button
                    type="button"
                    tabindex="-1"
                    class={classes!(rolls.first().filter(|&first| Some(first) == dice.first()).map(|_| "lower"))}
                    style={grid_area(board, square_of(highest))}
                    title={text.die_leads(&rules, from, highest)}
                    data-action="pick-square"
                    data-value={highest.face().to_string()}
                    disabled={on_pick.is_none()}
                    onclick={on_pick.as_ref().map(|on_pick| on_pick.reform(move |_| highest))}
                >
                    for roll in rolls {
                        <DieFace face={roll.face()} />
                    }
                </button>
            }
        </div>
    }
}
