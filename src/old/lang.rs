/// A language that the page speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    English,
    Spanish,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::English, Self::Spanish];

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
        }
    }

    /// Takes `es` as well as `es-MX`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split('-').next()?;
        Self::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    /// The locale of its numbers and dates. Plain `es` leaves 1000 ungrouped, and `es-419` writes 100,000.
    pub fn locale(self) -> &'static str {
        match self {
            Self::English => "en-US",
            Self::Spanish => "es-CL",
        }
    }
}
