/// The languages that have a driver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum Language {
    JavaScript,
    Ruby,
    Python,
}

impl Language {
    pub fn of_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "js" | "mjs" | "cjs" => Some(Self::JavaScript),
            "rb" => Some(Self::Ruby),
            "py" => Some(Self::Python),
            _ => None,
        }
    }

    /// The language that `text` defines something in. `None` for a program's output.
    pub fn of_text(text: &str) -> Option<Self> {
        let has_line = |test: fn(&str) -> bool| text.lines().map(str::trim).any(test);
        let has_function = text.contains("function") || text.contains("=>") || text.contains("class ");
        if has_line(|line| line.starts_with("def ")) {
            Some(if has_line(|line| line == "end") { Self::Ruby } else { Self::Python })
        } else if has_function
            && text.contains('{')
            && ["return", "const ", "let ", "console."].iter().any(|word| text.contains(word))
        {
            Some(Self::JavaScript)
        } else {
            None
        }
    }

    pub fn driver(self) -> &'static str {
        match self {
            Self::JavaScript => include_str!("../drivers/driver.js"),
            Self::Ruby => include_str!("../drivers/driver.rb"),
            Self::Python => include_str!("../drivers/driver.py"),
        }
    }
}
