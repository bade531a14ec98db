//! The app around the games: the header, the routes, the home page and the settings.

mod app;
mod backup_panel;
mod backup_words;
mod games;
mod header;
mod home;
mod notices;
mod routes;
mod settings_page;

#[cfg(test)]
mod tests;

pub use app::App;
