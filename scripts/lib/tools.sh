# shellcheck shell=bash
# Finds or installs what the scripts need, and puts it on PATH. Sourced from the project's root.
# What it installs goes in the user's cache folder, so that clones share it.

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
GECKODRIVER_VERSION=0.37.1
RUFF_VERSION=0.14.0
MYPY_VERSION=1.18.2
WASM=wasm32-unknown-unknown
WINDOWS=x86_64-pc-windows-msvc
# shellcheck disable=SC2034 # For the scripts that source this.
RELEASED_TARGETS=(--target={x86_64-unknown-linux-musl,x86_64-apple-darwin,aarch64-apple-darwin,"$WINDOWS"})
TOOLS="${KNIGHTS_TRAVAILS_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/knights-travails}"
SKIPPED=()

step() { printf '\n==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }

give_up() {
  printf '\nerror: %s\n' "$*" >&2
  exit 1
}

# do_without CHECK ADVICE: says that a check is left out, or stops if every check is required.
do_without() {
  [ -z "${KNIGHTS_TRAVAILS_STRICT:-}" ] || give_up "$1 cannot be run. $2"
  SKIPPED+=("$1. $2")
  step "Skipping: $1. $2"
}

# at_least VERSION PROGRAM: whether PROGRAM is there, and its --version is no lower.
at_least() {
  local found
  found=$("$2" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)*' | head -n 1) || return 1
  [ "$(printf '%s\n' "$1" "$found" | sort -t. -k1,1n -k2,2n -k3,3n | head -n 1)" = "$1" ]
}

# from_conda NAME=VERSION...: an environment of its own for these packages, first on PATH.
from_conda() {
  local prefix="$TOOLS/${1/=/-}" manager
  if [ ! -e "$prefix/.complete" ]; then
    for manager in micromamba mamba conda ""; do
      has "$manager" && break
    done
    [ -n "$manager" ] || return 1
    step "Installing $* from conda-forge"
    rm -rf "$prefix"
    "$manager" create --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 || return 1
    touch "$prefix/.complete"
  fi
  PATH="$prefix/bin:$PATH"
}

# from_crates CRATE VERSION PROGRAM [FLAG...]. A debug build is ready in a third of the time.
from_crates() {
  local prefix="$TOOLS/$1-$2"
  if [ ! -x "$prefix/bin/$3" ]; then
    step "Building $1 $2. This takes a few minutes, once."
    cargo install "$1" --version "$2" --bin "$3" --debug --root "$prefix" "${@:4}" || return 1
  fi
  PATH="$prefix/bin:$PATH"
}

# from_npm PACKAGE VERSION
from_npm() {
  local prefix="$TOOLS/npm-$1-$2"
  has npm || return 1
  if [ ! -d "$prefix/node_modules/.bin" ]; then
    step "Installing $1 $2 from npm"
    npm install --prefix "$prefix" --ignore-scripts "$1@$2" >&2 || return 1
  fi
  PATH="$prefix/node_modules/.bin:$PATH"
}

# npm_packages FOLDER: installs what the folder's package-lock.json names, unless that is done.
npm_packages() {
  cmp -s "$1/package-lock.json" "$1/node_modules/.installed" && return
  has npm || return 1
  step "Installing the npm packages of $1"
  npm ci --ignore-scripts --prefix "$1" >&2 && cp "$1/package-lock.json" "$1/node_modules/.installed"
}

# from_apt PACKAGE...: only as root, since these scripts never call sudo.
from_apt() {
  [ "$(id -u)" = 0 ] && has apt-get || return 1
  step "Installing $* with apt-get"
  [ -n "${IS_APT_UPDATED:-}" ] || apt-get update >&2 || return 1
  IS_APT_UPDATED=1
  DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "$@" >&2
}

# Trunk locks a libdeflate whose AVX-512 code GCC 16 refuses. These switches of libdeflate's leave that code out.
trunk_from_crates() {
  local without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
  CFLAGS="${CFLAGS:-} ${without}_VPCLMULQDQ ${without}_AVX512VNNI" from_crates trunk "$TRUNK_VERSION" trunk --locked
}

# bindgen_from_crates VERSION. A registry's mirror can lack a crate at the version that the lock file names.
bindgen_from_crates() {
  # It runs on every save under scripts/develop, and takes several times as long if it is not optimised.
  local -x CARGO_PROFILE_DEV_OPT_LEVEL=${CARGO_PROFILE_DEV_OPT_LEVEL:-1} CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_DEV_DEBUG_ASSERTIONS=false
  from_crates wasm-bindgen-cli "$1" wasm-bindgen --locked && return
  step "wasm-bindgen's locked dependencies could not be built, so their newest versions are tried."
  from_crates wasm-bindgen-cli "$1" wasm-bindgen
}

has_target() {
  [ -d "$(rustc --print target-libdir --target "$1" 2>/dev/null)" ]
}

need_rust() {
  local oldest
  oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  if at_least "$oldest" rustc; then
    has_target "$WASM" && return
    # Once conda-forge's Rust is here, rustup has been tried already.
    if has rustup && [ ! -e "$TOOLS/rust-$RUST_VERSION/.complete" ]; then
      step "Adding Rust's WebAssembly target"
      rustup target add "$WASM" && has_target "$WASM" && return
    fi
  fi
  from_conda "rust=$RUST_VERSION" "rust-std-$WASM=$RUST_VERSION" ||
    give_up "Install Rust $oldest or later from https://rustup.rs, then run: rustup target add $WASM
Or install micromamba, and this script will take Rust from conda-forge."
  # Cargo looks for clippy in its home before PATH, unless its home is on PATH.
  PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"
}

# Sets TRUNK_OFFLINE unless Trunk has to download wasm-opt for itself.
need_site_tools() {
  need_rust
  at_least "$TRUNK_VERSION" trunk || from_conda "trunk=$TRUNK_VERSION" || trunk_from_crates ||
    give_up "Install Trunk: cargo install trunk --locked --version $TRUNK_VERSION"

  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] ||
    bindgen_from_crates "$bindgen" ||
    give_up "Install wasm-bindgen: cargo install wasm-bindgen-cli --locked --version $bindgen"

  if at_least "$BINARYEN_VERSION" wasm-opt || from_conda "binaryen=$BINARYEN_VERSION" ||
    from_npm binaryen "$BINARYEN_VERSION.0.0"; then
    export TRUNK_OFFLINE=true
  else
    step "No wasm-opt here, so Trunk will download it. If that fails, install binaryen $BINARYEN_VERSION or later."
  fi
  # Panic messages name source files, which need not carry this machine's folders into the site.
  local flags="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src="
  # Strength reduction suits a processor's addressing modes. WebAssembly has none, and only grows by it.
  flags+=" -Cllvm-args=-disable-lsr"
  # Copying a small value by one instruction, not word by word, takes 3% off the download. Older compilers lack the option.
  if [[ $(rustc -Cllvm-args=--help-hidden 2>&1) == *max-store-memcpy* ]]; then
    flags+=" -Cllvm-args=-max-store-memcpy=1"
  fi
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=$flags
  step "Fetching crates"
  cargo fetch --locked
  npm_packages scripts/lib/interpreters ||
    do_without "Ruby and Python in the page" "Install npm, from https://nodejs.org. The rest of the site works without it."
}

# Fails if neither rustup nor conda-forge has Rust's Windows target.
find_windows_target() {
  has_target "$WINDOWS" && return
  if has rustup && [ ! -e "$TOOLS/rust-$RUST_VERSION/.complete" ]; then
    rustup target add "$WINDOWS" && has_target "$WINDOWS" && return
  fi
  from_conda "rust-std-$WINDOWS=$RUST_VERSION" "rust=$RUST_VERSION" "rust-std-$WASM=$RUST_VERSION"
}

need_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 ||
    rustup component add rustfmt clippy || give_up "Install rustfmt and clippy for your Rust."
  has shellcheck || from_conda shellcheck || from_apt shellcheck ||
    do_without "The lint of the scripts" "Install shellcheck."
  has actionlint || from_conda actionlint ||
    do_without "The lint of the workflow" "Install actionlint: https://github.com/rhysd/actionlint"
}

# from_pip PACKAGE VERSION
from_pip() {
  local prefix="$TOOLS/pip-$1-$2"
  if [ ! -x "$prefix/bin/$1" ]; then
    step "Installing $1 $2 with pip"
    python3 -m venv "$prefix" && "$prefix/bin/pip" install --quiet "$1==$2" >&2 || return 1
  fi
  # Last, so that the environment's own python3 hides no other.
  PATH="$PATH:$prefix/bin"
}

# The interpreters that the drivers are tested with, and their linters.
need_interpreters() {
  has python3 || from_conda python || from_apt python3 python3-venv || give_up "Install Python 3.9 or later."
  at_least 3.0 ruby || from_apt ruby || from_conda ruby || give_up "Install Ruby 3.0 or later."
  has ruff || from_pip ruff "$RUFF_VERSION" || do_without "The lint of the Python driver" "Install ruff."
  has mypy || from_pip mypy "$MYPY_VERSION" || do_without "The type check of the Python driver" "Install mypy."
  has rubocop || from_apt rubocop || do_without "The lint of the Ruby driver" "Install rubocop."
}

need_node_packages() {
  at_least 20.19 node || from_conda nodejs=22 || give_up "Install Node.js 20.19 or later, from https://nodejs.org"
  npm_packages tests/browser || give_up "The browser tests' packages could not be installed."
}

# Sets CHROMIUM to a browser, or leaves it empty for Playwright's own.
# HEADLESS_SHELL is the same browser without its windows, which opens a page in half the time.
need_chromium() {
  if [ -z "${CHROMIUM:-}" ]; then
    has chromium-headless-shell || from_apt chromium-headless-shell || true
    HEADLESS_SHELL=$(command -v chromium-headless-shell || true)
    export HEADLESS_SHELL
  fi
  local browser
  for browser in "${CHROMIUM:-}" chromium chromium-browser google-chrome \
    /Applications/Chromium.app/Contents/MacOS/Chromium "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    if CHROMIUM=$(command -v "$browser"); then
      export CHROMIUM
      return
    fi
  done
  if from_apt chromium fonts-dejavu-core; then
    CHROMIUM=$(command -v chromium)
    export CHROMIUM
  else
    (cd tests/browser && npx playwright install chromium) ||
      give_up "Install Chromium (apt-get install chromium, or brew install chromium), or set CHROMIUM to its path."
  fi
}

# Sets ENGINES to those of webkit and firefox that can be driven here.
need_other_engines() {
  ENGINES=""
  if { has WebKitWebDriver && has xvfb-run; } || from_apt webkit2gtk-driver xvfb xauth; then
    ENGINES=webkit
  else
    do_without "The tests in WebKit" "On Debian or Ubuntu, install webkit2gtk-driver and xvfb."
  fi
  if { has firefox || has firefox-esr || from_apt firefox-esr; } &&
    { has geckodriver || from_conda geckodriver || from_crates geckodriver "$GECKODRIVER_VERSION" geckodriver --locked; }; then
    ENGINES+=" firefox"
  else
    do_without "The tests in Firefox" "Install Firefox and geckodriver."
  fi
  export ENGINES
}
