/* The usual few calls of windows.h, which do nothing here. */
#pragma once
#include <stdlib.h>
#include <string.h>

typedef void *HANDLE;
typedef int BOOL;
typedef unsigned short WORD;
typedef unsigned DWORD;
typedef struct {
    short X, Y;
} COORD;

#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
#define STD_OUTPUT_HANDLE 1
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8

void Sleep(DWORD milliseconds);
DWORD GetTickCount(void);
#define Beep(pitch, milliseconds) Sleep(milliseconds)
#define GetStdHandle(which) ((HANDLE)0)
#define SetConsoleCursorPosition(console, place) ((void)(console), (void)(place))
#define SetConsoleTextAttribute(console, colour) ((void)(console), (void)(colour))
#define SetConsoleOutputCP(page) ((void)(page))
#define SetConsoleTitle(title) ((void)(title))
