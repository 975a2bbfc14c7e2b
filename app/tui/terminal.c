#include "tui/terminal.h"

#include "system/system.h"
#include "tui/screen.h"

#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

static SCREEN *terminal;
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
    for (int32_t i = 0; i < DEW_COUNT(SIGNALS); i++) catch_signal(SIGNALS[i]);
    if (!isatty(STDIN_FILENO) && !freopen("/dev/tty", "r", stdin))
        fail("/dev/tty", "cannot read the keys");
    terminal = newterm(NULL, stdout, stdin);
    if (!terminal || !tigetstr("cup")) {
        if (terminal) endwin();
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
    prepare_styles();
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
    if (poll(&keys, 1, (int)(1000 * DEW_MIN(seconds, 0.5)) + 1) <= 0) return true;
    return ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 && waiting > 0;
}

static input translate(int key) {
    MEVENT mouse;
    switch (key) {
    case 'k': return (input){.key = KEY_UP};
    case 'j': return (input){.key = KEY_DOWN};
    case 'h': return (input){.key = KEY_LEFT};
    case 'l': return (input){.key = KEY_RIGHT};
    case '\n':
    case '\r':
    case KEY_ENTER: return (input){.key = ' '};
    case KEY_RESIZE: return (input){.key = NO_KEY};
    case 'L' - '@': clearok(curscr, true); return (input){.key = NO_KEY};
    case KEY_MOUSE:
        if (getmouse(&mouse) != OK) return (input){.key = NO_KEY};
        if (mouse.bstate & BUTTON4_PRESSED) return (input){.key = KEY_UP};
        if (mouse.bstate & BUTTON5_PRESSED) return (input){.key = KEY_DOWN};
        return (input){mouse.bstate & BUTTON1_PRESSED ? CLICK : HOVER, mouse.y, mouse.x};
    default: return (input){.key = key};
    }
}

input next_input(double seconds) {
    const double deadline = seconds_now() + seconds;
    const bool is_usable = cover_if_too_small();
    refresh();
    while (!is_quitting && !fatal_signal) {
        if (wants_to_suspend) {
            suspend();
            return (input){.key = NO_KEY};
        }
        const int key = getch();
        const double left = deadline - seconds_now();
        if (key == 'q' || key == 'Q' || key == 'D' - '@') break;
        if (key != ERR) return translate(is_usable ? key : KEY_RESIZE);
        if (left <= 0) return (input){.key = NO_KEY};
        if (!wait_for_keys(left)) break;
    }
    is_quitting = true;
    return (input){.key = QUIT};
}

int32_t way_of(int32_t key) {
    return key == KEY_UP      ? 0
           : key == KEY_DOWN  ? 1
           : key == KEY_LEFT  ? 2
           : key == KEY_RIGHT ? 3
                              : -1;
}
