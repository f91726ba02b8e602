use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Icon {
    First,
    Back,
    Play,
    Pause,
    Forward,
    Last,
    Swap,
    Close,
    Dice,
    Flip,
    Undo,
    Redo,
    Reset,
    ZoomIn,
    ZoomOut,
    Pencil,
    Up,
    Down,
    Tick,
    Minus,
    Plus,
    Bulb,
    Flag,
    Onward,
    Copy,
    Cup,
    People,
}

impl Icon {
    pub fn svg(self) -> Html {
        let path = match self {
            Self::First => "M7 6v12M17 6l-6 6 6 6",
            Self::Back => "M15 6l-6 6 6 6",
            Self::Play => "M8 6l10 6-10 6z",
            Self::Pause => "M9 6v12M15 6v12",
            Self::Forward => "M9 6l6 6-6 6",
            Self::Last => "M17 6v12M7 6l6 6-6 6",
            Self::Swap => "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
            Self::Close => "M7 7l10 10M17 7L7 17",
            Self::Dice => {
                "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M8.3 8.3h.4v.4h-.4zM11.8 \
                 11.8h.4v.4h-.4zM15.3 15.3h.4v.4h-.4z"
            }
            Self::Flip => "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
            Self::Undo => "M9 4L4 9l5 5M4 9h11a5 5 0 0 1 0 10h-3",
            Self::Redo => "M15 4l5 5-5 5M20 9H9a5 5 0 0 0 0 10h3",
            Self::Reset => "M4 13a8 8 0 1 0 1.5-5.5M5 3v5h5",
            Self::ZoomIn => "M10 3a7 7 0 1 0 .1 0M15 15l6 6M7 10h6M10 7v6",
            Self::ZoomOut => "M10 3a7 7 0 1 0 .1 0M15 15l6 6M7 10h6",
            Self::Up => "M6 15l6-6 6 6",
            Self::Down => "M6 9l6 6 6-6",
            Self::Minus => "M6 12h12",
            Self::Plus => "M6 12h12M12 6v12",
            Self::Bulb => "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
            Self::Flag => "M6 21V4h12l-3 4.5 3 4.5H6",
            Self::Onward => "M4 12h16M13 5l7 7-7 7",
            Self::Copy => "M9 9h11v11H9zM5 15H4V4h11v1",
            Self::Cup => "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 6 4 6M17 6h4q0 6-4 6M12 15v5M8 20h8",
            Self::People => {
                "M8 5a3.2 3.2 0 1 0 .1 0M2 20q0-5.5 6-5.5t6 5.5M16 5a3.2 3.2 0 0 1 0 6.4M17.5 \
                 14.6Q22 15.5 22 20"
            }
            Self::Tick => "M5 13l4 4 10-10",
            Self::Pencil => "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
        };
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
    }
}
