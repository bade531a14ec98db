//! Mounts the page. docs/architecture.md says what each folder holds, and which may import which.

mod browser;
mod components;
mod games;
mod shell;
mod state;
mod text;

fn main() {
    browser::document::hide_loading_screen();
    shell::finish_renders_before_input();
    browser::double_tap::protect_new_controls();
    yew::Renderer::<shell::App>::with_root(browser::document::mount_point()).render();
    browser::install::work_offline();
}
