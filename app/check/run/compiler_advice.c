#include "check/run/compiler_advice.h"

#include <fnmatch.h>
#include <string.h>

typedef struct {
    const char *patterns[7]; /* of gcc's and clang's words, as for the shell; NULL after the last */
    const char *advice;      /* An @ stands for the first thing that the message quotes. */
    bool is_serious;         /* where it is a warning */
} explanation;

/* The first that fits is taken. */
static const explanation EXPLANATIONS[] = {
    /* ---- Errors ---- */
    {{"undefined reference to 'main'"},
     "The program has no function main. Check its spelling, in small letters.",
     false},
    {{"undefined reference to *"},
     "'@' is used, but is defined nowhere. Check its spelling, capitals included, and that the "
     "file which defines it is handed in too.",
     false},
    {{"*: No such file or directory", "'*' file not found*"},
     "The file in this #include was not found. Check its spelling; if it is your own, hand it in "
     "too.",
     false},
    {{"stray '*' in program", "*non-ASCII character*", "unexpected character <U+*",
      "*not valid UTF-8*", "*Unicode character*", "character <U+*"},
     "This line has a character that C does not allow there, such as a curly quote or a long dash "
     "from a document. Type the line again.",
     false},
    {{"missing terminating *"}, "A quotation mark on this line has no partner.", false},
    {{"expected declaration or statement at end of input", "expected '}'*",
      "function definition is not allowed here"},
     "A closing brace } is missing, here or further up. Indent the code to see which { has none.",
     false},
    {{"extraneous closing brace*", "expected identifier or '(' before '}'*",
      "expected identifier or '(' before 'return'", "expected identifier or '('"},
     "This stands outside any function. Look above it for a } too many, or a ; between a "
     "function's ) and {.",
     false},
    {{"expected ';'*", "expected ',' or ';'*"},
     "A semicolon is probably missing, on this line or at the end of the one before.",
     false},
    {{"expected ')'*"}, "A closing parenthesis, or a comma, is probably missing here.", false},
    {{"'else' without a previous 'if'"},
     "This else has no if. Look for a ; straight after the if's condition, or for missing braces.",
     false},
    {{"'*' undeclared*", "use of undeclared identifier *"},
     "'@' is not declared here. Check its spelling, and declare it, or #include its header, before "
     "this line.",
     false},
    {{"unknown type name *", "must use 'struct' tag*"},
     "'@' is not known as a type here. Check its spelling, and that its typedef or #include comes "
     "first.",
     false},
    {{"too few arguments to function*", "too many arguments to function*"},
     "This call does not give the function as many arguments as it has parameters.",
     false},
    {{"*did you mean to use '->'*"},
     "This is a pointer to a structure, so reach its members with -> and not with a dot.",
     false},
    {{"invalid type argument of '->'*", "*is not a pointer; did you mean to use '.'*"},
     "This is a structure and not a pointer, so reach its members with a dot and not with ->.",
     false},
    {{"*has no member named*", "no member named *"},
     "The structure has no member of this name. Check its spelling, capitals included.",
     false},
    {{"conflicting types for built-in*"}, NULL, false},
    {{"conflicting types for *"},
     "'@' is declared in two ways. Make its prototype match its definition, and put the prototype "
     "before the first call.",
     false},
    {{"redefinition of *", "redeclaration of *", "multiple definition of *"},
     "'@' is defined twice. Remove or rename one of them.",
     false},
    {{"assignment to expression with array type", "array type * is not assignable"},
     "An array cannot be assigned with =. Copy a text with strcpy, and other arrays in a loop.",
     false},
    {{"lvalue required as left operand*", "expression is not assignable"},
     "What stands left of = cannot be given a value. To compare, write ==.",
     false},

    /* ---- Formats. An array's address, or a number of another width, does no harm in practice. */
    {{"format *type 'char \\*'*type 'char (\\*)\\[*"},
     "An array's name is already an address, so it needs no &.",
     false},
    {{"format *type '*\\*'*type '*\\*\\*'*"},
     "This variable is already a pointer, so the & before it is wrong: scanf then changes the "
     "pointer, and not what it points at. Leave the & out.",
     true},
    {{"format *type 'char \\*'*has type 'int'", "format *type 'char \\*'*has type 'char'"},
     "The format needs an address, and gets a value. In scanf, put & before the variable; in "
     "printf, use %c for one character and %d for a number.",
     true},
    {{"format *type '*int \\*'*has type '*int \\*'*", "format *type 'void \\*'*"}, NULL, false},
    {{"format *type '*\\*'*has type '*\\*'*"},
     "The format does not fit the variable's type: %d is for an int, and %c for a char.",
     true},
    {{"format *type '*\\*'*has type *"},
     "scanf needs the variable's address, so put & before it.",
     true},
    {{"format *has type '*\\*'*", "format *has type 'double'", "format *type 'double'*has type*"},
     "The format does not fit the value: %d is for an int, %c for a char, %f for a double and %s "
     "for a text.",
     true},
    {{"format *expects a matching*", "more '%' conversions than*"},
     "The format has more % conversions than there are values after it.",
     true},

    /* ---- Other warnings ---- */
    {{"suggest parentheses around assignment*", "using the result of an assignment as a cond*"},
     "A single = gives a value, and does not compare. To compare, write ==.",
     true},
    {{"statement with no effect", "*comparison result unused", "expression result unused"},
     "This statement does nothing. To give a value, write = and not ==.",
     true},
    {{"control reaches end of non-void*", "non-void function *return a value*",
      "no return statement in function*", "'return' with no value*"},
     "This function can end without returning a value. Return one on every path, or make it void.",
     true},
    {{"'*' is used uninitialized*", "variable '*' is uninitialized when*",
      "variable '*' is used uninitialized*"},
     "'@' is used before it is given a value. Give it one where it is declared.",
     true},
    {{"'*' may be used uninitialized*", "variable '*' may be uninitialized*"},
     "'@' may be used before it is given a value. Give it one where it is declared.",
     false},
    {{"function returns address of local*", "address of stack memory*returned"},
     "This returns the address of a local array or variable, which is gone once the function has "
     "returned. Let the caller pass an array in.",
     true},
    {{"comparison with string literal*", "result of comparison against a string literal*",
      "comparison between pointer and integer*"},
     "This compares an address. Write one character in single quotes, as 'x', and compare texts "
     "with strcmp.",
     true},
    {{"*makes pointer from integer*", "*makes integer from pointer*",
      "incompatible integer to pointer*", "incompatible pointer to integer*"},
     "An address and a plain value are mixed up here. Look for a missing & or *, or for \"x\" in "
     "place of 'x'.",
     true},
    {{"multi-character character constant", "character constant too long*"},
     "Single quotes hold one character. A text needs double quotes.",
     true},
    {{"*statement has empty body", "*loop has empty body", "this '*' clause does not guard*",
      "misleading indentation*"},
     "The indented lines do not all belong to this if or loop. Look for a ; straight after its ), "
     "or for missing braces.",
     false},
    {{"array index * is past the end*", "array index * is before the beg*"},
     "This index is outside the array, whose indexes go from 0 to its size less 1.",
     true},
    {{"division by zero*", "remainder by zero*"}, "This divides by zero.", true},
    {{"implicit declaration of function*", "implicitly declaring library function*",
      "call to undeclared *function*"},
     "'@' is called before it is declared. #include its header, or put its prototype above.",
     false},
};

static const explanation *find_explanation(const char *text) {
    for (const explanation *e = EXPLANATIONS; e < EXPLANATIONS + COUNT(EXPLANATIONS); e++) {
        for (const char *const *pattern = e->patterns; *pattern; pattern++) {
            if (fnmatch(*pattern, text, 0) == 0) return e;
        }
    }
    return NULL;
}

void add_advice(pool *memory, compiler_message *message) {
    const explanation *const e = find_explanation(message->text);
    if (!e || !e->advice) return;
    if (e->is_serious && message->kind == OTHER_WARNING) message->kind = SERIOUS_WARNING;
    const char *const gap = strchr(e->advice, '@');
    const char *const quote = strpbrk(message->text, "'`");
    if (!gap) {
        message->advice = e->advice;
    } else if (quote) {
        message->advice = pool_text(memory, "%.*s%.*s%s", (int)(gap - e->advice), e->advice,
                                    (int)strcspn(quote + 1, "'"), quote + 1, gap + 1);
    }
}
