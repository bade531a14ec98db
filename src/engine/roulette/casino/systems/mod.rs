//! Betting systems. Money is counted in whole stakes here, as what is left over of one never changes.

mod layout;
mod odds;
mod plan;
mod steps;
mod system;

pub use layout::{Layout, LayoutError};
pub use odds::{SystemCalculation, SystemOdds};
pub use plan::{LayoutPlan, MaxUnderFirstBet, SystemPlan};
pub use steps::{Steps, StepsError};
pub use system::{Outcome, System};
