use recreo::roulette::casino::{Plan, System, Table};

use super::model::{Comparison, FormError, PlanField, PlanForm, Refusal};
use crate::state::link::{BadParam, Link, Route};
use crate::state::simulation::{SimulationParams, read_seed};
use crate::state::value::read_choice;

#[derive(Clone, Debug, PartialEq)]
pub enum RouletteRoute {
    /// The saved sitting, or else one at the table named.
    Table(Option<Table>),
    Odds(Plan, SimulationParams),
    Systems(Comparison, Charted),
}

/// What the charts of the systems page show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Charted {
    pub system: System,
    /// That of the sample runs.
    pub seed: u64,
}

impl Default for Charted {
    fn default() -> Self {
        Self { system: System::Martingale, seed: 1 }
    }
}

impl RouletteRoute {
    /// The odds page, with the defaults of `table`.
    pub fn odds_at(table: Table) -> Self {
        Self::Odds(PlanForm::default_plan(table), SimulationParams::default())
    }

    /// The systems page, with the defaults of `table`.
    pub fn systems_at(table: Table) -> Self {
        Self::Systems(PlanForm::default_comparison(table), Charted::default())
    }
}

impl Route for RouletteRoute {
    type Error = Refusal;

    fn read(link: &Link) -> Result<Option<Self>, BadParam<Refusal>> {
        let table = || link.read("table", |text| read_choice(text, Table::ALL, Table::code));
        Ok(Some(match link.path.as_str() {
            "roulette" => Self::Table(table()?),
            "roulette/odds" => {
                let defaults = PlanForm::default_plan(table()?.unwrap_or_default());
                Self::Odds(read_form(link, defaults.into(), PlanForm::plan)?, SimulationParams::read(link)?)
            }
            "roulette/systems" => {
                let defaults = PlanForm::default_comparison(table()?.unwrap_or(Table::European));
                Self::Systems(read_form(link, defaults.into(), PlanForm::comparison)?, read_charted(link)?)
            }
            _ => return Ok(None),
        }))
    }

    fn link(&self) -> Link {
        match *self {
            Self::Table(table) => Link::to("roulette").with_optional("table", table.map(Table::code)),
            Self::Odds(plan, params) => {
                params.add_to(write_form("roulette/odds", plan.into(), PlanField::AMOUNTS))
            }
            Self::Systems(comparison, Charted { system, seed }) => {
                let link = write_form("roulette/systems", comparison.into(), PlanField::ALL);
                link.with("system", system.code()).with("seed", seed)
            }
        }
    }
}

/// What `check` makes of `form`, with the link's values in place of its own.
fn read_form<T>(
    link: &Link,
    mut form: PlanForm,
    check: fn(&PlanForm) -> Result<T, FormError>,
) -> Result<T, BadParam<Refusal>> {
    let table = form.table();
    form.bet =
        link.read("bet", |text| table.read_bet(text).ok_or(Refusal::NoSuchBet(table)))?.unwrap_or(form.bet);
    for &field in PlanField::ALL {
        if let Some(text) = link.get(field.name()) {
            form = form.with_text(field, text.into());
        }
    }
    check(&form).map_err(|FormError { field, other, refusal }| {
        let in_link = if link.get(field.name()).is_some() { field } else { other };
        link.refuse(in_link.name(), refusal)
    })
}

fn write_form(path: &str, form: PlanForm, fields: &[PlanField]) -> Link {
    let link = Link::to(path).with("table", form.table().code()).with("bet", form.bet);
    fields.iter().fold(link, |link, &field| link.with(field.name(), form.text(field)))
}

fn read_charted(link: &Link) -> Result<Charted, BadParam<Refusal>> {
    let system = link.read("system", |text| read_choice(text, System::ALL, System::code))?;
    let (seed, default) = (link.read("seed", read_seed)?, Charted::default());
    Ok(Charted { system: system.unwrap_or(default.system), seed: seed.unwrap_or(default.seed) })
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
        let bad = ["table=x", "bet=3-5", "stake=10.5", "stake=100", "start=300000", "start=500", "target=5"];
        for (page, query) in ["odds", "systems"].into_iter().flat_map(|page| bad.map(|query| (page, query))) {
            let name = refused_param::<RouletteRoute>(&format!("#/roulette/{page}?{query}"));
            assert!(query.starts_with(&format!("{name}=")), "{page}?{query}");
        }
        assert_eq!(refused_param::<RouletteRoute>("#/roulette/systems?spins=2001"), "spins");
        assert_eq!(refused_param::<RouletteRoute>("#/roulette/odds?table=european&bet=00"), "bet");
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn any_link_opens_a_page_whose_own_link_opens_it_again(
            link in any_link(
                "roulette|roulette/odds|roulette/systems",
                "table|bet|stake|start|target|runs|seed|spins|system",
                "fair|american|7-8|00|red|paroli",
            ),
        ) {
            assert_link_reopens::<RouletteRoute>(&link);
            if let Err(bad) = RouletteRoute::read(&link) {
                prop_assert!(link.get(&bad.name).is_some(), "{bad:?}");
            }
        }
    }
}
