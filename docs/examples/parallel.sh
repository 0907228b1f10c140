#!/usr/bin/env bash
# Runs one batch as four shards under GNU parallel, and merges them into out/.
# With --sshlogin and a shared folder, parallel spreads the shards over machines.
set -euo pipefail

parallel --halt now,fail=1 \
    mazerender batch --count 1000 --seed 7 --jobs 1 --quiet --resume \
    --shard '{}/4' --out 'shards/{}' ::: 1 2 3 4
mazerender merge shards/* --out out/
