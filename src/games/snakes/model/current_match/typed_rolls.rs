use recreo::snakes::Roll;

use crate::games::snakes::model::Refusal;
use crate::state::value::check_length;

/// Rolls as a person types them. Digits may run together, as in `3516` or `35 16`, but not in a list that
/// reads as a number for each roll, such as `3 12 5`.
pub(super) fn read_typed_rolls(text: &str) -> Result<Vec<Roll>, Refusal> {
    check_length(text)?;
    let rolls = Roll::read_all(text)?;
    let items: Vec<_> = text.split(|c: char| !c.is_ascii_digit()).filter(|item| !item.is_empty()).collect();
    let Some(first_single) = items.iter().position(|item| item.len() == 1) else {
        return if rolls.is_empty() { Err(Refusal::NoRolls) } else { Ok(rolls) };
    };
    // A last digit alone may only be what is left over from groups, unless they could be throws of two dice.
    let is_left_over = first_single == items.len() - 1;
    let is_doubtful = |item: &&str| if is_left_over { matches!(*item, "11" | "12") } else { item.len() > 1 };
    match items.iter().position(is_doubtful) {
        Some(index) => {
            Err(Refusal::JoinedRolls { number: index + 1, found: items[index].chars().take(8).collect() })
        }
        None => Ok(rolls),
    }
}
