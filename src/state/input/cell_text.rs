//! Text in a cell of a spreadsheet. An apostrophe keeps it from being taken for a formula, a number or a date.

/// Whichever of these a spreadsheet expects, a cell begins after it.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

pub fn guarded(text: &str) -> String {
    with_each_cell_start(text, |part, is_at_risk| if is_at_risk { format!("'{part}") } else { part.into() })
}

/// The text that [`guarded`] was given.
pub fn unguarded(text: &str) -> String {
    with_each_cell_start(text, |part, is_at_risk| {
        part.strip_prefix('\'').filter(|_| is_at_risk).unwrap_or(part).into()
    })
}

/// Rewrites each part of `text` that could begin a cell. Apostrophes make no difference to whether it is at
/// risk, so one can always be taken off again.
fn with_each_cell_start(text: &str, rewrite: impl Fn(&str, bool) -> String) -> String {
    let is_formula = |part: &str| part.trim_start_matches(['\'', '"', ' ']).starts_with(['=', '+', '-', '@']);
    let is_at_risk = |index, part| is_formula(part) || index == 0 && is_figure(text);
    let parts = text.split_inclusive(SEPARATORS).enumerate();
    parts.map(|(index, part)| rewrite(part, is_at_risk(index, part))).collect()
}

/// Whether a spreadsheet would change it, as it does `7-10`, `00`, `(8)` and `1e5`. A plain `17` it keeps.
fn is_figure(text: &str) -> bool {
    let text = text.replace('\'', "");
    let is_kept = text.parse().is_ok_and(|number: u32| number.to_string() == text);
    let is_part = |c: char| c.is_ascii_digit() || " -+/.,:()%eE".contains(c);
    !is_kept
        && text.contains(|c: char| c.is_ascii_digit())
        && text.trim_start_matches('$').chars().all(is_part)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::state::testing::seeded;

    #[test]
    fn what_a_spreadsheet_would_change_gets_an_apostrophe() {
        for (text, cell) in [
            ("=1+1", "'=1+1"),
            ("-8|X", "'-8|X"),
            ("a;=1+1", "a;'=1+1"),
            ("a, \"@b", "a,' \"@b"),
            ("7-10", "'7-10"),
            ("00", "'00"),
            ("(8)", "'(8)"),
        ] {
            assert_eq!(guarded(text), cell);
        }
        for text in ["Pérez, Ana", "O'Neil", "'Ace'", "17", "4/|X", "Player 1", "7-8: $1,000"] {
            assert_eq!(guarded(text), text);
        }
    }

    proptest! {
        #![proptest_config(seeded(2_000))]

        #[test]
        fn any_text_can_be_had_back(text in "['\" =;,a07-]{0,8}") {
            prop_assert_eq!(unguarded(&guarded(&text)), text);
        }
    }
}
