//! Sharing a series: as a link, a text, or a picture.

mod card;
mod series;

use card::CardPicture;
use series::SeriesPicture;
use yew::prelude::*;

use crate::browser::clock;
use crate::components::hooks::{use_text, use_value};
use crate::components::{Choice, Notice, RadioGroup, ShareDialog, SharedPicture};
use crate::games::bowling::card::view::wording;
use crate::games::bowling::card::{SeriesCard, SharedSeries, Words};
use crate::games::bowling::link::BowlingRoute;
use crate::state::link::Route;

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Card,
    Match,
}

#[derive(Properties, PartialEq)]
pub struct SeriesShareDialogProps {
    pub card: SeriesCard,
    pub on_close: Callback<()>,
}

#[component]
pub fn SeriesShareDialog(SeriesShareDialogProps { card, on_close }: &SeriesShareDialogProps) -> Html {
    let (text, shared) = (use_text(), SharedSeries::for_link(card));
    let bowling = &text.bowling;
    let words = Words {
        game: bowling.game,
        absent: bowling.absent_entry,
        handicap: bowling.handicap_name,
        average: bowling.average,
    };
    let result = wording::series_result(&text, card)
        .or_else(|| wording::result(&text, card).filter(|_| card.card().is_group()));
    let is_cut = shared.games.len() < card.series().cards.len();
    html! {
        <ShareDialog {on_close} link={BowlingRoute::Scorekeeper(Some(shared)).link()} as_text={words.write(card.series(), clock::today(), result)}>
            <PictureChoice card={card.clone()} />
            if is_cut {
                <Notice message={bowling.link_has_one_game} />
            }
        </ShareDialog>
    }
}

#[derive(Properties, PartialEq)]
struct PictureChoiceProps {
    card: SeriesCard,
}

/// A picture to share, of the card or of its match.
#[component]
fn PictureChoice(PictureChoiceProps { card }: &PictureChoiceProps) -> Html {
    let (text, has_match) = (&use_text().language.bowling, card.is_in_match());
    let (subject, on_choose) =
        use_value(|| if has_match && card.card().is_blank() { Subject::Match } else { Subject::Card });
    let choices =
        vec![Choice::new(Subject::Card, text.this_game), Choice::new(Subject::Match, text.the_match)];
    html! {
        <>
            if has_match {
                <RadioGroup<Subject>
                    name="subject"
                    label={text.picture_of}
                    {choices}
                    chosen={subject}
                    {on_choose}
                />
            }
            <SharedPicture file_name={format!("bowling-{}", card.card().date.unwrap_or_else(clock::today))}>
                if subject == Subject::Match {
                    <SeriesPicture card={card.clone()} />
                } else {
                    <CardPicture card={card.clone()} />
                }
            </SharedPicture>
        </>
    }
}
