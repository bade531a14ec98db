use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::{address, document, files};
use crate::components::hooks::{use_clipboard, use_text, use_value};
use crate::components::{Button, Dialog, DialogButtons, TextField};
use crate::state::link::Link;

#[derive(Properties, PartialEq)]
pub struct ShareButtonProps {
    pub link: Link,
}

/// Opens a [`ShareDialog`] for a link.
#[component]
pub fn ShareButton(ShareButtonProps { link }: &ShareButtonProps) -> Html {
    let text = use_text();
    let (is_open, set_open) = use_value(|| false);
    html! {
        <>
            <Button
                action="share"
                icon="share"
                label={text.common.share}
                on_press={set_open.reform(|()| true)}
            />
            if is_open {
                <ShareDialog link={link.clone()} on_close={set_open.reform(|()| false)} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct ShareDialogProps {
    pub link: Link,
    /// What is shared, as text, if it can be written that way.
    #[prop_or_default]
    pub as_text: Option<AttrValue>,
    /// Or a line to send, which the link follows. It goes to the share sheet, or else to the clipboard.
    #[prop_or_default]
    pub message: Option<AttrValue>,
    pub on_close: Callback<()>,
    /// Other ways to share it, at the top.
    #[prop_or_default]
    pub children: Html,
}

/// Offers a link, a text and a printed page.
#[component]
pub fn ShareDialog(
    ShareDialogProps { link, as_text, message, on_close, children }: &ShareDialogProps,
) -> Html {
    let text = &use_text().language.common;
    let url = &AttrValue::from(address::with_fragment(&link.fragment()));
    let as_text =
        &as_text.clone().or_else(|| message.as_ref().map(|message| format!("{message} {url}").into()));
    let (news, on_copy) = use_clipboard();
    let copy = |content: &AttrValue| {
        let content = content.clone();
        on_copy.reform(move |()| content.clone())
    };
    let send = as_text.clone().filter(|_| message.is_some()).map(|message| {
        let on_copy = on_copy.clone();
        move |()| {
            let (message, on_copy) = (message.clone(), on_copy.clone());
            spawn_local(async move {
                if !files::share(&message).await {
                    on_copy.emit(message);
                }
            });
        }
    });
    html! {
        <Dialog title={text.share} {on_close}>
            { children.clone() }
            <div class="row">
                <TextField name="share-link" label={text.link} value={url} />
                <Button action="copy-link" label={text.copy_link} on_press={copy(url)} />
            </div>
            if let Some(as_text) = as_text {
                <div class="stack">
                    <label class="field">
                        <span>{ text.text }</span>
                        <textarea data-field="text" readonly=true rows="4" value={as_text} />
                    </label>
                    <div class="row">
                        <Button action="copy-text" label={text.copy_text} on_press={copy(as_text)} />
                    </div>
                </div>
            }
            <p role="status">{ news }</p>
            <DialogButtons>
                if message.is_none() {
                    <Button
                        action="print"
                        icon="print"
                        label={text.print}
                        on_press={|()| document::print()}
                    />
                }
                <Button
                    action="close"
                    class={classes!(send.is_none().then_some("primary"))}
                    label={text.close}
                    on_press={on_close}
                />
                if let Some(on_press) = send {
                    <Button action="send" class="primary" icon="send" label={text.send} is_single=true {on_press} />
                }
            </DialogButtons>
        </Dialog>
    }
}
