//! A set on paper: six exercises to a page, and then the key.

use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use super::qr_code::qr_code;
use crate::app::browser::address;
use crate::app::components::drawing;
use crate::app::document::link;
use crate::board::Spelling;
use crate::diagram::{Answer, Diagram, PieceSet, Theme};
use crate::exercises::{Exercise, ExerciseSet};
use crate::notation::counted;

const PER_PAGE: usize = 6;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub set: Option<Rc<ExerciseSet>>,
    pub pieces: PieceSet,
}

/// Printed in place of the board and the panel.
#[component]
pub(crate) fn Sheets(&Props { ref set, pieces }: &Props) -> Html {
    let style = use_style!(
        r#"
        display: none;
        color: #000;
        font-size: 9.5pt;
        line-height: 1.2;
        @media print {
            display: block;
        }
        section + section {
            break-before: page;
        }
        h2 {
            color: #000;
            font-size: 13pt;
            line-height: 1.1;
            overflow-wrap: anywhere;
        }
        /* Letter paper with margins of 14 mm leaves 251 mm. A4 is taller. */
        .sheet-page {
            display: flex;
            flex-direction: column;
            height: 249mm;
        }
        .heading {
            display: flex;
            align-items: center;
            gap: 6mm;
            margin-bottom: 2mm;
        }
        .names {
            flex: 1;
        }
        .names .blank {
            max-width: 90mm;
            padding-top: 6mm;
        }
        .code {
            flex: none;
            margin: 2mm;
        }
        .tasks {
            display: grid;
            flex: 1;
            grid: repeat(3, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
            gap: 2mm 8mm;
            min-height: 0;
        }
        .task {
            display: flex;
            flex-direction: column;
        }
        .task svg {
            flex: 1;
            width: 100%;
            height: auto;
            min-height: 0;
        }
        .blank {
            display: flex;
            gap: 2mm;
            padding-top: 3mm;
        }
        .blank::after {
            content: "";
            flex: 1;
            border-bottom: 0.25mm solid #000;
        }
        .answers {
            display: grid;
            grid-template-columns: repeat(3, minmax(0, 1fr));
            gap: 0 3mm;
            margin-top: 2mm;
            font-size: 8pt;
            line-height: 1.1;
        }
        .answer {
            text-align: center;
            break-inside: avoid;
        }
        .answer svg {
            display: block;
            width: 100%;
            height: 48mm;
        }
        .crowded {
            grid-template-columns: repeat(4, minmax(0, 1fr));
            font-size: 7pt;
        }
        .crowded svg {
            height: 31mm;
        }
        "#
    );
    let Some(set) = set else { return Html::default() };
    let exercises: Vec<_> = set.tasks.iter().filter_map(|task| task.exercise()).collect();
    let pages = exercises.len().div_ceil(PER_PAGE);
    let code = qr_code(&address::with_fragment(&link::write_set(set.clone(), None)));
    html! {
        <div class={style}>
            for (page, exercises) in exercises.chunks(PER_PAGE).enumerate() {
                <section class="sheet-page">
                    <div class="heading">
                        <div class="names">
                            <h2>
                                { set.heading() }
                                { (pages > 1).then(|| format!(" ({} of {pages})", page + 1)) }
                            </h2>
                            <p class="blank">{ "Name" }</p>
                        </div>
                        { code.clone() }
                    </div>
                    <div class="tasks">
                        for (&exercise, number) in exercises.iter().zip(page * PER_PAGE + 1..) {
                            { printed(exercise, number, pieces, false) }
                        }
                    </div>
                </section>
            }
            <section>
                <h2>{ format!("Answer key: {}", set.heading()) }</h2>
                <div class={classes!("answers", (pages > 2).then_some("crowded"))}>
                    for (&exercise, number) in exercises.iter().zip(1..) {
                        { printed(exercise, number, pieces, true) }
                    }
                </div>
            </section>
        </div>
    }
}

/// One exercise, on a sheet or in the key.
fn printed(exercise: &Exercise, number: usize, pieces: PieceSet, is_key: bool) -> Html {
    let course = exercise.course();
    let answer = if is_key { Answer::Route(course.best_route()) } else { Answer::Withheld };
    let diagram = Diagram {
        safety: course.safety,
        theme: Theme::PRINT,
        pieces,
        ..Diagram::new(&course.board, exercise.subject(answer))
    };
    let text = if is_key { describe_answer(exercise) } else { describe_task(exercise) };

    html! {
        <div class={if is_key { "answer" } else { "task" }}>
            { drawing(diagram.svg_without_caption()) }
            <p><b>{ format!("{number}. ") }</b>{ text }</p>
            if !is_key {
                <p class="blank">{ "Answer" }</p>
            }
        </div>
    }
}

fn describe_task(exercise: &Exercise) -> String {
    let course = exercise.course();
    let safety = course.safety.on(&course.board);
    let task =
        exercise.subject(Answer::Withheld).caption(course.board.size(), safety, Spelling::Name);
    let caveat = course.knight().caveat().map(|caveat| caveat.describe(Spelling::Name));
    format!("{task}. Par: {}. {}", counted(course.best_moves(), "move"), caveat.unwrap_or_default())
}

fn describe_answer(exercise: &Exercise) -> String {
    let course = exercise.course();
    let moves = course.knight().san(&course.best_route()).join(" ");
    let others = if exercise.has_one_answer() { "the only way" } else { "others may be as short" };
    format!("{moves} ({}; {others})", counted(course.best_moves(), "move"))
}
