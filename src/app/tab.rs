use strum::{Display, EnumString, VariantArray};

/// Prints and parses as its name in links.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
pub(crate) enum Tab {
    #[default]
    #[strum(serialize = "route")]
    Route,
    #[strum(serialize = "search")]
    Learn,
    #[strum(serialize = "check")]
    Test,
    #[strum(serialize = "practice")]
    Practice,
}
