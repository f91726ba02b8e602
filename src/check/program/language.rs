use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

/// The languages that have a driver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, Serialize, Deserialize)]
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
    pub fn of_path(path: &str) -> Option<Self> {
        match path.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
            "js" | "mjs" | "cjs" => Some(Self::JavaScript),
            "rb" => Some(Self::Ruby),
            "py" => Some(Self::Python),
            _ => None,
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
                "javascript/trace.js",
                "javascript/launch.js"
            ),
            Self::Ruby => driver!("ruby/calls.rb", "ruby/trace.rb", "ruby/launch.rb"),
            Self::Python => driver!("python/calls.py", "python/tracing.py", "python/launch.py"),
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
