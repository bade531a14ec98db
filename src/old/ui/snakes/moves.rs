//! The moves as a student would trace them: round, player, die and everyone's position.

use std::rc::Rc;

use yew::prelude::*;

use crate::old::play::snakes::Match;
use crate::old::text::SnakesText;
use crate::old::ui::app::App;
use crate::old::ui::widgets::{Data, Value, panel, paragraph, table};

pub fn view(app: &App, contest: &Rc<Match>) -> Html {
    let t = SnakesText(app.lang);
    if contest.moves().is_empty() {
        return panel(t.moves(), [paragraph("about", t.no_moves())]);
    }
    let traced = contest.clone();
    let row = Callback::from(move |index: usize| {
        let step = traced.moves()[index];
        let mut row = vec![
            Value::whole(step.round),
            Value::Text(t.name(traced.setup(), step.seat)),
            Value::whole(step.roll.face()),
        ];
        row.extend(traced.positions_after(index).into_iter().map(Value::whole));
        row
    });
    let mut data = Data::new(t.moves(), &[t.round(), t.who(), t.die()], contest.moves().len(), row);
    data.columns.extend((0..contest.setup().players.len()).map(|seat| t.name(contest.setup(), seat).into()));
    panel(t.moves(), [table(Data { grows: true, ..data })])
}
