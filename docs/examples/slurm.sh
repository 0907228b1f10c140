#!/usr/bin/env bash
#SBATCH --array=1-8
#SBATCH --cpus-per-task=4
#SBATCH --requeue
# One shard for each task of a Slurm array. A task that is requeued goes on where it stopped.
#
#   job=$(sbatch --parsable slurm.sh)
#   sbatch --dependency="afterok:$job" --wrap 'mazerender merge shards/* --out out/'
set -euo pipefail

mazerender batch --count 1000 --seed 7 --jobs "$SLURM_CPUS_PER_TASK" --quiet --resume \
    --shard "$SLURM_ARRAY_TASK_ID/8" --out "shards/$SLURM_ARRAY_TASK_ID"
