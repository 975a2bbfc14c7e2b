/* The input, and the JSON that goes back. */
#include "web/entries.h"

char *input;
size_t input_size;
phrase title;
dew_error failure;

static text_buffer buffer;

const char *web_input(size_t size) {
    free(input);
    input = calloc(size + 1, 1);
    input_size = input ? size : 0;
    return input;
}

const char *set_title(void) {
    title = say("%s", input);
    return "null";
}

text_buffer *begin_reply(void) {
    buffer.length = 0;
    return &buffer;
}

void add_string(text_buffer *reply, const char *key, const char *text) {
    append(reply, "%s\"%s\":\"", reply->text[reply->length - 1] == '{' ? "" : ",", key);
    for (; *text; text++) {
        if ((uint8_t)*text < ' ' || *text == '"' || *text == '\\') {
            append(reply, "\\u%04x", *text);
        } else {
            append_bytes(reply, text, 1);
        }
    }
    append(reply, "\"");
}

const char *end_reply(const char *closing) {
    append(&buffer, "%s", closing);
    return buffer.text;
}

const char *refusal(void) {
    append(begin_reply(), "{\"line\":%d", failure.line);
    add_string(&buffer, "refusal", failure.message);
    return end_reply("}");
}

const char *text_reply(char *text) {
    append(begin_reply(), "{");
    add_string(&buffer, "text", text);
    dew_free(text);
    return end_reply("}");
}
