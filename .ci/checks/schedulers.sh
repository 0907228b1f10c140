#!/usr/bin/env bash
# The examples for GNU parallel and Slurm give the folder of an unsplit run.
# shellcheck source=.ci/checks/scratch.sh
source "$(dirname "$0")/scratch.sh"

mazerender batch --count 1000 --seed 7 --out whole --quiet
mkdir parallel slurm
(cd parallel && "$root/docs/examples/parallel.sh")
diff -r whole parallel/out

# Without a cluster, the tasks run here with the variables that Slurm would set.
cd slurm
for task in {1..8}; do
    SLURM_ARRAY_TASK_ID=$task SLURM_CPUS_PER_TASK=2 "$root/docs/examples/slurm.sh"
done
mazerender merge shards/* --out out/ --quiet
diff -r ../whole out
