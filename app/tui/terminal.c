#include "tui/terminal.h"

#include "system/system.h"

#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#ifndef BUTTON5_PRESSED /* as in the ncurses of macOS */
#define BUTTON5_PRESSED 0
#endif

static SCREEN *terminal;
static input waiting_events[16]; /* the newest first */
static int32_t waiting_count;
static bool has_mouse_reports, is_quitting;
static volatile sig_atomic_t fatal_signal, wants_to_suspend;

static void note_signal(int number) {
    if (number == SIGTSTP) {
        wants_to_suspend = true;
    } else {
        fatal_signal = number;
    }
}

static void catch_signal(int number) {
    const struct sigaction action = {.sa_handler = note_signal};
    sigaction(number, &action, NULL);
}

/* ncurses asks for clicks alone. */
static void report_hovering(bool is_on) {
    if (has_mouse_reports) fputs(is_on ? "\033[?1003h" : "\033[?1003l", stdout);
    fflush(stdout);
    clearerr(stdout);
}

static void give_back(void) {
    report_hovering(false);
    endwin();
}

void open_terminal(void) {
    static const int SIGNALS[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGTSTP};
    const char *const name = getenv("TERM");
    setlocale(LC_CTYPE, "");
    for (int32_t i = 0; i < COUNT(SIGNALS); i++) catch_signal(SIGNALS[i]);
    if (!isatty(STDIN_FILENO) && !freopen("/dev/tty", "r", stdin))
        fail("/dev/tty", "cannot read the keys");
    terminal = newterm(NULL, stdout, stdin);
    if (!terminal) {
        fprintf(stderr,
                "dewdrop: TERM is '%s', which has no terminfo entry on this system; install one, "
                "or try TERM=xterm-256color\n",
                name ? name : "");
        exit(2);
    }
    if (!tigetstr("cup")) {
        endwin();
        fprintf(stderr, "dewdrop: TERM is '%s'; expected a terminal that can move its cursor\n",
                name ? name : "");
        exit(2);
    }
    before_failing(give_back);
    cbreak();
    noecho();
    curs_set(0);
    keypad(stdscr, true);
    nodelay(stdscr, true);
    set_escdelay(30);
    mouseinterval(0);
    has_mouse_reports = mousemask(ALL_MOUSE_EVENTS | REPORT_MOUSE_POSITION, NULL) != 0;
    refresh();
    report_hovering(true);
}

void close_terminal(void) {
    give_back();
    before_failing(NULL);
    delscreen(terminal);
    if (!fatal_signal) return;
    signal(fatal_signal, SIG_DFL);
    raise(fatal_signal);
}

static void suspend(void) {
    wants_to_suspend = false;
    give_back();
    signal(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    catch_signal(SIGTSTP);
    refresh();
    report_hovering(true);
}

/* False once the input is closed. */
static bool wait_for_keys(double seconds) {
    struct pollfd keys = {STDIN_FILENO, POLLIN, 0};
    int waiting = 0;
    /* Briefly, since a signal may have come just before. */
    if (poll(&keys, 1, (int)(1000 * MIN(seconds, 0.5)) + 1) <= 0) return true;
    return ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 && waiting > 0;
}

/* ncurses may hold several events, and gives the newest first. It also makes one event of a press
 * and a release that come together, as from a touchpad. */
static void take_mouse_events(void) {
    const mmask_t click =
        BUTTON1_PRESSED | BUTTON1_CLICKED | BUTTON1_DOUBLE_CLICKED | BUTTON1_TRIPLE_CLICKED;
    for (MEVENT mouse; waiting_count < COUNT(waiting_events) && getmouse(&mouse) == OK;) {
        const int32_t key = mouse.bstate & click             ? CLICK
                            : mouse.bstate & BUTTON4_PRESSED ? KEY_UP
                            : mouse.bstate & BUTTON5_PRESSED ? KEY_DOWN
                                                             : HOVER;
        waiting_events[waiting_count++] = (input){key, mouse.y, mouse.x};
    }
}

static input translate(int key) {
    switch (key) {
    case 'k': return (input){.key = KEY_UP};
    case 'j': return (input){.key = KEY_DOWN};
    case 'h': return (input){.key = KEY_LEFT};
    case 'l': return (input){.key = KEY_RIGHT};
    case 'Q':
    case 'D' - '@': return (input){.key = 'q'};
    case '\n':
    case '\r':
    case KEY_ENTER: return (input){.key = ' '};
    case KEY_RESIZE: return (input){.key = NO_KEY};
    case 'L' - '@': clearok(curscr, true); return (input){.key = NO_KEY};
    case KEY_MOUSE:
        take_mouse_events();
        return waiting_count > 0 ? waiting_events[--waiting_count] : (input){.key = NO_KEY};
    default: return (input){.key = key};
    }
}

input read_input(double seconds) {
    const double deadline = seconds_now() + seconds;
    refresh();
    while (!is_quitting && !fatal_signal) {
        if (wants_to_suspend) {
            suspend();
            return (input){.key = NO_KEY};
        }
        if (waiting_count > 0) return waiting_events[--waiting_count];
        const int key = getch();
        const double left = deadline - seconds_now();
        if (key != ERR) return translate(key);
        if (left <= 0) return (input){.key = NO_KEY};
        if (!wait_for_keys(left)) break;
    }
    is_quitting = true;
    return (input){.key = QUIT};
}

void begin_quitting(void) {
    is_quitting = true;
}

bool is_arrow(int32_t key, dew_direction *way) {
    static const int32_t ARROWS[] = {
        [DEW_UP] = KEY_UP, [DEW_DOWN] = KEY_DOWN, [DEW_LEFT] = KEY_LEFT, [DEW_RIGHT] = KEY_RIGHT};
    for (*way = 0; *way < DEW_DIRECTIONS; ++*way) {
        if (ARROWS[*way] == key) return true;
    }
    return false;
}
