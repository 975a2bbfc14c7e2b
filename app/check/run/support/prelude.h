/* Comes before each student's source, and declares what Microsoft's standard headers add. It
 * includes no header, since that would take names which the student may use. So a FILE is void. */
#pragma once
#pragma GCC system_header

#define DEWDROP_SIZE __SIZE_TYPE__
#define DEWDROP_PRINTS(place) __attribute__((__format__(__printf__, place, (place) + 1)))

typedef int errno_t;
typedef DEWDROP_SIZE rsize_t;

#define __int64 long long
#define __cdecl
#define _countof(array) (sizeof(array) / sizeof *(array))
#define _TRUNCATE ((DEWDROP_SIZE)-1)

int fopen_s(void *, const char *, const char *);
int fscanf_s(void *, const char *, ...);
int scanf_s(const char *, ...);
int sscanf_s(const char *, const char *, ...);
DEWDROP_SIZE fread_s(void *, DEWDROP_SIZE, DEWDROP_SIZE, DEWDROP_SIZE, void *);
char *gets_s(char *, DEWDROP_SIZE);
int printf_s(const char *, ...) DEWDROP_PRINTS(1);
int fprintf_s(void *, const char *, ...) DEWDROP_PRINTS(2);
int sprintf_s(char *, DEWDROP_SIZE, const char *, ...) DEWDROP_PRINTS(3);
int strcpy_s(char *, DEWDROP_SIZE, const char *);
int strncpy_s(char *, DEWDROP_SIZE, const char *, DEWDROP_SIZE);
int strcat_s(char *, DEWDROP_SIZE, const char *);
int strncat_s(char *, DEWDROP_SIZE, const char *, DEWDROP_SIZE);
int memcpy_s(void *, DEWDROP_SIZE, const void *, DEWDROP_SIZE);
DEWDROP_SIZE strnlen_s(const char *, DEWDROP_SIZE);
int strerror_s(char *, DEWDROP_SIZE, int);
char *strtok_s(char *, const char *, char **);
int rand_s(unsigned *);
char *_strdup(const char *);
int _stricmp(const char *, const char *);
int _strnicmp(const char *, const char *, DEWDROP_SIZE);
char *_strupr(char *);
char *_strlwr(char *);
char *_strrev(char *);
char *_itoa(int, char *, int);
int _itoa_s(int, char *, DEWDROP_SIZE, int);

/* For the checker's gcc_edits.h. */
void *__returned_address(const volatile void *);
int __always(void);
