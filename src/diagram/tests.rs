use super::*;
use strum::VariantArray;

use crate::board::{Size, Traveller};
use crate::search::NumberedRoutes;

#[test]
fn every_theme_and_set_gives_well_formed_svg_with_its_own_look() {
    let board = Board::from_fen("rnbqkp2/8/8/8/8/8/8/2PKQBNR", Size::STANDARD).unwrap();
    let (from, to) = (Square::new(0, 0), Square::new(7, 7));
    let route = Traveller::new(&board, from).unwrap().route_to(to).unwrap().unwrap();
    let mut pictures = std::collections::HashSet::new();
    for theme in Theme::all() {
        for &pieces in PieceSet::VARIANTS {
            let subject = Subject::Pair { from, to, answer: Answer::Route(route.clone()) };
            let svg = Diagram { theme, pieces, ..Diagram::new(&board, subject) }.svg();
            let document = roxmltree::Document::parse(&svg).unwrap();
            let layer = |id| {
                document
                    .descendants()
                    .find(|node| node.attribute("id") == Some(id))
                    .unwrap()
                    .children()
                    .count()
            };
            assert_eq!([layer("chessmen"), layer("route"), layer("coordinates")], [13, 6, 16]);
            assert!(
                svg.rfind("<polygon") < svg.find(">1</text><circle"),
                "an arrow could cover a number"
            );
            assert!(pictures.insert(svg));
        }
    }
}

#[test]
fn a_hop_that_loses_the_knight_is_red_and_hollow_and_has_a_question_mark() {
    let board = Board::from_fen("8/8/8/8/p7/8/8/8", Size::STANDARD).unwrap();
    let route = ["a1", "b3", "c5"].map(|name| name.parse().unwrap()).to_vec();
    let subject = Subject::Pair { from: route[0], to: route[2], answer: Answer::Route(route) };
    let svg = Diagram::new(&board, subject).svg();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let red = document.descendants().filter(|node| node.attribute("color") == Some(DANGER));
    let labels: Vec<_> = red.map(|group| group.last_child().unwrap().text()).collect();
    assert_eq!(labels, [None, Some("1?")]);
    let arrows = document.descendants().filter(|node| node.has_tag_name("polygon"));
    let fills: Vec<_> = arrows.filter_map(|arrow| arrow.attribute("fill")).collect();
    assert_eq!(fills, ["#fff", "currentColor"]);
}

#[test]
fn geometry_finds_the_square_it_placed() {
    for flipped in [false, true] {
        let geometry = Geometry {
            size: Size::new(5, 3).unwrap(),
            flipped,
            zoomed: false,
            spelling: Spelling::Name,
        };
        assert_eq!(geometry.place(Square::new(0, 0)), if flipped { (4, 0) } else { (0, 2) });
        for square in geometry.size.squares() {
            let (column, row) = geometry.place(square);
            assert_eq!(geometry.square_at(column, row), square);
        }
    }
}

fn corner_to_corner(board: &Board) -> Diagram<'_> {
    let (from, to) = (Square::new(0, 0), board.size().last());
    let route = Traveller::new(board, from).unwrap().route_to(to).unwrap().unwrap();
    Diagram::new(board, Subject::Pair { from, to, answer: Answer::Route(route) })
}

/// Every text in the element with this `id`.
fn texts(svg: &str, id: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let layer = document.descendants().find(|node| node.attribute("id") == Some(id)).unwrap();
    layer
        .descendants()
        .filter(|node| node.is_text())
        .map(|node| node.text().unwrap().into())
        .collect()
}

#[test]
fn a_backdrop_is_drawn_and_named() {
    let board = Board::default();
    let knight = Traveller::new(&board, Square::new(0, 0)).unwrap();
    let distances = knight.distances();
    let map =
        Diagram { backdrop: Some(Backdrop::Distances(&distances)), ..corner_to_corner(&board) };
    let numbers = texts(&map.svg(), "distances");
    assert_eq!((numbers.len(), numbers[..7].concat()), (63, "3232345".into()));
    assert_eq!(texts(&map.svg(), "key").concat(), "0123456");
    assert_eq!(map.file_stem(), "knight-a1-h8-distances");

    let all = NumberedRoutes::new(knight.routes_to(Square::new(7, 7)).unwrap());
    let web = Diagram { backdrop: Some(Backdrop::AllRoutes(&all)), ..corner_to_corner(&board) };
    assert_eq!(texts(&web.svg(), "caption"), ["a1 to h8 in 6 moves, and all 108 shortest routes"]);
    assert!(web.lines().matches('M').count() > 40 && web.svg().contains(&web.lines()));
}

#[test]
fn the_frames_add_one_hop_and_one_move_at_a_time() {
    let board = Board::new(Size::new(12, 12).unwrap());
    let mut diagram = corner_to_corner(&board);
    let mut places = Vec::new();
    for Frame { ride, .. } in diagram.frames() {
        diagram.ride = Some(ride);
        let svg = diagram.svg();
        assert_eq!(svg.matches("<polygon").count(), ride.hops_drawn);
        assert_eq!(texts(&svg, "moves").len(), ride.hops_drawn.min(6));
        places.push(ride.knight_centre(diagram.geometry(), diagram.subject.route()));
    }
    assert_eq!([places[0], places[places.len() - 1]], [(50, 1150), (1150, 50)]);
    assert!(places.windows(2).all(|pair| pair[0] != pair[1]));
    assert_eq!(texts(&diagram.svg(), "moves")[5], "8. Nl12");
}
