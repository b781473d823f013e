// The text that OBJ and MTL files share: statements of a keyword and words, one a line.
#pragma once

#include "formats/model_file.h"

typedef struct Wavefront {
    ModelFile *file;
    Cursor text;
    Cursor keyword, rest;  // of the current statement
    size_t line;
} Wavefront;

// Fails the file if it is not 8-bit text.
Wavefront wavefront_begin(ModelFile *file);
// Moves to the next statement, past blank lines and comments. False at the end, and once the file has failed.
bool wavefront_next(Wavefront *reader);
// Fails the file, naming the line and quoting `word` before `cause`.
bool wavefront_fail(const Wavefront *reader, Cursor word, const char *cause);

// Takes the statement's next word. It is empty at the statement's end, and at a comment.
Cursor wavefront_word(Wavefront *reader);
// Takes the rest of the statement as one name, spaces and all, without the quotes or blanks around it.
Cursor wavefront_name(Wavefront *reader);
// Whether the whole word is a finite number.
bool wavefront_number(Cursor word, float *value);
// A terminated copy, to be freed with mem_free; NULL once the file has failed.
char *wavefront_copy(ModelFile *file, Cursor text);

// Compares with a text in lower case, ignoring the word's case.
bool wavefront_is(Cursor word, const char *text);
