#include "check/sheet/matching.h"

#include "check/sheet/moodle_sheet.h"
#include "check/sheet/names.h"

#include <string.h>

typedef struct {
    name_key name, student;
    char *as_group;
} spellings;

/* One column, or two for the first name and the family name. */
typedef struct {
    int32_t first, count;
} name_columns;

typedef struct {
    const csv_table *table;
    const sheet_columns *columns;
    const hand_in_list *hand_ins;
    bool masks_accents;
    spellings *of_hand_in;
    int32_t group_column, id_column;
    name_columns names;
} matcher;

static bool is_student(const matcher *m, int32_t row) {
    return is_student_row(m->table, m->columns, row);
}

/* Then the id of the hand-in is the id in the sheet. */
static bool is_of_same_site(const matcher *m, const hand_in *work) {
    return work->site != NO_SITE && work->site == m->columns->site && *work->id != '\0';
}

/* ---- Moodle ---- */

static char *comparable(const matcher *m, const char *text, bool is_from_download) {
    return m->masks_accents ? mask_accents(text, is_from_download) : format_text("%s", text);
}

static name_key moodle_key(const matcher *m, const char *text, bool is_from_download) {
    char *const spelt = comparable(m, text, is_from_download);
    const name_key key = key_of(spelt);
    free(spelt);
    return key;
}

/* Groups' names differ by little, so only what Moodle drops from a folder's name is dropped. */
static char *spell_group(const matcher *m, const char *text, bool is_from_download) {
    char *const spelt = comparable(m, text, is_from_download);
    char *kept = spelt;
    for (const char *at = spelt; *at != '\0'; at++) {
        if (!strchr("&<>\"`|':\\/_ ", *at)) *kept++ = *at;
    }
    *kept = '\0';
    return spelt;
}

/* The number may be a group's, or from another assignment, so the name must agree as well. */
static bool is_participant(const matcher *m, int32_t row, const hand_in *work) {
    const char *const identifier = cell_at(m->table, row, m->columns->id);
    const char *const number = participant_number(identifier);
    if (strcmp(number, work->id) != 0) return false;
    const name_key name = moodle_key(m, work->name, true);
    /* A member of a group has a folder of their own only in older versions: "Team A-Ali Example".
     */
    const name_key group = moodle_key(m, cell_at(m->table, row, m->group_column), false);
    if (group.length > 0 && !is_part_of_name(&group, &name)) return false;
    /* With blind marking, the folder has only the word for "participant". */
    const name_key word =
        moodle_key(m, say("%.*s", (int)(number - identifier), identifier).text, false);
    if (is_same_name(&name, &word)) return true;
    /* Either may have more: "Participant 3 (Ali Example)", or "Team A-Ali Example". */
    const name_key in_sheet = moodle_key(m, cell_at(m->table, row, m->columns->id + 1), false);
    return is_same_name(&name, &in_sheet) || is_part_of_name(&name, &in_sheet) ||
           is_part_of_name(&in_sheet, &name);
}

static bool is_group_of(const matcher *m, const char *group, int32_t index) {
    return *group != '\0' && m->hand_ins->items[index].site == MOODLE &&
           strcmp(group, m->of_hand_in[index].as_group) == 0;
}

/* It stands between the status and the grade, and names some of the download's folders. */
static int32_t find_group_column(const matcher *m) {
    if (m->columns->site != MOODLE) return NO_COLUMN;
    const int32_t named = find_cell(m->table, m->columns->header_row, "group");
    if (named >= 0) return named;
    const int32_t first = MAX(MAX(2, m->columns->status + 1), m->columns->mark - 2);
    for (int32_t column = first; column < m->columns->mark; column++) {
        bool names_folder = false;
        for (int32_t row = 0; row < m->table->count && !names_folder; row++) {
            if (!is_student(m, row)) continue;
            char *const group = spell_group(m, cell_at(m->table, row, column), false);
            for (int32_t i = 0; i < m->hand_ins->count; i++)
                names_folder |= is_group_of(m, group, i);
            free(group);
        }
        if (names_folder) return column;
    }
    return NO_COLUMN;
}

/* ---- A sheet that is not from the download's site ---- */

/* Moodle numbers the participants afresh for each assignment, so no other sheet has those numbers.
 */
static bool has_lasting_id(const hand_in *work) {
    return *work->id != '\0' && work->site != MOODLE;
}

/* A spreadsheet drops the zeros at the start of a number. */
static bool is_id_of(const char *cell, const hand_in *work) {
    return has_lasting_id(work) && *cell != '\0' &&
           strcasecmp(cell + strspn(cell, "#0"), work->id + strspn(work->id, "0")) == 0;
}

static name_key name_in(const matcher *m, int32_t row, name_columns names) {
    const char *const first = cell_at(m->table, row, names.first);
    const char *const second = names.count > 1 ? cell_at(m->table, row, names.first + 1) : "";
    return key_of(say("%s %s", first, second).text);
}

static bool is_name_of(const matcher *m, const name_key *name, int32_t index) {
    const spellings *const s = &m->of_hand_in[index];
    return is_same_name(name, &s->name) || is_same_name(name, &s->student);
}

static int32_t count_names(const matcher *m, name_columns names) {
    int32_t count = 0;
    for (int32_t row = 0; row < m->table->count; row++) {
        if (!is_student(m, row)) continue;
        const name_key name = name_in(m, row, names);
        for (int32_t i = 0; i < m->hand_ins->count; i++) count += is_name_of(m, &name, i);
    }
    return count;
}

static int32_t count_ids(const matcher *m, int32_t column) {
    int32_t count = 0;
    for (int32_t row = 0; row < m->table->count; row++) {
        if (!is_student(m, row)) continue;
        const char *const cell = cell_at(m->table, row, column);
        for (int32_t i = 0; i < m->hand_ins->count; i++)
            count += is_id_of(cell, &m->hand_ins->items[i]);
    }
    return count;
}

/* Those that have most of the download's names and ids. */
static void find_name_and_id_columns(matcher *m) {
    int32_t most_names = 0;
    int32_t most_ids = 0;
    for (int32_t column = 0; column < m->columns->width; column++) {
        if (column == m->columns->mark || column == m->columns->maximum) continue;
        const int32_t ids = count_ids(m, column);
        if (ids > most_ids) m->id_column = column;
        most_ids = MAX(most_ids, ids);
        for (name_columns names = {column, 1}; names.count <= 2; names.count++) {
            const int32_t found = count_names(m, names);
            if (found > most_names) m->names = names;
            most_names = MAX(most_names, found);
        }
    }
}

/* Whether the hand-in and the row both have a name, and not the same. "ali" is "Ali Example" here.
 */
static bool has_other_name(const matcher *m, int32_t row, int32_t index) {
    const hand_in *const work = &m->hand_ins->items[index];
    if (!has_letter(work->name) || strcasecmp(work->name, work->id) == 0) return false;
    const name_key *const name = &m->of_hand_in[index].name;
    bool has_name = false;
    for (int32_t column = 0; column < m->columns->width; column++) {
        if (column == m->id_column || !has_letter(cell_at(m->table, row, column))) continue;
        const name_key cell = name_in(m, row, (name_columns){column, 1});
        if (is_part_of_name(name, &cell)) return false;
        has_name = true;
    }
    return has_name;
}

static bool fits_by_name_and_id(const matcher *m, int32_t row, const name_key *name,
                                int32_t index) {
    const hand_in *const work = &m->hand_ins->items[index];
    const char *const id = cell_at(m->table, row, m->id_column);
    const bool has_same_name = is_name_of(m, name, index);
    if (*id == '\0' || !has_lasting_id(work)) return has_same_name;
    return is_id_of(id, work) && (has_same_name || !has_other_name(m, row, index));
}

/* ---- Any sheet ---- */

typedef struct {
    int32_t row; /* the last that it fits */
    bool is_group, is_in_doubt;
} claim;

/* Where two rows fit one hand-in, or two hand-ins one row, all of them are in doubt. */
static int32_t match_row(const matcher *m, int32_t row, claim claims[]) {
    const char *const group_cell = cell_at(m->table, row, m->group_column);
    char *const group = spell_group(m, group_cell, false);
    const name_key name = name_in(m, row, m->names);
    int32_t found = NO_HAND_IN;
    for (int32_t i = 0; i < m->hand_ins->count; i++) {
        const hand_in *const work = &m->hand_ins->items[i];
        claim *const c = &claims[i];
        bool fits = false;
        if (c->is_group) {
            fits = is_group_of(m, group, i);
        } else if (!is_of_same_site(m, work)) {
            fits = fits_by_name_and_id(m, row, &name, i);
        } else if (work->site == MOODLE) {
            fits = is_participant(m, row, work);
        } else {
            fits = strcmp(cell_at(m->table, row, m->columns->id), work->id) == 0;
        }
        if (!fits) continue;
        if (c->row != NO_ROW) {
            const char *const earlier_group = cell_at(m->table, c->row, m->group_column);
            c->is_in_doubt |= !c->is_group || strcmp(earlier_group, group_cell) != 0;
        }
        if (found != NO_HAND_IN) c->is_in_doubt = claims[found].is_in_doubt = true;
        c->row = row;
        found = i;
    }
    free(group);
    return found;
}

static claim *start_claims(const matcher *m) {
    claim *const claims = need(calloc((size_t)m->hand_ins->count + 1, sizeof *claims));
    for (int32_t i = 0; i < m->hand_ins->count; i++) claims[i].row = NO_ROW;
    for (int32_t row = 0; row < m->table->count; row++) {
        if (!is_student(m, row)) continue;
        char *const group = spell_group(m, cell_at(m->table, row, m->group_column), false);
        for (int32_t i = 0; i < m->hand_ins->count; i++)
            claims[i].is_group |= is_group_of(m, group, i);
        free(group);
    }
    return claims;
}

int32_t *match_rows(const csv_table *table, const sheet_columns *columns,
                    const hand_in_list *hand_ins) {
    matcher m = {table, columns, hand_ins, .id_column = NO_COLUMN, .names = {NO_COLUMN, 1}};
    m.masks_accents = !is_utf8(table->file.bytes);
    m.of_hand_in = need(calloc((size_t)hand_ins->count + 1, sizeof *m.of_hand_in));
    bool needs_names = false;
    for (int32_t i = 0; i < hand_ins->count; i++) {
        const hand_in *const work = &hand_ins->items[i];
        m.of_hand_in[i] = (spellings){key_of(work->name), key_of(work->student),
                                      spell_group(&m, work->name, true)};
        needs_names |= !is_of_same_site(&m, work);
    }
    m.group_column = find_group_column(&m);
    if (needs_names) find_name_and_id_columns(&m);

    claim *const claims = start_claims(&m);
    int32_t *const of_row = need(calloc((size_t)table->count, sizeof *of_row));
    for (int32_t row = 0; row < table->count; row++)
        of_row[row] = is_student(&m, row) ? match_row(&m, row, claims) : NO_HAND_IN;
    for (int32_t row = 0; row < table->count; row++) {
        if (of_row[row] != NO_HAND_IN && claims[of_row[row]].is_in_doubt) of_row[row] = NO_HAND_IN;
    }
    for (int32_t i = 0; i < hand_ins->count; i++) free(m.of_hand_in[i].as_group);
    free(m.of_hand_in);
    free(claims);
    return of_row;
}
