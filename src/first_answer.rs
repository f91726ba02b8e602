//! Answers a pair on an empty board while the app is still loading.
//!
//! It is a wasm of its own, with the same search and shapes and no Yew. `static/boot.js` starts it,
//! and leaves the address's squares and the visitor's preferences in attributes of `<html>`.

use gloo_events::EventListener;
use gloo_utils::{document, document_element, window};

use crate::board::{Board, Color, Piece, Role, Size, Spell, Spelling, Square, Traveller};
use crate::diagram::{Geometry, PieceSet, UNIT};
use crate::notation::counted;

/// Shows what the address holds, now and after each tap.
pub fn run() {
    show();
    EventListener::new(&window(), "click", |_| {
        show();
    })
    .forget();
}

/// Does nothing once the app has replaced the shell.
fn show() -> Option<()> {
    let picture = document().get_element_by_id("shell-picture")?;
    let status = document().get_element_by_id("shell-status")?;
    let root = document_element();
    let setting = |name: &str| root.get_attribute(name).unwrap_or_default();
    let square = |name: &str| {
        let pair = setting(name);
        let (x, y) = pair.split_once(',')?;
        Some(Square::new(x.parse().ok()?, y.parse().ok()?))
    };
    let Square { x: width, y: height } = square("data-size")?;
    let size = Size::new(width, height).ok()?;
    let spelling: Spelling = setting("data-notation").parse().unwrap_or_default();
    let pieces: PieceSet = setting("data-pieces").parse().unwrap_or_default();

    let from = square("data-from")?;
    let board = Board::new(size);
    let knight = Traveller::new(&board, from).ok()?;
    let route = square("data-to").and_then(|to| knight.route_to(to).ok()?);
    let sentence = match (&route, square("data-to")) {
        (Some(route), Some(to)) => {
            let moves = counted(route.len() - 1, "move");
            format!("{} to {}: {moves}", spelling.write(from), spelling.write(to))
        }
        (None, Some(_)) => "No route.".into(),
        (_, None) => format!("Knight on {}. Now pick its target.", spelling.write(from)),
    };

    let geometry = Geometry { size, flipped: false, zoomed: false, spelling };
    let shapes = draw_route(geometry, route.as_deref().unwrap_or_default());
    picture.set_inner_html(&(shapes + &draw_knight(geometry, from, pieces)));
    picture.set_attribute("viewBox", &format!("0 0 {} {}", width * UNIT, height * UNIT)).ok()?;
    status.set_text_content(Some(&sentence));
    root.toggle_attribute_with_force("data-answered", route.is_some()).ok()?;
    Some(())
}

fn draw_route(geometry: Geometry, route: &[Square]) -> String {
    let [_, .., target] = *route else { return String::new() };
    let mut arrows = geometry.ring(target).svg();
    let mut numbers = String::new();
    for (hop, number) in route.windows(2).zip(1..) {
        let is_last = hop[1] == target;
        let label = geometry.hop_label(number);
        let corner = geometry.corner([hop[0], hop[1]], 0, is_last);
        arrows += &geometry.arrow(hop[0], hop[1], is_last).svg();
        numbers += &geometry.landing(hop[1], &label, corner).svg(&label);
    }
    arrows + &numbers
}

fn draw_knight(geometry: Geometry, square: Square, pieces: PieceSet) -> String {
    let (column, row) = geometry.place(square);
    let shapes = pieces.draw(Piece::new(Color::White, Role::Knight));
    format!(r#"<g transform="translate({} {})">{shapes}</g>"#, column * UNIT, row * UNIT)
}
