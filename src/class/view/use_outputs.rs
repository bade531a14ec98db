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

/// Files that are being read, and the outputs that they will join.
struct Request {
    kept: Rc<Vec<Output>>,
    chosen: Vec<File>,
}

#[hook]
pub fn use_outputs() -> OutputsHandle {
    let (pasted, set_pasted) = use_value(AttrValue::default);
    let (files, set_files) = use_value(Rc::<Vec<Output>>::default);
    let (is_example, set_example) = use_value(|| false);
    let (too_many, set_too_many) = use_value(|| None);
    let (reading, set_reading) = use_value(|| None);
    let latest = use_mut_ref(|| None::<(Request, Rc<Opening>)>);

    let send = use_stable_callback({
        let (files, latest) = (files.clone(), latest.clone());
        move |action| {
            let is_example = matches!(action, OutputsAction::ShowExample);
            let request = match action {
                OutputsAction::Choose(chosen) => Some(Request { kept: Rc::default(), chosen }),
                // Files that are still being read are read again, with the new ones.
                OutputsAction::Add(added) => {
                    Some(match latest.borrow().as_ref().filter(|_| reading.is_some()) {
                        Some((Request { kept, chosen }, _)) => {
                            Request { kept: kept.clone(), chosen: [chosen.clone(), added].concat() }
                        }
                        None => Request { kept: files.clone(), chosen: added },
                    })
                }
                OutputsAction::Paste(text) => {
                    set_pasted.emit(text.into());
                    None
                }
                OutputsAction::ShowExample => None,
                OutputsAction::Clear => {
                    latest.take();
                    set_reading.emit(None);
                    set_pasted.emit(AttrValue::default());
                    set_files.emit(Rc::default());
                    None
                }
            };
            let too_many =
                request.as_ref().map(|it| it.kept.len() + it.chosen.len()).filter(|&count| count > MAX_FILES);
            set_too_many.emit(too_many);
            if too_many.is_none() {
                set_example.emit(is_example);
                if let Some(request) = request {
                    let opening = request.start(set_reading.clone(), set_files.clone());
                    latest.replace(Some((request, opening)));
                }
            }
        }
    });
    use_effect_with((), move |()| move || drop(latest.take()));
    OutputsHandle { brought: Brought { pasted, files, is_example }, reading, too_many, send }
}

impl Request {
    fn start(
        &self,
        on_progress: Callback<Option<(usize, usize)>>,
        on_done: Callback<Rc<Vec<Output>>>,
    ) -> Rc<Opening> {
        let names: Vec<_> = self.chosen.iter().map(File::name).collect();
        let (first, count, outputs) = (self.kept.len(), names.len(), RefCell::new(self.kept.to_vec()));
        on_progress.emit(Some((0, count)));
        let on_opened = move |opened| {
            let done = outputs.borrow().len() - first + 1;
            outputs.borrow_mut().push(Output::from_file(&names[done - 1], opened));
            if done == count {
                on_done.emit(outputs.take().into());
            }
            on_progress.emit((done < count).then_some((done, count)));
        };
        Opening::start(&self.chosen, MAX_BYTES, on_opened.into())
    }
}
