mod csv;
mod league;
mod left_out;
mod matches;
mod page;
mod people;
mod picture;
mod subject_link;
mod subjects;
mod teams;
mod terms_form;
mod tools;
mod wording;

pub use page::StandingsPage;
