bubbles(1)

# NAME

bubbles - the Bubble Breaker exercise

# SYNOPSIS

*bubbles* [_FILE_]

# DESCRIPTION

Reads _FILE_, or bubbles.txt: 8 rows of 8 bubbles (*b g r v y*), then the row
and column of the selected one, counted from 0. That bubble, and all linked to
it through neighbours of its colour, are deleted. Nothing falls. It prints the
board before and after, the colour and the count.

# EXIT STATUS

0 if it ran, 1 for bad input or a failed write, and 2 for a wrong call.

# SEE ALSO

*botanist*(1), *dewdrop*(1)
