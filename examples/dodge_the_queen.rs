//! A route that never lands where a queen could take the knight.
//!
//! ```sh
//! cargo run --example dodge_the_queen
//! ```

use knights_travails::{Board, Color, Piece, Role, Safety, Traveller};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut board = Board::default();
    board.put_piece("d5".parse()?, Piece::new(Color::Black, Role::Queen))?;
    let knight = Traveller::new(&board, "h8".parse()?)?.with_safety(Safety::NeverAttacked);

    for target in ["a1", "e4"] {
        match knight.route_or_reason(target.parse()?) {
            Ok(route) => println!("{target}: {}", knight.san(&route).join(" ")),
            Err(reason) => println!("{target}: {reason}"),
        }
    }
    Ok(())
}
