/* For the linter, which does not look inside variadic functions: the exercises' refuse() exits. */
static void refuse(const char *format, ...) __attribute__((noreturn));
