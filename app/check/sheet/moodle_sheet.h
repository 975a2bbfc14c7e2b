/* Moodle's grading worksheet, known by its structure, since its words are in the teacher's
 * language. Its columns come in this order, and those in brackets may be missing:
 *
 *   identifier, [name], [email and the like], status, [group], [marker], grade, maximum,
 *   [workflow], can be changed, date of the submission, [online text], date of the grade, [comment]
 */
#ifndef MOODLE_SHEET_H
#define MOODLE_SHEET_H

#include "check/sheet/sheet_columns.h"

/* False, with nothing changed, for another kind of sheet. */
bool find_moodle_columns(const csv_table *table, sheet_columns *columns);
/* The end of "Participant 23" or "Teilnehmer/in23" that is the number; "" if it is no identifier.
 */
const char *participant_number(const char *cell);
bool tells_of_lateness(const char *status);

#endif
