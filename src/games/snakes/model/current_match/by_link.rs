//! A game that households send back and forth.

use super::Match;

impl Match {
    /// This game with the further moves of `linked`, if those are all that sets the two apart. Whoever made them is
    /// taken to play on another device.
    pub fn carried_on_by(&self, linked: &Self) -> Option<Self> {
        let new_throws = linked.throws.strip_prefix(self.throws.as_slice())?;
        let next_dice = new_throws.first().map_or(linked.pending, |throw| throw.pair());
        let has_other_dice = self.pending.zip(next_dice).is_some_and(|(own, linked)| own != linked);
        if !self.has_begun() || linked.first() != self.first() || has_other_dice {
            return None;
        }
        let mut carried = Self { setup: self.setup.completed_by(&linked.setup)?, ..self.clone() };
        if !new_throws.is_empty() {
            (carried.pending, carried.typed_from) = (None, None);
            carried.play(None, new_throws).ok()?;
            carried.mark_away(linked.moves[self.moves.len()..].iter().map(|step| step.seat));
        }
        Some(Self { pending: linked.pending.or(carried.pending), ..carried })
    }

    /// The game that someone has `sent`, as this device is to play it. A rematch keeps the tally and who counts.
    pub fn receive(&self, sent: &Self) -> Self {
        let mut received = sent.clone();
        let is_new_game = !sent.is_over() && sent.carried_on_by(self).is_none();
        if let Some(setup) = self.setup.with_rules(sent.setup.rules).completed_by(&sent.setup)
            && is_new_game
            && setup.has_players_of(&sent.setup)
        {
            (received.earlier_results, received.setup) =
                (self.followed_by(setup.clone()).earlier_results, setup);
        }
        received.mark_away(0..sent.setup.players.len());
        received
    }

    /// The player who is up has the game in their hands.
    fn mark_away(&mut self, seats: impl Iterator<Item = usize>) {
        for seat in seats {
            self.away[seat] = !self.setup.players[seat].is_computer;
        }
        self.set_turn_away(false);
    }

    pub(super) fn set_turn_away(&mut self, is_away: bool) {
        if let Some(seat) = self.turn() {
            self.away[seat] = is_away;
        }
    }

    /// Whether the player who is up is on another device.
    pub fn awaits_other_device(&self) -> bool {
        self.turn().is_some_and(|seat| self.away[seat])
    }

    /// Whether the game has passed from one person to another, who may be far away.
    pub fn can_send_turn(&self) -> bool {
        let last_person = self.last_own_move().map(|index| self.moves[index].seat);
        match self.turn() {
            Some(seat) if self.setup.players[seat].is_computer => false,
            Some(seat) if self.away[seat] => true,
            // The toss has just chosen who picks first.
            Some(_) if self.pending.is_some() => self.moves.is_empty() && self.was_tossed,
            Some(seat) => last_person.is_some_and(|last| last != seat),
            None => self.away.contains(&true) && last_person.is_some_and(|last| !self.away[last]),
        }
    }

    /// How many moves the player who is up has seen: those as far as their own last one.
    pub fn moves_seen_by_next(&self) -> usize {
        self.moves.iter().rposition(|step| Some(step.seat) == self.turn()).map_or(0, |index| index + 1)
    }
}
