//! A card as text, one bowler a line, in the engine's notation.

use recreo::bowling::Entry;
use recreo::input::Name;

use super::{Refusal, SeriesCard};
use crate::state::value::read_name;

/// The word for an absent bowler where the text has no language, as in a link.
pub const ABSENT: &str = "absent";

/// A bowler's name as typed in a field.
pub fn read_bowler_name(text: &str) -> Result<Name, Refusal> {
    let name = read_name(text).map_err(Refusal::Value)?;
    if is_like_two_lines(&name) { Err(Refusal::NameLikeTwoLines) } else { Ok(name) }
}

/// The text of the card. `absent` is the word for an absent bowler.
pub fn write(card: &SeriesCard, absent: &str) -> String {
    let entries: Vec<_> =
        card.lines().map(|(bowler, line)| (bowler.name.clone(), line.entry.clone())).collect();
    write_lines(&entries, absent).join("\n")
}

/// Lines that read back as `entries`, whether they are typed or pasted.
pub fn write_lines(entries: &[(Name, Entry)], absent: &str) -> Vec<String> {
    let has_blank = entries.iter().any(|(_, entry)| entry.is_blank());
    let write = |(name, entry): &(Name, Entry)| {
        // Earlier releases let such names in.
        let shown =
            if is_like_two_lines(name) { name.as_str().replace('|', "¦") } else { name.as_str().into() };
        let balls = match entry {
            Entry::Balls(game) => game.to_string(),
            Entry::Total(total) => return format!("{shown}: = {total}"),
            Entry::Absent => return format!("{shown}: {absent}"),
        };
        // Among other lines, one with no name might be taken for a row of dashes, or for the name above it.
        let stands_alone = balls.contains('|') && balls.contains(char::is_alphanumeric) && !has_blank;
        // A name with figures or signs in it might be taken for a date, a row number or headings.
        let is_plain_name = shown.starts_with(char::is_alphabetic)
            && shown.chars().all(|c| c.is_alphabetic() || " .'’-".contains(c));
        if name.is_empty() && (entries.len() == 1 || stands_alone) {
            balls
        } else if is_plain_name && (balls.contains('|') || balls.is_empty()) {
            format!("{shown}: {balls}")
        } else {
            format!("{shown}: |{balls}")
        }
    };
    entries.iter().map(write).collect()
}

fn is_like_two_lines(name: &Name) -> bool {
    name.as_str().split_once(':').is_some_and(|(_, rest)| rest.contains('|'))
}
