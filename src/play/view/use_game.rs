//! The game on a page, which is the saved one or a link's.

use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use crate::components::hooks::{
    StoreHandle, Submission, use_navigator, use_send, use_shared_store, use_stable_callback, use_store,
    use_text,
};
use crate::components::{Notice, use_confirm};
use crate::state::link::Link;
use crate::state::{Consent, LinkedError, Model};

/// The game that the address asks for.
pub enum LinkedGame<M> {
    None,
    /// The one that is saved already. The link is dropped, or it would start another when this one ends.
    Saved,
    /// It is shown, and is saved once a move is made on it. If that would lose the saved game, the user is first
    /// asked `question`, with `warning`.
    Other {
        state: Rc<M>,
        question: &'static str,
        warning: &'static str,
    },
}

/// It derefs to a store handle for the game on the page.
pub struct GameHandle<M: Model> {
    store: StoreHandle<M>,
    pub is_linked: bool,
    /// The page of the game in progress that a link's game is hiding.
    pub hidden_game: Option<Link>,
    /// Sends an action that starts a new game in place of the saved one, whichever is showing.
    pub replace_saved: Callback<M::Action>,
}

/// `own_page` is the address of the saved game.
#[hook]
pub fn use_game<M>(own_page: Link, linked: LinkedGame<M>) -> GameHandle<M>
where
    M: Model,
{
    let (store, saved, navigator, confirm) =
        (use_shared_store(), use_store::<M>(), use_navigator(), use_confirm());
    let drop_link = use_callback((navigator, own_page.clone()), |(), (navigator, own_page)| {
        navigator.rewrite(own_page.clone())
    });
    let replace_saved =
        use_callback((saved.submit.clone(), drop_link.clone()), |action, (submit, drop_link)| {
            submit.emit(Submission { action, on_accepted: drop_link.clone() });
        });
    use_effect_with(matches!(linked, LinkedGame::Saved), {
        let drop_link = drop_link.clone();
        move |&is_saved| {
            if is_saved {
                drop_link.emit(());
            }
        }
    });

    let (state, submit) = match linked {
        LinkedGame::None | LinkedGame::Saved => (None, saved.submit.clone()),
        LinkedGame::Other { state, question, warning } => {
            let (store, linked, report) = (store.clone(), state.clone(), saved.report.clone());
            // It returns whether the move has to wait for the user's consent.
            let try_move = Callback::from(move |(submission, consent): (Submission<M::Action>, _)| {
                let result = match store.dispatch_linked(&*linked, submission.action.clone(), consent) {
                    Err(LinkedError::NeedsConsent) => return true,
                    Err(LinkedError::Refused(refusal)) => Err(refusal),
                    Ok(()) => {
                        drop_link.emit(());
                        Ok(())
                    }
                };
                report.emit((submission, result));
                false
            });
            let submit = move |submission: Submission<M::Action>| {
                if try_move.emit((submission.clone(), Consent::NotAsked)) {
                    let try_move = try_move.clone();
                    let go_ahead = move |()| _ = try_move.emit((submission.clone(), Consent::Given));
                    confirm.ask(question, warning, go_ahead.into());
                }
            };
            (Some(state), submit.into())
        }
    };
    let submit = use_stable_callback(move |submission| submit.emit(submission));
    let send = use_send(&submit);
    GameHandle {
        replace_saved,
        is_linked: state.is_some(),
        hidden_game: state.as_ref().is_some_and(|it| saved.state.is_lost_to(it, &store)).then_some(own_page),
        store: StoreHandle { state: state.unwrap_or(saved.state), send, submit, ..saved },
    }
}

impl<M: Model> GameHandle<M> {
    /// Whether starting over should warn first. On a link's game, any move asks by itself.
    pub fn would_lose_progress(&self) -> bool {
        !self.is_linked && self.state.is_in_progress()
    }
}

impl<M: Model> Deref for GameHandle<M> {
    type Target = StoreHandle<M>;

    fn deref(&self) -> &StoreHandle<M> {
        &self.store
    }
}

#[derive(Properties, PartialEq)]
pub struct LinkedGameNoticeProps {
    pub own_page: Link,
}

/// Says that a link's game is showing in place of one in progress.
#[component]
pub fn LinkedGameNotice(LinkedGameNoticeProps { own_page }: &LinkedGameNoticeProps) -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    html! {
        <Notice message={text.common.linked_game}>
            <a href={navigator.href(own_page.clone())}>{ text.common.back_to_own }</a>
        </Notice>
    }
}
