//! The command line.

fn main() -> std::process::ExitCode {
    knights_travails::cli::run()
}
