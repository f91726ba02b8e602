//! Parses JavaScript with oxc, for its outline and for what it takes to load it as a function.

use std::ops::Range;

use oxc_allocator::Allocator;
use oxc_ast::AstKind;
use oxc_ast::ast::{
    Argument, Declaration, ExportDefaultDeclarationKind, Expression, ImportDeclarationSpecifier,
    Statement,
};
use oxc_ast_visit::Visit;
use oxc_parser::{ParseOptions, Parser};
use oxc_span::{GetSpan, SourceType};

use super::outline::{OutlineRow, SyntaxKind, SyntaxNode};
use super::{ProgramError, TextEdit, line_of};

/// The outline stops at this depth.
const DEEPEST: usize = 100;
/// The parser calls itself for each open bracket, and would run out of stack.
const MOST_OPEN_BRACKETS: isize = 300;

#[derive(Default)]
pub(crate) struct Parsed {
    pub outline: SyntaxNode,
    /// It has `import`, `export` or a top-level `await`.
    pub is_module: bool,
    pub is_strict: bool,
    pub has_top_level_await: bool,
    /// What it names in `import`, `export … from` and `require`.
    pub specifiers: Vec<String>,
    /// Of those, what is loaded before its first line runs.
    pub loaded_first: Vec<String>,
    /// What its top level declares.
    pub names: Vec<String>,
    /// Each name that it imports, with an expression for its value.
    pub imported: Vec<(String, String)>,
    /// Each name that it exports, with an expression for its value.
    pub exported: Vec<(String, String)>,
    /// The specifiers of `export * from`.
    pub exported_whole: Vec<String>,
    /// What takes the syntax of modules out of its text.
    pub edits: Vec<TextEdit>,
    /// The expression that its last statement is, or assigns.
    pub last_value: Option<Range<usize>>,
}

pub(crate) fn parse_javascript(text: &str) -> Result<Parsed, ProgramError> {
    let refuse =
        |message: &str, line| ProgramError { message: message.into(), line, file: String::new() };
    let mut depths = text.bytes().scan(0, |depth, byte| {
        *depth += isize::from(b"([{".contains(&byte)) - isize::from(b")]}".contains(&byte));
        Some(*depth)
    });
    if depths.any(|depth| depth > MOST_OPEN_BRACKETS) {
        return Err(refuse("Its brackets are nested too deeply to read.", None));
    }

    let allocator = Allocator::default();
    let options = ParseOptions { allow_return_outside_function: true, ..ParseOptions::default() };
    let parse =
        |source_type| Parser::new(&allocator, text, source_type).with_options(options).parse();
    let as_module = parse(SourceType::mjs());
    if let Some(error) = as_module.errors.first() {
        let as_script = parse(SourceType::cjs());
        if as_script.errors.is_empty() {
            return Ok(read(&as_script.program));
        }
        // A component of a web page cannot run here, and the solver is not in it.
        if parse(SourceType::jsx()).errors.is_empty() {
            return Ok(Parsed {
                edits: vec![TextEdit::replace(0..text.len(), "")],
                ..Parsed::default()
            });
        }
        if parse(SourceType::ts()).errors.is_empty() {
            return Err(refuse(
                "It is TypeScript. Compile it with tsc, and test the JavaScript that comes out.",
                None,
            ));
        }
        let line = error.labels.iter().flatten().map(|label| line_of(text, label.offset())).next();
        return Err(refuse(&format!("SyntaxError: {}", error.message), line));
    }
    Ok(read(&as_module.program))
}

fn read(program: &oxc_ast::ast::Program) -> Parsed {
    let mut outliner = Outliner::default();
    outliner.visit_program(program);
    let mut parsed = outliner.parsed;
    parsed.outline = SyntaxNode::from_rows(outliner.rows);
    parsed.is_strict = program.has_use_strict_directive();
    parsed
        .edits
        .extend(program.hashbang.as_ref().map(|hashbang| TextEdit::replace(range(hashbang), "")));
    for statement in &program.body {
        parsed.is_module |= statement.is_module_declaration();
        parsed.names.extend(statement.as_declaration().map(declared_names).unwrap_or_default());
        parsed.read_import_or_export(statement);
    }
    parsed.last_value = match program.body.last() {
        Some(Statement::ExpressionStatement(last)) => Some(range(&last.expression)),
        Some(Statement::VariableDeclaration(last)) => {
            last.declarations.last().and_then(|variable| variable.init.as_ref()).map(range)
        }
        _ => None,
    };
    parsed
}

fn range(node: &impl GetSpan) -> Range<usize> {
    node.span().start as usize..node.span().end as usize
}

fn declared_names(declaration: &Declaration) -> Vec<String> {
    let identifiers = match declaration {
        Declaration::VariableDeclaration(variables) => variables
            .declarations
            .iter()
            .flat_map(|variable| variable.id.get_binding_identifiers())
            .collect(),
        _ => Vec::from_iter(declaration.id()),
    };
    identifiers.into_iter().map(|identifier| identifier.name.to_string()).collect()
}

/// The expression, in a file's wrapper, for a name that another file exports. `*` is all of them.
fn import_of(specifier: &str, name: &str) -> String {
    format!("__knight_linker__.get({specifier:?}, {name:?})")
}

impl Parsed {
    fn load_first(&mut self, specifier: &str) {
        self.specifiers.push(specifier.into());
        self.loaded_first.push(specifier.into());
    }

    fn read_import_or_export(&mut self, statement: &Statement) {
        let mut removed = range(statement);
        let mut replacement = ";";
        match statement {
            Statement::ImportDeclaration(import) => {
                self.load_first(&import.source.value);
                for specifier in import.specifiers.iter().flatten() {
                    let name = match specifier {
                        ImportDeclarationSpecifier::ImportSpecifier(named) => {
                            named.imported.name().as_str()
                        }
                        ImportDeclarationSpecifier::ImportDefaultSpecifier(_) => "default",
                        ImportDeclarationSpecifier::ImportNamespaceSpecifier(_) => "*",
                    };
                    self.imported.push((
                        specifier.local().name.to_string(),
                        import_of(&import.source.value, name),
                    ));
                }
            }
            Statement::ExportAllDeclaration(export) => {
                self.load_first(&export.source.value);
                match &export.exported {
                    Some(name) => self
                        .exported
                        .push((name.name().to_string(), import_of(&export.source.value, "*"))),
                    None => self.exported_whole.push(export.source.value.to_string()),
                }
            }
            Statement::ExportNamedDeclaration(export) => {
                let source = export.source.as_ref().map(|source| source.value.as_str());
                if let Some(source) = source {
                    self.load_first(source);
                }
                for specifier in &export.specifiers {
                    let local = specifier.local.name();
                    let value =
                        source.map_or(local.to_string(), |source| import_of(source, &local));
                    self.exported.push((specifier.exported.name().to_string(), value));
                }
                if let Some(declaration) = &export.declaration {
                    removed.end = range(declaration).start;
                    let names = declared_names(declaration);
                    self.exported.extend(names.iter().map(|name| (name.clone(), name.clone())));
                    self.names.extend(names);
                }
            }
            Statement::ExportDefaultDeclaration(export) => {
                let identifier = match &export.declaration {
                    ExportDefaultDeclarationKind::FunctionDeclaration(function) => {
                        function.id.as_ref()
                    }
                    ExportDefaultDeclarationKind::ClassDeclaration(class) => class.id.as_ref(),
                    _ => None,
                };
                let name = identifier.map(|identifier| identifier.name.to_string());
                if name.is_none() {
                    replacement = "const exported = ";
                    self.edits.push(TextEdit::insert(removed.end, ";"));
                }
                removed.end = range(&export.declaration).start;
                self.exported.push(("default".into(), name.clone().unwrap_or("exported".into())));
                self.names.extend(name);
            }
            _ => return,
        }
        self.edits.push(TextEdit::replace(removed, replacement));
    }
}

#[derive(Default)]
struct Outliner {
    parsed: Parsed,
    rows: Vec<OutlineRow>,
    /// For each node that has been entered and not left, whether it has a row.
    open: Vec<bool>,
    depth: usize,
    functions_open: usize,
}

impl<'a> Visit<'a> for Outliner {
    fn enter_node(&mut self, node: AstKind<'a>) {
        self.note_loading(node);
        let described = describe(node).filter(|_| self.depth < DEEPEST);
        self.open.push(described.is_some());
        if let Some((kind, name)) = described {
            let span = range(&node);
            self.rows.push((self.depth, kind, name, span.start, span.end));
            self.depth += 1;
        }
        self.functions_open += usize::from(node.is_function_like());
    }

    fn leave_node(&mut self, node: AstKind<'a>) {
        self.depth -= usize::from(self.open.pop() == Some(true));
        self.functions_open -= usize::from(node.is_function_like());
    }
}

impl Outliner {
    /// Notes what has to do with loading files, wherever in the text it is.
    fn note_loading(&mut self, node: AstKind) {
        let parsed = &mut self.parsed;
        let awaits = matches!(node, AstKind::AwaitExpression(_))
            || node.as_for_of_statement().is_some_and(|it| it.r#await);
        if awaits && self.functions_open == 0 {
            parsed.has_top_level_await = true;
            parsed.is_module = true;
        }
        match node {
            AstKind::CallExpression(call) if call.callee.is_specific_id("require") => {
                if let [Argument::StringLiteral(specifier)] = &call.arguments[..] {
                    parsed.specifiers.push(specifier.value.to_string());
                }
            }
            AstKind::ImportExpression(import) => {
                if let Expression::StringLiteral(specifier) = &import.source {
                    parsed.specifiers.push(specifier.value.to_string());
                }
                let start = range(import).start;
                parsed.edits.push(TextEdit::replace(
                    start..start + "import".len(),
                    "__knight_linker__.importLater",
                ));
            }
            AstKind::MetaProperty(meta) if meta.meta.name == "import" => {
                parsed.is_module = true;
                parsed.edits.push(TextEdit::replace(range(meta), "__knight_linker__.meta"));
            }
            _ => {}
        }
    }
}

/// The node's kind and name in the outline. With `None`, its children take its place.
fn describe(node: AstKind) -> Option<(SyntaxKind, String)> {
    let named = |kind, name: Option<&str>| Some((kind, name.unwrap_or_default().to_owned()));
    let plain = |kind| named(kind, None);
    match node {
        AstKind::Program(_) | AstKind::FunctionBody(_) | AstKind::BlockStatement(_) => {
            plain(SyntaxKind::Block)
        }
        AstKind::Function(function) => {
            named(SyntaxKind::Definition, function.name().map(|name| name.as_str()))
        }
        AstKind::Class(class) => {
            named(SyntaxKind::Definition, class.name().map(|name| name.as_str()))
        }
        AstKind::ArrowFunctionExpression(_) => plain(SyntaxKind::Definition),
        AstKind::MethodDefinition(method) => {
            named(SyntaxKind::Definition, method.key.name().as_deref())
        }
        AstKind::PropertyDefinition(field) => {
            named(SyntaxKind::Definition, field.key.name().as_deref())
        }
        AstKind::FormalParameter(parameter) => named(
            SyntaxKind::Parameter,
            parameter.pattern.get_identifier_name().map(|name| name.as_str()),
        ),
        AstKind::VariableDeclaration(_) => plain(SyntaxKind::Declaration),
        AstKind::VariableDeclarator(variable) if variable.init.is_some() => {
            plain(SyntaxKind::Assignment)
        }
        AstKind::AssignmentExpression(_) => plain(SyntaxKind::Assignment),
        AstKind::CallExpression(_) | AstKind::NewExpression(_) => plain(SyntaxKind::Call),
        AstKind::StaticMemberExpression(member) => {
            named(SyntaxKind::Member, Some(&member.property.name))
        }
        AstKind::ComputedMemberExpression(_) => plain(SyntaxKind::Index),
        AstKind::IdentifierReference(identifier) => named(SyntaxKind::Name, Some(&identifier.name)),
        AstKind::BindingIdentifier(identifier) => named(SyntaxKind::Name, Some(&identifier.name)),
        AstKind::NumericLiteral(number) if number.value.fract() == 0.0 => {
            Some((SyntaxKind::Number, (number.value as i64).to_string()))
        }
        AstKind::StringLiteral(string) => named(SyntaxKind::Text, Some(&string.value)),
        AstKind::TemplateElement(piece) => named(SyntaxKind::Text, Some(&piece.value.raw)),
        AstKind::ArrayExpression(_)
        | AstKind::ObjectExpression(_)
        | AstKind::ArrayPattern(_)
        | AstKind::ObjectPattern(_) => plain(SyntaxKind::List),
        AstKind::ObjectProperty(field) => named(SyntaxKind::Labelled, field.key.name().as_deref()),
        AstKind::ImportSpecifier(import) => named(SyntaxKind::Labelled, Some(&import.local.name)),
        AstKind::ImportDefaultSpecifier(import) => {
            named(SyntaxKind::Labelled, Some(&import.local.name))
        }
        AstKind::ReturnStatement(_) | AstKind::YieldExpression(_) => {
            plain(SyntaxKind::Unrepeatable)
        }
        AstKind::IdentifierName(_)
        | AstKind::Argument(_)
        | AstKind::FormalParameters(_)
        | AstKind::ExportNamedDeclaration(_) => None,
        _ => plain(SyntaxKind::Other),
    }
}
