use std::cell::RefCell;
use std::rc::Rc;

use recreo::class::CaseSet;
use yew::prelude::*;

use super::use_outputs::Brought;
use crate::browser::document;
use crate::browser::slices::Slices;
use crate::class::{MarkedOutputs, Output};
use crate::components::hooks::use_text;

/// Every output's marks, in order of name. `None` while files are being marked, which is done in slices.
#[hook]
pub fn use_marks(set: &Rc<CaseSet>, brought: &Brought) -> Option<MarkedOutputs> {
    let text = use_text();
    let files = use_memo(
        (set.clone(), brought.files.clone(), brought.is_example, text.clone()),
        |(set, files, is_example, text)| {
            let mut files = if *is_example {
                Output::example_class(set, |number| text.class.example_name(number))
            } else {
                files.to_vec()
            };
            text.format.sort_by_name(&mut files, |output| &output.student);
            Rc::new(files)
        },
    );
    let marked_files = use_marked_in_slices(set.clone(), (*files).clone());
    let pasted = use_memo((set.clone(), brought.pasted.clone()), |(set, pasted)| {
        Some(Rc::new(Output::pasted(pasted)?.mark(set)))
    });
    let all = use_memo((pasted, marked_files), |(pasted, files)| {
        Some(Rc::new(pasted.iter().chain(files.as_deref()?).cloned().collect::<Vec<_>>()))
    });
    use_scroll_to_marks(brought.clone(), all.is_some());
    (*all).clone()
}

/// The marks come into view when they are of new outputs, and not when the cases are being changed.
#[hook]
fn use_scroll_to_marks(brought: Brought, is_marked: bool) {
    let shown = use_mut_ref(Brought::default);
    use_effect_with(is_marked.then_some(brought), move |brought| {
        let Some(brought) = brought else { return };
        let before = shown.replace(brought.clone());
        if before.pasted != brought.pasted {
            // No further, so that the text area stays in view.
            document::scroll_to(".verdict");
        } else if before != *brought {
            document::scroll_to(".marks");
        }
    });
}

#[hook]
fn use_marked_in_slices(set: Rc<CaseSet>, outputs: Rc<Vec<Output>>) -> Option<MarkedOutputs> {
    let redraw = use_force_update();
    let marked = use_memo((set.clone(), outputs.clone()), |_| RefCell::new(Rc::new(Vec::new())));
    use_effect_with((set, outputs.clone()), {
        let marked = marked.clone();
        move |(set, outputs)| {
            let (set, outputs) = (set.clone(), outputs.clone());
            let mark_next = move || {
                let mut marked = marked.borrow_mut();
                let next = outputs.get(marked.len()).map(|output| Rc::new(output.mark(&set)));
                Rc::make_mut(&mut marked).extend(next);
                marked.len() == outputs.len()
            };
            let slices = Slices::start(mark_next, move |is_done| _ = is_done.then(|| redraw.force_update()));
            move || drop(slices)
        }
    });
    let marked = marked.borrow();
    (marked.len() == outputs.len()).then(|| marked.clone())
}
