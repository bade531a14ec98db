use recreo::bowling::BowlerId;
use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::games::bowling::card::{Moment, SeriesCard};
use crate::play::sound::{self, Sound};
use crate::play::view::use_sound_during;

#[derive(Properties, PartialEq)]
pub struct StampProps {
    pub card: SeriesCard,
    /// Whose ball was the last thing to happen.
    pub bowler: Option<BowlerId>,
}

/// Stamps a strike, a spare, a turkey or a split across the card.
#[component]
pub fn Stamp(StampProps { card, bowler }: &StampProps) -> Html {
    let last = card
        .lines()
        .find(|(it, _)| Some(it.id) == *bowler)
        .and_then(|(it, line)| Some((it, line.entry.game()?)));
    let ball = last.map(|(bowler, game)| (bowler.id, game.throws().len()));
    // A ball that was already on the card when the page opened gets no stamp.
    let old_ball = use_mut_ref(|| ball);
    old_ball.borrow_mut().take_if(|old| Some(*old) != ball);
    let moment = last.filter(|_| old_ball.borrow().is_none()).and_then(|(_, game)| Moment::of(game));
    let name = last.filter(|_| card.card().is_group()).map(|(bowler, _)| bowler.name.as_str().to_owned());
    html!(<MomentStamp {ball} {moment} {name} />)
}

#[derive(Properties, PartialEq)]
pub struct MomentStampProps {
    /// Whose ball it is for, and its number. Each is stamped once.
    pub ball: Option<(BowlerId, usize)>,
    pub moment: Option<Moment>,
    #[prop_or_default]
    pub name: Option<AttrValue>,
}

/// It fades by itself, and takes no taps.
#[component]
pub fn MomentStamp(&MomentStampProps { ball, moment, ref name }: &MomentStampProps) -> Html {
    let text = &use_text().language.bowling;
    use_sound_during(ball, moment.map(|moment| look_of(moment).1));
    html! {
        <div class="stamp-area" aria-hidden="true">
            // A new key starts the animation again.
            if let Some((moment, (bowler, number))) = moment.zip(ball) {
                <p key={format!("{}-{number}", bowler.0)} class={classes!("stamp", look_of(moment).0)}>
                    if let Some(name) = name {
                        <span class="name">{ name }</span>
                    }
                    <b>{ text.moment(moment) }</b>
                </p>
            }
        </div>
    }
}

/// Its class and its sound.
fn look_of(moment: Moment) -> (&'static str, Sound) {
    match moment {
        Moment::Strike => ("strike", sound::RISE),
        Moment::Turkey | Moment::Run(_) => ("turkey", sound::FANFARE),
        Moment::Spare => ("spare", sound::TICK),
        Moment::Split => ("split", sound::FALL),
    }
}
