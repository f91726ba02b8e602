//! What a select or a group of radio buttons offers.

use yew::{AttrValue, Callback};

/// One of a few things that the visitor chooses among.
pub(crate) trait Choice: Copy + PartialEq + 'static {
    fn all() -> Vec<Self>;

    fn label(self) -> &'static str;

    /// The `value` of its option in a select.
    fn value(self) -> String {
        self.label().into()
    }
}

/// Choices of any type. A component that was generic would be in the download once for each.
#[derive(Clone, PartialEq)]
pub(crate) struct Choices {
    pub options: Vec<Offered>,
    /// It is given the option's place in the list.
    pub on_choose: Callback<usize>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Offered {
    pub label: AttrValue,
    pub value: String,
    pub is_chosen: bool,
}

impl Choices {
    pub fn new<T: Choice>(chosen: T, on_choose: Callback<T>) -> Self {
        let mut options = Vec::new();
        for choice in T::all() {
            options.push(Offered {
                label: choice.label().into(),
                value: choice.value(),
                is_chosen: choice == chosen,
            });
        }
        Self { options, on_choose: Callback::from(move |place| on_choose.emit(T::all()[place])) }
    }
}
