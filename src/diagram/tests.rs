use super::*;
use strum::VariantArray;

use crate::board::Size;

#[test]
fn every_theme_and_set_gives_well_formed_svg_with_its_own_look() {
    let board = Board::from_fen("rnbqkp2/8/8/8/8/8/8/2PKQBNR", Size::STANDARD).unwrap();
    let (from, to) = (Square::new(0, 0), Square::new(7, 7));
    let route = Traveller::new(&board, from).unwrap().route_to(to).unwrap().unwrap();
    let mut pictures = std::collections::HashSet::new();
    for theme in Theme::all() {
        for &pieces in PieceSet::VARIANTS {
            let subject = Subject::Pair { from, to, answer: Answer::Route(route.clone()) };
            let svg = Diagram {
                board: &board,
                subject,
                safety: Safety::Off,
                theme,
                pieces,
                flipped: false,
                spelling: Spelling::Name,
            }
            .svg();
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
fn a_hop_that_loses_the_knight_is_red_and_has_a_question_mark() {
    let board = Board::from_fen("8/8/8/8/p7/8/8/8", Size::STANDARD).unwrap();
    let route = ["a1", "b3", "c5"].map(|name| name.parse().unwrap()).to_vec();
    let svg = Diagram {
        board: &board,
        subject: Subject::Pair { from: route[0], to: route[2], answer: Answer::Route(route) },
        safety: Safety::Off,
        theme: Theme::default(),
        pieces: PieceSet::default(),
        flipped: false,
        spelling: Spelling::Name,
    }
    .svg();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let red = document.descendants().filter(|node| node.attribute("color") == Some(DANGER));
    let labels: Vec<_> = red.map(|group| group.last_child().unwrap().text()).collect();
    assert_eq!(labels, [None, Some("1?")]);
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
