# shellcheck shell=bash
# SHA-256 of standard input, on Linux and macOS.

sha256_hex() {
  if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -c 1-64
}

sha256_base64() {
  printf '%b' "$(sha256_hex | sed 's/../\\x&/g')" | base64
}
