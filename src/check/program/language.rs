use serde::{Deserialize, Serialize};

/// The languages that have a driver.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray, Serialize, Deserialize,
)]
pub(crate) enum Language {
    JavaScript,
    Ruby,
    Python,
}

/// The files of `drivers/` that make up one driver, as one text.
macro_rules! driver {
    ($($file:literal),+) => { concat!($(include_str!(concat!("../drivers/", $file)), "\n"),+) };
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
        let has_function =
            text.contains("function") || text.contains("=>") || text.contains("class ");
        if has_line(|line| line.starts_with("def ")) {
            Some(if has_line(|line| line == "end") { Self::Ruby } else { Self::Python })
        } else if has_function
            && text.contains('{')
            && ["return", "const ", "let ", "console.", "while"]
                .iter()
                .any(|word| text.contains(word))
        {
            Some(Self::JavaScript)
        } else {
            None
        }
    }

    /// The driver that loads a program and carries out a job.
    pub fn driver(self) -> &'static str {
        match self {
            Self::JavaScript => driver!(
                "javascript/values.js",
                "javascript/surroundings.js",
                "javascript/modules.js",
                "javascript/guesses.js",
                "javascript/launch.js"
            ),
            Self::Ruby => driver!("ruby/calls.rb", "ruby/launch.rb"),
            Self::Python => driver!("python/calls.py", "python/launch.py"),
        }
    }

    /// The driver that a student adds to the end of a program. JavaScript needs none.
    pub fn appended_driver(self) -> Option<&'static str> {
        match self {
            Self::JavaScript => None,
            Self::Ruby => Some(driver!("ruby/calls.rb", "ruby/appended.rb")),
            Self::Python => Some(driver!("python/calls.py", "python/appended.py")),
        }
    }

    /// What outlines a program with the language's own parser. JavaScript is parsed here.
    pub fn outliner(self) -> Option<&'static str> {
        match self {
            Self::JavaScript => None,
            Self::Ruby => Some(driver!("ruby/outline.rb")),
            Self::Python => Some(driver!("python/outline.py")),
        }
    }
}
