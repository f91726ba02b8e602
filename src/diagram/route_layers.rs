//! The way that the knight takes, as the layers of a picture.

use super::{Backdrop, DANGER, Diagram, MAX_DRAWN_HOPS, Sketch, Theme};
use crate::board::{SquareMap, Traveller};

impl Diagram<'_> {
    /// Those of a search, or of all the shortest routes.
    pub(super) fn lines(&self) -> String {
        let ink = self.theme.palette().ink;
        let all_routes = self.backdrop.and_then(Backdrop::lines);
        let searched = self.subject.sketch().map_or(&[][..], |sketch| &sketch.lines);
        all_routes.iter().chain(searched).map(|lines| self.geometry().lines(lines, ink)).collect()
    }

    /// Once the knight is on its target, a ring would only crowd the square.
    pub(super) fn ring(&self) -> String {
        let has_arrived =
            self.ride.is_some_and(|ride| ride.hops_made + 1 == self.subject.route().len());
        let target = self.subject.target().filter(|_| !has_arrived);
        target.map(|target| self.geometry().ring(target).svg()).unwrap_or_default()
    }

    pub(super) fn arrows(&self, risky: &[usize]) -> String {
        let mut arrows = String::new();
        for (hop, number) in self.subject.route().windows(2).zip(1..=self.drawn_hops()) {
            let arrow = self.geometry().arrow(hop[0], hop[1], self.lands_under_something(number));
            let is_risky = risky.contains(&number);
            arrows += &self.in_red_if(is_risky, arrow.hollow_if(is_risky).svg());
        }
        arrows
    }

    /// Drawn after all the arrows, so that none is covered.
    pub(super) fn numbers(&self, risky: &[usize]) -> String {
        if let Some(sketch) = self.subject.sketch() {
            return self.badges(sketch);
        }
        let geometry = self.geometry();
        let mut landings = SquareMap::new(geometry.size);
        let mut numbers = String::new();
        for (hop, number) in self.subject.route().windows(2).zip(1..=self.drawn_hops()) {
            let square = hop[1];
            let earlier = landings.get(square).unwrap_or(0);
            landings.set(square, earlier + 1);
            let corner =
                geometry.corner([hop[0], square], earlier, self.lands_under_something(number));
            let is_risky = risky.contains(&number);
            let label = if is_risky { format!("{number}?") } else { geometry.hop_label(number) };
            numbers +=
                &self.in_red_if(is_risky, geometry.landing(square, &label, corner).svg(&label));
        }
        numbers
    }

    /// The knight that rides, above all else. On a large board it is larger than its square.
    pub(super) fn rider(&self) -> Option<String> {
        let route = self.subject.route();
        let knight = Traveller::new(self.board, *route.first()?).ok()?.piece();
        let (x, y) = self.ride?.knight_centre(self.geometry(), route);
        let side = self.geometry().knight_side();
        Some(format!(
            r#"<svg x="{}" y="{}" width="{side}" height="{side}" viewBox="0 0 100 100">{}</svg>"#,
            x - side / 2,
            y - side / 2,
            self.pieces.draw(knight)
        ))
    }

    /// A sketch draws its route in its own way.
    fn drawn_hops(&self) -> usize {
        match (self.ride, self.subject.own_route()) {
            _ if self.subject.sketch().is_some() => 0,
            (Some(ride), _) => ride.hops_drawn,
            (None, Some(route)) => route.len(),
            (None, None) => MAX_DRAWN_HOPS,
        }
    }

    /// A knight that rides will come to stand where the last hop lands.
    fn lands_under_something(&self, hop: usize) -> bool {
        let route = self.subject.route();
        self.is_covered(route[hop]) || self.ride.is_some() && hop + 1 == route.len()
    }

    /// The hops, from 1, after which the knight could be won. Someone else's route is not marked.
    pub(super) fn risky_hops(&self) -> Vec<usize> {
        let Some(route @ [start, ..]) = self.subject.own_route() else { return Vec::new() };
        let losses = Traveller::new(self.board, *start).map(|knight| knight.losses(route));
        losses.unwrap_or_default().into_iter().map(|(hop, _)| hop).collect()
    }

    /// The theme for print has no colour, and leaves it to the shapes.
    fn in_red_if(&self, is_risky: bool, shape: String) -> String {
        if is_risky && self.theme != Theme::PRINT {
            format!(r#"<g color="{DANGER}">{shape}</g>"#)
        } else {
            shape
        }
    }

    fn badges(&self, sketch: &Sketch) -> String {
        let geometry = self.geometry();
        let tokens = sketch
            .tokens
            .iter()
            .map(|&(square, token)| token.badge(geometry, square, self.is_covered(square)));
        let on_board =
            sketch.candidates.iter().filter(|(square, _)| geometry.size.contains(*square));
        geometry.badges(
            tokens.chain(on_board.map(|&(square, candidate)| candidate.badge(geometry, square))),
            |_| true,
        )
    }
}
