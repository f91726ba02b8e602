//! The search tree: a column for each depth. A deep tree wraps, as lines of text do.

use std::fmt::Write;

use super::badges::Look;
use crate::board::{Spell, Spelling, Square};
use crate::search::{Node, SearchStatus, Side, Snapshot, Trace};

/// The picture's width and height.
pub(crate) const TREE_SIDE: usize = 1000;
const MOST_SQUARES: usize = 100;
const MOST_IN_A_COLUMN: usize = 32;
const TALLEST_ROW: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SearchTree {
    /// The start's tree from the left, then the target's towards the right.
    columns: Vec<Column>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Column {
    heading: String,
    /// Room is kept for all that will come, so that a step moves little.
    rows: usize,
    nodes: Vec<(Node, SearchStatus)>,
}

/// A node, and where it is drawn.
struct Spot {
    node: Node,
    visit: SearchStatus,
    x: usize,
    y: usize,
    /// It repeats the end of the band above.
    is_repeat: bool,
}

impl SearchTree {
    /// `None` if the search grows too large for its squares to be legible.
    pub fn new(trace: &Trace, snapshot: &Snapshot) -> Option<Self> {
        let breadths = [Side::Start, Side::Target].map(|side| trace.breadths(side));
        let all = || breadths.iter().flatten();
        if all().sum::<usize>() > MOST_SQUARES || all().any(|&breadth| breadth > MOST_IN_A_COLUMN) {
            return None;
        }
        let mut columns = grow(snapshot, Side::Start, &breadths[0]);
        columns.extend(grow(snapshot, Side::Target, &breadths[1]).into_iter().rev());
        Some(Self { columns })
    }

    /// Lines and headings take the current colour.
    pub fn draw(&self, spelling: Spelling, route_colour: &str) -> String {
        let name = |square: Square| spelling.write(square).replace(['[', ']'], "");
        let nodes = self.columns.iter().flat_map(|column| &column.nodes);
        let letters = nodes.map(|(node, _)| name(node.square).len()).max().unwrap_or(0).max(2);
        let (per_band, row) = self.best_fit(letters);
        let width = row * (letters + 1) / 2;
        let height = row * 9 / 10;
        let font = row * 4 / 5;

        let mut headings = String::new();
        let mut edges = String::new();
        let mut boxes = String::new();
        let all_rows: usize = self.bands(per_band).map(rows_of).sum();
        let mut top = 0;
        for (band, columns) in self.bands(per_band).enumerate() {
            let band_height = TREE_SIDE * rows_of(columns) / all_rows;
            let mut spots = Vec::new();
            for (place, (column, x)) in
                columns.iter().zip(centres(columns, per_band, width)).enumerate()
            {
                let _ = write!(
                    headings,
                    r#"<text x="{x}" y="{}">{}</text>"#,
                    top + font + row / 5,
                    column.heading
                );
                spots.extend(column.nodes.iter().enumerate().map(|(at, &(node, visit))| {
                    let y = top + row + (band_height - row) * (2 * at + 1) / (2 * column.rows);
                    Spot { node, visit, x, y, is_repeat: band > 0 && place == 0 }
                }));
            }
            for spot in &spots {
                edges.extend(
                    spots.iter().filter_map(|other| edge(other, spot, width, route_colour)),
                );
                let Look { fill, rim, ink, is_square } = spot.visit.look(spot.node.side);
                let left = spot.x - width / 2;
                let top = spot.y - height / 2;
                let corner = if is_square { 0 } else { height / 2 };
                let _ = write!(
                    boxes,
                    r#"<g opacity="{}"><rect x="{left}" y="{top}" width="{width}" height="{height}" rx="{corner}" fill="{fill}" stroke="{rim}" stroke-width="2"/><text x="{}" y="{}" fill="{ink}">{}</text></g>"#,
                    if spot.is_repeat { ".45" } else { "1" },
                    spot.x,
                    spot.y + font * 7 / 20,
                    name(spot.node.square)
                );
            }
            top += band_height;
        }
        format!(
            r#"<g font-size="{font}" text-anchor="middle"><g fill="currentColor" opacity=".7">{headings}</g><g fill="none">{edges}</g><g color="{route_colour}" font-weight="700">{boxes}</g></g>"#
        )
    }

    /// Each band begins with the last column of the one before.
    fn bands(&self, per_band: usize) -> impl Iterator<Item = &[Column]> {
        let firsts = (0..(self.columns.len() - 1).max(1)).step_by((per_band - 1).max(1));
        firsts.map(move |first| &self.columns[first..self.columns.len().min(first + per_band)])
    }

    /// How many columns to a band give the tallest rows, and that height. Wrapping has to gain a
    /// fifth.
    fn best_fit(&self, letters: usize) -> (usize, usize) {
        let fit = |per_band: usize| {
            let rows: usize = self.bands(per_band).map(rows_of).sum();
            (
                per_band,
                (TREE_SIDE / rows).min(TREE_SIDE * 2 / (per_band * (letters + 3))).min(TALLEST_ROW),
            )
        };
        let whole = fit(self.columns.len());
        let wrapped = (2..self.columns.len()).map(fit).max_by_key(|&(_, row)| row);
        wrapped.filter(|&(_, row)| row * 5 > whole.1 * 6).unwrap_or(whole)
    }
}

/// Where each column of a band stands. Lines need more room where there are more of them.
fn centres(band: &[Column], per_band: usize, width: usize) -> impl Iterator<Item = usize> {
    let needs: Vec<usize> =
        band.windows(2).map(|pair| 2 + pair[0].rows.min(pair[1].rows)).collect();
    let all_needs = needs.iter().sum::<usize>() + 3 * (per_band - band.len());
    let room = TREE_SIDE - (per_band + 1) * width;
    (0..band.len()).map(move |place| {
        (place + 1) * width + room * needs[..place].iter().sum::<usize>() / all_needs.max(1)
    })
}

/// One of the rows is for the headings.
fn rows_of(band: &[Column]) -> usize {
    1 + band.iter().map(|column| column.rows).max().unwrap_or(0)
}

/// Each column is in the order of its parents, so that no two lines cross.
fn grow(snapshot: &Snapshot, side: Side, breadths: &[usize]) -> Vec<Column> {
    let mut columns: Vec<Column> = Vec::new();
    for (depth, &rows) in breadths.iter().enumerate() {
        let children = |parent: Option<Square>| {
            snapshot
                .nodes
                .iter()
                .copied()
                .filter(move |(node, _)| node.side == side && node.parent == parent)
        };
        let nodes = match columns.last() {
            Some(parents) => {
                parents.nodes.iter().flat_map(|(parent, _)| children(Some(parent.square))).collect()
            }
            None => children(None).collect(),
        };
        columns.push(Column {
            heading: format!("{depth}{}", if side == Side::Target { "′" } else { "" }),
            rows,
            nodes,
        });
    }
    columns
}

/// The line between two spots, if one is the other's parent or the two searches meet there.
fn edge(left: &Spot, right: &Spot, width: usize, route_colour: &str) -> Option<String> {
    let a = left.node;
    let b = right.node;
    let is_joined = match (a.side, b.side) {
        (Side::Start, Side::Start) => b.parent == Some(a.square),
        (Side::Target, Side::Target) => a.parent == Some(b.square),
        _ => a.side == Side::Start && a.square == b.square,
    };
    let (from, to) = (left.x + width / 2, right.x - width / 2);
    let stroke = match (left.visit, right.visit) {
        (SearchStatus::OnRoute, SearchStatus::OnRoute) => {
            format!(r#"stroke="{route_colour}" stroke-width="8""#)
        }
        _ => r#"stroke="currentColor" stroke-width="2.5" opacity=".6""#.into(),
    };
    is_joined.then(|| format!(r#"<path d="M{from} {} {to} {}" {stroke}/>"#, left.y, right.y))
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::board::{Board, Size, Traveller};
    use crate::search::{Algorithm, Graph};

    fn last_tree(
        board: &Board,
        algorithm: Algorithm,
        from: Square,
        to: Option<Square>,
    ) -> (Snapshot, Option<SearchTree>) {
        let trace = Trace::new(algorithm, Graph::of(&Traveller::new(board, from).unwrap(), to));
        let snapshot = trace.at(trace.last_step());
        let tree = SearchTree::new(&trace, &snapshot);
        (snapshot, tree)
    }

    #[test]
    fn every_search_of_8x8_fits_with_each_square_and_link_drawn() {
        let mut rng = fastrand::Rng::with_seed(8);
        for from in Size::STANDARD.squares() {
            for &algorithm in Algorithm::VARIANTS {
                let target = Square::new(rng.i32(0..8), rng.i32(0..8));
                let (snapshot, tree) = last_tree(
                    &Board::default(),
                    algorithm,
                    from,
                    algorithm.needs_target().then_some(target),
                );
                let tree = tree.unwrap();
                assert!(tree.best_fit(2).1 >= 34, "{algorithm} {from} {:?}", tree.best_fit(2));
                let svg = tree.draw(Spelling::Name, "green");
                assert!(
                    snapshot
                        .nodes
                        .iter()
                        .all(|(node, _)| svg.contains(&format!(">{}<", node.square)))
                );
                assert_eq!(svg.matches("<path").count(), snapshot.nodes.len() - 1);
            }
        }
    }

    #[test]
    fn a_large_search_has_no_tree() {
        let board = Board::new(Size::new(12, 12).unwrap());
        assert_eq!(last_tree(&board, Algorithm::Bfs, Square::new(0, 0), None).1, None);
    }
}
