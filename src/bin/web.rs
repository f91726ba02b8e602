//! The page.

fn main() {
    knights_travails::ui::run();
}
