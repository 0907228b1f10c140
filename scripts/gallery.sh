#!/usr/bin/env bash
# Draws the manual's pictures into docs/pictures, or into the folder given.
# It expects `mazerender` on the PATH.
set -euo pipefail

out=$(realpath "${1:-$(dirname "$0")/../docs/pictures}")
cd "$(dirname "$0")/.."

draw() { mazerender render "${@:2}" -o "$out/$1"; }
small=(--solver bfs --hide 'caption,legend' --margin 8)

draw figure.png --seed 11
for theme in dark print; do
    draw "theme-$theme.png" --seed 11 --size 10x16 --theme "$theme"
done
draw solvers.png --seed 1 --size 10 --braid 0.5 --solver all
draw search.gif --seed 11 --size 10x16
draw terrain.png --seed 5 --generator obstacles --terrain 9 --moves 8 --solver bfs,dijkstra,astar,greedy
draw carving.gif --seed 1 --size 8x16 --cell 20 --generator kruskal --solver none

draw hex.png --seed 2 --shape hex --size 15x13 --cell 16 --generator kruskal "${small[@]}"
draw triangle.png --seed 2 --shape triangle --size 12x19 --cell 12 "${small[@]}"
draw polar.png --seed 3 --shape polar --size 8 --cell 14 "${small[@]}"
draw mask.png --seed 5 --mask docs/examples/heart.svg --size 18x20 --cell 12 --endpoints farthest "${small[@]}"

draw width.png --seed 1 --size 12 --solver bfs --width 8cm --dpi 150
draw words.png --seed 1 --size 8x12 --solver bfs --config docs/examples/russian.toml --title 'Лабиринт {size}'
draw labels.png --seed 1 --size 5 --shape hex --labels order --axes
draw labels-cost.png --seed 1 --size 8 --terrain 5 --solver astar --labels cost
draw after.png --seed 1 --size 5 --labels order --axes --list-frontier --after 3,6,9
draw tree.png --seed 1 --size 4 --generator prim --view tree
draw tree-folded.png --seed 1 --size 10 --solver bfs --view tree

draw loaded.png samples/pacman.lay "${small[@]}"
draw lecture.png --config docs/examples/lecture.toml --labels cost
draw example.png --seed 1 --index 6 --size 10 "${small[@]}" --hide tint,tree,frontier

for generator in backtracker kruskal prim wilson aldous-broder hunt-and-kill growing-tree eller division \
    sidewinder binary-tree; do
    draw "$generator.png" --seed 1 --generator "$generator" --size 20 --cell 12 "${small[@]}" --hide tree,frontier
done

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mazerender experiment --seed 1 --size 10,20,50,100 --generator backtracker,prim --solver greedy --mazes 30 --problems 30 \
    --out "$scratch/growth" --quiet >/dev/null
cp "$scratch/growth/charts/growth-frontier.svg" "$out/growth.svg"

echo 'down 5, right 4, down 4, right 9' >"$scratch/answer.txt"
mazerender grade samples/classroom.txt "$scratch/answer.txt" --out "$scratch/graded" --quiet >/dev/null || [[ $? -eq 1 ]]
cp "$scratch/graded/answer.png" "$out/graded.png"
