use std::convert::identity;

use recreo::input::read_amount;
use recreo::roulette::Money;
use recreo::roulette::casino::{Layout, LayoutError, LayoutPlan, Outcome, Plan, System, Table};

use super::model::{Comparison, FormError, Lowered, PlanField, PlanForm, Refusal};
use crate::state::link::{BadParam, Link, Route};
use crate::state::simulation::{SimulationParams, read_seed};
use crate::state::value::read_choice;

/// What a tap on the table adds, until another stake is chosen.
pub const FIRST_STAKE: Money = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub enum RouletteRoute {
    /// The saved sitting, or else one at the table named.
    Table(Option<Table>),
    /// The same at a layout's table, with its chips laid.
    Chips(LinkedChips),
    Odds(Plan, SimulationParams),
    Systems(Comparison, Charted, Option<Lowered>),
    /// What a bad link to the systems holds, to be mended in the form.
    RefusedSystems(PlanForm),
}

#[derive(Clone, Debug, PartialEq)]
pub struct LinkedChips {
    pub layout: Layout,
    pub stake: Money,
}

/// What the charts of the systems page show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Charted {
    /// The code of the system that the reader has chosen.
    pub system: Option<&'static str>,
    /// That of the sample runs.
    pub seed: u64,
}

impl Default for Charted {
    fn default() -> Self {
        Self { system: None, seed: 1 }
    }
}

impl Charted {
    /// The place of the charted system in `comparison`: the chosen one, or else the player's own, or else the martingale.
    pub fn place_in(self, comparison: &Comparison) -> usize {
        let place = |code| comparison.systems().iter().position(|plan| plan.system().code() == code);
        self.system.into_iter().chain([System::OWN, System::Martingale.code()]).find_map(place).unwrap_or(0)
    }
}

impl RouletteRoute {
    pub fn table_with(plan: &LayoutPlan) -> Self {
        Self::Chips(LinkedChips { layout: plan.layout().clone(), stake: plan.stake() })
    }

    pub fn odds_of(plan: Plan) -> Self {
        Self::Odds(plan, SimulationParams::default())
    }

    pub fn systems_of(plan: LayoutPlan, lowered: Option<Lowered>) -> Self {
        Self::Systems(plan.into(), Charted::default(), lowered)
    }
}

impl Route for RouletteRoute {
    type Error = Refusal;

    fn read(link: &Link) -> Result<Option<Self>, BadParam<Refusal>> {
        Ok(Some(match link.path.as_str() {
            "roulette" => read_chips(link)?.map_or(Self::Table(read_table(link)?), Self::Chips),
            "roulette/odds" => {
                let table = read_table(link)?.unwrap_or_default();
                link.read("bet", |text| {
                    table.read_bet(text).ok_or(LayoutError::NoSuchBet(table, text.into()))
                })?;
                let plan = fill_form(link, PlanForm::default_plan(table).into()).plan();
                Self::Odds(plan.map_err(|error| blame(link, error))?, SimulationParams::read(link)?)
            }
            "roulette/systems" => {
                let comparison = read_systems_form(link)?.comparison().map_err(|error| blame(link, error))?;
                let lowered = link.read("lowered", |text| read_choice(text, Lowered::ALL, Lowered::code))?;
                Self::Systems(comparison, read_charted(link)?, lowered)
            }
            _ => return Ok(None),
        }))
    }

    fn link(&self) -> Link {
        match self {
            Self::Table(table) => Link::to("roulette").with_optional("table", table.map(Table::code)),
            Self::Chips(LinkedChips { layout, stake }) => {
                Self::Table(Some(layout.table())).link().with("bet", layout).with("stake", stake)
            }
            Self::Odds(plan, params) => params.add_to(write_plan("roulette/odds", &(*plan).into())),
            Self::Systems(Comparison { plan, spins, own, max, .. }, charted, lowered) => {
                write_plan("roulette/systems", plan)
                    .with("spins", spins)
                    .with_optional("steps", *own)
                    .with_optional("on", own.map(|steps| steps.goes_on_after().code()))
                    .with_optional("max", *max)
                    .with_optional("system", charted.system)
                    .with("seed", charted.seed)
                    .with_optional("lowered", lowered.map(Lowered::code))
            }
            Self::RefusedSystems(_) => Link::to("roulette/systems"),
        }
    }

    /// The default figures must not pass for those of a bad link to the systems.
    fn instead_of(link: &Link) -> Option<Self> {
        match read_systems_form(link) {
            Ok(form) if link.path == "roulette/systems" && form.comparison().is_err() => {
                Some(Self::RefusedSystems(form))
            }
            _ => Self::read(&Link::to(&link.path)).ok()?,
        }
    }
}

fn read_table(link: &Link) -> Result<Option<Table>, BadParam<Refusal>> {
    link.read("table", |text| read_choice(text, Table::ALL, Table::code))
}

fn read_chips(link: &Link) -> Result<Option<LinkedChips>, BadParam<Refusal>> {
    let table = read_table(link)?.unwrap_or_default();
    let Some(layout) = link.read("bet", |text| Layout::read(table, text))? else { return Ok(None) };
    Ok(Some(LinkedChips { layout, stake: link.read("stake", read_amount)?.unwrap_or(FIRST_STAKE) }))
}

fn read_systems_form(link: &Link) -> Result<PlanForm, BadParam<Refusal>> {
    let defaults = PlanForm::default_comparison(read_table(link)?.unwrap_or(Table::European));
    let mut form = fill_form(link, PlanForm::from(&defaults));
    form.goes_on_after =
        link.read("on", |text| read_choice(text, Outcome::ALL, Outcome::code))?.unwrap_or_default();
    Ok(form)
}

/// `form`, with the link's values in place of its own.
fn fill_form(link: &Link, mut form: PlanForm) -> PlanForm {
    if let Some(text) = link.get(PlanField::Bets.name()) {
        form = form.with_layout_text(text);
    }
    for &field in PlanField::TYPED {
        if let Some(text) = link.get(field.name()) {
            form = form.with_text(field, text.into());
        }
    }
    form
}

/// A link is refused for a parameter that it has.
fn blame(link: &Link, FormError { field, others, refusal }: FormError) -> BadParam<Refusal> {
    let in_link = [field].iter().chain(others).copied().find(|field| link.get(field.name()).is_some());
    link.refuse(in_link.unwrap_or(field).name(), refusal)
}

fn write_plan(path: &str, plan: &LayoutPlan) -> Link {
    Link::to(path)
        .with("table", plan.layout().table().code())
        .with("bet", plan.layout())
        .with("stake", plan.stake())
        .with("start", plan.start())
        .with("target", plan.target())
}

fn read_charted(link: &Link) -> Result<Charted, BadParam<Refusal>> {
    let codes: Vec<_> = System::ALL.iter().map(|system| system.code()).chain([System::OWN]).collect();
    let system = link.read("system", |text| read_choice(text, &codes, identity))?;
    Ok(Charted { system, seed: link.read("seed", read_seed)?.unwrap_or(Charted::default().seed) })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::state::testing::{any_link, assert_link_reopens, open, refused_param, seeded};

    #[test]
    fn the_defaults_are_those_of_the_contract() {
        let spelled_out = "#/roulette/odds?table=house&bet=7-8&stake=10000&start=100000&target=200000";
        assert_eq!(open::<RouletteRoute>("#/roulette/odds").link().fragment(), spelled_out);
        let systems = open::<RouletteRoute>("#/roulette/systems").link().fragment();
        assert!(systems.contains("?table=european&bet=red&stake=1000&start=100000&target=200000&spins=200&"));
    }

    #[test]
    fn a_bad_value_is_named() {
        let bad = ["table=x", "bet=3-5", "stake=10.5", "stake=10", "start=300000", "start=500", "target=5"];
        for (page, query) in ["odds", "systems"].into_iter().flat_map(|page| bad.map(|query| (page, query))) {
            let name = refused_param::<RouletteRoute>(&format!("#/roulette/{page}?{query}"));
            assert!(query.starts_with(&format!("{name}=")), "{page}?{query}");
        }
        assert_eq!(refused_param::<RouletteRoute>("#/roulette/systems?spins=2001"), "spins");
        assert_eq!(refused_param::<RouletteRoute>("#/roulette/odds?table=european&bet=00"), "bet");
        let long = format!("steps={}", "1-".repeat(21));
        for query in [
            "bet=red,00",
            "bet=red,red",
            "bet=red:0",
            "bet=red:101",
            "steps=1-0",
            &long,
            "on=x",
            "max=999",
            "max=1999&steps=2",
        ] {
            let name = refused_param::<RouletteRoute>(&format!("#/roulette/systems?{query}"));
            assert!(query.starts_with(&format!("{name}=")), "{query}");
        }
    }

    #[test]
    fn a_bad_link_to_the_systems_keeps_its_values_and_has_no_figures() {
        let opened = RouletteRoute::open(&Link::parse("#/roulette/systems?bet=red:2,00&stake=500"));
        let Some((RouletteRoute::RefusedSystems(form), Some(_))) = opened else { panic!("{opened:?}") };
        assert_eq!((form.bets.len(), form.text(PlanField::Stake)), (2, "500"));
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn any_link_opens_a_page_whose_own_link_opens_it_again(
            link in any_link(
                "roulette|roulette/odds|roulette/systems",
                "table|bet|stake|start|target|runs|seed|spins|system|steps|on|max|lowered",
                "fair|american|7-8|00|red|paroli|own|loss|money|red:2,0|1-3-2-6",
            ),
        ) {
            if !matches!(RouletteRoute::open(&link), Some((RouletteRoute::RefusedSystems(_), _))) {
                assert_link_reopens::<RouletteRoute>(&link);
            }
            if let Err(bad) = RouletteRoute::read(&link) {
                prop_assert!(link.get(&bad.name).is_some(), "{bad:?}");
            }
        }
    }
}
