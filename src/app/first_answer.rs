//! Answers a link on the static shell, while the app is still loading.
//!
//! It is built into a wasm of its own, which `static/boot.js` starts. That has the app's reader of
//! links, its search and its diagram, and no Yew.

use gloo_events::EventListener;
use gloo_utils::{document, document_element, window};

use super::browser::address;
use super::document::link::{self, Link, PageState};
use super::document::{Document, Problem, Solution};
use super::persistence::Slot;
use super::persistence::preferences::Preferences;
use super::tab::Tab;
use super::workspace::Status;
use crate::board::{Safety, Size};
use crate::diagram::{Diagram, Ride, UNIT};
use crate::notation::counted;

/// Drawing more would hold up the app.
const MOST_PIECES: usize = 256;
const DAMAGED: &str = "Part of this link is damaged. The page will say which.";

/// What the shell is to show.
#[derive(Debug)]
struct FirstAnswer {
    size: Size,
    /// The contents of an SVG. It is empty where the board has to wait for the app.
    picture: String,
    sentence: String,
    has_route: bool,
}

/// Shows what the address holds: now, after each tap, and after Back or Forward.
pub fn run() {
    show();
    for event in ["click", "hashchange"] {
        EventListener::new(&window(), event, |_| {
            show();
        })
        .forget();
    }
}

/// Does nothing once the app has replaced the shell.
fn show() -> Option<()> {
    let picture = document().get_element_by_id("shell-picture")?;
    let status = document().get_element_by_id("shell-status")?;
    let root = document_element();
    let preferences = Preferences::read(&Slot::Preferences.read());
    let takes_taps = root.has_attribute("data-takes-taps");
    let answer = FirstAnswer::to(link::read(&address::fragment()), preferences, takes_taps);

    let (files, ranks) = (answer.size.width(), answer.size.height());
    root.set_attribute("style", &format!("--files:{files};--ranks:{ranks}")).ok()?;
    picture.set_attribute("viewBox", &format!("0 0 {} {}", files * UNIT, ranks * UNIT)).ok()?;
    picture.set_inner_html(&answer.picture);
    status.set_text_content(Some(&answer.sentence));
    root.toggle_attribute_with_force("data-answered", answer.has_route).ok()?;
    Some(())
}

impl FirstAnswer {
    /// Unless the shell `takes_taps`, it must not ask for one.
    fn to(link: Link, preferences: Preferences, takes_taps: bool) -> Self {
        let size = link.problem.size();
        let waiting = |sentence| Self { size, picture: String::new(), sentence, has_route: false };
        if let Some(sentence) = what_is_coming(&link) {
            return waiting(sentence);
        }
        let mut document = Document::default();
        let _ = document.set_problem(link.problem.with_ends(link.problem.ends));
        if document.choose_route(&link.route).is_err() {
            return waiting(DAMAGED.into());
        }

        let problem = document.problem();
        // The app's knight will set out from here, with the same arrows in the same places.
        let ride =
            document.route().map(|route| Ride { hops_drawn: route.moves(), ..Ride::default() });
        let diagram = Diagram {
            safety: problem.safety,
            theme: preferences.theme,
            pieces: preferences.pieces,
            backdrop: document.backdrop(link.page_state.view),
            hatched: problem.unsafe_squares().into_iter().map(|(square, _)| square).collect(),
            ride,
            ..Diagram::new(&problem.board, document.subject())
        };
        let sentence = match document.solution() {
            Solution::NoKnight | Solution::NoTarget(_) if !takes_taps => {
                "Here is the board. You can pick squares in a moment.".into()
            }
            _ => Status::of_document(&document, preferences.spelling).announced().into(),
        };
        Self { size, picture: diagram.board_layers(), sentence, has_route: ride.is_some() }
    }
}

/// What to say of a link that has to wait for the app.
fn what_is_coming(link: &Link) -> Option<String> {
    let PageState { tab, lesson, set, is_making_a_set, .. } = &link.page_state;
    Some(match (tab, set) {
        (Tab::Practice, Some(set)) => {
            format!("Opening a set of {}…", counted(set.tasks.len(), "exercise"))
        }
        (Tab::Practice, None) if *is_making_a_set => "Opening the set maker…".into(),
        (Tab::Practice, None) if link.problem.ends.from.is_some() => "Opening an exercise…".into(),
        (Tab::Practice, None) => "Opening Practice, where you find routes yourself…".into(),
        (Tab::Learn, _) if lesson.is_some() => "Opening the lesson on graph search…".into(),
        (Tab::Learn, _) => "Opening a search that you can step through…".into(),
        (Tab::Test, _) => "Opening Test, which checks your own program…".into(),
        (Tab::Route, _) if !link.errors.is_empty() => DAMAGED.into(),
        (Tab::Route, _) if is_costly(&link.problem) => {
            "Finding the shortest route in this position…".into()
        }
        (Tab::Route, _) => return None,
    })
}

/// With safety on, each star that is captured changes the search for the next.
fn is_costly(problem: &Problem) -> bool {
    let has_captures_to_order =
        !problem.stars.is_empty() && problem.safety.on(&problem.board) != Safety::Off;
    has_captures_to_order || problem.board.pieces().len() > MOST_PIECES
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::tests::Visit;

    fn answer(fragment: &str) -> FirstAnswer {
        FirstAnswer::to(link::read(fragment), Preferences::default(), false)
    }

    #[test]
    fn a_route_link_gets_the_words_and_the_arrows_that_the_app_will_give() {
        for fragment in [
            "from=a1&to=h8",
            "from=a1&to=h8&route=77&view=routes",
            "from=A1&amp;to=j12&size=10x12&walls=c2,d4.",
            "from=a1&to=h8&walls=b3,c2",
            "from=b1&stars=a4,h8,c2",
            "from=b1&to=e8&fen=rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR_w",
            "from=g8&to=d4&fen=rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR_w&trades=1&embed=1",
        ] {
            let first = answer(fragment);
            let visit = Visit::to(fragment);
            assert_eq!(first.sentence, visit.status(), "{fragment}");
            let scene = visit.app.scene();
            assert_eq!(first.picture.matches("<polygon").count(), scene.arrows.len(), "{fragment}");
            for arrow in &scene.arrows {
                let shape = scene.geometry.arrow(arrow.from, arrow.to, arrow.corner.is_some());
                assert!(first.picture.contains(&shape.points), "{fragment}: hop {}", arrow.number);
            }
        }
    }

    #[test]
    fn any_other_link_is_announced_and_gives_nothing_away() {
        for (fragment, words) in [
            ("from=a1&to=h8&tab=practice", "an exercise"),
            ("set=2!to:h8;from:a1!to:b3;from:a1", "a set of 2 exercises"),
            ("lesson=3", "the lesson"),
            ("from=a1&to=h8&algo=dfs", "a search"),
            ("tab=check", "Test"),
            ("from=a1&to=h8&walls=z99", "damaged"),
            ("from=a1&to=h8&route=109", "damaged"),
            ("from=a1&stars=d5&fen=8/8/8/3q4/8/8/8/8_w&safe=1", "Finding the shortest route"),
        ] {
            let first = answer(fragment);
            assert!(first.sentence.contains(words) && first.picture.is_empty(), "{first:?}");
        }
        assert!(!answer("from=a1&walls=b3").sentence.contains("Now pick"));
    }
}
