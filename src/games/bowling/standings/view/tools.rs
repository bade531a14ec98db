use std::rc::Rc;

use yew::prelude::*;

use super::csv::both_tables;
use super::picture::StandingsPicture;
use crate::browser::{clock, document};
use crate::components::hooks::{use_text, use_value};
use crate::components::{Button, CsvButton, Dialog, DialogButtons, SharedPicture};
use crate::games::bowling::standings::{LeagueTerms, Standings};

#[derive(Properties, PartialEq)]
pub struct ToolsProps {
    pub standings: Rc<Standings>,
    pub terms: LeagueTerms,
}

/// The ways out: a picture, paper and a file. No link is offered, as another device lacks the history.
#[component]
pub fn Tools(&ToolsProps { ref standings, terms }: &ToolsProps) -> Html {
    let (text, (is_sharing, set_sharing)) = (use_text(), use_value(|| false));
    let close = set_sharing.reform(|()| false);
    let date = standings.matches.first().map_or_else(clock::today, |last| last.date);
    html! {
        <div class="row standings-tools">
            <Button
                action="share"
                class="primary"
                icon="share"
                label={text.common.share}
                on_press={set_sharing.reform(|()| true)}
            />
            <Button action="print" icon="print" label={text.common.print} on_press={|()| document::print()} />
            <CsvButton data={both_tables(&text, standings)} />
            if is_sharing {
                <Dialog title={text.common.share} on_close={&close}>
                    <SharedPicture file_name={format!("{}-{date}", text.standings.title.to_lowercase())}>
                        <StandingsPicture {standings} {terms} />
                    </SharedPicture>
                    <DialogButtons>
                        <Button action="close" class="primary" label={text.common.close} on_press={close} />
                    </DialogButtons>
                </Dialog>
            }
        </div>
    }
}
