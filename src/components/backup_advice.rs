use yew::prelude::*;

use super::hooks::use_text;
use crate::browser::clock;
use crate::browser::install::{self, SafariTab};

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
    let warning = install::safari_tab().filter(|_| has_history).map(|tab| match tab {
        SafariTab::IPhoneOrIPad => text.settings.home_screen,
        SafariTab::Mac => text.settings.dock,
    });
    html! {
        <>
            if let Some(time) = last_backup {
                <p>{ text.settings.last_backup(&text.format.date(clock::local_date(time))) }</p>
            } else {
                <p>{ text.settings.no_backup }</p>
            }
            if let Some(warning) = warning {
                <p class="notice">{ warning }</p>
            }
        </>
    }
}
