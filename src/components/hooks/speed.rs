use yew::prelude::*;

use super::use_selector;
use crate::browser::animation::prefers_reduced_motion;
use crate::state::settings::{Settings, Speed};

/// The speed of animations, which the device's wish for less motion overrides.
#[hook]
pub fn use_speed() -> Speed {
    let chosen = use_selector(|store| store.get::<Settings>().speed);
    if prefers_reduced_motion() { Speed::Immediate } else { chosen }
}
