use std::cell::RefCell;
use std::rc::Rc;

use recreo::class::CaseSet;
use yew::prelude::*;

use super::use_outputs::Brought;
use crate::browser::document;
use crate::browser::slices::Slices;
use crate::class::{MarkedOutput, Output};
use crate::components::hooks::use_text;

/// Every output's marks, in order of name. `None` while files are being marked, which is done in slices.
#[hook]
pub fn use_marks(set: &Rc<CaseSet>, brought: &Brought) -> Option<Rc<Vec<Rc<MarkedOutput>>>> {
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

    // The marks come into view when they are of new outputs, and not when the cases change under the user's hands.
    let shown = use_mut_ref(|| (brought.files.clone(), false));
    use_effect_with(
        (all.is_some(), brought.files.clone(), brought.is_example),
        move |(is_marked, files, is_example)| {
            let latest = (files.clone(), *is_example);
            if *is_marked && shown.replace(latest.clone()) != latest && (*is_example || !files.is_empty()) {
                document::scroll_to(".marks");
            }
        },
    );
    use_effect_with(brought.pasted.clone(), |_| document::scroll_to(".verdict"));
    (*all).clone()
}

#[hook]
fn use_marked_in_slices(set: Rc<CaseSet>, outputs: Rc<Vec<Output>>) -> Option<Rc<Vec<Rc<MarkedOutput>>>> {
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
