//! The Practice tab: the visitor hops the knight.

use yew::prelude::*;

use super::route::legend;
use super::route_line;
use crate::notation::counted;
use crate::practice::{Attempt, Difficulty, Records};
use crate::state::{Action, Field, Place, Practice, Switch, clock};
use crate::ui::controls::{Button, group, heading, note, paragraph, row};
use crate::ui::page::Page;

fn button(page: &Page, label: &'static str, step: Practice) -> Button {
    page.button(label, Action::Practice(step))
}

pub(super) fn view(page: &Page) -> Html {
    let attempt = page.attempt.as_ref().map(|attempt| attempt_view(page, attempt));
    Html::from_iter([attempt.unwrap_or_default(), page.between_ticks(menu)])
}

/// Each part keeps its place, shown or not: Yew would otherwise rebuild the buttons and lose the focus.
fn attempt_view(page: &Page, attempt: &Attempt) -> Html {
    let is_open = !attempt.is_over();
    let mut tally = counted(attempt.moves(), "move");
    let mut progress = Html::default();
    if attempt.exercise.queen.is_some() {
        let (reached, all) = (attempt.goals_reached(), attempt.exercise.goals.len());
        tally = format!("{reached} of {all} squares · {tally} · {}", clock(attempt.elapsed));
        progress = html! { <progress aria-label="Drill progress" value={reached.to_string()} max={all.to_string()} /> };
    }
    group(
        "stack",
        vec![
            progress,
            paragraph("tally", if attempt.had_help { tally + " · with help" } else { tally }),
            row(vec![
                button(page, "Undo", Practice::Undo).enabled(is_open && attempt.moves() > 0).into(),
                button(page, "Hint", Practice::Hint).enabled(is_open).into(),
                if is_open {
                    button(page, "Give up", Practice::GiveUp)
                } else {
                    button(page, "Try again", Practice::Retry)
                }
                .into(),
            ]),
            page.alert_at(Place::Attempt),
            if is_open { Html::default() } else { review(page, attempt) },
        ],
    )
}

fn review(page: &Page, attempt: &Attempt) -> Html {
    let mut parts = vec![
        route_line("Your route", "own", &attempt.path, None),
        route_line("A best route", "best", &attempt.exercise.best, None),
    ];
    match attempt.exercise.queen {
        Some(_) if attempt.gave_up => {
            parts.insert(0, route_line("The way to the next square", "best", &attempt.best_leg(), None))
        }
        Some(_) => {}
        None => parts.extend([page.switch("Distance map", Switch::Distances), legend(page)]),
    }
    group("stack", parts)
}

fn menu(page: &Page) -> Html {
    Html::from_iter([
        group(
            "stack section",
            vec![
                heading("Random pairs"),
                row(vec![page.select("Difficulty", "difficulty", &Difficulty::CHOICES, page.difficulty)]),
                row(vec![
                    button(page, "New exercise", Practice::Random).primary().into(),
                    page.switch("With enemies", Switch::Enemies),
                ]),
            ],
        ),
        group(
            "stack section",
            vec![
                heading("Queen drill"),
                note(
                    "Visit each square that the queen does not attack, right to left and top to bottom, without taking her.",
                ),
                row(vec![button(page, "Start the drill", Practice::Drill).into(), page.text_field(Field::Queen)]),
                page.alert_at(Place::Drill),
            ],
        ),
        records(page),
    ])
}

fn records(page: &Page) -> Html {
    let records = &page.records;
    let mut parts = vec![
        heading("Your records"),
        paragraph(
            "",
            format!("Streak {} · longest {} · solved {}", records.streak, records.longest_streak, records.solved),
        ),
    ];
    parts.extend(records.drills.iter().map(|best| {
        paragraph("", format!("Queen on {}: fastest {}, fewest moves {}", best.queen, clock(best.time), best.moves))
    }));
    parts.push(note("A streak counts first tries in the fewest moves, with no hint, undo or look at the answer."));
    parts.push(row(vec![
        button(page, "Clear records", Practice::ClearRecords).enabled(**records != Records::default()).into(),
    ]));
    group("stack section", parts)
}
