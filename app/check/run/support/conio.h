/* The usual few calls of Windows's conio.h. */
#pragma once

int getch(void);
int kbhit(void);
void clrscr(void);
#define getche getch
#define _getch getch
#define _getche getch
#define _kbhit kbhit
#define putch putchar
#define _putch putchar
