botanist(1)

# NAME

botanist - the exercise of the Botanist's Forest

# SYNOPSIS

*botanist* [*--seed* _N_] [*--forgetful*] [_FILE_]

# DESCRIPTION

Reads _FILE_, or init.csv, or else init.txt: the water in ml, the size as
rows,columns, and the map, where *#* is a tree, *B* the botanist and *F* the
flower. He walks at random, for 1 ml a step, until he finds it or faints. He
prefers ground that he has not trodden, and retraces his steps out of a dead end.

*--seed* _N_
	Repeat a walk exactly.

*--forgetful*
	He picks evenly among all open neighbours.

# EXIT STATUS

0 if it ran, even if he faints, 1 for bad input or a failed write, and 2 for a
wrong call.

# SEE ALSO

*bubbles*(1), *dewdrop*(1)
