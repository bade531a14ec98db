use recreo::roulette::Table;
use yew::prelude::*;

use super::wording::table_terms;
use crate::components::hooks::{use_setter, use_text};
use crate::components::{Button, Choice, Dialog, DialogButtons, RadioGroup};
use crate::games::roulette::model::Action;

#[derive(Properties, PartialEq)]
pub struct NewSittingButtonProps {
    /// The one in play.
    pub table: Table,
    /// What starting would lose.
    pub warning: Option<&'static str>,
    pub on_action: Callback<Action>,
}

/// Opens a dialog that offers the tables.
#[component]
pub fn NewSittingButton(props: &NewSittingButtonProps) -> Html {
    let text = use_text();
    let &NewSittingButtonProps { table, warning, .. } = props;
    // `None` while the dialog is closed.
    let chosen = use_state(|| None);
    let choose = use_setter(&chosen);
    let (open, close) = (choose.reform(move |()| Some(table)), choose.reform(|()| None));
    let start = |table| {
        let (close, on_action) = (close.clone(), props.on_action.clone());
        move |()| {
            close.emit(());
            on_action.emit(Action::Restart(table));
        }
    };
    let choice = |table| Choice::new(table, text.roulette.table_name(table)).about(table_terms(&text, table));
    html! {
        <>
            <Button action="new-game" icon="plus" label={text.common.new_game} on_press={open} />
            if let Some(chosen) = *chosen {
                <Dialog title={text.common.new_game} on_close={&close}>
                    <RadioGroup<Table>
                        name="table"
                        label={text.roulette.table}
                        choices={Vec::from(Table::ALL.map(choice))}
                        {chosen}
                        on_choose={choose.reform(Some)}
                    />
                    if let Some(warning) = warning {
                        <p class="notice">{ warning }</p>
                    }
                    <DialogButtons on_cancel={&close}>
                        <Button
                            action="confirm"
                            class="primary"
                            label={text.common.start}
                            on_press={start(chosen)}
                        />
                    </DialogButtons>
                </Dialog>
            }
        </>
    }
}
