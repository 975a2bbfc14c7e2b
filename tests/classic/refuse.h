/* For the linter, which does not look inside variadic functions: the exercises' refuse() exits. */
static _Noreturn void refuse(const char *format, ...);
