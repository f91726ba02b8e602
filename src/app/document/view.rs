/// What the board shows besides the route. It prints and parses as it is in a link.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum View {
    /// All the shortest routes.
    Routes,
    Distances,
}
