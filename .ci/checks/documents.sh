#!/usr/bin/env bash
# Runs the commands of the manual, each page in a fresh folder that holds the samples, and follows
# its links. The cargo commands are run by .ci/run and scripts/install-check.sh.
# shellcheck source=.ci/checks/scratch.sh
source "$(dirname "$0")/scratch.sh"

# The `sh` blocks, and the commands that stand on a line of their own in a table's cell.
commands() {
    blocks sh "$1" | sed '/^cargo /d'
    sed -n 's/.*<br>.\(mazerender .*\). |$/\1/p' "$1"
}

# The anchors that GitHub gives to a page's headings.
anchors() {
    sed -n 's/^#\+ //p' "$1" | tr '[:upper:] ' '[:lower:]-' | tr -cd '[:alnum:]_\n-'
}

for page in README.md CHANGELOG.md $(cd "$root" && find docs -name '*.md' | sort); do
    folder=${page//\//-}
    mkdir -p "$folder/out" "$folder/docs"
    cp -r "$root/samples" "$folder"
    cp -r "$root/docs/examples" "$folder/docs"
    commands "$root/$page" >"$folder.sh"
    (cd "$folder" && bash -euo pipefail "../$folder.sh") >"$folder.log" 2>&1 || fail "$page: $(tail "$folder.log")"
    echo "$page: $(grep -c . "$folder.sh") lines ran"

    while IFS='#' read -r file anchor; do
        target=$root/$(dirname "$page")/${file:-$(basename "$page")}
        [[ -e $target ]] || fail "$page links to $file, which is not there"
        [[ -z $anchor ]] || grep -qxF -- "$anchor" <<<"$(anchors "$target")" || fail "$page links to $file#$anchor, which is not there"
    done < <(grep -oP '(\]\(|src=")\K[^)":]+(?=[)"])' "$root/$page")
done

mkdir pictures
"$root/scripts/gallery.sh" pictures
for picture in pictures/*; do
    cmp "$picture" "$root/docs/$picture" || fail "$picture is out of date; run scripts/gallery.sh"
done
