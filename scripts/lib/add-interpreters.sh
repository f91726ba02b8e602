#!/usr/bin/env bash
# Adds Ruby and Python to the site that Trunk is building, with a list of their files for the checker.
set -euo pipefail
source "$TRUNK_SOURCE_DIR/scripts/lib/hash.sh"

sources="$TRUNK_SOURCE_DIR/scripts/lib/interpreters"
drivers="$TRUNK_SOURCE_DIR/src/check/drivers"
packages="$sources/node_modules"
site="$TRUNK_STAGING_DIR"
list="$site/interpreters.txt"
folder="$site/interpreters"

# A debug build is made on every save, and goes no farther than this machine.
if [ "$TRUNK_PROFILE" = release ]; then effort=-6; else effort=--fast; fi

mkdir "$folder"
: >"$list"
if ! cmp -s "$sources/package-lock.json" "$packages/.installed"; then
  echo "warning: This build has no Ruby or Python, so its page runs only JavaScript. scripts/build adds them, given npm." >&2
  echo "This copy of the site has no Ruby or Python." >"$folder/licences.txt"
  exit 0
fi

# add LANGUAGE NAME, with the file on standard input. It is stored gzipped, since some hosts refuse a file of 30 MB.
# A host might unzip a file whose name ends in .gz.
add() {
  local stored
  gzip --no-name "$effort" >"$folder/new"
  stored="$1-$(sha256_hex <"$folder/new" | cut -c 1-16).bin"
  mv "$folder/new" "$folder/$stored"
  printf '%s %s %s %d\n' "$1" "$2" "$stored" "$(wc -c <"$folder/$stored")" >>"$list"
}

# The sandbox can load no script, so ours and the makers' become one. It gets a name,
# or each frame of each error's stack would quote the sandbox's whole address.
# Pyodide refuses to start if importScripts works, as it does in a debug build, which has no security policy.
bundle() {
  NODE_PATH="$packages" "$packages/.bin/esbuild" "$drivers/$1/start.js" --bundle --minify --log-level=warning \
    '--external:node:*' --external:ws '--define:import.meta.url=""' --define:globalThis.importScripts=undefined \
    "--footer:js=//# sourceURL=$1.js"
}

bundle ruby | add Ruby start.js
add Ruby ruby+stdlib.wasm <"$packages/@ruby/3.4-wasm-wasi/dist/ruby+stdlib.wasm"
bundle python | add Python start.js
for name in pyodide.asm.wasm python_stdlib.zip pyodide-lock.json; do
  add Python "$name" <"$packages/pyodide/$name"
done

for notice in "$packages"/{@ruby/3.4-wasm-wasi/dist/{LICENSE,NOTICE},@bjorn3/browser_wasi_shim/LICENSE-MIT,tslib/LICENSE.txt}; do
  printf '======== %s\n\n%s\n\n' "${notice#"$packages/"}" "$(cat "$notice")"
done | cat - "$sources"/{ruby,pyodide}-notices.txt >"$folder/licences.txt"
