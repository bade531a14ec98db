//! Opening text files and workbooks. A worker does it, so that no file can freeze the page.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use gloo::file::File;
use gloo::timers::callback::Timeout;
use recreo::workers::files::{FileRefusal, MAX_SECONDS, Opened};
use wasm_bindgen::JsValue;
use yew::Callback;

use super::worker::Worker;

/// Files that are being opened, one after another. Dropping it stops the worker, and frees its memory.
pub struct Opening {
    /// The first is the one being opened. A file that is too large is `None`.
    waiting: RefCell<VecDeque<Option<File>>>,
    on_opened: Callback<Opened>,
    worker: RefCell<Option<Worker>>,
    is_worker_ready: Cell<bool>,
    deadline: RefCell<Option<Timeout>>,
}

impl Opening {
    /// `on_opened` is called once for each file, in order, and may be before this returns.
    pub fn start(files: &[File], max_bytes: u64, on_opened: Callback<Opened>) -> Rc<Self> {
        let waiting = files.iter().map(|file| (file.size() <= max_bytes).then(|| file.clone()));
        let opening = Rc::new(Self {
            waiting: RefCell::new(waiting.collect()),
            on_opened,
            worker: None.into(),
            is_worker_ready: false.into(),
            deadline: None.into(),
        });
        opening.await_next();
        opening
    }

    fn await_next(self: &Rc<Self>) {
        let Some(is_too_large) = self.waiting.borrow().front().map(Option::is_none) else {
            self.deadline.take();
            self.worker.take();
            return;
        };
        if is_too_large {
            return self.finish_file(Err(FileRefusal::TooLarge));
        }
        let time_out = self.handler(|opening, ()| opening.give_up(FileRefusal::TooSlow));
        self.deadline.replace(Some(Timeout::new(MAX_SECONDS * 1_000, move || time_out(()))));
        if self.worker.borrow().is_none() {
            self.start_worker();
        }
    }

    fn start_worker(self: &Rc<Self>) {
        let fail = self.handler(|opening, ()| {
            let has_loaded = opening.is_worker_ready.get();
            opening.give_up(if has_loaded { FileRefusal::Failed } else { FileRefusal::NoWorker });
        });
        match Worker::start("files", self.handler(Self::receive), move || fail(())) {
            Some(worker) => _ = self.worker.replace(Some(worker)),
            None => self.give_up(FileRefusal::NoWorker),
        }
    }

    /// Handles an event for as long as the opening lasts, without keeping it alive.
    fn handler<T>(self: &Rc<Self>, handle: fn(&Rc<Self>, T)) -> impl Fn(T) + use<T> {
        let opening = Rc::downgrade(self);
        move |event| _ = opening.upgrade().map(|opening| handle(&opening, event))
    }

    fn receive(self: &Rc<Self>, message: String) {
        match serde_json::from_str(&message) {
            Ok(None) => self.send_files(),
            Ok(Some(opened)) => self.finish_file(opened),
            Err(_) => self.give_up(FileRefusal::Failed),
        }
    }

    /// The worker gets them all at once, so that it never waits for the page.
    fn send_files(&self) {
        self.is_worker_ready.set(true);
        if let Some(worker) = &*self.worker.borrow() {
            self.waiting
                .borrow()
                .iter()
                .flatten()
                .for_each(|file| worker.send(AsRef::<JsValue>::as_ref(&**file)));
        }
    }

    fn finish_file(self: &Rc<Self>, opened: Opened) {
        self.waiting.borrow_mut().pop_front();
        self.on_opened.emit(opened);
        self.await_next();
    }

    /// If a file has stopped the worker, the others get a new one. If the worker never loaded, none can be opened.
    fn give_up(self: &Rc<Self>, refusal: FileRefusal) {
        self.worker.take();
        if self.is_worker_ready.replace(false) {
            self.finish_file(Err(refusal));
        } else {
            self.deadline.take();
            self.waiting.take().iter().for_each(|_| self.on_opened.emit(Err(refusal.clone())));
        }
    }
}
