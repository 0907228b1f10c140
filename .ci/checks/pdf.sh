#!/usr/bin/env bash
# Other people's programs read our PDF, SVG and dot files.
# shellcheck source=.ci/checks/scratch.sh
source "$(dirname "$0")/scratch.sh"

for shape in square hex triangle polar; do
    mazerender batch --count 1 --seed 1 --size 9 --shape "$shape" --format png,pdf,svg,dot --out "$shape" --quiet
    figure=$shape/maze-0001
    pdftoppm -r 96 -png -singlefile "$figure.pdf" page 2>complaints
    [[ ! -s complaints ]] || fail "poppler on the $shape PDF: $(cat complaints)"
    [[ $(identify -format %wx%h page.png) == "$(identify -format %wx%h "$figure.png")" ]] || fail "the $shape PDF is not cropped"
    # Poppler places and smooths edges in its own way, by up to a pixel.
    pixels=$(identify -format '%[fx:w*h]' page.png)
    differing=$(compare -metric AE -fuzz 40% page.png "$figure.png" null: 2>&1 || true)
    ((100 * differing < 3 * pixels)) || fail "the $shape PDF differs from the PNG in $differing of $pixels pixels"
    pdftotext "$figure.pdf" - | grep -q 'Breadth-first' || fail "the $shape PDF has no text"
    xmllint --noout "$figure.svg" "$shape"/charts/*.svg
    neato -Tsvg "$figure.dot" >/dev/null
done

mazerender render --seed 1 --size 1500 -o large.svg
xmllint --noout large.svg

cat >paper.tex <<'END'
\documentclass{article}
\usepackage{graphicx}
\begin{document}
\includegraphics[width=\linewidth]{square/maze-0001.pdf}
\includegraphics{square/charts/spread.pdf}
\end{document}
END
pdflatex -halt-on-error paper.tex >latex.log || fail "$(tail latex.log)"
! grep -i warning latex.log || fail "pdflatex warns"
echo "poppler, libxml2, Graphviz and pdflatex read the files"
