use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Icon {
    First,
    Back,
    Play,
    Pause,
    Forward,
    Last,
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
        };
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
    }
}
