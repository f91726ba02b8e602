//! The page's worker, which reads and judges what is pasted into the Test tab.

fn main() {
    knights_travails::checker::run();
}
