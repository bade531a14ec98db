//! Opening a text file or a workbook. A worker does it, so that no file can freeze the page.

use std::cell::{Cell, OnceCell};
use std::rc::{Rc, Weak};

use gloo::file::File;
use gloo::timers::callback::Timeout;
use recreo::workers::files::{FileRefusal, MAX_BYTES, MAX_SECONDS, Opened};
use yew::Callback;
use yew::platform::spawn_local;

use super::worker::Worker;

/// A file that is being opened. Dropping it stops the worker, and frees its memory.
pub struct Opening {
    file: File,
    on_opened: Callback<Opened>,
    worker: OnceCell<Worker>,
    is_worker_ready: Cell<bool>,
    _deadline: Timeout,
}

impl Opening {
    pub fn start(file: File, on_opened: Callback<Opened>) -> Result<Rc<Self>, FileRefusal> {
        if file.size() > MAX_BYTES {
            return Err(FileRefusal::TooLarge);
        }
        let give_up = on_opened.reform(|()| Err(FileRefusal::TooSlow));
        let _deadline = Timeout::new(MAX_SECONDS * 1_000, move || give_up.emit(()));
        let opening = Rc::new(Self {
            file,
            on_opened,
            worker: OnceCell::new(),
            is_worker_ready: false.into(),
            _deadline,
        });
        let (for_message, for_failure) = (Rc::downgrade(&opening), Rc::downgrade(&opening));
        let on_message =
            move |message: String| for_message.upgrade().into_iter().for_each(|it| it.receive(&message));
        let worker =
            Worker::start("files", on_message, move || for_failure.upgrade().iter().for_each(|it| it.fail()));
        _ = opening.worker.set(worker.ok_or(FileRefusal::NoWorker)?);
        Ok(opening)
    }

    fn receive(self: Rc<Self>, message: &str) {
        match serde_json::from_str(message) {
            Ok(None) => {
                self.is_worker_ready.set(true);
                spawn_local(Self::send_bytes(
                    Rc::downgrade(&self),
                    web_sys::Blob::array_buffer(self.file.as_ref()),
                ));
            }
            Ok(Some(opened)) => self.on_opened.emit(opened),
            Err(_) => self.fail(),
        }
    }

    async fn send_bytes(opening: Weak<Self>, bytes: js_sys::Promise) {
        let bytes = bytes.await;
        let Some(opening) = opening.upgrade() else { return };
        match bytes.ok().zip(opening.worker.get()) {
            Some((bytes, worker)) => worker.send(bytes),
            None => opening.fail(),
        }
    }

    fn fail(&self) {
        self.on_opened.emit(Err(if self.is_worker_ready.get() {
            FileRefusal::Failed
        } else {
            FileRefusal::NoWorker
        }));
    }
}
