/* The usual few calls of Windows's conio.h. shim.c defines them. */
#pragma once

int getch(void);
int getche(void);
int kbhit(void);
#define _getch getch
#define _getche getche
#define _kbhit kbhit
