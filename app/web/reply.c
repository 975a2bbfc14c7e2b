/* The input, and the JSON that goes back. */
#include "web/entries.h"

#include <stdlib.h>

char *input;
size_t input_size;
dew_error failure;

static dew_writer writer;

const char *web_input(size_t size) {
    free(input);
    input = calloc(size + 1, 1);
    input_size = input ? size : 0;
    return input;
}

dew_writer *begin_reply(void) {
    free(writer.text);
    writer = (dew_writer){0};
    return &writer;
}

void write_string(dew_writer *reply, const char *text) {
    dew_write(reply, "\"");
    for (; *text; text++) {
        if ((uint8_t)*text < ' ' || *text == '"' || *text == '\\') {
            dew_write(reply, "\\u%04x", *text);
        } else {
            dew_write_bytes(reply, text, 1);
        }
    }
    dew_write(reply, "\"");
}

const char *end_reply(void) {
    return writer.failed ? "{\"refusal\":\"out of memory\",\"line\":0}" : writer.text;
}

const char *refusal(dew_status status) {
    dew_writer *const reply = begin_reply();
    dew_write(reply, "{\"line\":%d,\"isDamage\":%d,\"refusal\":", failure.line,
              status != DEW_LATER_VERSION && status != DEW_NO_MEMORY);
    write_string(reply, failure.message);
    dew_write(reply, "}");
    return end_reply();
}

const char *text_reply(char *text) {
    dew_writer *const reply = begin_reply();
    dew_write(reply, "{\"text\":");
    write_string(reply, text);
    dew_write(reply, "}");
    dew_free(text);
    return end_reply();
}
