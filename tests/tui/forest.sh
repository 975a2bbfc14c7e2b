#!/usr/bin/env bash
source "$(dirname "$0")/../terminal.sh"
printf '12\n3,12\n############\nB.........F#\n############\n' >lane.txt
has_saves() { (($(find "$STATE" -name '*.save' | wc -l) == $1)); }

run dewdrop forest play lane.txt
sees 'Water 12 ml'
sees 'Scent 4: the flower is 10 to 12 cells away'
holds test -z "$(screen | grep ✿)"
keys Up l l l l l l l && sees 'Water  5 ml'
sees ✿
keys l l l && sees 'I have found it on \(1,10\)!'
sees 'your steps: 10 .* shortest way: 10'
keys Space l h l h l h l h l h l h && sees 'Help! I am on \(1,0\)'
sees 'The water ran out'
keys w && sees 'Step 0, paused'
keys R . . && sees 'Step 2, paused'
keys w w w w + + Space && sees 'shortest'
sees 'I have found it on \(1,10\)!  Step 10'
keys Escape && sees 'Help!'
quit

# Level 1 by the shortest way, with a kill -9 just before the end.
run "sh -c 'echo \$\$ >pid; exec dewdrop forest play --seed 3'"
sees 'level 1'
keys h j k l && eventually grep -qr 'level 1' "$STATE"
keys R && eventually has_saves 4
save=$(grep -lPz 'level 1(?s).*moves\nend' "$STATE"/*.save)
read -ra way < <(dewdrop forest route "$save" --json | jq -r '.path as $p | [range(1; $p | length)
    | [$p[.][0] - $p[. - 1][0], $p[.][1] - $p[. - 1][1]]
    | {"[-1,0]": "k", "[1,0]": "j", "[0,-1]": "h", "[0,1]": "l"}[tojson]] | join(" ")')
water=$(($(grep -oP '^water \K.*' "$save") - ${#way[@]} + 1))
keys "${way[@]:0:${#way[@]}-1}" && sees "Water +$water ml"
kill -9 "$(<pid)" && sees 'status 137'
open_window second
run dewdrop forest play
sees '4 games are kept'
keys Enter && sees "Water +$water ml"
keys "${way[-1]}" && sees 'I have found it'
keys Space && sees 'level 2'
keys w && sees 'no stars are kept'
keys Escape n && sees '> Level 2 +☆☆☆'
keys Up && sees '> Level 1 +[★☆]{3}'
keys n && sees 'level 1'
keys g && sees '> Level 2'
keys n Enter && sees 'level 2'
quit

rm "$STATE"/*.save
cp "$ROOT/tests/formats/forest-1.txt" "$STATE/forest.save"
run dewdrop forest play
sees 'Level 2 +5 steps'
keys Enter && sees 'Water 4 ml'
quit

run dewdrop forest play --level 30
sees '←|→'
quit

# Scents of two digits, in cells of two columns.
printf '99\n1,38\nB%sF\n' "$(printf '.%.0s' {1..36})" >long.txt
run dewdrop forest play long.txt && sees 'Scent 13'
keys l l l l l l l l l l l l && sees '13• 12• 11• 11• 10• 9 9 B'
quit
