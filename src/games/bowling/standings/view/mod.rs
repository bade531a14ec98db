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

use std::rc::Rc;

pub use page::StandingsPage;
use yew::Properties;

use super::Standings;

/// For a part of the page that needs nothing else.
#[derive(Properties, PartialEq)]
pub struct StandingsProps {
    pub standings: Rc<Standings>,
}
