use recreo::bowling::{Leave, Mark};
use recreo::lane::Level;

phrases! {
    /// The lane to bowl on.
    pub struct LaneText {
        title,
        /// What marks its games in the history.
        kind,
        bowl,
        invitation,
        scene,
        loading,
        failed,
        try_again,
        reload,

        stand,
        aim,
        speed,
        hook,
        to_the_left(amount: &str),
        to_the_right(amount: &str),
        centre,
        no_hook,
        throw,
        standing,
        bumpers,

        gutter,
        none_down,
        some_down(felled: u8, left: &str),
        one_stands(pin: &str),
        several_stand(pins: &str),
        split,

        best(score: u16),
        new_best,

        bowled_by,
        person,
        computer(average: u16),
        computer_name(level: Level) -> &'static str,
        add_bowler,

        rules,
    }
}

impl LaneText {
    /// A ball that was neither a strike nor a spare: "8 down; the 7 and 10 stand." `list` joins pins' numbers.
    pub fn count(&self, mark: Mark, left: Leave, list: impl Fn(Vec<String>) -> String) -> String {
        let (Mark::Pins(felled) | Mark::Split(felled)) = mark else { return self.none_down.into() };
        let pins = Leave::layout().filter(|&(pin, ..)| left.has(pin)).map(|(pin, ..)| pin.to_string());
        let pins = list(pins.collect());
        let left = if left.count() == 1 { self.one_stands(&pins) } else { self.several_stand(&pins) };
        let count = self.some_down(felled, &left);
        if mark == Mark::Split(felled) { format!("{count} {}", self.split) } else { count }
    }
}
