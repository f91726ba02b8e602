//! Where a pair's squares go, in a call or a command that the user gives.

pub(crate) const PLACEHOLDERS: [&str; 6] = ["{x1}", "{y1}", "{x2}", "{y2}", "{from}", "{to}"];

/// `values` are in the order of [`PLACEHOLDERS`].
pub(crate) fn fill_in(template: &str, values: &[impl AsRef<str>; 6]) -> String {
    let pairs = PLACEHOLDERS.iter().zip(values);
    pairs.fold(template.to_owned(), |text, (placeholder, value)| text.replace(placeholder, value.as_ref()))
}
