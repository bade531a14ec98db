use yew::prelude::*;

use super::drawing::Cast;
use super::ending::Ending;
use super::hall::{Call, Hall, Throws, Words};
use super::monitor::Monitor;
use super::rivals::RivalOffer;
use super::{ball_style, wording};
use crate::components::Button;
use crate::components::hooks::use_text;
use crate::games::bowling::card::view::Stamp;
use crate::games::bowling::card::view::wording::all_names;
use crate::games::bowling::lane::{Action, LaneGame, WithThrow};
use crate::play::Turn;

#[derive(Properties, PartialEq)]
pub struct GameHallProps {
    pub turn: Turn<WithThrow<LaneGame>>,
    pub throws: Throws,
    /// The best of the lane's other games.
    pub best: Option<u16>,
    pub on_action: Callback<Action>,
    /// What else lies over the picture.
    pub children: Html,
}

/// The hall, with a game of ten frames in it.
#[component]
pub fn GameHall(
    &GameHallProps { ref turn, ref throws, best, ref on_action, ref children }: &GameHallProps,
) -> Html {
    let (text, game) = (use_text(), &turn.shown.play);
    let up = throws.up.map(|ball| ball.bowler);
    let place = up.and_then(|bowler| game.card.card().place_of(bowler)).unwrap_or(0);
    let cast =
        Cast { ball: up.and_then(|bowler| game.ball_of(bowler)), rival: game.line_up().strongest_rival() };
    let words = |game: &LaneGame| {
        let told =
            turn.latest.last_throw.as_ref().and_then(|it| Some((it, wording::report(&text, game, it)?)));
        Words {
            reason: told.as_ref().and_then(|(throw, _)| Words::reason(&text, throw)),
            outcome: told.map(|(_, report)| report).or_else(|| wording::greeting(&text, game)),
            next: wording::prompt(&text, game),
            unseen: [wording::challenge_news, wording::result, wording::prize]
                .iter()
                .filter_map(|say| say(&text, game))
                .collect(),
        }
    };
    // While a rival bowls, the button is the first person's.
    let person = game.people().find(|(it, _)| Some(it.id) == up).or_else(|| game.people().next());
    let bumpers = person.map(|(it, _)| (it.id, game.card.record.seat(it.id).has_bumpers));
    html! {
        <Hall
            throws={throws.clone()}
            first_shot={game.last_shot}
            oil={game.oil()}
            {cast}
            style={ball_style(cast.ball, place)}
            monitor={html!(<Monitor game={game.clone()} {up} {best} />)}
            buttons={html! {
                if let Some((bowler, has_bumpers)) = bumpers.filter(|_| up.is_some()) {
                    <Button
                        action="bumpers"
                        icon="bumpers"
                        spoken={text.lane.bumpers}
                        is_pressed={has_bumpers}
                        is_enabled={throws.on_throw.is_some()}
                        on_press={on_action.reform(move |()| Action::UseBumpers(bowler, !has_bumpers))}
                    />
                }
            }}
        >
            <Call shown={words(game)} latest={words(&turn.latest.play)} names={all_names(&game.scoreboard())} />
            <Stamp card={game.card.clone()} bowler={throws.settled.as_ref().map(|throw| throw.ball.bowler)} />
            if up.is_none() {
                <Ending game={game.clone()} {best} {on_action} />
            } else if let Some(rival) = game.rival_to_offer().filter(|_| throws.playing.is_none()) {
                <RivalOffer class="invitation" {rival} on_meet={on_action.reform(Action::Meet)} />
            }
            { children.clone() }
        </Hall>
    }
}
