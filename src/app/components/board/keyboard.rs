//! The board is one tab stop. Keys move a cursor over it. But for someone who came to it with a
//! pointer, a clicker's keys step through the game or the search, until the cursor is moved.

use yew::prelude::*;

use crate::app::browser::dom;
use crate::app::scene::{BoardInput, Pointing, Scene, Shortcut};
use crate::board::Square;
use crate::diagram::Geometry;

pub(super) struct Keyboard {
    pub cursor: Square,
    pub onkeydown: Callback<KeyboardEvent>,
    pub onmousedown: Callback<MouseEvent>,
    pub onfocusin: Callback<FocusEvent>,
    pub onfocusout: Callback<FocusEvent>,
}

#[hook]
pub(super) fn use_keyboard(
    scene: &Scene,
    grid: &NodeRef,
    on_pick: &Callback<Square>,
    on_input: &Callback<BoardInput>,
) -> Keyboard {
    let geometry = scene.geometry;
    let cursor = use_state_eq(|| scene.knight.map_or(Square::new(0, 0), |knight| knight.start));
    let came_by_pointer = use_mut_ref(|| false);
    // The board may have shrunk from under the cursor.
    let on_board = move |Square { x, y }| {
        Square::new(x.min(geometry.size.last().x), y.min(geometry.size.last().y))
    };

    // Escape dismisses the tip and the preview, also when it is the mouse that points.
    use_effect_with(on_input.clone(), |on_input| {
        let on_input = on_input.clone();
        let listener = dom::on_escape(move || on_input.emit(BoardInput::Point(None)));
        move || drop(listener)
    });

    let onkeydown = {
        let on_pick = on_pick.clone();
        let cursor = cursor.clone();
        let on_input = on_input.clone();
        let came_by_pointer = came_by_pointer.clone();
        let stepping = scene.stepping;
        Callback::from(move |event: KeyboardEvent| {
            let key = dom::key(&event);
            let mut square = on_board(*cursor);
            let is_typed_with_alt =
                event.alt_key() && !event.meta_key() && Shortcut::may_need_alt(&key);
            let corner = corner_for(geometry, &key).filter(|_| event.ctrl_key());
            if dom::has_modifier(&event) && !is_typed_with_alt && corner.is_none() {
                return;
            }
            if let Some(step) =
                stepping.input_for(&key, square).filter(|_| *came_by_pointer.borrow())
            {
                event.prevent_default();
                on_input.emit(step);
                return;
            }
            if let Some(next) = corner.or_else(|| moved(geometry, square, &key)) {
                came_by_pointer.replace(false);
                square = next;
                cursor.set(next);
            } else if key == "Enter" || key == " " {
                on_pick.emit(square);
            } else if let Some(shortcut) = Shortcut::for_key(&key) {
                on_input.emit(BoardInput::Shortcut(shortcut, square));
            } else {
                return;
            }
            event.prevent_default();
            on_input.emit(BoardInput::Point(Some(Pointing { square, carrying: None })));
        })
    };
    let onmousedown = {
        let came_by_pointer = came_by_pointer.clone();
        Callback::from(move |_| *came_by_pointer.borrow_mut() = true)
    };
    let onfocusin = {
        let cursor = cursor.clone();
        Callback::from(move |event: FocusEvent| {
            if let Some(square) = dom::square(&event) {
                cursor.set(square);
            }
        })
    };
    let onfocusout = {
        let grid = grid.clone();
        let on_input = on_input.clone();
        Callback::from(move |event: FocusEvent| {
            if dom::focus_leaves(&event, &grid) {
                // Turning to another window and back changes nothing.
                if !dom::keeps_focus(&event) {
                    came_by_pointer.replace(false);
                }
                on_input.emit(BoardInput::Point(None));
            }
        })
    };
    Keyboard { cursor: on_board(*cursor), onkeydown, onmousedown, onfocusin, onfocusout }
}

/// Where `key` takes the cursor, as the board is seen. `None` if it is not such a key.
fn moved(geometry: Geometry, cursor: Square, key: &str) -> Option<Square> {
    let (column, row) = geometry.place(cursor);
    let last = geometry.size.last();
    let (column, row) = match key {
        "ArrowLeft" => (column - 1, row),
        "ArrowRight" => (column + 1, row),
        "ArrowUp" => (column, row - 1),
        "ArrowDown" => (column, row + 1),
        "Home" => (0, row),
        "End" => (last.x, row),
        "PageUp" => (column, 0),
        "PageDown" => (column, last.y),
        _ => return None,
    };
    Some(geometry.square_at(column.clamp(0, last.x), row.clamp(0, last.y)))
}

/// Where `key` takes the cursor with Ctrl.
fn corner_for(geometry: Geometry, key: &str) -> Option<Square> {
    let last = geometry.size.last();
    match key {
        "Home" => Some(geometry.square_at(0, 0)),
        "End" => Some(geometry.square_at(last.x, last.y)),
        _ => None,
    }
}
