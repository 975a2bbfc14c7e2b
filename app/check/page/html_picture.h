/* A failure's board or map, as SVG that report.css colours. */
#ifndef HTML_PICTURE_H
#define HTML_PICTURE_H

#include "check/exercise/failure.h"

/* Each part of a trail has its step in `data-step`, so that a page can show them one by one. */
void put_picture(text_buffer *out, const picture *p);

#endif
