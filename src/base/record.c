#include "base/record.h"

#include <string.h>

bool dew_is_record_header(const char *line) {
    if (!dew_take_word(&line, "dewdrop")) return false;
    const bool has_kind = dew_take_word(&line, "bubbles") || dew_take_word(&line, "forest") ||
                          dew_take_word(&line, "save") || dew_take_word(&line, "scores");
    return has_kind && dew_is_digit(*dew_skip_padding(line));
}

dew_status dew_read_record_header(dew_lines *lines, const char *kind, int32_t newest_version,
                                  dew_error *error) {
    const char *const line = lines->text ? lines->text : "";
    const char *rest = line;
    int64_t version = 0;
    const bool is_ours = dew_take_word(&rest, "dewdrop") && dew_take_word(&rest, kind) &&
                         dew_take_number(&rest, &version) && version >= 1;
    if (is_ours && version > newest_version) {
        dew_describe(error, lines->number,
                     "'%.40s' is of a later version; this release reads up to version %d", line,
                     newest_version);
        return DEW_LATER_VERSION;
    }
    if (!is_ours || !dew_is_blank(rest)) {
        return DEW_REFUSE(error, lines->number, "found '%.40s'; expected 'dewdrop %s 1'", line,
                          kind);
    }
    dew_next_filled_line(lines);
    return DEW_OK;
}

dew_status dew_expect_keyword(const dew_lines *lines, const char *keyword, const char **rest,
                              dew_error *error) {
    if (!lines->text) return DEW_REFUSE(error, 0, "the file ends where '%s' is expected", keyword);
    *rest = lines->text;
    if (dew_take_word(rest, keyword)) return DEW_OK;
    return DEW_REFUSE(error, lines->number, "found '%.30s'; expected '%s'", lines->text, keyword);
}

dew_status dew_read_record_numbers(dew_lines *lines, const char *keyword, int32_t least,
                                   int32_t most, int32_t count, int32_t numbers[],
                                   dew_error *error) {
    const char *rest;
    DEW_TRY(dew_expect_keyword(lines, keyword, &rest, error));
    DEW_TRY(dew_read_numbers(lines, rest, keyword, least, most, count, numbers, error));
    dew_next_filled_line(lines);
    return DEW_OK;
}

/* dew_take_number gives DEW_HUGE for all that are larger too, so only the digits can tell. */
static bool is_over_huge(const char *text, int64_t number) {
    static const char HUGE_DIGITS[] = "9223372036854775807";
    const char *const digits = text + strspn(text, DEW_PADDING "+0");
    const size_t length = strspn(digits, DEW_DIGITS);
    return number == DEW_HUGE && strncmp(digits, HUGE_DIGITS, length) != 0;
}

dew_status dew_read_record_long(dew_lines *lines, const char *keyword, int64_t *number,
                                dew_error *error) {
    const char *rest;
    DEW_TRY(dew_expect_keyword(lines, keyword, &rest, error));
    const char *const digits = dew_skip_padding(rest);
    if (!dew_take_number(&rest, number) || *number < 0 || !dew_is_blank(rest)) {
        return DEW_REFUSE(error, lines->number, "found '%.30s'; expected %s, one whole number",
                          lines->text, keyword);
    }
    if (is_over_huge(digits, *number)) {
        return DEW_REFUSE(error, lines->number, "%s has %.40s, which is over the limit of %lld",
                          keyword, digits, (long long)DEW_HUGE);
    }
    dew_next_filled_line(lines);
    return DEW_OK;
}

dew_status dew_read_record_moves(dew_lines *lines, dew_move_player play, void *game,
                                 dew_error *error) {
    const char *text;
    DEW_TRY(dew_expect_keyword(lines, "moves", &text, error));
    while (!dew_take_word(&text, "end")) {
        const dew_status status = play(game, text, error);
        if (status != DEW_OK) {
            if (error && status != DEW_NO_MEMORY) error->line = lines->number;
            return status;
        }
        if (!dew_next_filled_line(lines)) {
            return DEW_REFUSE(error, 0, "the record is cut short; expected a last line 'end'");
        }
        text = lines->text;
    }
    if (dew_is_blank(text) && !dew_next_filled_line(lines)) return DEW_OK;
    return DEW_REFUSE(error, lines->number, "more text after 'end'; expected none");
}
