// Runs directives and expands macros.
#include <string.h>

#include "glsl/tokens.h"

typedef struct Macro {
    LIST(Name *) parameters;
    TokenList body;
    bool takes_arguments, is_expanding;
} Macro;

// Tokens to read ahead of the source: a macro's expansion, or a list that is being expanded by itself.
typedef struct Frame {
    const Token *next, *end;
    Macro *macro;  // NULL for a list, whose end reads as TOKEN_END
} Frame;

typedef struct Conditional {
    Position at;
    bool is_live, was_taken, saw_else;
} Conditional;

typedef struct Preprocessor {
    Context *context;
    Dialect *dialect;
    Lexer lexer;
    Token ahead;  // the source's next token
    Token returned;
    bool has_returned, may_set_version;
    Frame frames[LIMIT_NESTING];
    Conditional conditionals[LIMIT_NESTING];
    int frame_count, conditional_count;
    uint32_t macro_tokens, line_shift;
    TokenList line;  // the current directive, after its '#'
    Name *line_macro, *defined;
} Preprocessor;

// Those whose features are always on. Each is also a macro, in the dialects that it belongs to.
static const struct {
    const char *name;
    bool is_es;
} extensions[] = {
    {"GL_OES_standard_derivatives", true},
    {"GL_OES_texture_3D", true},
    {"GL_EXT_shader_texture_lod", true},
    {"GL_EXT_frag_depth", true},
    {"GL_EXT_draw_buffers", true},
    {"GL_EXT_shadow_samplers", true},
    {"GL_ARB_arrays_of_arrays", false},
    {"GL_ARB_compute_shader", false},
    {"GL_ARB_derivative_control", false},
    {"GL_ARB_draw_buffers", false},
    {"GL_ARB_explicit_attrib_location", false},
    {"GL_ARB_explicit_uniform_location", false},
    {"GL_ARB_gpu_shader5", false},
    {"GL_ARB_separate_shader_objects", false},
    {"GL_ARB_shader_bit_encoding", false},
    {"GL_ARB_shader_image_load_store", false},
    {"GL_ARB_shader_storage_buffer_object", false},
    {"GL_ARB_shader_texture_lod", false},
    {"GL_ARB_shading_language_420pack", false},
    {"GL_ARB_shading_language_packing", false},
    {"GL_ARB_texture_gather", false},
    {"GL_ARB_uniform_buffer_object", false},
};

static bool spells(const Token *token, const char *text) { return strcmp(token->name->text, text) == 0; }

static Token number_token(Preprocessor *pp, uint32_t value, Position at) {
    return (Token){glsl_name(pp->context, glsl_format(pp->context, "%u", value)), at, .kind = TOKEN_NUMBER};
}

static void predefine(Preprocessor *pp, const char *name, int value) {
    Macro *macro = glsl_name(pp->context, name)->macro = NEW(pp->context, Macro);
    LIST_ADD(pp->context, &macro->body, number_token(pp, (uint32_t)value, (Position){0}));
}

// Called once it is too late for a #version.
static void settle_version(Preprocessor *pp) {
    if (!pp->may_set_version) return;
    pp->may_set_version = false;
    Dialect dialect = *pp->dialect;
    predefine(pp, "__VERSION__", dialect.version);
    predefine(pp, "__FILE__", 0);
    predefine(pp, "__LINE__", 0);
    if (dialect.is_es) predefine(pp, "GL_ES", 1);
    else if (dialect.version >= 150) predefine(pp, "GL_core_profile", 1);
    if (dialect.is_es || dialect.version >= 130) predefine(pp, "GL_FRAGMENT_PRECISION_HIGH", 1);
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        if (extensions[i].is_es == dialect.is_es) predefine(pp, extensions[i].name, 1);
}

static Token take_source_token(Preprocessor *pp) {
    Token token = pp->ahead;
    pp->ahead = glsl_lex(&pp->lexer);
    token.at.line += pp->line_shift;
    return token;
}

static bool is_live(const Preprocessor *pp) {
    return !pp->conditional_count || pp->conditionals[pp->conditional_count - 1].is_live;
}

static void run_directive(Preprocessor *pp, Position at);

static Token read_unexpanded(Preprocessor *pp) {
    if (pp->has_returned) {
        pp->has_returned = false;
        return pp->returned;
    }
    for (; pp->frame_count; pp->frame_count--) {
        Frame *frame = &pp->frames[pp->frame_count - 1];
        if (frame->next != frame->end) {
            Token token = *frame->next++;
            token.is_final |= token.name->macro && token.name->macro->is_expanding;
            return token;
        }
        if (!frame->macro) return (Token){.name = glsl_name(pp->context, "")};
        frame->macro->is_expanding = false;
    }
    for (;;) {
        Token token = take_source_token(pp);
        if (token.kind == '#' && token.starts_line) {
            run_directive(pp, token.at);
        } else if (token.kind == TOKEN_END || is_live(pp)) {
            settle_version(pp);
            return token;
        }
    }
}

static void push_frame(Preprocessor *pp, TokenList tokens, Macro *macro, Position at) {
    if (pp->frame_count == LIMIT_NESTING)
        glsl_fail(pp->context, at, "macros nest deeper than the limit of %d", LIMIT_NESTING);
    pp->frames[pp->frame_count++] = (Frame){tokens.items, tokens.count ? tokens.items + tokens.count : NULL, macro};
    if (macro) macro->is_expanding = true;
}

static void spend(Preprocessor *pp, uint32_t tokens, Position at) {
    pp->macro_tokens += tokens;
    if (pp->macro_tokens > LIMIT_MACRO_TOKENS)
        glsl_fail(pp->context, at, "macros expand to more than the limit of %d tokens", LIMIT_MACRO_TOKENS);
}

static void add_token(Preprocessor *pp, TokenList *list, Token token) {
    spend(pp, 1, token.at);
    LIST_ADD(pp->context, list, token);
}

static Token read_expanded(Preprocessor *pp, bool in_condition);

static TokenList expand_list(Preprocessor *pp, TokenList tokens, bool in_condition, Position at) {
    TokenList result = {0};
    push_frame(pp, tokens, NULL, at);
    for (Token token; (token = read_expanded(pp, in_condition)).kind != TOKEN_END;) add_token(pp, &result, token);
    pp->frame_count--;
    return result;
}

static TokenList *read_arguments(Preprocessor *pp, const Macro *macro, const Token *call) {
    uint32_t expected = macro->parameters.count, index = 0;
    TokenList *arguments = NEW_ARRAY(pp->context, TokenList, expected + 1);
    for (int depth = 0;;) {
        Token token = read_unexpanded(pp);
        if (token.kind == TOKEN_END)
            glsl_fail(pp->context, call->at, "the arguments of macro '%s' are never closed", call->name->text);
        depth += (token.kind == '(') - (token.kind == ')');
        if (depth < 0) break;
        if (token.kind == ',' && depth == 0) index++;
        else add_token(pp, &arguments[MIN(index, expected)], token);
    }
    uint32_t given = index + (index || expected || arguments[0].count);
    if (given != expected)
        glsl_fail(pp->context, call->at, "macro '%s' takes %u arguments, not %u", call->name->text, expected, given);
    return arguments;
}

static Token paste(Preprocessor *pp, Token left, Token right) {
    spend(pp, left.name->size + right.name->size, left.at);
    const char *text = glsl_format(pp->context, "%s%s", left.name->text, right.name->text);
    bool is_comment = text[0] == '/' && (text[1] == '/' || text[1] == '*');
    Lexer lexer = glsl_start_lexer(pp->context, is_comment ? "" : text);
    Token token = glsl_lex(&lexer);
    if (!spells(&token, text)) glsl_fail(pp->context, left.at, "'##' makes '%s', which is not one token", text);
    token.at = left.at;
    return token;
}

static TokenList substitute(Preprocessor *pp, const Macro *macro, const TokenList *arguments, Position at) {
    TokenList result = {0};
    const Token *body = macro->body.items;
    bool has_left = false;  // the operands of ## so far were not all empty
    for (uint32_t i = 0; i < macro->body.count; i++) {
        if (body[i].kind == TOKEN_PASTE) continue;
        bool joins_left = i > 0 && body[i - 1].kind == TOKEN_PASTE;
        bool joins_right = i + 1 < macro->body.count && body[i + 1].kind == TOKEN_PASTE;
        Token own = body[i];
        own.at = at;
        TokenList part = {&own, 1, 1};
        for (uint32_t p = 0; p < macro->parameters.count; p++)
            if (macro->parameters.items[p] == own.name)
                part = joins_left || joins_right ? arguments[p] : expand_list(pp, arguments[p], false, at);
        spend(pp, 1, at);
        has_left &= joins_left;
        for (uint32_t k = 0; k < part.count; k++) {
            if (k == 0 && has_left)
                result.items[result.count - 1] = paste(pp, result.items[result.count - 1], part.items[0]);
            else LIST_ADD(pp->context, &result, part.items[k]);
        }
        has_left |= part.count > 0;
    }
    return result;
}

static Token read_defined(Preprocessor *pp, Position at) {
    Token name = read_unexpanded(pp);
    bool is_bracketed = name.kind == '(';
    if (is_bracketed) name = read_unexpanded(pp);
    if (name.kind != TOKEN_NAME || (is_bracketed && read_unexpanded(pp).kind != ')'))
        glsl_fail(pp->context, at, "'defined' needs a macro's name");
    return number_token(pp, name.name->macro != NULL, at);
}

static Token read_expanded(Preprocessor *pp, bool in_condition) {
    for (;;) {
        Token token = read_unexpanded(pp);
        if (in_condition && token.name == pp->defined) return read_defined(pp, token.at);
        Macro *macro = token.name->macro;
        if (!macro || token.is_final) return token;
        if (token.name == pp->line_macro) return number_token(pp, token.at.line, token.at);

        const TokenList *arguments = NULL;
        if (macro->takes_arguments) {
            Token next = read_unexpanded(pp);
            if (next.kind != '(') {
                pp->returned = next;
                pp->has_returned = true;
                return token;
            }
            arguments = read_arguments(pp, macro, &token);
        }
        push_frame(pp, substitute(pp, macro, arguments, token.at), macro, token.at);
    }
}

// The tokens after the directive's name, expanded, and ended with TOKEN_END.
static TokenList expand_line(Preprocessor *pp, Position at) {
    TokenList rest = {pp->line.count > 2 ? pp->line.items + 1 : NULL, pp->line.count - 2, 0};
    TokenList tokens = expand_list(pp, rest, true, at);
    LIST_ADD(pp->context, &tokens, pp->line.items[pp->line.count - 1]);
    return tokens;
}

static Name *macro_name(Preprocessor *pp) {
    const Token *line = pp->line.items;
    if (line[1].kind != TOKEN_NAME) glsl_fail(pp->context, line->at, "#%s needs a macro's name", line->name->text);
    return line[1].name;
}

static bool same_macro(const Macro *a, const Macro *b) {
    bool same = a->takes_arguments == b->takes_arguments && a->parameters.count == b->parameters.count &&
                a->body.count == b->body.count;
    for (uint32_t i = 0; same && i < a->body.count; i++) same = a->body.items[i].name == b->body.items[i].name;
    return same;
}

static void run_define(Preprocessor *pp, Position at) {
    Name *name = macro_name(pp);
    Macro *macro = NEW(pp->context, Macro);
    const Token *token = pp->line.items + 2;
    if (token->kind == '(' && !token->follows_space) {
        macro->takes_arguments = true;
        if (token[1].kind == ')') token++;
        while (token->kind != ')') {
            if (token[1].kind != TOKEN_NAME || (token[2].kind != ',' && token[2].kind != ')'))
                glsl_fail(pp->context, token[1].at, "the parameters of macro '%s' must be a list of names", name->text);
            if (macro->parameters.count == LIMIT_PARAMETERS)
                glsl_fail(pp->context, at, "more parameters than the limit of %d", LIMIT_PARAMETERS);
            LIST_ADD(pp->context, &macro->parameters, token[1].name);
            token += 2;
        }
        token++;
    }
    for (; token->kind != TOKEN_END; token++) {
        if (token->kind == TOKEN_PASTE && (!macro->body.count || token[1].kind == TOKEN_END))
            glsl_fail(pp->context, token->at, "'##' needs a token on each side");
        LIST_ADD(pp->context, &macro->body, *token);
    }
    if (name->macro && !same_macro(name->macro, macro))
        glsl_fail(pp->context, at, "macro '%s' is already defined differently", name->text);
    name->macro = macro;
}

static bool test_condition(Preprocessor *pp, Position at) {
    if (spells(pp->line.items, "ifdef")) return macro_name(pp)->macro != NULL;
    if (spells(pp->line.items, "ifndef")) return macro_name(pp)->macro == NULL;
    return glsl_evaluate_condition(pp->context, expand_line(pp, at).items) != 0;
}

static void run_if(Preprocessor *pp, Position at) {
    if (pp->conditional_count == LIMIT_NESTING)
        glsl_fail(pp->context, at, "conditionals nest deeper than the limit of %d", LIMIT_NESTING);
    bool is_reached = is_live(pp), is_taken = is_reached && test_condition(pp, at);
    pp->conditionals[pp->conditional_count++] = (Conditional){at, is_taken, is_taken || !is_reached, false};
}

// #elif, #else and #endif.
static void run_branch(Preprocessor *pp, Position at) {
    const Token *word = pp->line.items;
    if (!pp->conditional_count) glsl_fail(pp->context, at, "#%s without #if", word->name->text);
    if (spells(word, "endif")) {
        pp->conditional_count--;
        return;
    }
    Conditional *conditional = &pp->conditionals[pp->conditional_count - 1];
    if (conditional->saw_else) glsl_fail(pp->context, at, "#%s after #else", word->name->text);
    conditional->saw_else = spells(word, "else");
    conditional->is_live = !conditional->was_taken && (conditional->saw_else || test_condition(pp, at));
    conditional->was_taken |= conditional->is_live;
}

static void run_undef(Preprocessor *pp, Position at) {
    Name *name = macro_name(pp);
    if (name == pp->line_macro) glsl_fail(pp->context, at, "'%s' cannot be undefined", name->text);
    name->macro = NULL;
}

static void run_version(Preprocessor *pp, Position at) {
    static const int versions[] = {100, 110, 120, 130, 140, 150, 300, 310, 320, 330, 400, 410, 420, 430, 440, 450, 460};
    if (!pp->may_set_version) glsl_fail(pp->context, at, "#version must come before anything else");
    const Token *number = pp->line.items + 1, *profile = number + 1;
    Scalar version = {0};
    if (number->kind == TOKEN_NUMBER) glsl_read_number(pp->context, number, &version);
    bool is_known = false, needs_es = version.i >= 300 && version.i <= 320;
    for (size_t i = 0; i < COUNT_OF(versions); i++) is_known |= versions[i] == version.i;
    if (!is_known) glsl_fail(pp->context, number->at, "'%s' is not a version of GLSL", number->name->text);
    if (needs_es && !spells(profile, "es"))
        glsl_fail(pp->context, number->at, "version %d must be followed by 'es'", version.i);
    if (!needs_es && profile->kind != TOKEN_END && !spells(profile, "core") && !spells(profile, "compatibility"))
        glsl_fail(pp->context, profile->at, "'%s' is not a profile of version %d", profile->name->text, version.i);
    *pp->dialect = (Dialect){version.i, needs_es || version.i == 100};
    settle_version(pp);
}

static void run_extension(Preprocessor *pp, Position at) {
    const Token *name = pp->line.items + 1;
    if (name->kind != TOKEN_NAME || name[1].kind != ':' || name[2].kind != TOKEN_NAME)
        glsl_fail(pp->context, at, "expected '#extension name : behavior'");
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        if (spells(name, extensions[i].name)) return;
    if (spells(&name[2], "require"))
        glsl_fail(pp->context, name->at, "extension '%s' is not supported", name->name->text);
}

static void run_line(Preprocessor *pp, Position at) {
    TokenList tokens = expand_line(pp, at);
    bool has_source_number = tokens.count > 2 && tokens.items[tokens.count - 2].kind == TOKEN_NUMBER &&
                             !glsl_precedence(tokens.items[tokens.count - 3].kind);
    if (has_source_number) tokens.items[tokens.count - 2].kind = TOKEN_END;
    bool names_next_line = pp->dialect->is_es || pp->dialect->version >= 330;
    pp->line_shift += (uint32_t)glsl_evaluate_condition(pp->context, tokens.items) - at.line - names_next_line;
}

static void run_error(Preprocessor *pp, Position at) {
    const char *text = "#error";
    for (const Token *token = pp->line.items + 1; token->kind != TOKEN_END && strlen(text) < sizeof(GlslError); token++)
        text = glsl_format(pp->context, "%s%s%s", text, token->follows_space ? " " : "",
                           token->name->text[0] & 0x80 ? "?" : token->name->text);
    glsl_fail(pp->context, at, "%s", text);
}

static void run_directive(Preprocessor *pp, Position at) {
    static const struct {
        const char *name;
        void (*run)(Preprocessor *pp, Position at);
        bool runs_when_skipping;
    } directives[] = {
        {"define", run_define, false},
        {"undef", run_undef, false},
        {"if", run_if, true},
        {"ifdef", run_if, true},
        {"ifndef", run_if, true},
        {"elif", run_branch, true},
        {"else", run_branch, true},
        {"endif", run_branch, true},
        {"version", run_version, false},
        {"extension", run_extension, false},
        {"line", run_line, false},
        {"error", run_error, false},
        {"pragma", NULL, false},
        {"", NULL, false},
    };
    pp->line.count = 0;
    while (!pp->ahead.starts_line) LIST_ADD(pp->context, &pp->line, take_source_token(pp));
    LIST_ADD(pp->context, &pp->line, (Token){.name = glsl_name(pp->context, ""), .at = at});

    for (size_t i = 0; i < COUNT_OF(directives); i++) {
        if (!spells(pp->line.items, directives[i].name)) continue;
        if (directives[i].run != run_version) settle_version(pp);
        if (directives[i].run && (directives[i].runs_when_skipping || is_live(pp))) directives[i].run(pp, at);
        return;
    }
    if (is_live(pp)) glsl_fail(pp->context, at, "GLSL has no directive '#%s'", pp->line.items->name->text);
}

const Token *glsl_preprocess(Context *context, const char *source, Dialect *dialect) {
    Preprocessor *pp = NEW(context, Preprocessor);
    pp->context = context;
    pp->dialect = dialect;
    pp->may_set_version = true;
    pp->line_macro = glsl_name(context, "__LINE__");
    pp->defined = glsl_name(context, "defined");
    pp->lexer = glsl_start_lexer(context, source);
    pp->ahead = glsl_lex(&pp->lexer);
    *dialect = (Dialect){110, false};

    TokenList tokens = {0};
    for (Token token = {.kind = TOKEN_NAME}; token.kind != TOKEN_END;) {
        token = read_expanded(pp, false);
        char first = token.name->text[0];
        if (token.kind == TOKEN_STRAY && (first < ' ' || first > '~'))
            glsl_fail(context, token.at, "only a comment may hold a character that is not printable ASCII");
        if (token.kind == TOKEN_STRAY) glsl_fail(context, token.at, "unexpected character '%c'", first);
        LIST_ADD(context, &tokens, token);
    }
    if (pp->conditional_count) glsl_fail(context, pp->conditionals[pp->conditional_count - 1].at, "#if without #endif");
    return tokens.items;
}
