//! "Count it yourself": how far a player has got with the squares of one move.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    /// How many squares they have tapped in turn.
    pub tapped: usize,
    /// How many times the squares have been counted for them.
    pub helps: u32,
}

impl Count {
    pub fn helped(self) -> Self {
        Self { helps: self.helps + 1, ..self }
    }

    /// The count after a tap on `square`, in a move from `start` along `path`. `None` if that is where it ends.
    pub fn after_tap(self, start: u32, path: &[u32], square: u32) -> Option<Self> {
        match path.iter().position(|&step| step == square) {
            _ if path.last() == Some(&square) => None,
            _ if path.get(self.tapped) == Some(&square) => Some(Self { tapped: self.tapped + 1, ..self }),
            Some(place) if place < self.tapped => Some(self),
            // The help is already showing the way, so the count takes up from here.
            Some(place) if self.helps > 0 => Some(Self { tapped: place + 1, ..self }),
            // Children often begin on their own token.
            _ if square == start => Some(self),
            _ => Some(self.helped()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The squares tapped in turn and the helps, in a move from 10 to 14.
    fn after(taps: &[u32]) -> Option<(usize, u32)> {
        let tap = |count: Count, &square| count.after_tap(10, &[11, 12, 13, 14], square);
        taps.iter().try_fold(Count::default(), tap).map(|count| (count.tapped, count.helps))
    }

    #[test]
    fn taps_along_the_way_are_counted_and_only_a_stray_one_brings_help() {
        assert_eq!(after(&[10, 11, 12, 12, 11, 13]), Some((3, 0)));
        assert_eq!([after(&[14]), after(&[11, 12, 13, 14])], [None, None]);
        assert_eq!([after(&[13]), after(&[11, 20])], [Some((0, 1)), Some((1, 1))]);
        assert_eq!(after(&[20, 11, 13]), Some((3, 1)));
    }
}
