//! What people type in more than one game: names and amounts.

use thiserror::Error;

/// The most characters in a pasted text or a link.
pub const MAX_TEXT: usize = 20_000;

/// Whether `text` is past [`MAX_TEXT`], found without reading all of a huge one.
pub fn is_too_long(text: &str) -> bool {
    text.chars().nth(MAX_TEXT).is_some()
}

/// White space, and the invisible marks that come along with pasted text.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}')
}

/// The hyphen, and the dashes that keyboards and word processors put in its place.
pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−' | '﹘' | '﹣' | '－')
}

/// A player's name on one line, as written. It is empty for someone who gave none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(String);

/// A name has more than [`Name::MAX`] characters.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("name too long")]
pub struct NameTooLong;

impl Name {
    /// The most characters in a name.
    pub const MAX: usize = 40;

    /// Trims `text`, and turns line breaks and other control characters into spaces. Those that
    /// set the direction of text are dropped, since they would reverse whatever is written after the name.
    pub fn new(text: &str) -> Result<Self, NameTooLong> {
        let is_control = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
        let sets_direction = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let text = text.trim_matches(|c| is_blank(c) || is_control(c) || sets_direction(c));
        let kept = text.chars().filter(|&c| !sets_direction(c));
        if kept.clone().nth(Self::MAX).is_some() {
            return Err(NameTooLong);
        }
        Ok(Self(kept.map(|c| if is_control(c) { ' ' } else { c }).collect()))
    }

    /// The name as written.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether none was given.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// What two spellings of one name share, whatever their letter case and spacing.
    pub fn key(&self) -> String {
        let words: String = self.0.split_whitespace().flat_map(|word| [word, " "]).collect();
        words.to_lowercase().replace('ς', "σ")
    }
}

/// Why a text is not a positive whole amount.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum AmountError {
    /// Nothing was typed.
    #[error("empty")]
    Empty,
    /// It is zero.
    #[error("zero")]
    Zero,
    /// It has a minus sign.
    #[error("negative")]
    Negative,
    /// It has decimals, as `10.5` and `0.500` do.
    #[error("not whole")]
    Fraction,
    /// It is something else.
    #[error("not a number")]
    NotANumber,
}

/// Reads `10000`, `10.000`, `10,000`, `10 000` or `$10.000`. An amount past `u64::MAX` reads as that,
/// so that the caller refuses it by its own limit.
pub fn read_amount(text: &str) -> Result<u64, AmountError> {
    let text = text.trim_matches(is_blank);
    if text.is_empty() {
        return Err(AmountError::Empty);
    }
    let figure = text.strip_prefix('$').unwrap_or(text).trim_start_matches(is_blank);
    let unsigned = figure.strip_prefix(is_dash).map(|rest| rest.trim_start_matches(['$', ' ']));
    let is_separator = |c: char| matches!(c, '.' | ',') || is_blank(c);
    let body = unsigned.unwrap_or(figure);
    if !body.ends_with(|c: char| c.is_ascii_digit())
        || !body.chars().all(|c| c.is_ascii_digit() || is_separator(c))
    {
        return Err(AmountError::NotANumber);
    }
    if unsigned.is_some() {
        return Err(AmountError::Negative);
    }

    let groups: Vec<&str> = body.split(is_separator).collect();
    let kinds = [body.contains('.'), body.contains(','), body.contains(is_blank)];
    let in_thousands = kinds.iter().filter(|&&used| used).count() == 1
        && (1..=3).contains(&groups[0].len())
        && !groups[0].starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    if groups.len() > 1 && !in_thousands {
        let has_decimals = body.trim_end_matches(|c: char| c.is_ascii_digit()).ends_with(['.', ',']);
        return Err(if has_decimals { AmountError::Fraction } else { AmountError::NotANumber });
    }
    match digits_value(body.chars()) {
        0 => Err(AmountError::Zero),
        amount => Ok(amount),
    }
}

/// The number that the digits among `chars` spell, stopping at `u64::MAX`.
pub(crate) fn digits_value(chars: impl Iterator<Item = char>) -> u64 {
    let digits = chars.filter_map(|c| c.to_digit(10));
    digits.fold(0, |value: u64, digit| value.saturating_mul(10).saturating_add(digit.into()))
}
