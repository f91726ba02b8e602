//! The part of a large board that is in sight: pinching, panning, and following the knight.

use std::ops::Range;

use yew::prelude::*;

use crate::app::browser::measuring::{self, Fingers, Position};
use crate::app::scene::{BoardInput, Dragging, Scene, Zoom};
use crate::board::Square;
use crate::diagram::{Geometry, Point, UNIT};

const LARGEST_SQUARE: f64 = 72.0;
/// What counts as in sight grows by blocks of this many squares, so that most scrolling renders
/// nothing.
const BLOCK: i32 = 4;

/// A rectangle of the picture, in its units.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct VisibleArea {
    xs: Range<i32>,
    ys: Range<i32>,
}

impl VisibleArea {
    pub fn contains(&self, (x, y): Point) -> bool {
        self.xs.contains(&x) && self.ys.contains(&y)
    }
}

pub(super) struct Viewport {
    /// `None` while the whole board is shown, and empty until it has been measured.
    pub in_sight: Option<VisibleArea>,
    pub onscroll: Callback<Event>,
    pub ontouch: Callback<TouchEvent>,
}

#[derive(Clone, Copy)]
struct Pinch {
    /// The point of the board that stays between the fingers.
    anchor: Point,
    /// A square's side, for each pixel between the fingers.
    scale: f64,
    middle: Position,
}

/// The grid, and the frame that it scrolls in.
#[derive(Clone)]
struct Frame {
    frame: NodeRef,
    grid: NodeRef,
    geometry: Geometry,
}

#[hook]
pub(super) fn use_viewport(
    scene: &Scene,
    frame: &NodeRef,
    grid: &NodeRef,
    on_input: &Callback<BoardInput>,
) -> Viewport {
    let frame = Frame { frame: frame.clone(), grid: grid.clone(), geometry: scene.geometry };
    let is_zoomed = scene.look.zoom != Zoom::Whole;
    let can_zoom = scene.look.can_zoom;
    let in_sight = use_state_eq(|| None);
    let pinch = use_mut_ref(|| None::<Pinch>);
    // On a slow device, the fingers are lifted before the zoom that they asked for is rendered.
    let unrendered_pinch = use_mut_ref(|| None::<Pinch>);

    let knight = scene.knight.map(|knight| knight.square);
    // A stroke of walls moves the knight too, but the board must stay still under the brush.
    let follows_knight = is_zoomed && scene.dragging != Dragging::Paints;
    use_effect_with(knight, {
        let frame = frame.clone();
        move |knight| {
            if let Some(knight) = knight.filter(|_| follows_knight) {
                frame.bring_into_sight(knight);
            }
        }
    });
    use_effect_with((scene.look.zoom, scene.geometry), {
        let frame = frame.clone();
        let pinch = pinch.clone();
        let unrendered_pinch = unrendered_pinch.clone();
        let in_sight = in_sight.clone();
        move |_| {
            match pinch.borrow().or(unrendered_pinch.take()) {
                Some(pinch) => frame.hold(pinch),
                None if is_zoomed => frame.bring_into_sight(knight.unwrap_or(Square::new(0, 0))),
                None => None,
            };
            in_sight.set(is_zoomed.then(|| frame.in_sight()).flatten());
        }
    });

    let onscroll = {
        let frame = frame.clone();
        let in_sight = in_sight.clone();
        Callback::from(move |_| in_sight.set(frame.in_sight()))
    };
    let on_input = on_input.clone();
    let rendered_zoom = scene.look.zoom;
    let ontouch = Callback::from(move |event: TouchEvent| {
        let fingers = measuring::fingers(&event).filter(|_| can_zoom);
        let earlier = *pinch.borrow();
        let now = fingers.and_then(|fingers| match earlier {
            Some(earlier) => Some(Pinch { middle: fingers.middle, ..earlier }),
            None => frame.begin_pinch(fingers),
        });
        *pinch.borrow_mut() = now;
        if let (Some(pinch), Some(fingers)) = (now, fingers) {
            frame.hold(pinch);
            let zoom = frame.zoom_for(pinch.scale * fingers.spread);
            unrendered_pinch.replace((zoom != rendered_zoom).then_some(pinch));
            on_input.emit(BoardInput::Zoom(zoom));
        }
    });
    Viewport {
        in_sight: is_zoomed.then(|| (*in_sight).clone().unwrap_or_default()),
        onscroll,
        ontouch,
    }
}

impl Frame {
    fn square_side(&self) -> Option<f64> {
        Some(measuring::bounds(&self.grid)?.width() / f64::from(self.geometry.size.width()))
    }

    fn begin_pinch(&self, Fingers { middle, spread }: Fingers) -> Option<Pinch> {
        let anchor = measuring::point_at(middle, &self.grid, self.geometry)?;
        Some(Pinch { anchor, scale: self.square_side()? / spread, middle })
    }

    fn hold(&self, pinch: Pinch) -> Option<()> {
        measuring::scroll(
            &self.frame,
            measuring::position_of(pinch.anchor, &self.grid, self.geometry)?,
            pinch.middle,
        );
        Some(())
    }

    fn zoom_for(&self, side: f64) -> Zoom {
        let longest = f64::from(self.geometry.size.width().max(self.geometry.size.height()));
        let fits =
            measuring::bounds(&self.frame).is_some_and(|frame| side * longest <= frame.width());
        if fits { Zoom::Whole } else { Zoom::Pinched(side.min(LARGEST_SQUARE).round() as u32) }
    }

    /// Centres `square`, unless it is clear of the frame's edges and coordinates already.
    fn bring_into_sight(&self, square: Square) -> Option<()> {
        let frame = measuring::bounds(&self.frame)?;
        let margin = self.square_side()? / 2.0;
        let (x, y) =
            measuring::position_of(self.geometry.centre(square), &self.grid, self.geometry)?;
        let gutter = margin.max(20.0);
        let is_clear = (frame.left() + gutter + margin..frame.right() - margin).contains(&x)
            && (frame.top() + margin..frame.bottom() - gutter - margin).contains(&y);
        if !is_clear {
            measuring::scroll(
                &self.frame,
                (x, y),
                (frame.left() + frame.width() / 2.0, frame.top() + frame.height() / 2.0),
            );
        }
        Some(())
    }

    fn in_sight(&self) -> Option<VisibleArea> {
        let frame = measuring::bounds(&self.frame)?;
        let (left, top) =
            measuring::point_at((frame.left(), frame.top()), &self.grid, self.geometry)?;
        let (right, bottom) =
            measuring::point_at((frame.right(), frame.bottom()), &self.grid, self.geometry)?;
        let block = BLOCK * UNIT;
        let blocks =
            |from: i32, to: i32| (from - UNIT) / block * block..(to + UNIT + block) / block * block;
        Some(VisibleArea { xs: blocks(left, right), ys: blocks(top, bottom) })
    }
}
