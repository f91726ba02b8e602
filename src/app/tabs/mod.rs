//! The tabs. Each folder has a `Model` that is a [`TabModel`], its `Message`, and a `View` component.

pub(crate) mod learn;
mod list;
mod model;
pub(crate) mod practice;
pub(crate) mod route;
pub(crate) mod test;

pub(crate) use model::{Showing, TabModel};

// This declares the `Tab` and `TabMessage` enums, and `Tabs`, which has a field for each model.
list::tabs! {
    Route { folder: route, link: "route", label: "Route" }
    Learn { folder: learn, link: "search", label: "Learn" }
    Test { folder: test, link: "check", label: "Test" }
    Practice { folder: practice, link: "practice", label: "Practice" }
}
