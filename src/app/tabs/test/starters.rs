//! An empty function and an example call, for a learner who comes from the lesson.

use crate::checker::messages::TextKind;

const JAVASCRIPT: &str = "\
// Return a shortest route, as a list of [x, y] squares.
function knightMoves(start, target) {
  // First, list the neighbours of start. Then press Watch.

}

console.log(knightMoves([0, 0], [3, 3]));
";

const PYTHON: &str = "\
# Return a shortest route, as a list of (x, y) squares.
def knight_moves(start, target):
    # First, list the neighbours of start. Then press Watch.
    pass


print(knight_moves((0, 0), (3, 3)))
";

const RUBY: &str = "\
# Return a shortest route, as a list of [x, y] squares.
def knight_moves(start, target)
  # First, list the neighbours of start. Then press Watch.

end

p knight_moves([0, 0], [3, 3])
";

pub(super) fn starter(language: TextKind) -> &'static str {
    match language {
        TextKind::Python => PYTHON,
        TextKind::Ruby => RUBY,
        TextKind::JavaScript | TextKind::OtherLanguage | TextKind::Output => JAVASCRIPT,
    }
}

pub(super) fn is_starter(text: &str) -> bool {
    [JAVASCRIPT, PYTHON, RUBY].contains(&text)
}
