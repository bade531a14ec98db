//! A card as text, which always reads back as that card.

use recreo::bowling::{Entry, Format, Game};

use super::reading::{self, Row};
use super::{Card, Line};

impl Card {
    /// One bowler a line, with the unreadable lines in their places.
    pub fn text(&self) -> String {
        self.text_with(|_| None)
    }

    /// The same, with each bowler's total.
    pub fn text_with_totals(&self) -> String {
        self.text_with(|line| line.has_bowled().then(|| format!(" = {}", line.game().total())))
    }

    /// With as few bars before the balls as it takes: none, those of lines with one frame or less, or all.
    fn text_with(&self, ending: impl Fn(&Line) -> Option<String>) -> String {
        let write = |has_bar: fn(&Game) -> bool| {
            let written =
                |line: &Line| self.line_text(line, has_bar(line.game())) + &ending(line).unwrap_or_default();
            self.among_unread_lines(self.lines.iter().map(written))
        };
        let is_short: fn(&Game) -> bool = |game| !game.to_string().contains('|');
        let mut plainer = [|_: &Game| false, is_short].into_iter().map(write);
        plainer.find(|text| self.is_read_from(text)).unwrap_or_else(|| write(|_| true))
    }

    fn line_text(&self, line: &Line, has_bar: bool) -> String {
        let (name, game) = (line.name().as_str(), line.game());
        // With neither name nor ball, only a colon keeps a bowler's line from being skipped.
        let holds_place = !line.has_bowled() && (self.is_group() || self.has_unread_lines());
        match has_bar {
            true => format!("{name}: |{game}"),
            false if line.is_named() || holds_place => format!("{name}: {game}"),
            false => game.to_string(),
        }
    }

    fn among_unread_lines(&self, bowlers: impl Iterator<Item = String>) -> String {
        let mut unread = self.unread.iter().peekable();
        let mut text = Vec::new();
        for (index, written) in bowlers.enumerate() {
            while let Some(above) = unread.next_if(|unread| unread.bowlers_above <= index) {
                text.push(above.text.to_string());
            }
            text.push(written);
        }
        text.extend(unread.map(|below| below.text.to_string()));
        text.join("\n")
    }

    fn is_read_from(&self, text: &str) -> bool {
        let rows = reading::read(text, Some(self.format()));
        let written = |Entry { name, game }| (name, game.to_string());
        let read = rows.iter().flat_map(Row::entry).map(written);
        let unread_lines: usize = self.unread.iter().map(|unread| unread.text.lines().count()).sum();
        text.is_empty()
            || read.eq(self.lines.iter().map(|line| (line.name().clone(), line.game().to_string())))
                && rows.len() == self.lines.len() + unread_lines
    }
}

/// The text of a `row` that is not on the card, as the card keeps it. Out of its table, or its place among
/// other lines, it could be read as a bowler. A question mark prevents that, and says where to look.
pub(super) fn kept_text(row: &Row, format: Format) -> String {
    let beside_a_bowler = || reading::read(&format!(": |\n{}", row.text), Some(format));
    // Any such row was given a name and a colon.
    let is_read = row.text.contains(": ") && beside_a_bowler().iter().skip(1).any(|row| row.entry().is_ok());
    if is_read { format!("{} ?", row.text) } else { row.text.clone() }
}
