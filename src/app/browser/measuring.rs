//! Where things are in the window, in CSS pixels.

use web_sys::{DomRect, Element, PointerEvent, TouchEvent};
use yew::NodeRef;

use crate::diagram::{Geometry, Point, UNIT};

pub(crate) type Position = (f64, f64);

/// Two fingers on the screen.
#[derive(Clone, Copy)]
pub(crate) struct Fingers {
    pub middle: Position,
    pub spread: f64,
}

pub(crate) fn bounds(element: &NodeRef) -> Option<DomRect> {
    Some(element.cast::<Element>()?.get_bounding_client_rect())
}

/// Where the pointer is on the grid, which is measured each time, as it may have moved.
pub(crate) fn point(event: &PointerEvent, grid: &NodeRef, geometry: Geometry) -> Option<Point> {
    point_at((event.client_x().into(), event.client_y().into()), grid, geometry)
}

pub(crate) fn point_at((x, y): Position, grid: &NodeRef, geometry: Geometry) -> Option<Point> {
    let bounds = bounds(grid)?;
    let scale = f64::from(geometry.size.width() * UNIT) / bounds.width();
    Some((((x - bounds.left()) * scale) as i32, ((y - bounds.top()) * scale) as i32))
}

/// A length on the screen, in the picture's units.
pub(crate) fn in_units(pixels: f64, grid: &NodeRef, geometry: Geometry) -> Option<i32> {
    Some((pixels * f64::from(geometry.size.width() * UNIT) / bounds(grid)?.width()) as i32)
}

/// The inverse of [`point_at`].
pub(crate) fn position_of((x, y): Point, grid: &NodeRef, geometry: Geometry) -> Option<Position> {
    let bounds = bounds(grid)?;
    let scale = bounds.width() / f64::from(geometry.size.width() * UNIT);
    Some((bounds.left() + f64::from(x) * scale, bounds.top() + f64::from(y) * scale))
}

/// Scrolls `frame` so that what is at `from` comes to be at `to`.
pub(crate) fn scroll(frame: &NodeRef, from: Position, to: Position) {
    if let Some(frame) = frame.cast::<Element>() {
        frame.scroll_by_with_x_and_y(from.0 - to.0, from.1 - to.1);
    }
}

pub(crate) fn fingers(event: &TouchEvent) -> Option<Fingers> {
    let finger = |index| {
        event
            .touches()
            .get(index)
            .map(|touch| (f64::from(touch.client_x()), f64::from(touch.client_y())))
    };
    let (x, y) = finger(0)?;
    let (other_x, other_y) = finger(1)?;
    let across = other_x - x;
    let down = other_y - y;
    Some(Fingers {
        middle: (x + across / 2.0, y + down / 2.0),
        spread: (across * across + down * down).sqrt().max(1.0),
    })
}
