//! The page's worker, which encodes a GIF.

fn main() {
    knights_travails::gif_encoder::run();
}
