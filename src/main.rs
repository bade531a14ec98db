//! Mounts the page. docs/architecture.md says what each folder holds, and which may import which.

mod browser;
mod class;
mod components;
mod games;
mod play;
mod shell;
mod state;
mod text;

fn main() {
    browser::document::hide_loading_screen();
    browser::guard_input();
    yew::Renderer::<shell::App>::with_root(browser::document::mount_point()).render();
    browser::install::work_offline();
}
