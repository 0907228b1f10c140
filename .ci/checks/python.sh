#!/usr/bin/env bash
# Builds the wheel, and checks it in a fresh virtual environment outside the checkout: its types, its
# tests, the manual's `python` blocks and the examples. Then it installs the committed project from
# its git URL. Give a folder to keep a screenshot of the notebook in it.
screenshots=${1:+$(realpath "$1")}
# shellcheck source=.ci/checks/scratch.sh
source "$(dirname "$0")/scratch.sh"

MAZERENDER_REFERENCE=$(command -v mazerender)
export MAZERENDER_REFERENCE PIP_DISABLE_PIP_VERSION_CHECK=1 CARGO_TARGET_DIR=$root/target
export PYTHONPYCACHEPREFIX=$scratch/bytecode JUPYTER_DATA_DIR=$scratch/jupyter IPYTHONDIR=$scratch/ipython

# PyO3 is built anew for each interpreter's path, so both builds name one that stays.
python=$(python3 -c 'import os, sys; print(os.path.realpath(sys.executable))')
"$python" -m venv tools
PATH=$scratch/tools/bin:$PATH
pip install --quiet --no-compile --requirement "$root/python/requirements.txt"

(
    cd "$root"
    ruff check --no-cache
    ruff format --no-cache --check
    # The install from git, below, leaves its own library under this one's name.
    cargo clean --quiet --package mazerender-python
    maturin build --quiet --profile dev --interpreter "$python" --out "$scratch/wheels"
)
pip install --quiet --no-index wheels/mazerender-*-abi3-*.whl
[[ $(command -v mazerender) == "$scratch/tools/bin/mazerender" ]] || fail "the wheel has no command"

mkdir manual
cp -r "$root/samples" manual
for page in python models; do
    blocks python "$root/docs/$page.md" >"manual/$page.py"
    (cd manual && python -W error::UserWarning "$page.py" >log 2>&1) || fail "docs/$page.md: $(tail manual/log)"
    echo "$page: $(grep -c . "manual/$page.py") lines ran"
done

cp -r "$root"/python/{examples,tools} .
mypy --config-file "$root/pyproject.toml" --package mazerender
mypy --config-file "$root/pyproject.toml" "$root/python/tests" examples tools manual/*.py
python -m mypy.stubtest mazerender
pytest --quiet -p no:cacheprovider --basetemp "$scratch/tests" "$root/python/tests"

python examples/dask_dataset.py from-dask --count 200 --shards 3
"$MAZERENDER_REFERENCE" dataset --count 200 --size 10 --steps 20.. --seed 1 --out whole --quiet
diff -r from-dask whole

# This template loads nothing from the network, and is only the body of a page.
jupyter nbconvert --execute --to html --template basic --log-level ERROR examples/tour.ipynb
{ echo '<!doctype html><meta charset="utf-8">' && cat examples/tour.html; } >notebook.html
node "$root/.ci/browser/notebook.js" "$screenshots"

# Only the library is built again, and without optimising.
"$python" -m venv from-git
MATURIN_PEP517_ARGS="--profile dev --interpreter '$python' --config profile.dev.package.mazerender.opt-level=0" \
    from-git/bin/pip install --quiet --no-compile "git+file://$root"
env -i from-git/bin/mazerender batch --count 3 --seed 1 --out from-git/command --quiet
env -i from-git/bin/python -c 'import mazerender; mazerender.batch(count=3, seed=1, out="from-git/module")'
diff -r from-git/command from-git/module
