//! The program's values, as its driver has told of them.

use serde::Deserialize;

/// A text is cut after so many characters, and does not follow objects within objects further.
const LONGEST_TEXT: usize = 90;
const DEEPEST: usize = 3;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(untagged)]
pub(super) enum Value {
    Number(f64),
    Text(String),
    /// The number of an object.
    Reference([usize; 1]),
    /// Such as `nil`, `True` or `undefined`.
    Word {
        word: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum ObjectKind {
    List,
    Set,
    Map,
    Object,
}

#[derive(Debug, Deserialize)]
pub(super) struct Object {
    pub number: usize,
    pub kind: ObjectKind,
    pub class: String,
    pub size: usize,
    /// Only the first, if it is large. In a map or an object, keys and values alternate.
    pub items: Vec<Value>,
}

#[derive(Default)]
pub(super) struct Heap(rustc_hash::FxHashMap<usize, Object>);

impl Value {
    pub fn integer(&self) -> Option<i32> {
        match *self {
            Self::Number(number) if number.fract() == 0.0 => Some(number as i32),
            _ => None,
        }
    }

    /// What a program puts where there is nothing yet.
    pub fn is_blank(&self) -> bool {
        match self {
            Self::Word { word } => !word.eq_ignore_ascii_case("true"),
            _ => self.integer() == Some(-1),
        }
    }
}

impl Object {
    pub fn has_keys(&self) -> bool {
        matches!(self.kind, ObjectKind::Map | ObjectKind::Object)
    }

    pub fn entries(&self) -> impl Iterator<Item = (&Value, &Value)> + Clone {
        let entries = if self.has_keys() { &self.items[..] } else { &[] };
        entries.chunks_exact(2).map(|entry| (&entry[0], &entry[1]))
    }

    /// Its entries that have names, without Ruby's `@`.
    pub fn fields(&self) -> impl Iterator<Item = (&str, &Value)> + Clone {
        self.entries().filter_map(|(key, value)| match key {
            Value::Text(name) => Some((name.trim_start_matches('@'), value)),
            _ => None,
        })
    }
}

impl Heap {
    /// Says whether that has changed an object, and is not only a new one.
    pub fn put(&mut self, object: Object) -> bool {
        self.0.insert(object.number, object).is_some()
    }

    pub fn get(&self, value: &Value) -> Option<&Object> {
        if let Value::Reference([number]) = value { self.0.get(number) } else { None }
    }

    /// The items of a list.
    pub fn list(&self, value: &Value) -> Option<&[Value]> {
        self.get(value).filter(|it| it.kind == ObjectKind::List).map(|list| &list.items[..])
    }

    pub fn text(&self, value: &Value) -> String {
        let mut text = String::new();
        self.write(value, 0, &mut text);
        match text.char_indices().nth(LONGEST_TEXT) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text,
        }
    }

    fn write(&self, value: &Value, depth: usize, text: &mut String) {
        match (value, self.get(value).filter(|_| depth < DEEPEST)) {
            (Value::Number(number), _) => *text += &number.to_string(),
            (Value::Text(string), _) => *text += &format!("{string:?}"),
            (Value::Word { word }, _) => *text += word,
            (Value::Reference(_), None) => text.push('…'),
            (Value::Reference(_), Some(object)) => self.write_object(object, depth, text),
        }
    }

    fn write_object(&self, object: &Object, depth: usize, text: &mut String) {
        let (opening, closing) = match (object.kind, object.class.as_str()) {
            (ObjectKind::List, "tuple") => ("(".into(), ')'),
            (ObjectKind::List, _) => ("[".into(), ']'),
            (ObjectKind::Object, class) if !class.is_empty() => (format!("{class} {{"), '}'),
            _ => ("{".to_string(), '}'),
        };
        *text += &opening;
        for (index, item) in object.items.iter().enumerate() {
            if text.len() > LONGEST_TEXT {
                break;
            }
            let is_key = object.has_keys() && index % 2 == 0;
            if index > 0 {
                *text += if object.has_keys() && !is_key { ": " } else { ", " };
            }
            match item {
                Value::Text(name) if is_key && object.kind == ObjectKind::Object => *text += name,
                _ => self.write(item, depth + 1, text),
            }
        }
        text.push(closing);
    }
}
