//! Single-key shortcuts. They work only on the board, so they never fire while typing or dictating.

use super::BoardInput;
use crate::app::playback::Control;
use crate::board::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shortcut {
    Playback(Control),
    PreviousRoute,
    NextRoute,
    Wall,
    Erase,
    PutToolDown,
    Distances,
    Flip,
    Swap,
    RandomPair,
}

impl Shortcut {
    /// On many keyboards these are typed with Option or AltGr, which is then no part of a browser's
    /// shortcut.
    pub fn may_need_alt(key: &str) -> bool {
        key == "[" || key == "]"
    }

    pub fn for_key(key: &str) -> Option<Self> {
        Some(match key.to_ascii_lowercase().as_str() {
            "p" => Self::Playback(Control::PlayPause),
            "," => Self::Playback(Control::Back),
            "." => Self::Playback(Control::Forward),
            "[" => Self::PreviousRoute,
            "]" => Self::NextRoute,
            "w" => Self::Wall,
            "delete" | "backspace" => Self::Erase,
            "escape" => Self::PutToolDown,
            "d" => Self::Distances,
            "f" => Self::Flip,
            "s" => Self::Swap,
            "r" => Self::RandomPair,
            _ => return None,
        })
    }
}

/// How many half-moves `key` steps a pasted game by, on the board or off it.
pub(crate) fn plies_for_key(key: &str) -> Option<isize> {
    match key {
        "ArrowLeft" => Some(-1),
        "ArrowRight" => Some(1),
        _ => None,
    }
}

/// Presenters' clickers send any of the three pairs.
pub(crate) fn control_for_key(key: &str) -> Option<Control> {
    match key {
        "ArrowLeft" | "ArrowUp" | "PageUp" => Some(Control::Back),
        "ArrowRight" | "ArrowDown" | "PageDown" => Some(Control::Forward),
        _ => None,
    }
}

/// What the arrow keys step through, for someone who came to the board with a pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stepping {
    Nothing,
    Game,
    Playback,
}

impl Stepping {
    pub fn input_for(self, key: &str, square: Square) -> Option<BoardInput> {
        match self {
            Self::Nothing => None,
            Self::Game => plies_for_key(key).map(BoardInput::StepGame),
            Self::Playback => {
                Some(BoardInput::Shortcut(Shortcut::Playback(control_for_key(key)?), square))
            }
        }
    }
}
