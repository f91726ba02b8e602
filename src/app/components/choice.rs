use yew::Html;

/// One of the things that a select or a group of radio buttons offers.
pub(crate) trait Choice: Clone + PartialEq + 'static {
    fn label(&self) -> &str;

    /// The `value` of its option in a select.
    fn value(&self) -> String {
        self.label().into()
    }

    /// The heading that it stands under in a select.
    fn group(&self) -> Option<&'static str> {
        None
    }

    /// A picture for its radio button.
    fn swatch(&self) -> Option<Html> {
        None
    }
}
