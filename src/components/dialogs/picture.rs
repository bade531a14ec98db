use web_sys::Element;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::picture;
use crate::components::hooks::use_text;
use crate::components::{Alert, Button};

#[derive(Properties, PartialEq)]
pub struct SharedPictureProps {
    /// Without its extension.
    pub file_name: AttrValue,
    /// One `<svg>` that needs nothing of the page's styles or sprite.
    pub children: Html,
}

/// Shows a drawing, with a button that shares it as a PNG.
#[component]
pub fn SharedPicture(SharedPictureProps { file_name, children }: &SharedPictureProps) -> Html {
    let text = &use_text().language.common;
    let (frame, has_failed) = (use_node_ref(), use_state(|| false));
    let on_press = {
        let (frame, name, has_failed) = (frame.clone(), format!("{file_name}.png"), has_failed.setter());
        move |()| {
            let Some(svg) = frame.cast::<Element>().and_then(|frame| frame.first_element_child()) else {
                return;
            };
            let (name, has_failed) = (name.clone(), has_failed.clone());
            spawn_local(async move {
                let png = picture::to_png(&svg).await;
                has_failed.set(png.is_err());
                if let Ok(png) = png {
                    picture::share_or_download(&name, png).await;
                }
            });
        }
    };
    html! {
        <div class="stack">
            <div class="picture" ref={frame}>{ children.clone() }</div>
            <Button action="picture" icon="picture" label={text.share_picture} is_single=true {on_press} />
            <Alert message={has_failed.then_some(text.no_picture)} />
        </div>
    }
}
