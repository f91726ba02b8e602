use std::rc::Rc;

use strum::VariantArray;

use crate::app::actions::WatchAction;
use crate::app::components::LineMarks;
use crate::app::playback::{Control, Playback};
use crate::app::scene::{ArrowKind, DrawnVariable, Marker, Pose, Scene, Stepping};
use crate::app::workspace::Workspace;
use crate::board::{Color, Piece, Role, Square};
use crate::check::program::Recording;
use crate::checker::messages::{Place, WatchedCall};
use crate::diagram::MAX_DRAWN_HOPS;

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Watch {
    pub call: Rc<WatchedCall>,
    /// The number of the request that it answers.
    pub request: u32,
    pub playback: Playback,
    /// The program has been changed since, so its lines may have moved.
    pub is_outdated: bool,
    /// The variables that are drawn, once the visitor has chosen any. The oldest is first.
    chosen: Option<Vec<(String, Marker)>>,
}

impl Watch {
    pub fn new(call: Rc<WatchedCall>, request: u32) -> Self {
        let playback = Playback::paused(0, call.watched.recording.steps.len().saturating_sub(1));
        Self { call, request, playback, is_outdated: false, chosen: None }
    }

    /// Takes a longer recording of the same call, and stays where it is in that.
    pub fn extend(&mut self, call: Rc<WatchedCall>) {
        let was_at_end = self.playback.step > 0 && self.is_at_end();
        self.playback.last = call.watched.recording.steps.len().saturating_sub(1);
        if was_at_end || self.playback.step > self.playback.last {
            self.playback = self.playback.after(Control::Last);
        }
        self.call = call;
    }

    pub fn update(&mut self, action: WatchAction, workspace: &mut Workspace) {
        let Playback { step, last, .. } = self.playback;
        let control = match action {
            WatchAction::Playback(control) => control,
            WatchAction::PreviousChange => {
                Control::GoTo((1..step).rfind(|&step| self.has_change_at(step)).unwrap_or(0))
            }
            WatchAction::NextChange => {
                Control::GoTo((step + 1..last).find(|&it| self.has_change_at(it)).unwrap_or(last))
            }
            WatchAction::GoToLine(place) => {
                let mut steps = (step + 1..=last).chain(0..=step);
                match steps.find(|&step| self.call.place(step) == Some(place)) {
                    Some(step) => Control::GoTo(step),
                    None => return workspace.confirm("That line did not run"),
                }
            }
            WatchAction::GoToSquare(square) => match self.first_step_holding(square) {
                Some(step) => Control::GoTo(step),
                None => return workspace.confirm("No variable on the board holds that square"),
            },
            WatchAction::ToggleVariable(name) => return self.toggle(name),
        };
        self.playback = self.playback.after(control);
    }

    pub fn recording(&self) -> &Recording {
        &self.call.watched.recording
    }

    pub fn is_at_end(&self) -> bool {
        self.playback.step == self.playback.last
    }

    pub fn place(&self) -> Option<Place> {
        self.call.place(self.playback.step).filter(|_| !self.is_outdated)
    }

    /// The name of each variable that is drawn, and its marker.
    pub fn markers(&self) -> Vec<(String, Marker)> {
        self.chosen.clone().unwrap_or_else(|| {
            let variables = &self.recording().variables;
            let of_rank = |(rank, &marker): (usize, &Marker)| {
                Some((variables.iter().find(|it| it.rank == Some(rank))?.name.clone(), marker))
            };
            Marker::VARIANTS.iter().enumerate().filter_map(of_rank).collect()
        })
    }

    /// When all the markers are in use, the oldest is taken over.
    fn toggle(&mut self, name: String) {
        let mut markers = self.markers();
        if let Some(place) = markers.iter().position(|(drawn, _)| *drawn == name) {
            markers.remove(place);
        } else {
            let is_free = |marker: &Marker| markers.iter().all(|(_, used)| used != marker);
            let variable = self.recording().variables.iter().find(|it| it.name == name);
            let own = variable.and_then(|variable| variable.rank).map(|it| Marker::VARIANTS[it]);
            let free = own.into_iter().chain(Marker::VARIANTS.iter().copied()).find(is_free);
            let marker = free.unwrap_or_else(|| markers.remove(0).1);
            markers.push((name, marker));
        }
        self.chosen = Some(markers);
    }

    pub(super) fn drawn_at(&self, step: usize) -> Vec<DrawnVariable> {
        let recording = self.recording();
        let drawn = |(name, marker): (String, Marker)| {
            let variable = recording.variables.iter().position(|known| known.name == name)?;
            let holding = recording.holding(step, variable)?.clone();
            let is_route = recording.variables[variable].is_route;
            Some(DrawnVariable { name, marker, holding, is_route })
        };
        self.markers().into_iter().filter_map(drawn).collect()
    }

    /// Whether a drawn variable holds something new, or something was printed. With nothing drawn,
    /// any variable counts.
    fn has_change_at(&self, step: usize) -> bool {
        let [before, now] = [step - 1, step].map(|step| &self.recording().steps[step]);
        let earlier = self.drawn_at(step - 1);
        let is_new = |variable: &DrawnVariable| {
            let old = earlier.iter().find(|old| old.name == variable.name).map(|it| &it.holding);
            let new = &variable.holding;
            match old {
                Some(old) => (&old.squares, &old.links) != (&new.squares, &new.links),
                None => !new.squares.is_empty(),
            }
        };
        now.printed_length != before.printed_length
            || self.drawn_at(step).iter().any(is_new)
            || self.markers().is_empty() && now.values != before.values
    }

    fn first_step_holding(&self, square: Square) -> Option<usize> {
        let holds = |variable: &DrawnVariable| variable.times_held(square) > 0;
        (0..=self.playback.last).find(|&step| self.drawn_at(step).iter().any(holds))
    }

    /// For the request's file with this number.
    pub fn line_marks(&self, file: usize) -> LineMarks {
        if self.is_outdated {
            return LineMarks::default();
        }
        let line_at = |step| self.call.place(step).filter(|it| it.file == file).map(|it| it.line);
        let step = self.playback.step;
        let fault = self.call.fault.filter(|(first, _)| first.file == file);
        LineMarks {
            fault: fault.map(|(first, last)| first.line..=last.line),
            current: line_at(step),
            previous: step.checked_sub(1).filter(|_| !self.is_at_end()).and_then(line_at),
            have_run: (0..=self.playback.last).filter_map(line_at).collect(),
        }
    }

    pub fn printed(&self) -> &str {
        let recording = self.recording();
        let step = recording.steps.get(self.playback.step);
        &recording.printed[..step.map_or(0, |step| step.printed_length)]
    }

    /// At the end, the route that it gave is drawn too.
    pub fn draw(&self, scene: &mut Scene) {
        let watched = &self.call.watched;
        scene.label_as(watched.reading);
        scene.stepping = Stepping::Playback;
        scene.variables = self.drawn_at(self.playback.step);
        if let Some(pair) = watched.pair {
            scene.put_knight(Piece::new(Color::White, Role::Knight), pair.from);
            scene.move_knight(pair.from, Pose::Aside);
            scene.put_target(pair.to);
        }
        if self.is_at_end() {
            let route = &watched.route;
            scene.is_route_mistaken = !watched.is_right;
            scene.draw_route(route, |hop| {
                let is_legal = route[hop].is_hop_from(route[hop - 1]);
                let kind = if is_legal { ArrowKind::Hop } else { ArrowKind::Wrong };
                (hop <= MAX_DRAWN_HOPS).then_some(kind)
            });
        }
    }
}
