/* Windows's names for characters that may be wide. Here they are not. */
#pragma once

typedef char TCHAR, _TCHAR;
#define _tmain main
#define _tprintf printf
#define _T(text) text
#define _TEXT(text) text
