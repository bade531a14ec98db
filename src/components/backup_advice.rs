use yew::prelude::*;

use super::hooks::use_text;
use crate::browser::{clock, install};

#[derive(Properties, PartialEq)]
pub struct BackupAdviceProps {
    pub last_backup: Option<u64>,
    /// Whether there is a history that the browser could erase.
    pub has_history: bool,
}

/// When the last backup was made and, where a history is at risk, how to keep it.
#[component]
pub fn BackupAdvice(&BackupAdviceProps { last_backup, has_history }: &BackupAdviceProps) -> Html {
    let text = use_text();
    html! {
        <>
            if let Some(time) = last_backup {
                <p>{ text.settings.last_backup(&text.format.date(clock::local_date(time))) }</p>
            } else {
                <p>{ text.settings.no_backup }</p>
            }
            if has_history && install::needs_home_screen() {
                <p class="notice">{ text.settings.home_screen }</p>
            }
        </>
    }
}
