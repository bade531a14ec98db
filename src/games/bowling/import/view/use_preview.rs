//! The import page's text, and what it reads as.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use recreo::input::is_too_long;
use yew::prelude::*;

use crate::browser::clock;
use crate::components::hooks::{use_shared_store, use_stable_callback};
use crate::games::bowling::card::view::action_context;
use crate::games::bowling::card::{Refusal, WithContext};
use crate::games::bowling::import::{Answer, Answers, Choices, ImportAction, Imports, Preview};
use crate::games::bowling::reader::view::{hand_over, last_text, vocabulary};

/// How long typing in a long text must pause before it is read again.
const PAUSE_MS: u32 = 300;

/// How a text reached the page.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// A key made it of the last one, so the user's answers still hold.
    Key,
    Paste,
    /// If it is refused, the last text stays.
    File,
}

#[derive(Clone)]
pub struct Shown {
    pub text: AttrValue,
    pub origin: Origin,
    pub preview: Rc<Preview>,
    pub choices: Choices,
    pub refusal: Option<Refusal>,
    /// The text has changed, and is yet to be read.
    pub is_pending: bool,
}

pub struct PreviewHandle {
    pub shown: Shown,
    pub on_text: Callback<(String, Origin)>,
    pub on_answer: Callback<Answer>,
    pub on_choices: Callback<Choices>,
}

#[hook]
pub fn use_preview() -> PreviewHandle {
    let (store, pause) = (use_shared_store(), use_mut_ref(|| None));
    let shown = use_state(|| Shown::blank().with_text(last_text(), Origin::Paste, &store.get()));
    use_effect_with(shown.text.clone(), |text| hand_over(text.clone()));
    let read = use_stable_callback({
        let (shown, store) = (shown.clone(), store.clone());
        move |(text, origin)| shown.set(shown.with_text(text, origin, &store.get()))
    });
    let on_text = use_stable_callback({
        let shown = shown.clone();
        move |(text, origin): (String, Origin)| {
            let (text, read) = (AttrValue::from(text), read.clone());
            if origin == Origin::Key && is_too_long(&text) {
                shown.set(Shown { text: text.clone(), origin, is_pending: true, ..(*shown).clone() });
                pause.replace(Some(Timeout::new(PAUSE_MS, move || read.emit((text, origin)))));
            } else {
                pause.take();
                read.emit((text, origin));
            }
        }
    });
    let on_answer = use_stable_callback({
        let shown = shown.clone();
        move |answer| match shown.preview.answered(answer, &vocabulary()) {
            Ok(preview) => {
                if let Some(table) = preview.source.table().filter(|_| preview.chosen != shown.preview.chosen)
                {
                    let action = ImportAction::RememberRoles {
                        signature: table.signature(),
                        chosen: preview.chosen.clone(),
                    };
                    _ = store.dispatch::<Imports>(WithContext { action, context: action_context() });
                }
                shown.set(Shown { preview: preview.into(), refusal: None, ..(*shown).clone() });
            }
            Err(refusal) => shown.set(Shown { refusal: Some(refusal), ..(*shown).clone() }),
        }
    });
    let on_choices = use_stable_callback({
        let shown = shown.clone();
        move |choices| shown.set(Shown { choices, ..(*shown).clone() })
    });
    PreviewHandle { shown: (*shown).clone(), on_text, on_answer, on_choices }
}

impl Shown {
    fn blank() -> Self {
        let preview = Preview::empty(Answers::none(clock::today())).into();
        Self {
            text: AttrValue::default(),
            origin: Origin::Paste,
            preview,
            choices: Choices::default(),
            refusal: None,
            is_pending: false,
        }
    }

    fn with_text(&self, text: AttrValue, origin: Origin, imports: &Imports) -> Self {
        let kept = if origin == Origin::Key { self.clone() } else { Self::blank() };
        let answers = kept.preview.answers.clone();
        let (preview, refusal) = match Preview::read(&text, answers.clone(), imports, &vocabulary()) {
            Ok(preview) => (preview, None),
            Err(refusal) if origin == Origin::File || refusal == Refusal::ImportTooLong => {
                return Self { refusal: Some(refusal), is_pending: false, ..self.clone() };
            }
            Err(refusal) => (Preview::empty(answers), Some(refusal)),
        };
        Self { text, origin, preview: preview.into(), choices: kept.choices, refusal, is_pending: false }
    }
}
