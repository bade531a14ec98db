//! Dialogs: asking first, and sharing.

mod confirm;
mod dialog;
mod picture;
mod share;

pub use confirm::{DialogProvider, use_confirm};
pub use dialog::{Dialog, DialogButtons, use_is_dialog_open};
pub use picture::SharedPicture;
pub use share::{ShareButton, ShareDialog};
