#!/usr/bin/env bash
# Trunk's post-build hook. It adds the interpreters, and gives a release build its security policy and its service worker.
set -euo pipefail
source "$TRUNK_SOURCE_DIR/scripts/lib/hash.sh"
bash "$TRUNK_SOURCE_DIR/scripts/lib/add-interpreters.sh"

# Trunk's minifier cannot read wasm-bindgen's modules, so this is built as a script and made a module here.
printf '\nexport default wasm_bindgen;\n' >>"$TRUNK_STAGING_DIR/first-answer.js"

# A debug build keeps Trunk's reload script, and must never be served from a cache.
[ "$TRUNK_PROFILE" = release ] || exit 0
worker="$TRUNK_SOURCE_DIR/static/service-worker.js"
cd "$TRUNK_STAGING_DIR"

# Trunk leaves the comments in boot.js.
page=$(sed -E '/^ *\/[/*]/d' index.html)

# A file that a browser may keep is named by its hash, and a worker's files by their folder's.
# move_worker NAME [FILE...]: prints the folder.
move_worker() {
  local parts=("$1-loader.js" "$1.js" "$1_bg.wasm" "${@:2}") folder
  folder="$1-$(cat "${parts[@]}" | sha256_hex | cut -c 1-16)"
  mkdir "$folder" && mv "${parts[@]}" "$folder" && echo "$folder"
}
checker=$(move_worker checker interpreters.txt)
encoder=$(move_worker gif-encoder)
page=${page/checker-loader.js/$checker/checker-loader.js}
page=${page/gif-encoder-loader.js/$encoder/gif-encoder-loader.js}
for program in web first-answer; do
  name="$program-$(cat "$program.js" "${program}_bg.wasm" | sha256_hex | cut -c 1-16)"
  mv "$program.js" "$name.js"
  mv "${program}_bg.wasm" "$name.wasm"
  page=${page/$program.js/$name.js}
  page=${page/${program}_bg.wasm/$name.wasm}
done

hashes=""
rest=$page
while [[ $rest == *"<script"* ]]; do
  rest=${rest#*<script*>}
  script=${rest%%</script>*}
  [ -z "$script" ] || hashes+=" 'sha256-$(printf '%s' "$script" | sha256_base64)'"
done

# stylist has no nonces, hence the inline styles. A PNG is drawn from the SVG as a data: image.
# A visitor's program runs in a data: worker.
policy="default-src 'none'; script-src 'self' 'wasm-unsafe-eval'$hashes; style-src 'unsafe-inline'; \
img-src 'self' data:; connect-src 'self'; manifest-src 'self'; worker-src 'self' data:; base-uri 'none'; form-action 'none'"
build=$({ printf '%s' "$page"; cat ./*.js ./*.wasm icon.svg licences.html manifest.json; } | sha256_hex | cut -c 1-16)

# Link previews need the picture's full address, which only the host knows.
site=${SITE_URL:+${SITE_URL%/}/}
page="${page%%preview.png*}${site}preview.png${page#*preview.png}"
# A host shows this page at any depth, so its link home cannot be relative.
not_found=$(cat 404.html)
printf '%s\n' "${not_found%%href=\"/\"*}href=\"${site:-/}\"${not_found#*href=\"/\"}" >404.html
printf '%s<meta http-equiv="Content-Security-Policy" content="%s"><meta name="build" content="%s"><title>%s\n' \
  "${page%%<title>*}" "$policy" "$build" "${page#*<title>}" >index.html

# The first answer is for a slow network, which a stored app does not wait for.
files=$(printf '"%s",' ./web-* ./icon.svg ./licences.html ./manifest.json)
later=$(printf '"%s",' "./$checker"/* "./$encoder"/*)
sed -E "/^ *(\/[/*]|\*)/d; s|\"the build's id\"|\"$build\"|; s|\"the build's files\"|$files|; s|\"the checker's files\"|$later|" "$worker" >service-worker.js
