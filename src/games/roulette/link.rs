use recreo::roulette::{Bet, Plan, Table};

use super::model::{PlanField, PlanForm, Refusal};
use crate::state::link::{BadParam, Link, Route};
use crate::state::simulation::SimulationParams;
use crate::state::value::read_choice;

#[derive(Clone, Debug, PartialEq)]
pub enum RouletteRoute {
    Table,
    Odds(Plan, SimulationParams),
}

impl Route for RouletteRoute {
    type Error = Refusal;

    fn read(link: &Link) -> Result<Option<Self>, BadParam<Refusal>> {
        Ok(match link.path.as_str() {
            "roulette" => Some(Self::Table),
            "roulette/odds" => Some(Self::Odds(read_plan(link)?, SimulationParams::read(link)?)),
            _ => None,
        })
    }

    fn link(&self) -> Link {
        match self {
            Self::Table => Link::to("roulette"),
            Self::Odds(plan, params) => {
                let link =
                    Link::to("roulette/odds").with("table", plan.table().code()).with("bet", plan.bet());
                let add_amount = |link: Link, field: PlanField| link.with(field.name(), field.of(plan));
                params.add_to(PlanField::ALL.into_iter().fold(link, add_amount))
            }
        }
    }
}

fn read_plan(link: &Link) -> Result<Plan, BadParam<Refusal>> {
    let table = link.read("table", |text| read_choice(text, &Table::ALL, Table::code))?;
    let mut form =
        PlanForm::new(&PlanForm::default_plan(table.unwrap_or_default()), |amount| amount.to_string());
    form.bet = link.read("bet", str::parse::<Bet>)?.unwrap_or(form.bet);
    for field in PlanField::ALL {
        if let Some(text) = link.get(field.name()) {
            form = form.with_amount(field, text.into());
        }
    }
    form.plan().map_err(|(field, refusal)| link.refuse(field.name(), refusal))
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
    }

    #[test]
    fn a_bad_value_is_named() {
        for (query, name) in
            [("table=x", "table"), ("bet=4-5", "bet"), ("stake=10.5", "stake"), ("stake=100", "target")]
        {
            assert_eq!(refused_param::<RouletteRoute>(&format!("#/roulette/odds?{query}")), name);
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn any_link_opens_a_page_whose_own_link_opens_it_again(
            link in any_link("roulette|roulette/odds", "table|bet|stake|start|target|runs|seed", "fair|7-8"),
        ) {
            assert_link_reopens::<RouletteRoute>(&link);
        }
    }
}
