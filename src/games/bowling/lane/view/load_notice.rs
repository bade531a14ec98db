use yew::prelude::*;

use super::use_physics::Status;
use crate::browser::document;
use crate::components::hooks::use_text;
use crate::components::{Alert, Button};

#[derive(Properties, PartialEq)]
pub struct LoadNoticeProps {
    pub status: Status,
    pub on_try_again: Callback<()>,
}

/// Says that the physics is on its way, or that it didn't come.
#[component]
pub fn LoadNotice(LoadNoticeProps { status, on_try_again }: &LoadNoticeProps) -> Html {
    let text = &use_text().language.lane;
    html! {
        if let Status::Failed { is_repeated } = *status {
            <div class="result">
                <Alert message={text.failed} />
                <Button action="retry" class="primary" label={text.try_again} on_press={on_try_again} />
                // A page that was left open over a deployment asks for a worker that is gone.
                if is_repeated {
                    <Button action="reload-page" label={text.reload} on_press={|()| document::reload()} />
                }
            </div>
        } else if *status == Status::Loading {
            <p class="loading" role="status">{ text.loading }</p>
        }
    }
}
