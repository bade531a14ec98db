use yew::prelude::*;

use super::use_physics::Status;
use crate::browser::document;
use crate::components::hooks::use_text;
use crate::components::{Alert, Button};

#[derive(Properties, PartialEq)]
pub struct PhysicsNoticeProps {
    pub status: Status,
    pub on_try_again: Callback<()>,
}

/// Says that the physics is on its way, that it didn't come, or that it had to be started again.
#[component]
pub fn PhysicsNotice(PhysicsNoticeProps { status, on_try_again }: &PhysicsNoticeProps) -> Html {
    let text = &use_text().language.lane;
    match *status {
        Status::Ready | Status::Rolling => Html::default(),
        Status::Loading => html!(<p class="loading" role="status">{ text.loading }</p>),
        Status::Restarting | Status::Restarted => html!(<Alert message={text.restarted} />),
        Status::Failed { is_repeated } => html! {
            <div class="result">
                <Alert message={text.failed} />
                <Button action="retry" class="primary" label={text.try_again} on_press={on_try_again} />
                // A page that was left open over a deployment asks for a worker that is gone.
                if is_repeated {
                    <Button action="reload-page" label={text.reload} on_press={|()| document::reload()} />
                }
            </div>
        },
    }
}
