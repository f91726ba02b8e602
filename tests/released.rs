//! A program written against the library as it was first released. It must go on compiling and passing unchanged.

use std::collections::{BTreeSet, HashSet};

use knights_travails::{Board, Count, Distances, Error, ParseError, Routes, Size, Square, Traveller, knight_moves};

fn describe(error: Error) -> String {
    match error {
        Error::BadSize { width, height } => format!("size {width} {height}"),
        Error::OffBoard { square, size } => format!("off {square} {size}"),
        Error::Wall(square) | Error::NotAKnight(square) | Error::Occupied(square) => format!("on {square}"),
        _ => "other".into(),
    }
}

fn read_size(text: &str) -> Result<Size, String> {
    Ok(text.parse::<Size>()?)
}

#[test]
fn a_first_release_program_still_works() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    let classic: Vec<[i32; 2]> = knight_moves([0, 0], [3, 3])?;
    assert_eq!(classic, [[0, 0], [1, 2], [3, 3]]);
    assert_eq!(knight_moves([0, 0], [8, 0]).map_err(describe), Err("off i1 8x8".into()));

    let size: Size = read_size("10x12")?;
    assert_eq!((size.width(), size.height(), Size::MAX_SIDE), (10, 12, 4096));
    assert_eq!(Size::new(0, 8).map_err(describe), Err("size 0 8".into()));
    let (a1, wall, far): (Square, Square, Square) = ("a1".parse()?, [1, 2].into(), Square { x: 9, y: 11 });
    assert_eq!((<[i32; 2]>::from(wall), "nf3".parse()), ([1, 2], Ok(Square::new(369, 2))));
    assert!(size.contains(far) && HashSet::from([a1, wall]).contains(&wall));

    let mut board = Board::new(size);
    board.add_wall(wall)?;
    assert!(board.is_wall(wall) && board.size() == size && board != Board::default());
    let knight: Traveller<'_> = Traveller::new(&board, a1)?;
    let route: Option<Vec<Square>> = knight.route_to("d4".parse()?)?;
    assert_eq!(knight.san(&route.unwrap()), ["Nc2", "Nd4"]);
    let distances: Distances = knight.distances();
    assert_eq!((distances.get(wall), distances.get(far), distances.farthest()), (None, Some(8), 8));

    let routes: Routes = Traveller::new(&Board::default(), a1)?.routes_to("h8".parse()?)?;
    assert_eq!((routes.moves(), routes.count().to_string()), (Some(6), "108".into()));
    assert!(routes.count() == 108.into() && routes.get(&108.into()) == routes.iter().last());
    assert_eq!(BTreeSet::from([Count::default(), "1,344".parse()?]).last(), Some(&Count::from(1344)));

    let position = Board::from_fen("8/8/8/3q4/8/8/8/N7 w", Size::STANDARD)?;
    assert_eq!(position.placement(), "8/8/8/3q4/8/8/8/N7");
    assert_eq!(Traveller::new(&position, a1)?.safe(true).route_to("d4".parse()?)?, None);
    assert_eq!(ParseError::from(Error::Wall(wall)).to_string(), Error::Wall(wall).to_string());
    Ok(())
}
