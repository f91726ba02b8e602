//! The classic exercise, and how many answers it has.
//!
//! ```sh
//! cargo run --example shortest_route
//! ```

use knights_travails::{Board, Square, Traveller};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let board = Board::default();
    let knight = Traveller::new(&board, "a1".parse()?)?;
    let target: Square = "h8".parse()?;

    let route = knight.route_or_reason(target)?;
    println!("{}", knight.san(&route).join(" "));
    println!("It is one of {} shortest routes.", knight.routes_to(target)?.count());
    Ok(())
}
