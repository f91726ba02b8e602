//! A set on paper: six exercises to a page, and then the key.

use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use crate::app::components::drawing;
use crate::board::Spelling;
use crate::diagram::{Answer, Diagram, PieceSet, Theme};
use crate::notation::counted;
use crate::practice::{Exercise, ExerciseSet};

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
        /* Three rows and the heading fit the 255 mm that a Letter page leaves. A4 is taller. */
        .heading, .tasks {
            display: grid;
            grid-template-columns: repeat(2, minmax(0, 1fr));
            column-gap: 8mm;
        }
        .heading {
            grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
            align-items: center;
            height: 15mm;
        }
        .task {
            display: flex;
            flex-direction: column;
            height: 79mm;
            padding-bottom: 2mm;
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
        .key ol {
            margin-top: 4mm;
            padding-left: 8mm;
            list-style: decimal;
        }
        .key li {
            margin-bottom: 2mm;
            break-inside: avoid;
        }
        "#
    );
    let Some(set) = set else { return Html::default() };
    let pages = set.exercises.len().div_ceil(PER_PAGE);
    html! {
        <div class={style}>
            for (page, exercises) in set.exercises.chunks(PER_PAGE).enumerate() {
                <section>
                    <div class="heading">
                        <h2>
                            { set.heading() }
                            { (pages > 1).then(|| format!(" ({} of {pages})", page + 1)) }
                        </h2>
                        <p class="blank">{ "Name" }</p>
                    </div>
                    <div class="tasks">
                        for (exercise, number) in exercises.iter().zip(page * PER_PAGE + 1..) {
                            <Task {exercise} {number} {pieces} />
                        }
                    </div>
                </section>
            }
            <section class="key">
                <h2>{ format!("Answer key: {}", set.heading()) }</h2>
                <ol>
                    for exercise in &set.exercises {
                        <li>{ answer(exercise) }</li>
                    }
                </ol>
            </section>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct TaskProps {
    exercise: Rc<Exercise>,
    number: usize,
    pieces: PieceSet,
}

#[component]
fn Task(&TaskProps { ref exercise, number, pieces }: &TaskProps) -> Html {
    let course = exercise.course();
    let board = &*course.board;
    let safety = course.safety;
    let subject = exercise.subject(Answer::Withheld);
    let task = subject.caption(board.size(), safety.on(board), Spelling::Name);
    let diagram = Diagram {
        board,
        subject,
        safety,
        theme: Theme::PRINT,
        pieces,
        flipped: false,
        spelling: Spelling::Name,
    };
    let caveat =
        course.knight().caveat().map(|caveat| format!(" {}", caveat.describe(Spelling::Name)));

    html! {
        <div class="task">
            { drawing(diagram.svg_without_caption()) }
            <p>
                <b>{ format!("{number}. ") }</b>
                { format!("{task}. Par: {}.", counted(course.best_moves(), "move")) }
                { caveat }
            </p>
            <p class="blank">{ "Answer" }</p>
        </div>
    }
}

fn answer(exercise: &Exercise) -> Html {
    let course = exercise.course();
    let others = if exercise.has_one_answer() { "the only way" } else { "others may be as short" };
    html! {
        <>
            { format!("From {}: ", course.start) }
            <b>{ course.knight().san(&course.best_route()).join(" ") }</b>
            { format!(" ({}; {others})", counted(course.best_moves(), "move")) }
        </>
    }
}
