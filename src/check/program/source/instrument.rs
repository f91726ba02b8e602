//! Adds a call to `drivers/javascript/trace.js` before each statement of a JavaScript file. No line
//! moves.

use oxc_allocator::Allocator;
use oxc_ast::AstKind;
use oxc_ast::ast::{
    AssignmentTarget, BindingPattern, ClassElement, Expression, FunctionBody, PropertyKey,
    Statement,
};
use oxc_ast_visit::Visit;
use oxc_parser::{ParseOptions, Parser};
use oxc_span::{GetSpan, SourceType};

use super::{TextEdit, edited};

/// `lines` has the program's own number for each line of `text`.
pub(crate) fn instrumented(text: &str, file: usize, lines: &[usize]) -> String {
    let allocator = Allocator::default();
    let options = ParseOptions { allow_return_outside_function: true, ..ParseOptions::default() };
    let parse =
        |source_type| Parser::new(&allocator, text, source_type).with_options(options).parse();
    let mut parses = [SourceType::mjs(), SourceType::cjs()].into_iter().map(parse);
    let Some(parsed) = parses.find(|parsed| parsed.errors.is_empty()) else { return text.into() };
    let mut finder = HookFinder::default();
    finder.visit_program(&parsed.program);

    let line_starts: Vec<usize> = text.match_indices('\n').map(|(at, _)| at + 1).collect();
    let edit = |(at, insertion): &(usize, Insertion)| match insertion {
        Insertion::Text(text) => TextEdit::insert(*at, text),
        Insertion::Hook { line_at, scopes } => {
            let line = lines.get(line_starts.partition_point(|start| start <= line_at));
            let line = line.copied().unwrap_or(1);
            let getters = finder.getters(scopes, *at);
            let arguments = format!("__knight_frame__, {file}, {line}, () => ({{{getters}}})");
            TextEdit::insert(*at, format!("__knight_tracer__.line({arguments}); "))
        }
    };
    let edits: Vec<TextEdit> = finder.insertions.iter().map(edit).collect();
    edited(text, &(0..text.len()), &edits)
}

enum Insertion {
    Text(String),
    /// It tells of the line that has the byte `line_at`. Its names are known only at the end.
    Hook {
        line_at: usize,
        scopes: Vec<usize>,
    },
}

#[derive(Default)]
struct Scope {
    is_function: bool,
    /// Each with where it is declared.
    names: Vec<(String, usize)>,
}

#[derive(Default)]
struct HookFinder<'a> {
    parents: Vec<AstKind<'a>>,
    scopes: Vec<Scope>,
    /// Outermost first.
    open_scopes: Vec<usize>,
    /// In the order of the text.
    insertions: Vec<(usize, Insertion)>,
}

impl<'a> Visit<'a> for HookFinder<'a> {
    fn enter_node(&mut self, node: AstKind<'a>) {
        let start = node.span().start as usize;
        if let Some(header) = self.header_of_bare_body(node) {
            self.insert(start, "{ ");
            if let Some(header) = header {
                self.hook(start, header);
            }
            self.hook(start, start);
        }
        if opens_scope(node) {
            self.open_scopes.push(self.scopes.len());
            let is_function = matches!(
                node,
                AstKind::Program(_) | AstKind::Function(_) | AstKind::ArrowFunctionExpression(_)
            );
            self.scopes.push(Scope { is_function, names: Vec::new() });
        }
        match node {
            AstKind::FunctionBody(body) if !self.is_in_expression_arrow() => self.open_body(body),
            AstKind::BlockStatement(_) => {
                if let Some(header) = self.parents.last().copied().and_then(loop_header) {
                    self.hook(start + 1, header);
                }
            }
            _ => self.declare_names_of(node),
        }
        self.parents.push(node);
    }

    fn leave_node(&mut self, node: AstKind<'a>) {
        self.parents.pop();
        let end = node.span().end as usize;
        if matches!(node, AstKind::FunctionBody(_)) && !self.is_in_expression_arrow() {
            self.insert(end - 1, "} finally { __knight_tracer__.leave(__knight_frame__); } ");
        }
        if opens_scope(node) {
            self.open_scopes.pop();
        }
        if self.header_of_bare_body(node).is_some() {
            self.insert(end, " }");
        }
    }

    fn visit_statements(&mut self, statements: &oxc_allocator::Vec<'a, Statement<'a>>) {
        let is_expression = matches!(
            self.parents[..],
            [.., AstKind::ArrowFunctionExpression(arrow), AstKind::FunctionBody(_)] if arrow.expression
        );
        for statement in statements {
            if !is_expression && does_something(statement) {
                let start = statement.span().start as usize;
                self.hook(start, start);
            }
            self.visit_statement(statement);
        }
    }
}

impl HookFinder<'_> {
    fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.insertions.push((at, Insertion::Text(text.into())));
    }

    fn hook(&mut self, at: usize, line_at: usize) {
        self.insertions.push((at, Insertion::Hook { line_at, scopes: self.open_scopes.clone() }));
    }

    fn is_in_expression_arrow(&self) -> bool {
        matches!(self.parents.last(), Some(AstKind::ArrowFunctionExpression(arrow)) if arrow.expression)
    }

    /// `Some` if `node` is a branch or a loop's body with no braces. A loop gives where it starts.
    fn header_of_bare_body(&self, node: AstKind) -> Option<Option<usize>> {
        let parent = *self.parents.last()?;
        let is_node = |body: &Statement| {
            body.span() == node.span() && !matches!(body, Statement::BlockStatement(_))
        };
        let is_body = match parent {
            AstKind::IfStatement(branch) => {
                is_node(&branch.consequent) || branch.alternate.as_ref().is_some_and(is_node)
            }
            _ => loop_body(parent).is_some_and(is_node),
        };
        is_body.then(|| loop_header(parent))
    }

    /// Its frame is made after any `"use strict"`, which must stay first.
    fn open_body(&mut self, body: &FunctionBody) {
        let start = body.directives.last().map_or(body.span.start + 1, |last| last.span.end);
        let name = self.function_name().unwrap_or_default();
        let opening =
            format!("; const __knight_frame__ = __knight_tracer__.enter({name:?}); try {{ ");
        self.insert(start as usize, opening);
    }

    /// `None` for a callback.
    fn function_name(&self) -> Option<String> {
        let [.., owner, function] = self.parents[..] else { return None };
        let name = match (owner, function) {
            (_, AstKind::Function(function)) if function.id.is_some() => function.name()?.into(),
            (AstKind::VariableDeclarator(variable), _) => variable.id.get_identifier_name()?.into(),
            (AstKind::MethodDefinition(method), _) => method.key.name()?.into(),
            (AstKind::PropertyDefinition(field), _) => field.key.name()?.into(),
            (AstKind::ObjectProperty(property), _) => property.key.name()?.into(),
            _ => return None,
        };
        Some(name)
    }

    fn declare_names_of(&mut self, node: AstKind) {
        let innermost = self.open_scopes[self.open_scopes.len() - 1];
        match node {
            AstKind::VariableDeclarator(variable) => {
                let is_function = matches!(
                    variable.init,
                    Some(
                        Expression::ArrowFunctionExpression(_) | Expression::FunctionExpression(_)
                    )
                );
                let scope = if variable.kind.is_var() { self.function_scope() } else { innermost };
                if !is_function {
                    self.declare(scope, &variable.id);
                }
            }
            AstKind::FormalParameter(parameter) => self.declare(innermost, &parameter.pattern),
            // A name that is assigned and never declared is a global.
            AstKind::AssignmentExpression(assignment) => {
                if let AssignmentTarget::AssignmentTargetIdentifier(name) = &assignment.left {
                    let name = name.name.as_str();
                    let mut known = self.open_scopes.iter().flat_map(|&it| &self.scopes[it].names);
                    if known.all(|(known, _)| known != name) {
                        self.scopes[0].names.push((name.into(), 0));
                    }
                }
            }
            // Nothing outside the class can read these.
            AstKind::ClassBody(class) => {
                for member in &class.body {
                    if let ClassElement::PropertyDefinition(field) = member
                        && let PropertyKey::PrivateIdentifier(name) = &field.key
                    {
                        self.scopes[innermost].names.push((format!("this.#{}", name.name), 0));
                    }
                }
            }
            _ => {}
        }
    }

    fn declare(&mut self, scope: usize, pattern: &BindingPattern) {
        for name in pattern.get_binding_identifiers() {
            self.scopes[scope].names.push((name.name.to_string(), name.span.start as usize));
        }
    }

    fn function_scope(&self) -> usize {
        self.open_scopes.iter().copied().rfind(|&it| self.scopes[it].is_function).unwrap_or(0)
    }

    /// An object's fields, with a getter for each name that has been declared by `at`.
    fn getters(&self, open_scopes: &[usize], at: usize) -> String {
        let own_function = open_scopes.iter().rposition(|&it| self.scopes[it].is_function);
        let mut names = vec!["this"];
        for (place, &scope) in open_scopes.iter().enumerate() {
            for (name, declared_at) in &self.scopes[scope].names {
                let is_declared = *declared_at < at || Some(place) < own_function;
                if is_declared && !name.starts_with("__") && !names.contains(&name.as_str()) {
                    names.push(name);
                }
            }
        }
        // At the top of a file, `this` is the module's exports.
        let names = &names[usize::from(own_function == Some(0))..];
        names.iter().map(|name| format!("{name:?}:()=>{name},")).collect()
    }
}

fn opens_scope(node: AstKind) -> bool {
    use AstKind::*;
    let is_block = matches!(node, BlockStatement(_) | SwitchStatement(_) | ClassBody(_));
    is_block
        || loop_body(node).is_some()
        || matches!(node, Program(_) | Function(_) | ArrowFunctionExpression(_))
}

fn loop_body<'a>(node: AstKind<'a>) -> Option<&'a Statement<'a>> {
    match node {
        AstKind::WhileStatement(it) => Some(&it.body),
        AstKind::DoWhileStatement(it) => Some(&it.body),
        AstKind::ForStatement(it) => Some(&it.body),
        AstKind::ForInStatement(it) => Some(&it.body),
        AstKind::ForOfStatement(it) => Some(&it.body),
        _ => None,
    }
}

/// A loop's first line is a step of each round.
fn loop_header(node: AstKind) -> Option<usize> {
    loop_body(node).map(|_| node.span().start as usize)
}

fn does_something(statement: &Statement) -> bool {
    !matches!(
        statement,
        Statement::FunctionDeclaration(_)
            | Statement::ClassDeclaration(_)
            | Statement::ImportDeclaration(_)
            | Statement::EmptyStatement(_)
            | Statement::BlockStatement(_)
    )
}
