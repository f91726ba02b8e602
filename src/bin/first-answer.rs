//! What answers a link while the page is loading.

/// A smaller download than the default allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    knights_travails::app::first_answer::run();
}
