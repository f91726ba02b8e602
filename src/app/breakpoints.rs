//! The media queries that components' styles share.

pub(crate) const PHONE: &str = "(max-width: 599px)";

/// The panel stands beside the board.
pub(crate) const SIDE_BY_SIDE: &str = "screen and (min-width: 600px) and (min-aspect-ratio: 9/8)";

#[test]
fn the_shell_puts_the_panel_beside_the_board_at_the_same_point() {
    let shell = std::fs::read_to_string("static/shell.css").unwrap();
    assert!(shell.contains(&format!("@media {SIDE_BY_SIDE} {{")));
}
