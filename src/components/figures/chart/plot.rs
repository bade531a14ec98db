//! Where a chart's marks go.

pub const VIEW_BOX: &str = "0 0 10000 10000";
const SIZE: usize = 10_000;
const LEVELS: usize = 5;
const MOST_TICKS: usize = 6;
const MOST_DOTS: usize = 30;

pub struct Plot {
    slots: usize,
    top: f64,
}

impl Plot {
    /// Room for `slots` values side by side, from zero up to `highest`.
    pub fn new(slots: usize, highest: f64) -> Self {
        let steps = (LEVELS - 1) as f64;
        Self { slots, top: round_up(if highest > 0.0 { highest / steps } else { 1.0 }) * steps }
    }

    /// The same, with the axis ending at exactly `top`.
    pub fn up_to(slots: usize, top: f64) -> Self {
        Self { slots, top }
    }

    /// The values of the horizontal rules, from the top.
    pub fn levels(&self) -> [f64; LEVELS] {
        std::array::from_fn(|index| self.top * (LEVELS - 1 - index) as f64 / (LEVELS - 1) as f64)
    }

    /// The slots that get a label.
    pub fn ticks(&self) -> impl Iterator<Item = usize> {
        let step = round_up(self.slots.saturating_sub(1) as f64 / MOST_TICKS as f64).ceil().max(1.0);
        (0..self.slots).step_by(step as usize)
    }

    /// In ten-thousandths of the width.
    pub fn centre(&self, slot: usize) -> usize {
        (2 * slot + 1) * SIZE / (2 * self.slots)
    }

    fn height(&self, value: f64) -> usize {
        SIZE - SIZE.min((value / self.top * SIZE as f64 + 0.5) as usize)
    }

    pub fn rules(&self) -> String {
        self.levels().iter().map(|&level| format!("M0 {}H{SIZE}", self.height(level))).collect()
    }

    pub fn bars(&self, values: &[f64]) -> String {
        let room = SIZE / self.slots.max(1);
        // Gaps between bars thinner than a pixel would only shimmer.
        let gap = if self.slots > 100 { 0 } else { room / 10 };
        // A lone bar would fill the plot.
        let gap = gap.max(room.saturating_sub(SIZE / 5) / 2);
        self.path(values, |slot, y| {
            format!(
                "M{} {SIZE}V{y}H{}V{SIZE}",
                slot * SIZE / self.slots + gap,
                (slot + 1) * SIZE / self.slots - gap
            )
        })
    }

    pub fn line(&self, values: &[f64]) -> String {
        self.path(values, |slot, y| format!("{}{} {y}", if slot == 0 { "M" } else { "L" }, self.centre(slot)))
    }

    pub fn dots(&self, values: &[f64]) -> String {
        self.path(if self.slots > MOST_DOTS { &[] } else { values }, |slot, y| {
            format!("M{} {y}h1", self.centre(slot))
        })
    }

    fn path(&self, values: &[f64], piece: impl Fn(usize, usize) -> String) -> String {
        values.iter().enumerate().map(|(slot, &value)| piece(slot, self.height(value))).collect()
    }
}

/// The nearest of 1, 1.5, 2, 2.5, 3 or 5 times a power of ten that is not below `value`.
fn round_up(value: f64) -> f64 {
    let power = 10_f64.powf(value.max(1e-300).log10().floor());
    [1.0, 1.5, 2.0, 2.5, 3.0, 5.0]
        .map(|factor| factor * power)
        .into_iter()
        .find(|&round| round >= value)
        .unwrap_or(power * 10.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_axes_have_round_numbers() {
        let plot = Plot::new(301, 167.0);
        assert_eq!(plot.levels(), [200.0, 150.0, 100.0, 50.0, 0.0]);
        assert_eq!(plot.ticks().collect::<Vec<_>>(), [0, 50, 100, 150, 200, 250, 300]);
    }

    #[test]
    fn a_plot_of_nothing_has_no_marks() {
        let plot = Plot::new(0, 0.0);
        assert_eq!((plot.ticks().count(), plot.bars(&[])), (0, String::new()));
    }

    #[test]
    fn marks_are_in_proportion() {
        let plot = Plot::new(2, 4.0);
        assert_eq!(plot.line(&[1.0, 4.0]), "M2500 7500L7500 0");
        assert_eq!(plot.bars(&[2.0]), "M1500 10000V5000H3500V10000");
        assert_eq!(Plot::new(10, 4.0).bars(&[2.0]), "M100 10000V5000H900V10000");
    }
}
