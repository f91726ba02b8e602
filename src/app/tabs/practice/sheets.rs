//! A set on paper: six exercises to a page, and then the key. Its styles are in `static/print.css`.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::components::drawing;
use crate::diagram::{Answer, Diagram, PieceSet, Theme};
use crate::notation::{Spelling, counted};
use crate::practice::{Exercise, ExerciseSet};

const PER_PAGE: usize = 6;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub set: Rc<ExerciseSet>,
    pub pieces: PieceSet,
}

/// Printed in place of the board and the panel.
#[component]
pub(crate) fn Sheets(&Props { ref set, pieces }: &Props) -> Html {
    let pages = set.exercises.len().div_ceil(PER_PAGE);
    html! {
        <div class="worksheet sheets">
            for (page, exercises) in set.exercises.chunks(PER_PAGE).enumerate() {
                <section>
                    <div class="heading">
                        <h2>{ set.heading() }{ (pages > 1).then(|| format!(" ({} of {pages})", page + 1)) }</h2>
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
    let (board, safety, subject) = (&*course.board, course.safety, exercise.subject(Answer::Withheld));
    let task = subject.caption(board.size(), safety.on(board));
    let diagram =
        Diagram { board, subject, safety, theme: Theme::Print, pieces, flipped: false, spelling: Spelling::Name };
    let caveat = course.knight().caveat().map(|caveat| format!(" {caveat}"));

    html! {
        <div class="task">
            { drawing(diagram.svg_without_caption()) }
            <p><b>{ format!("{number}. ") }</b>{ format!("{task}. Par: {}.", counted(course.best_moves(), "move")) }{ caveat }</p>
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
