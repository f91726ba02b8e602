# shellcheck shell=bash
# The steps of scripts/test. Sourced from the project's root, after tools.sh.

check_rust_style() {
  step "Formatting and clippy"
  cargo fmt --check
  cargo clippy --locked --all-targets --all-features -- -D warnings
}

check_other_rust_builds() {
  step "The page and the fuzz targets, as WebAssembly"
  cargo clippy --locked --target "$WASM" --no-default-features --features web -- -D warnings
  cargo fmt --check --manifest-path .fuzz/Cargo.toml
  # With the same versions, target and folder, no dependency is checked again.
  cp Cargo.lock .fuzz/
  cargo clippy --manifest-path .fuzz/Cargo.toml --target "$WASM" --target-dir target --no-default-features -- -D warnings

  step "Each feature builds alone, and the library needs nothing of the page or the command line"
  local feature library_crates
  for feature in "" serde; do
    cargo clippy --locked --no-default-features --features "$feature" -- -D warnings
  done
  library_crates=$(cargo tree --locked --no-default-features --edges normal --prefix none)
  if grep -E '^(clap|oxc|serde|yew)' <<<"$library_crates"; then give_up "The library depends on the crates above."; fi
  RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps --no-default-features --features serde

  step "The command line builds alone, and for Windows"
  local usual_path=$PATH
  if find_windows_target; then
    cargo clippy --locked --target "$WINDOWS" -- -D warnings
  else
    cargo clippy --locked -- -D warnings
    SKIPPED+=("The check for Windows. Run: rustup target add $WINDOWS")
  fi
  PATH=$usual_path
}

check_scripts() {
  step "The scripts, the workflows and the drivers"
  if has shellcheck; then shellcheck --external-sources .ci/run scripts/{bench,build,develop,licences,pack,serve,test} scripts/lib/*.sh; fi
  if has actionlint; then actionlint .github/workflows/*.yml; fi
  if has ruff; then ruff check --no-cache src/check/drivers tests/programs tests/cases; fi
  if has mypy; then mypy --strict --cache-dir target/mypy src/check/drivers/python; fi
  if has rubocop; then rubocop --lint --cache false src/check/drivers tests/programs tests/cases; fi
  npm run --prefix tests/browser --silent lint
}

# require_notices FILE CARGO_FLAG...: each crate in that build must be listed in FILE.
require_notices() {
  local name version
  cargo tree --locked --edges normal --prefix none "${@:2}" |
    while read -r name version _; do
      [ -z "$name" ] || grep -qE "^(<li>|- )$name ${version#v}([,<]|$)" "$1" || give_up "$1 lacks $name $version. Run scripts/licences."
    done
}

check_licence_notices() {
  step "The licence notices name each crate in the page and in the command line"
  require_notices static/public/licences.html --target "$WASM" --no-default-features --features web
  require_notices docs/third-party-notices.txt "${RELEASED_TARGETS[@]}"
}

check_package() {
  step "The packaged crate's tests compile, and its command line installs and runs"
  rm -rf target/packaged
  cargo package --locked --allow-dirty --no-verify --target-dir target/packaged
  tar -xmzf target/packaged/package/knights-travails-*.crate -C target/packaged --strip-components 1
  cargo check --locked --all-targets --all-features --manifest-path target/packaged/Cargo.toml --target-dir target
  cargo install --locked --debug --path target/packaged --root target/packaged/installed --target-dir target
  target/packaged/installed/bin/knights-travails a1 h8
}

build_sites() {
  step "Two release builds, to test an update from one to the other"
  scripts/pack
  # Leaving wasm-opt out gives other files, as a new version would.
  sed 's/wasm-opt="z"/wasm-opt="0"/; s/<html lang="en"/& data-build="next"/' index.html >next.html
  scripts/build --dist target/next-site next.html
  rm next.html
}

# The unit tests hold the whole page, which takes longer to optimise than they take to run.
UNIT_TESTS=(--locked --all-features --profile dev --lib)

compile_tests() {
  step "Compiling the tests"
  cargo test "${UNIT_TESTS[@]}" --no-run
  cargo test --locked --test '*' --no-run
}

test_natively() {
  step "The library, the command line and the page's logic"
  cargo test "${UNIT_TESTS[@]}"
  # Many of the tested programs hang or sleep until their time is up, so there is one more test at a time than cores.
  cargo test --locked --test '*' -- --test-threads $(($(getconf _NPROCESSORS_ONLN) + 1))
  cargo test --locked --doc
  local example
  for example in examples/*.rs; do cargo run --locked --profile test --example "$(basename "$example" .rs)"; done
}
