//! The outputs that the user has brought. They last as long as the page, and are never stored.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::file::File;
use yew::prelude::*;

use crate::browser::file_worker::Opening;
use crate::class::{MAX_BYTES, MAX_FILES, Output};
use crate::components::hooks::{use_stable_callback, use_value};

#[derive(Clone, Default, PartialEq)]
pub struct Brought {
    pub pasted: AttrValue,
    pub files: Rc<Vec<Output>>,
    /// Whether the example class is shown. It is then all that there is.
    pub is_example: bool,
}

pub enum OutputsAction {
    Paste(String),
    /// These files take the place of any others.
    Choose(Vec<File>),
    Add(Vec<File>),
    ShowExample,
    Clear,
}

#[derive(Clone, PartialEq)]
pub struct OutputsHandle {
    pub brought: Brought,
    /// While files are being read: how many have been, and of how many.
    pub reading: Option<(usize, usize)>,
    /// How many files the last choice would have made, if it was refused for that.
    pub too_many: Option<usize>,
    pub send: Callback<OutputsAction>,
}

#[hook]
pub fn use_outputs() -> OutputsHandle {
    let (pasted, set_pasted) = use_value(AttrValue::default);
    let (is_example, set_example) = use_value(|| false);
    let (too_many, set_too_many) = use_value(|| None);
    let (reading, set_reading) = use_value(|| None);
    let (files, set_files) = use_value(Rc::<Vec<Output>>::default);
    let opening = use_mut_ref(|| None);

    let read = {
        let (set_files, opening, set_reading) = (set_files.clone(), opening.clone(), set_reading.clone());
        let set_too_many = set_too_many.clone();
        move |kept: &[Output], chosen: Vec<File>| {
            let (first, count) = (kept.len(), chosen.len());
            if first + count > MAX_FILES {
                return set_too_many.emit(Some(first + count));
            }
            let (names, outputs): (Vec<_>, _) =
                (chosen.iter().map(File::name).collect(), RefCell::new(kept.to_vec()));
            let (set_files, report) = (set_files.clone(), set_reading.clone());
            let on_opened = move |opened| {
                let done = outputs.borrow().len() - first + 1;
                outputs.borrow_mut().push(Output::from_file(&names[done - 1], opened));
                if done == count {
                    set_files.emit(outputs.take().into());
                }
                report.emit((done < count).then_some((done, count)));
            };
            set_reading.emit(Some((0, count)));
            opening.replace(Some(Opening::start(&chosen, MAX_BYTES, on_opened.into())));
        }
    };
    let send = use_stable_callback({
        let (files, opening) = (files.clone(), opening.clone());
        move |action| {
            set_too_many.emit(None);
            set_example.emit(matches!(action, OutputsAction::ShowExample));
            match action {
                OutputsAction::Paste(text) => set_pasted.emit(text.into()),
                OutputsAction::Choose(chosen) => read(&[], chosen),
                OutputsAction::Add(chosen) => read(&files, chosen),
                OutputsAction::ShowExample => {}
                OutputsAction::Clear => {
                    opening.take();
                    set_reading.emit(None);
                    set_pasted.emit(AttrValue::default());
                    set_files.emit(Rc::default());
                }
            }
        }
    });
    use_effect_with((), move |()| move || drop(opening.take()));
    OutputsHandle { brought: Brought { pasted, files, is_example }, reading, too_many, send }
}
