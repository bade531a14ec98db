//! The page. Imports point one way: `ui` → `browser`, `text`, `route` → `play` → the engines.

mod browser;
mod lang;
mod play;
mod route;
mod text;
mod ui;

fn main() {
    browser::page::take_over();
    ui::catch_up_before_input();
    yew::Renderer::<ui::Root>::with_root(browser::page::mount_point()).render();
    browser::install::work_offline();
}
