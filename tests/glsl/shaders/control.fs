#version 330
out vec4 pixel;
int column = 0;
void show(vec4 value) { if (column++ == int(gl_FragCoord.x)) pixel = value; }

int cases(int x) {
    int sum = 0;
    switch (x) {
    case 0: sum += 1;
    case 1:
    case 2: int later = 10; sum += later; if (x == 2) break;
    default: later = 100; sum += later;
    case -3: { sum += 1000; break; }
    case 4: return -1;
    case 5: sum = 5;
    }
    return sum;
}

int search(int wanted) {
    for (int i = 0;; i++)
        if (i * i >= wanted) return i;
}

int sign_of(int x) {
    if (x < 0) return -1;
    else if (x > 0) return 1;
    else return 0;
}

int every_case_returns(int x) {
    switch (x) {
    case 1: return 10;
    default: return 20;
    }
}

int one_branch_breaks(int x) {
    switch (x) {
    case 1: if (x < 0) return 1; else if (x > 5) return 2; else { break; }
    default: return 3;
    }
    return 4;
}

int one_branch_breaks_early(int x) {
    switch (x) {
    case 1: if (x < 0) return 1; else if (x > 0) { break; } return 2;
    default: return 3;
    }
    return 5;
}

int steps = 0;
bool counts(bool result) { steps++; return result; }
#define RUNG(n) if (x == n) return n; else
#define RUNGS(n) RUNG(n##0) RUNG(n##1) RUNG(n##2) RUNG(n##3) RUNG(n##4) RUNG(n##5) RUNG(n##6) RUNG(n##7)
int ladder(int x) {
    RUNGS(1) RUNGS(2) RUNGS(3)
    if (counts(x == 40) && counts(true)) return -40;
    else if (x++ == 41) return x;
    else return -x;
}

void main() {
    int one = int(gl_FragCoord.w);
    show(vec4(cases(one - 1), cases(one), cases(2 * one), cases(9 * one)));  // = 1111 1110 10 1100
    show(vec4(cases(-3 * one), cases(4 * one), cases(5 * one), search(50 * one)));  // = 1000 -1 5 8
    show(vec4(ladder(10 * one), ladder(36 * one), ladder(41 * one), ladder(50 * one)));  // = 10 36 42 -51
    show(vec4(steps, sign_of(-one), sign_of(one - 1), 0));  // = 2 -1 0 0
    show(vec4(every_case_returns(one), every_case_returns(-one), one_branch_breaks(one), one_branch_breaks_early(one)));  // = 10 20 4 5

    int a = 0, b = 0, c = 0, d = 0;
    for (int i = 0, j = 10; i < j; i++, j -= 2) {
        if (i == one) continue;
        a += j;
    }
    while (b++ < 3 * one) {}
    do {
        if (++c < 3) continue;
        c += 10;
    } while (c < 2 * one);
    for (int i = 0; i < 4; i++) {
        switch (uint(i * one)) {
        case 1u: continue;
        case 2u: for (;;) break;
        default: d += 1; break;
        }
        d += 10;
    }
    show(vec4(a, b, c, d));  // = 20 4 2 33
    a = b = c = d = 0;
    while (bool more = a < 3 * one) a += int(more);
    do b++; while (false);
    for (; c < 5; c += c < 2 && counts(true) ? 1 : 2);
    for (int i = 0; i < 3; i++) {
        int fresh = 1;
        fresh += i;
        d += fresh;
        switch (i) { default: break; }
    }
    show(vec4(a, b, c, d));  // = 3 1 6 6
    if (one > 0) if (one > 1) a = 1; else a = 2;
    if (false) b = 5; else if (true) b = 6; else b = 7;
    show(vec4(a, b, 0, 0));  // = 2 6 0 0
    // In floats, ten times 0.3 falls short of 3, and five times 0.1 takes 0.5 past 1.
    a = b = c = d = 0;
    float reach = 3, x = 0, y = 0;
    for (float f = 0; f < 3; f += 0.3) a++;
    for (float f = 0.5; f <= 1; f += 0.1) b++;
    while (reach > x) x += reach / 10, c++;
    do d++, y += 0.3; while (y < 3);
    show(vec4(a, b, c, d));  // = 11 5 11 11
    a = b = 0;
    for (float f = 0;; f += 0.3, a++) if (f >= 3) break;
    for (x = 0; b < 100; x += 0.3) {
        if (x < 3) b++;
        else { break; }
    }
    show(vec4(a, b, 0, 0));  // = 11 11 0 0
    if (one < 0) discard;
    if (one > 0) return;
    pixel = vec4(-1);
}
