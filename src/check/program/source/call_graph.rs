//! Which of a program's functions call which. A function is known only by its name.

use std::collections::{HashMap, HashSet};

use super::{SourceFile, SyntaxKind, SyntaxNode};

/// Calling a class runs the method with one of these names.
const CONSTRUCTORS: [&str; 3] = ["constructor", "initialize", "__init__"];

#[derive(Clone, Debug, Default)]
pub(crate) struct CallGraph {
    callees: HashMap<String, HashSet<String>>,
}

impl CallGraph {
    pub fn of(files: &[SourceFile]) -> Self {
        let mut graph = Self::default();
        for function in files.iter().flat_map(|file| file.outline.all()) {
            let Some(name) = function_name(function) else { continue };
            let is_own_code = |node: &SyntaxNode| match function_name(node) {
                Some(inner) => inner == name || CONSTRUCTORS.contains(&inner),
                None => true,
            };
            let calls =
                function.all_within(&is_own_code).into_iter().filter_map(SyntaxNode::callee);
            let others = calls.filter(|&callee| callee != name).map(String::from);
            graph.callees.entry(name.into()).or_default().extend(others);
        }
        graph
    }

    /// Whether another of the program's named functions calls this one.
    pub fn is_helper(&self, name: &str) -> bool {
        self.callees.values().any(|callees| callees.contains(name))
    }

    /// The program's functions that `code` names, and all that those call in turn.
    pub fn reached_from(&self, code: &str) -> HashSet<&str> {
        let mut waiting: Vec<&str> =
            code.split(|mark: char| !mark.is_alphanumeric() && mark != '_').collect();
        let mut reached = HashSet::new();
        while let Some(word) = waiting.pop() {
            if let Some((name, callees)) = self.callees.get_key_value(word)
                && reached.insert(name.as_str())
            {
                waiting.extend(callees.iter().map(String::as_str));
            }
        }
        reached
    }
}

/// For a function or a class, or a variable or a field that is given one.
fn function_name(node: &SyntaxNode) -> Option<&str> {
    let name = match (node.kind, &node.children[..]) {
        (SyntaxKind::Definition, _) => &node.name,
        (SyntaxKind::Assignment, [target, value]) if value.kind == SyntaxKind::Definition => {
            &target.name
        }
        (SyntaxKind::Labelled, [.., value]) if value.kind == SyntaxKind::Definition => &node.name,
        _ => return None,
    };
    (!name.is_empty()).then_some(name)
}
