#!/usr/bin/env bash
# Runs every `sh` block of the manual, each page in a fresh folder that holds the samples.
# The README's cargo commands are run by .ci/run and scripts/install-check.sh.
# shellcheck source=.ci/checks/scratch.sh
source "$(dirname "$0")/scratch.sh"

for page in "$root/README.md" "$root"/docs/*.md; do
    folder=$(basename "$page" .md)
    mkdir -p "$folder/out" "$folder/docs"
    cp -r "$root/samples" "$folder"
    cp -r "$root/docs/examples" "$folder/docs"
    awk '/^```/ { inside = ($0 == "```sh"); next } inside && !/^cargo /' "$page" >"$folder.sh"
    (cd "$folder" && bash -euo pipefail "../$folder.sh") >"$folder.log" 2>&1 || fail "$page: $(tail "$folder.log")"
    echo "$folder: $(grep -c . "$folder.sh") lines ran"

    while read -r link; do
        [[ -e $(dirname "$page")/$link ]] || fail "$page links to $link, which is not there"
    done < <(grep -oP '\]\(\K[^)#:]+(?=[)#])' "$page")
done

mkdir pictures
"$root/scripts/gallery.sh" pictures
for picture in pictures/*; do
    cmp "$picture" "$root/docs/$picture" || fail "$picture is out of date; run scripts/gallery.sh"
done
