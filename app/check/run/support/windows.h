/* The usual few calls of windows.h. Those for the console do nothing here. */
#pragma once
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef void *HANDLE, *HWND;
typedef int BOOL;
typedef short SHORT;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned DWORD, UINT;
typedef struct {
    SHORT X, Y;
} COORD;
typedef struct {
    SHORT Left, Top, Right, Bottom;
} SMALL_RECT;
typedef struct {
    DWORD dwSize;
    BOOL bVisible;
} CONSOLE_CURSOR_INFO;
typedef struct {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;

#define TRUE 1
#define FALSE 0
#define WINAPI
#define TEXT(text) text
#define MAX_PATH 260
#define CP_UTF8 65001
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define STD_INPUT_HANDLE 0
#define STD_OUTPUT_HANDLE 1
#define STD_ERROR_HANDLE 2
#define ENABLE_PROCESSED_OUTPUT 1
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8
#define BACKGROUND_BLUE 16
#define BACKGROUND_GREEN 32
#define BACKGROUND_RED 64
#define BACKGROUND_INTENSITY 128

void Sleep(DWORD);
DWORD GetTickCount(void);
DWORD GetCurrentProcessId(void);
#define GetTickCount64 GetTickCount

#define DEWDROP_DOES_NOTHING(name, ...)                                                            \
    static BOOL name(__VA_ARGS__) {                                                                \
        return TRUE;                                                                               \
    }

DEWDROP_DOES_NOTHING(Beep, DWORD pitch, DWORD milliseconds)
DEWDROP_DOES_NOTHING(FillConsoleOutputAttribute, HANDLE h, WORD colour, DWORD count, COORD at,
                     void *done)
DEWDROP_DOES_NOTHING(FillConsoleOutputCharacter, HANDLE h, char letter, DWORD count, COORD at,
                     void *done)
DEWDROP_DOES_NOTHING(GetConsoleCP, void)
DEWDROP_DOES_NOTHING(GetConsoleCursorInfo, HANDLE h, void *facts)
DEWDROP_DOES_NOTHING(GetConsoleMode, HANDLE h, void *mode)
DEWDROP_DOES_NOTHING(GetConsoleOutputCP, void)
DEWDROP_DOES_NOTHING(GetConsoleScreenBufferInfo, HANDLE h, void *facts)
DEWDROP_DOES_NOTHING(SetConsoleCP, UINT page)
DEWDROP_DOES_NOTHING(SetConsoleCursorInfo, HANDLE h, const void *facts)
DEWDROP_DOES_NOTHING(SetConsoleCursorPosition, HANDLE h, COORD at)
DEWDROP_DOES_NOTHING(SetConsoleMode, HANDLE h, DWORD mode)
DEWDROP_DOES_NOTHING(SetConsoleOutputCP, UINT page)
DEWDROP_DOES_NOTHING(SetConsoleScreenBufferSize, HANDLE h, COORD size)
DEWDROP_DOES_NOTHING(SetConsoleTextAttribute, HANDLE h, WORD colour)
DEWDROP_DOES_NOTHING(SetConsoleTitle, const void *title)
DEWDROP_DOES_NOTHING(SetConsoleTitleA, const char *title)
DEWDROP_DOES_NOTHING(SetConsoleWindowInfo, HANDLE h, BOOL is_absolute, const void *window)

static HANDLE GetStdHandle(DWORD which) {
    return (HANDLE)1;
}
