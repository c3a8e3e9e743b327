#!/bin/sh
# Remakes the pictures of the manual that the command draws.
set -eu
cd "$(dirname "$0")/../.."
cargo build --quiet
mazeway=${CARGO_TARGET_DIR:-target}/debug/mazeway
mazes=examples/mazes

# Status 1 is the answer "no", which some of the pictures are meant to show.
draw() {
    picture=$1
    shift
    "$mazeway" "$@" -o "docs/images/$picture" >/dev/null || [ $? -eq 1 ]
}

draw level.png solve $mazes/keep.txt
draw no-route.png solve $mazes/walled-in.txt
echo 'A.S.a.AE' | draw softlock.png check --spend-keys
draw heat.png distances $mazes/round.png
draw on-original.png solve $mazes/round.png

draw backtrack.gif solve $mazes/backtracking.txt --algorithm backtrack
draw ring.png distances $mazes/backtracking.txt
draw lever.gif solve $mazes/lever.txt --algorithm bfs

for level in ice conveyors warps switches hexes knight wrap large-player floors; do
    draw $level.png solve $mazes/$level.txt
done
for level in plate boxes fire spikes guards; do
    draw $level.gif solve $mazes/$level.txt
done
draw boxes-stuck.png check $mazes/boxes.txt

"$mazeway" generate --rows 19 --cols 35 --seed 11 --algorithm kruskal --braid 0.3 |
    draw search.gif solve --algorithm bfs
"$mazeway" generate --rows 17 --cols 29 --seed 5 --keys 2 --levers 1 --format line-art |
    draw generated.png solve
