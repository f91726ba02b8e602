#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| knights_travails::robustness::trace(text));
