/// Prints and parses as its name in links.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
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
