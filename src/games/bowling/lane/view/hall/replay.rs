use std::rc::Rc;

use yew::prelude::*;

use crate::components::hooks::{use_text, use_value};
use crate::components::{Button, Dialog, DialogButtons};
use crate::games::bowling::lane::Throw;
use crate::games::bowling::lane::view::drawing::{Cast, SideView};

#[derive(Properties, PartialEq)]
pub struct ReplayButtonProps {
    /// The throw that is worth seeing again, if there is one.
    pub throw: Option<Rc<Throw>>,
    pub cast: Cast,
}

/// Shows a throw again in a dialog, under which a rival waits.
#[component]
pub fn ReplayButton(&ReplayButtonProps { ref throw, cast }: &ReplayButtonProps) -> Html {
    let text = use_text();
    // The throw in the dialog, and how many times it has been shown.
    let (showing, show) = use_value(|| None::<(Rc<Throw>, u32)>);
    let on_close = show.reform(|()| None);
    let play = |throw: &Rc<Throw>, count| {
        let throw = throw.clone();
        show.reform(move |()| Some((throw.clone(), count)))
    };
    html! {
        <>
            if let Some(throw) = throw {
                <Button
                    action="replay"
                    class="replay-button"
                    icon="replay"
                    label={text.lane.replay}
                    on_press={play(throw, 0)}
                />
            }
            if let Some((throw, count)) = &showing {
                <Dialog title={text.lane.slow_replay} on_close={&on_close}>
                    // A new key starts the animation again.
                    <div class="replay"><SideView key={*count} {throw} {cast} /></div>
                    <DialogButtons>
                        <Button
                            action="replay-again"
                            icon="replay"
                            label={text.lane.once_more}
                            on_press={play(throw, count + 1)}
                        />
                        <Button action="close" class="primary" label={text.common.close} on_press={&on_close} />
                    </DialogButtons>
                </Dialog>
            }
        </>
    }
}
