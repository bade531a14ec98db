//! Choosing each part of the rules, for a new game, in the editor and on the odds page.

use recreo::snakes::{Board, Ending, Rules};
use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{Choice, RadioGroup, Select, Toggle};
use crate::games::snakes::model::{OwnBoard, RulesChoice};

#[derive(Properties, PartialEq)]
pub struct RulesProps {
    pub rules: RulesChoice,
    pub on_change: Callback<RulesChoice>,
}

#[component]
pub fn PlayerCountChoice(&RulesProps { rules, ref on_change }: &RulesProps) -> Html {
    let label = use_text().snakes.players;
    let choices: Vec<_> = Rules::PLAYERS.map(|count| Choice::new(count, count.to_string())).collect();
    let on_choose = on_change.reform(move |players| RulesChoice { players, ..rules });
    html!(<RadioGroup<usize> name="players" {label} {choices} chosen={rules.players} {on_choose} />)
}

/// Each ending with a line about it.
#[component]
pub fn EndingChoice(&RulesProps { rules, ref on_change }: &RulesProps) -> Html {
    let text = &use_text().language.snakes;
    let choice = |ending| Choice::new(ending, text.ending_name(ending)).about(text.ending_gist(ending));
    let choices: Vec<_> = rules.endings().into_iter().map(choice).collect();
    let on_choose = on_change.reform(move |ending| RulesChoice { ending, ..rules });
    html! {
        <RadioGroup<Ending>
            name="ending"
            label={text.ending}
            {choices}
            chosen={rules.ending}
            {on_choose}
        />
    }
}

/// The endings by name alone.
#[component]
pub fn EndingSelect(&RulesProps { rules, ref on_change }: &RulesProps) -> Html {
    let text = &use_text().language.snakes;
    let choices: Vec<_> =
        rules.endings().into_iter().map(|ending| Choice::new(ending, text.ending_name(ending))).collect();
    let on_choose = on_change.reform(move |ending| RulesChoice { ending, ..rules });
    html!(<Select<Ending> name="ending" label={text.ending} {choices} chosen={rules.ending} {on_choose} />)
}

#[component]
pub fn DiceChoice(&RulesProps { rules, ref on_change }: &RulesProps) -> Html {
    let text = &use_text().language.snakes;
    let choices = vec![Choice::new(false, text.one_die), Choice::new(true, text.two_dice)];
    let on_choose = on_change.reform(move |chooses_die| RulesChoice { chooses_die, ..rules });
    html!(<RadioGroup<bool> name="dice" label={text.dice} {choices} chosen={rules.chooses_die} {on_choose} />)
}

#[component]
pub fn HouseRuleChoice(&RulesProps { rules, ref on_change }: &RulesProps) -> Html {
    let text = &use_text().language.snakes;
    html! {
        if rules.offers_house_rules() {
            <fieldset class="house-rules">
                <legend>{ text.house_rules }</legend>
                for (rule, label) in text.house_rule_names() {
                    <Toggle
                        name="house-rule"
                        {label}
                        is_on={rules.house_rules.contains(rule)}
                        on_change={on_change.reform(move |is_on| rules.with_house_rule(rule, is_on))}
                    />
                }
            </fieldset>
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct BoardChoiceProps {
    pub rules: RulesChoice,
    pub own_board: OwnBoard,
    pub on_change: Callback<RulesChoice>,
}

#[component]
pub fn BoardChoice(&BoardChoiceProps { rules, own_board, ref on_change }: &BoardChoiceProps) -> Html {
    let text = &use_text().language.snakes;
    // A link's board stays on offer after another has been tried.
    let first_board = use_memo((), |()| rules.board);
    let name = |board| match board == own_board.0 && own_board.is_custom() {
        true => text.own_board.into(),
        false => text.board_name(&board),
    };
    let boards = own_board.choices(*first_board).into_iter();
    let choices: Vec<_> = boards.map(|board| Choice::new(board, name(board))).collect();
    let on_choose = on_change.reform(move |board| RulesChoice { board, ..rules });
    html!(<RadioGroup<Board> name="board" label={text.board} {choices} chosen={rules.board} {on_choose} />)
}
