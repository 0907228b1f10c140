# shellcheck shell=bash
# Sourced by each check: strict mode, a scratch folder to work in, and $root for the project.
# The checks expect `mazerender` on the PATH.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
export root
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "failed: $*" >&2
    exit 1
}

# blocks LANGUAGE PAGE prints the code of a Markdown page's blocks in that language.
blocks() {
    awk -v fence='```'"$1" '/^```/ { inside = ($0 == fence); next } inside' "$2"
}
