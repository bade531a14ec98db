//! The card and the match as pictures. They leave the page, so they carry their own colours and fonts.

mod card;
mod paper;
mod series;

use std::rc::Rc;

use card::CardPicture;
use series::SeriesPicture;
use yew::prelude::*;

use crate::browser::clock;
use crate::components::hooks::{use_setter, use_text};
use crate::components::{Choice, RadioGroup, SharedPicture};
use crate::games::bowling::model::{Match, Scorer};

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Card,
    Match,
}

#[derive(Properties, PartialEq)]
pub struct PictureChoiceProps {
    pub scorer: Rc<Scorer>,
    pub series: Rc<Match>,
}

/// A picture to share, of the card or of its match.
#[component]
pub fn PictureChoice(PictureChoiceProps { scorer, series }: &PictureChoiceProps) -> Html {
    let text = &use_text().language.bowling;
    let (card, has_match) = (scorer.card(), series.is_worth_a_table());
    let subject = use_state(|| if has_match && card.is_blank() { Subject::Match } else { Subject::Card });
    let on_choose = use_setter(&subject);
    let choices =
        vec![Choice::new(Subject::Card, text.this_game), Choice::new(Subject::Match, text.the_match)];
    html! {
        <>
            if has_match {
                <RadioGroup<Subject>
                    name="subject"
                    label={text.picture_of}
                    {choices}
                    chosen={*subject}
                    {on_choose}
                />
            }
            <SharedPicture file_name={format!("bowling-{}", clock::plain_date(card.date_or(clock::now())))}>
                if *subject == Subject::Match {
                    <SeriesPicture card={card.clone()} {series} />
                } else {
                    <CardPicture card={card.clone()} />
                }
            </SharedPicture>
        </>
    }
}
