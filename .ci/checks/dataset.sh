#!/usr/bin/env bash
# Hugging Face's datasets and NumPy open our data sets as they are.
# shellcheck source=.ci/checks/scratch.sh
source "$(dirname "$0")/scratch.sh"

tools=$root/target/tools/python/bin
scripts=("$root/.ci/checks/dataset.py" "$root/benches/peers/dataset.py")
"$tools/ruff" check --isolated --no-cache --line-length 100 --extend-select ANN,B,E,I,UP "${scripts[@]}"
"$tools/ruff" format --isolated --no-cache --line-length 100 --check "${scripts[@]}"
for script in "${scripts[@]}"; do
    "$tools/mypy" --strict --ignore-missing-imports --cache-dir "$root/target/tools/mypy" "$script"
done

make() { mazerender dataset --seed 1 --quiet --out "$@"; }
make small --count 200 --size 4
make loops --count 30 --size 5x8 --braid 0.7 --terrain 9 --endpoints random
make field --count 30 --size 9 --generator obstacles --terrain 4
make heart --count 20 --size 12 --mask "$root/docs/examples/heart.svg" --format none
make rings --count 20 --size 4 --shape polar --terrain 3

# The README's command makes the same bytes again.
eval "$(grep '^mazerender dataset' loops/README.md) --quiet"
diff -r loops data

export HF_HOME=$scratch/cache HF_HUB_OFFLINE=1
"$tools/python" "$root/.ci/checks/dataset.py" small loops field heart rings

# The code in a README runs, with pictures and without.
for folder in loops heart; do
    mkdir "with-$folder"
    mv "$folder" "with-$folder/data"
    (cd "with-$folder" && blocks python data/README.md | "$tools/python" -)
done

# So does the manual's.
blocks sh "$root/docs/reference/datasets.md" | bash -e >/dev/null 2>&1
blocks python "$root/docs/reference/datasets.md" | "$tools/python" -
echo "datasets and NumPy open the data sets, whose files agree"
