#!/usr/bin/env bash
# Installs the committed project outside the checkout, from git and from its packaged crate, and
# runs the main job from each with an empty environment. It also builds the library's example from
# the crate, without the `cli` feature.
# shellcheck source=.ci/checks/scratch.sh
source "$(dirname "$0")/../.ci/checks/scratch.sh"

# The builds share their dependencies.
export CARGO_TARGET_DIR=$root/target/install-check

git clone --quiet "$root" clone
cargo install --quiet --locked --git "file://$scratch/clone" --root from-git mazerender

(cd clone && cargo package --quiet --locked --no-verify)
mkdir crate
tar -xzf "$CARGO_TARGET_DIR"/package/mazerender-*.crate -C crate --strip-components 1
! grep -qF '[[bench]]' crate/Cargo.toml || fail "the crate names a benchmark that it does not hold"
cargo install --quiet --locked --path crate --root from-crate

for install in from-git from-crate; do
    (cd "$install" && env -i bin/mazerender batch --count 100 --seed 1 --out out/)
    [[ $(find "$install/out" -name 'maze-*.png' | wc -l) -eq 100 ]] || fail "$install wrote no 100 figures"
done
diff -r from-git/out from-crate/out

cargo run --quiet --release --manifest-path crate/Cargo.toml --no-default-features --example own_frontier -- own.png
[[ -s own.png ]] || fail "the example drew nothing"
