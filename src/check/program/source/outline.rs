//! A file's syntax, cut down to what finding its example takes. All three languages are outlined
//! alike.

use std::ops::Range;

use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SyntaxKind {
    /// Its children are statements.
    #[default]
    Block,
    /// A function or a class, which may have no name.
    Definition,
    Parameter,
    /// JavaScript's `const`, `let` or `var`. Its children are assignments.
    Declaration,
    /// Its last child is the value, and the others are targets.
    Assignment,
    /// Its first child is what is called, and the others are arguments.
    Call,
    /// `object.name`, with the object as its child.
    Member,
    /// `object[key]`, with those two as its children.
    Index,
    Name,
    /// A whole number, with its digits as its name.
    Number,
    /// A string or a piece of one, with its text as its name.
    Text,
    /// An array, a tuple, or an object with fields.
    List,
    /// A field or a keyword argument, with the value as its child.
    Labelled,
    /// A `return`, an `assert` or the like, which would not work for other squares or in another
    /// place.
    Unrepeatable,
    Other,
}

/// A node as an outliner prints it: its depth, kind, name, and where in the text it starts and
/// ends.
pub(super) type OutlineRow = (usize, SyntaxKind, String, usize, usize);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SyntaxNode {
    pub kind: SyntaxKind,
    pub name: String,
    /// In bytes.
    pub span: Range<usize>,
    pub children: Vec<SyntaxNode>,
}

impl SyntaxNode {
    /// `rows` has each node before its children.
    pub(super) fn from_rows(rows: Vec<OutlineRow>) -> Self {
        let mut root = Self::default();
        for (depth, kind, name, start, end) in rows.into_iter().skip(1) {
            let parent = (1..depth).try_fold(&mut root, |node, _| node.children.last_mut());
            if let Some(parent) = parent {
                parent.children.push(Self { kind, name, span: start..end, children: Vec::new() });
            }
        }
        root
    }

    /// This node and all below it, each before its children.
    pub fn all(&self) -> Vec<&Self> {
        self.all_within(&|_| true)
    }

    /// As [`Self::all`], but not what is inside a function or a class.
    pub fn all_outside_definitions(&self) -> Vec<&Self> {
        self.all_within(&|node| node.kind != SyntaxKind::Definition)
    }

    /// As [`Self::all`], but only going into the nodes that `enters` allows.
    pub fn all_within(&self, enters: &dyn Fn(&Self) -> bool) -> Vec<&Self> {
        let mut found = Vec::new();
        let mut waiting = vec![self];
        while let Some(node) = waiting.pop() {
            found.push(node);
            if enters(node) {
                waiting.extend(node.children.iter().rev());
            }
        }
        found
    }

    pub fn contains(&self, span: &Range<usize>) -> bool {
        self.span.start <= span.start && span.end <= self.span.end
    }

    /// The variables that it reads or writes.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.all()
            .into_iter()
            .filter(|node| node.kind == SyntaxKind::Name)
            .map(|node| node.name.as_str())
    }

    /// For a call, the name of the function, the method or the class.
    pub fn callee(&self) -> Option<&str> {
        let callee = self.children.first().filter(|_| self.kind == SyntaxKind::Call)?;
        match (callee.name.as_str(), &callee.children[..]) {
            ("new", [class]) => Some(&class.name),
            (name, _) => Some(name),
        }
    }

    /// For a call of a method, the object.
    pub fn receiver(&self) -> Option<&Self> {
        let callee = self.children.first().filter(|_| self.kind == SyntaxKind::Call)?;
        callee.children.first().filter(|_| callee.kind == SyntaxKind::Member)
    }

    /// For an assignment, its targets and its value.
    pub fn assignment(&self) -> Option<(&[Self], &Self)> {
        let (value, targets) =
            self.children.split_last().filter(|_| self.kind == SyntaxKind::Assignment)?;
        Some((targets, value))
    }

    /// For a statement, the variables that it assigns.
    pub fn assigned_names(&self) -> Vec<&str> {
        let assignments = self.all_outside_definitions().into_iter().filter_map(Self::assignment);
        assignments.flat_map(|(targets, _)| targets).flat_map(Self::names).collect()
    }

    pub fn parameters(&self) -> impl Iterator<Item = &str> {
        self.children
            .iter()
            .filter(|child| child.kind == SyntaxKind::Parameter)
            .map(|child| child.name.as_str())
    }
}
