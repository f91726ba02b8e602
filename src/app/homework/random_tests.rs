//! Three children share a phone, in any order. What each does is noted apart from the app, and
//! each copied score must agree with that.

use fastrand::Rng;

use crate::app::actions::{Action, ExerciseAction, HomeworkAction, MakerAction, SetToOpen};
use crate::app::document::link::SetPage;
use crate::app::persistence::Slot;
use crate::app::tests::Visit;

const LINK: &str = "title=Club&set=4!to:c5;from:a1!to:d4;from:a1!to:e3;from:a1!to:b4;from:a1";
const EXERCISES: usize = 4;

#[derive(Default)]
struct Child {
    name: &'static str,
    has_signed: bool,
    /// A child knows their card by its picture.
    card: Option<usize>,
    marks: [Option<char>; EXERCISES],
    had_help: [bool; EXERCISES],
}

impl Child {
    /// Does as the top of the screen says.
    fn find_card(&mut self, tab: &mut Visit) {
        let open = &tab.homework().card;
        let is_mine = self.card.map_or(open.is_blank(), |number| number == open.number);
        if !is_mine {
            tab.act(HomeworkAction::ToggleCards);
            tab.act(self.card.map_or(HomeworkAction::NewCard, HomeworkAction::ChooseCard));
        }
    }

    fn work(&mut self, tab: &mut Visit, rng: &mut Rng) {
        let index = rng.usize(..EXERCISES);
        tab.act(HomeworkAction::GoTo(SetPage::Exercise(index))).act(ExerciseAction::TryAgain);
        let route = tab.best_route();
        if rng.u8(..4) == 0 {
            tab.act(ExerciseAction::Hint);
            self.had_help[index] |= self.marks[index].is_none();
        }
        let (hops, mark) = match rng.u8(..5) {
            0 => (vec![route[1]], None),
            1 => (vec![route[1], route[0], route[1], route[2]], Some('✓')),
            2 => (Vec::new(), Some('✗')),
            _ => (route[1..].to_vec(), Some(if self.had_help[index] { '✓' } else { '★' })),
        };
        if tab.hop(&hops).attempt().unwrap().moves() == 0 {
            tab.act(ExerciseAction::GiveUp);
        }
        self.marks[index] = self.marks[index].or(mark);
        if rng.u8(..4) == 0 {
            tab.act(HomeworkAction::GoTo(SetPage::Score));
            tab.act(HomeworkAction::TypeName(self.name.into()));
            self.has_signed = true;
        }
        // A card with nothing on it is anyone's.
        let card = &tab.homework().card;
        self.card = (!card.is_blank()).then_some(card.number);
    }

    fn check(&self, report: &str) {
        let marks: String = self.marks.iter().map(|mark| mark.unwrap_or('·')).collect();
        let name = if self.has_signed { format!("{}\n", self.name) } else { String::new() };
        assert!(report.starts_with(&format!("{name}Club\n{marks}\n")), "{marks}: {report}");
        let helped: Vec<String> = (1..=EXERCISES)
            .filter(|number| self.had_help[number - 1])
            .map(|it| it.to_string())
            .collect();
        let help_line = report.lines().find_map(|line| line.strip_prefix("Had help on "));
        assert_eq!(help_line.unwrap_or(".").trim_end_matches('.'), helped.join(", "));
    }
}

/// The coach tries the set, and removes a card by mistake.
fn meddle(tab: &mut Visit, rng: &mut Rng) {
    let cards = tab.homework().cards(&tab.app.workspace().scores);
    if let Some(card) = rng.choice(&cards) {
        tab.act(HomeworkAction::RemoveCard(card.number)).reload().act(HomeworkAction::RestoreCard);
    }
    tab.go_to("tab=practice&maker=1").act(MakerAction::OpenLink(LINK.into()));
    tab.act(Action::OpenHomework(SetToOpen::Own))
        .solve()
        .act(ExerciseAction::Next)
        .reload()
        .solve();
    tab.go_to(LINK);
}

#[test]
fn each_childs_copied_score_is_true() {
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let mut children = ["Ada", "Ben", "Cy"].map(|name| Child { name, ..Child::default() });
        let mut tab = Visit::to(LINK);
        let mut other_tabs: Vec<Visit> = Vec::new();
        for _ in 0..12 {
            match rng.u8(..6) {
                0 => drop(tab.reload()),
                1 => drop(tab.go_to(LINK)),
                2 => meddle(&mut tab, &mut rng),
                3 => {
                    other_tabs.push(tab.clone());
                    tab = tab.in_a_new_tab();
                }
                4 if !other_tabs.is_empty() => {
                    let index = rng.usize(..other_tabs.len());
                    std::mem::swap(&mut tab, &mut other_tabs[index]);
                }
                // The phone is handed over as it is.
                _ => {}
            }
            for other in &mut other_tabs {
                other.hear_from(&mut tab, Slot::Scores);
            }
            let child = &mut children[rng.usize(..3)];
            child.find_card(&mut tab);
            for _ in 0..rng.u8(..3) {
                child.work(&mut tab, &mut rng);
            }
            child.check(tab.report());
            for other in &mut other_tabs {
                other.hear_from(&mut tab, Slot::Scores);
            }
        }
        for child in &mut children {
            let mut last_visit = tab.in_a_new_tab();
            child.find_card(&mut last_visit);
            child.check(last_visit.report());
        }
    }
}
