use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::wording;
use crate::browser::clock;
use crate::components::hooks::use_text;
use crate::components::{
    Button, Choice, Dialog, DialogButtons, Notice, RefusalAlert, Select, TextField, Toggle,
};
use crate::games::bowling::card::{Details, EntryKind, Refusal, SeriesCard};
use crate::play::view::use_draft;

#[derive(Properties, PartialEq)]
pub struct DetailsDialogProps {
    pub card: SeriesCard,
    pub refusal: Option<Refusal>,
    pub on_save: Callback<Details>,
    pub on_close: Callback<()>,
}

/// Each bowler's kind of entry, the card's date, and its series' note.
#[component]
pub fn DetailsDialog(DetailsDialogProps { card, refusal, on_save, on_close }: &DetailsDialogProps) -> Html {
    let text = use_text();
    let bowling = &text.language.bowling;
    let form = use_draft(|| Details::of(card, clock::today()));
    let kinds = Vec::from(EntryKind::ALL.map(|kind| Choice::new(kind, bowling.entry_kind(kind))));
    let note_of = |event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value();
    let details = (*form).clone();
    html! {
        <Dialog title={bowling.details} {on_close}>
            for (place, &(bowler, kind, ref total)) in form.entries.iter().enumerate() {
                <div class="pairs">
                    <Select<EntryKind>
                        name="entry"
                        label={wording::name(&text, card, bowler)}
                        choices={kinds.clone()}
                        chosen={kind}
                        on_choose={form.on_edit(move |form, kind| form.entries[place].1 = kind)}
                    />
                    if kind == EntryKind::Total {
                        <TextField
                            name="entered-total"
                            label={bowling.total_of(&wording::name(&text, card, bowler))}
                            value={total.clone()}
                            is_numeric=true
                            on_input={form.on_edit(move |form, total| form.entries[place].2 = total)}
                        />
                    }
                </div>
            }
            <TextField
                name="new-date"
                label={bowling.date}
                value={form.date.clone()}
                is_date=true
                on_input={form.on_edit(|form, date| form.date = date)}
            />
            if card.series().cards.len() > 1 {
                <Toggle
                    name="whole-series"
                    label={bowling.dates_series}
                    is_on={form.dates_series}
                    on_change={form.on_edit(|form, is_on| form.dates_series = is_on)}
                />
            }
            <label class="field note-field">
                <span>{ bowling.note }</span>
                <textarea
                    data-field="note"
                    rows="2"
                    value={form.note.clone()}
                    oninput={form.on_edit(|form, note| form.note = note).reform(note_of)}
                />
            </label>
            <DialogButtons on_cancel={on_close}>
                <RefusalAlert<Refusal> refusal={refusal.clone()} />
                if form.drops_scores(card) {
                    <Notice message={bowling.drops_scores} />
                }
                <Button action="confirm" class="primary" label={bowling.save} on_press={on_save.reform(move |()| details.clone())} />
            </DialogButtons>
        </Dialog>
    }
}
