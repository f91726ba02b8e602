//! An empty function and an example call, for a learner who comes from the lesson.

use crate::checker::messages::TextKind;

const JAVASCRIPT: &str = "\
// Return a shortest route of [x, y]s.
function knightMoves(start, target) {

}

console.log(knightMoves([0, 0], [3, 3]));

// Press Watch after each step:
// 1. List the neighbours of start.
// 2. Search, marking squares as visited.
// 3. Find the way back.
//
// An array will do for a queue.
// [1, 2] === [1, 2] is false, so compare
// and store squares as text: \"1,2\".
";

const PYTHON: &str = "\
# Return a shortest route of (x, y)s.
def knight_moves(start, target):
    pass


print(knight_moves((0, 0), (3, 3)))

# Press Watch after each step:
# 1. List the neighbours of start.
# 2. Search, marking squares as visited.
# 3. Find the way back.
#
# A list will do for a queue.
# A tuple can be a key in a dict.
";

const RUBY: &str = "\
# Return a shortest route of [x, y]s.
def knight_moves(start, target)

end

p knight_moves([0, 0], [3, 3])

# Press Watch after each step:
# 1. List the neighbours of start.
# 2. Search, marking squares as visited.
# 3. Find the way back.
#
# An array will do for a queue.
# An array can be a key in a hash.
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
