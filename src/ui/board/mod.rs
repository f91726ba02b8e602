//! The board: it turns pointer and keyboard into actions, and stacks squares, overlay and coordinates.

mod gesture;
mod overlay;
mod squares;
mod style;

use std::rc::Rc;

use yew::prelude::*;

use super::controls::{class_list, paragraph, styled};
use super::page::{Page, drawing};
use super::shortcuts;
use crate::board::{Piece, Square};
use crate::browser::dom;
use crate::diagram::{PieceSet, View};
use crate::state::{Action, Look, Tab, Tool};
use gesture::{Gesture, Grip, square_under};
use squares::Ranks;
pub(super) use squares::{BAND_CLASSES, CANDIDATE_SIGNS, VISIT_CLASSES};

pub(super) fn piece_picture(set: PieceSet, piece: Piece) -> Html {
    drawing(format!(r#"<svg class="piece" viewBox="0 0 100 100" aria-hidden="true">{}</svg>"#, set.draw(piece)))
}

pub(super) enum Input {
    Click(MouseEvent),
    Pointer(PointerEvent),
    Key(KeyboardEvent),
    Focus(FocusEvent),
}

/// All that a tick on the Route tab leaves as it is.
struct Backdrop {
    looks: Rc<Vec<Look>>,
    lines: Html,
    coordinates: Html,
}

pub(super) struct Board {
    backdrop: Backdrop,
    /// The grid's one tab stop.
    cursor: Square,
    /// The square under the mouse, or the one that the keyboard has moved to.
    pointed: Option<Square>,
    gesture: Option<Gesture>,
    /// A drag that ends where it began is followed by a click, which is not a pick.
    has_dragged: bool,
}

impl Backdrop {
    fn new(page: &Page) -> Self {
        Self { looks: Rc::new(page.looks()), lines: overlay::lines(page), coordinates: coordinates(page.view()) }
    }
}

fn coordinates(view: View) -> Html {
    let label =
        |class, (at, text): (i32, String)| format!(r#"<span class="label {class}" style="--at:{at}">{text}</span>"#);
    let labels: String = view
        .files()
        .map(|file| label("file", file))
        .chain(view.ranks().map(|rank| label("rank-number", rank)))
        .collect();
    drawing(format!(r#"<div aria-hidden="true">{labels}</div>"#))
}

impl Board {
    fn pointer(&mut self, page: &Page, event: &PointerEvent) {
        let (view, kind) = (page.view(), event.type_());
        let Some(point) = dom::point(event, view).filter(|_| event.is_primary()) else { return };
        match (kind.as_str(), &mut self.gesture) {
            ("pointerdown", _) => {
                self.gesture = Gesture::begin(page, point).filter(|_| event.button() == 0);
                self.has_dragged = false;
            }
            ("pointermove" | "pointerleave", Some(gesture)) => {
                gesture.follow(view, point).into_iter().for_each(|stroke| page.send(stroke));
                if gesture.is_moving && !std::mem::replace(&mut self.has_dragged, true) {
                    dom::capture(event);
                }
            }
            (_, Some(gesture)) => {
                gesture.end(view, kind == "pointercancel").into_iter().for_each(|action| page.send(action));
                self.gesture = None;
            }
            _ => {}
        }
        // A finger that has lifted points at nothing.
        let is_pointing = kind != "pointerleave" && (!dom::is_touch(event) || self.gesture.is_some());
        self.pointed = square_under(view, point).filter(|_| is_pointing);
    }

    fn key(&mut self, page: &Page, event: &KeyboardEvent) {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        let (view, key) = (page.view(), dom::key(event));
        let ((column, row), last) = (view.place(self.cursor), view.size.last());
        let (column, row) = match key.as_str() {
            "ArrowLeft" => (column - 1, row),
            "ArrowRight" => (column + 1, row),
            "ArrowUp" => (column, row - 1),
            "ArrowDown" => (column, row + 1),
            "Home" => (0, row),
            "End" => (last.x, row),
            "PageUp" => (column, 0),
            "PageDown" => (column, last.y),
            _ => {
                let Some(action) = shortcuts::on_board(&key, self.cursor) else { return };
                // A stray key must not edit an exercise away.
                if !(page.is_attempting() && matches!(action, Action::Edit(_))) {
                    page.send(action);
                }
                (column, row)
            }
        };
        event.prevent_default();
        self.cursor = view.square_at(column.clamp(0, last.x), row.clamp(0, last.y));
        self.pointed = Some(self.cursor);
    }

    /// Names the piece that attacks the square being pointed at, away from the pointer.
    fn tip(&self, view: View) -> Option<Html> {
        let square = self.pointed?;
        let attacker = self.backdrop.looks[view.size.index(square)?].attacker?;
        let is_low = view.place(square).1 * 2 >= view.size.height();
        Some(paragraph(if is_low { "tip high" } else { "tip" }, format!("{square} is attacked by {attacker}")))
    }
}

impl Component for Board {
    type Message = Input;
    type Properties = Page;

    fn create(context: &Context<Self>) -> Self {
        let page = context.props();
        let cursor = page.problem.from.unwrap_or(Square::new(0, 0));
        Self { backdrop: Backdrop::new(page), cursor, pointed: None, gesture: None, has_dragged: false }
    }

    fn changed(&mut self, context: &Context<Self>, before: &Page) -> bool {
        let page = context.props();
        if page.revision != before.revision || page.tab == Tab::Search {
            self.backdrop = Backdrop::new(page);
        }
        let last = page.problem.size().last();
        self.cursor = Square::new(self.cursor.x.min(last.x), self.cursor.y.min(last.y));
        true
    }

    fn update(&mut self, context: &Context<Self>, input: Input) -> bool {
        let page = context.props();
        let before = (self.cursor, self.pointed, self.gesture);
        match input {
            Input::Click(event) => {
                if let Some(square) =
                    dom::square(&event).filter(|_| !std::mem::take(&mut self.has_dragged) || event.detail() == 0)
                {
                    self.cursor = square;
                    page.send(Action::Pick(square));
                }
            }
            Input::Pointer(event) => self.pointer(page, &event),
            Input::Key(event) => self.key(page, &event),
            Input::Focus(event) if event.type_() == "focusin" => {
                self.cursor = dom::square(&event).unwrap_or(self.cursor)
            }
            Input::Focus(event) => self.pointed = self.pointed.filter(|_| dom::stays_on_board(&event)),
        }
        before != (self.cursor, self.pointed, self.gesture)
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (page, link) = (context.props(), context.link());
        let (view, mut scene) = (page.view(), page.scene());
        let gesture = self.gesture.filter(|gesture| gesture.is_moving);
        if let Some(square) = self.pointed {
            page.preview(
                &mut scene,
                square,
                gesture.and_then(|gesture| if let Grip::End(end) = gesture.grip { Some(end) } else { None }),
            );
        }

        let (onpointer, onfocus) = (link.callback(Input::Pointer), link.callback(Input::Focus));
        let grid = html! {
            <div role="grid" aria-label="Chessboard"
                onclick={link.callback(Input::Click)} onkeydown={link.callback(Input::Key)} onfocusin={&onfocus} onfocusout={&onfocus}
                onpointerdown={&onpointer} onpointermove={&onpointer} onpointerup={&onpointer}
                onpointercancel={&onpointer} onpointerleave={&onpointer}>
                <Ranks {view} looks={self.backdrop.looks.clone()} pieces={page.preferences.pieces} cursor={self.cursor} />
            </div>
        };
        let layers = vec![
            grid,
            self.backdrop.coordinates.clone(),
            self.backdrop.lines.clone(),
            overlay::view(page, &scene, gesture),
            self.tip(view).unwrap_or_default(),
        ];
        let variables = format!(
            "--files:{};--ranks:{};--glide:{}ms;--knight-scale:{}%",
            view.size.width(),
            view.size.height(),
            (page.preferences.speed.step_millis() * 3 / 4).min(400),
            view.weighted(100).min(200)
        );
        let class = class_list(
            "board",
            &[
                (matches!(page.tool, Tool::Wall | Tool::Erase), "painting"),
                (page.tab == Tab::Search, "searching"),
                (page.shows_distances(), "mapped"),
                (view.is_crowded(), "crowded"),
            ],
        );
        html! {
            <div ~className={if view.zoomed { "stage zoomed" } else { "stage" }} style={variables}>
                { styled(&class, style::sheet(), layers) }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        dom::follow_cursor();
    }
}
