#!/usr/bin/env bash
# Checks that the library's API keeps all that a release had, with and without the `cli` feature.
# Give the release's commit, or nothing for 1.0.
# cargo-semver-checks takes too long to build for .ci/run, so run this before a release.
set -euo pipefail
cd "$(dirname "$0")/.."

release=${1:-aa39b8b}

export PATH="$PATH:$PWD/target/tools/bin"
if ! command -v cargo-semver-checks >/dev/null; then
    cargo install --locked --root target/tools cargo-semver-checks
fi

# Without --release-type, a new major version number would excuse every break.
for features in --default-features --only-explicit-features; do
    cargo semver-checks --baseline-rev "$release" --release-type minor "$features"
done
