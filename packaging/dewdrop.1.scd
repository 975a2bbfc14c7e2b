dewdrop(1)

# NAME

dewdrop - play, solve and study Bubble Breaker and the Botanist's Forest

# SYNOPSIS

*dewdrop* _GROUP_ _COMMAND_ [_OPTION_...] [_FILE_]

# DESCRIPTION

Each command lists its options with *--help*. As a _FILE_, *-* is standard
input. *--json* prints one object a line, and *--seed* _N_ repeats a run. A cell
is row,column, counted from 0 at the top left.

# COMMANDS

*bubbles play* [_FILE_], *forest play* [_FILE_]
	Play, full screen. *?* lists the keys, and *g* your kept games.

*bubbles new*, *forest new*
	Print a random board or map, or with *--level* a level of the forest.

*bubbles pop* _FILE_ [_ROW_ _COL_]
	Delete one group, as the exercise does.

*bubbles replay* _FILE_
	Check and score a game.

*bubbles solve* _FILE_...
	Find the best game that *--time* allows. *--clear* puts clearing the board
	first, and *--improve* tries to beat a record from its start.

*bubbles review* _RECORD_
	Show what each move lost, and a better one.

*forest walk* _FILE_
	Send the botanist searching, once or *--runs* times.

*forest route* _FILE_
	Find the shortest way.

*forest odds* _FILE_
	Give the forgetful walker's exact chance.

*bubbles draw* _FILE_ *-o* _OUT_, *forest draw* _FILE_ *-o* _OUT_
	Make a .png, .svg or .pdf.

*check bubbles* _HAND-IN_..., *check botanist* _HAND-IN_...
	Mark .c files, executables, folders or zips, or a whole download of them. They
	are confined by *bwrap*(1) or Landlock. Without either, it needs *--unconfined*.

# ENVIRONMENT

*XDG_STATE_HOME*
	Its folder dewdrop holds the saves, high scores and stars. The default is
	~/.local/state.

*NO_COLOR*
	Use no colour.

*CC*
	The compiler for *check*.

*TMPDIR*
	Where *check* unpacks, builds and runs. The default is /tmp.

# EXIT STATUS

0 if the job ran, 1 for bad input, a failed read or write or a failed check, and
2 for a wrong call.

# EXAMPLES

```
dewdrop bubbles new | dewdrop bubbles solve - --time 10
dewdrop forest new | dewdrop forest draw - --route -o way.png
```

# SEE ALSO

*bubbles*(1), *botanist*(1), and the manual in share/doc/dewdrop.
