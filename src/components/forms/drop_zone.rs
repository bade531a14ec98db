use gloo::file::File;
use yew::prelude::*;

use crate::browser::files;
use crate::components::hooks::use_window_event;

#[derive(Properties, PartialEq)]
pub struct DropZoneProps {
    /// It gets at least one file.
    pub on_drop: Callback<Vec<File>>,
    /// The invitation to drop files, which a touch screen leaves out.
    pub hint: &'static str,
    pub about: AttrValue,
    /// The buttons that choose files.
    pub children: Html,
}

/// Takes files that are dropped anywhere in the window, where the browser would otherwise leave the page to show them.
#[component]
pub fn DropZone(DropZoneProps { on_drop, hint, about, children }: &DropZoneProps) -> Html {
    let is_over = use_state_eq(|| false);
    let on_drag = {
        let (is_over, on_drop) = (is_over.setter(), on_drop.clone());
        move |event: DragEvent| {
            let dragged = event.data_transfer().filter(|it| it.types().includes(&"Files".into(), 0));
            let Some(dragged) = dragged else { return };
            event.prevent_default();
            is_over.set(event.type_() == "dragover");
            if let Some(files) = files::listed(dragged.files()).filter(|_| event.type_() == "drop") {
                on_drop.emit(files);
            }
        }
    };
    use_window_event("dragover", on_drag.clone());
    use_window_event("dragleave", on_drag.clone());
    use_window_event("drop", on_drag);
    html! {
        <div class={classes!("drop-zone", is_over.then_some("dragged-over"))}>
            { children.clone() }
            <p class="about"><span class="drop-hint">{ *hint }{ " " }</span>{ about }</p>
        </div>
    }
}
