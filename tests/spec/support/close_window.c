/* close_window DISPLAY WINDOW: asks a window to close, as a window manager does for its close button. */
#include <X11/Xlib.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  Display *display = argc == 3 ? XOpenDisplay(argv[1]) : NULL;
  if (!display) return EXIT_FAILURE;
  XEvent event = {.xclient = {.type = ClientMessage,
                              .window = strtoul(argv[2], NULL, 10),
                              .message_type = XInternAtom(display, "WM_PROTOCOLS", False),
                              .format = 32,
                              .data.l = {(long)XInternAtom(display, "WM_DELETE_WINDOW", False), CurrentTime}}};
  Status sent = XSendEvent(display, event.xclient.window, False, NoEventMask, &event);
  XCloseDisplay(display);
  return sent ? EXIT_SUCCESS : EXIT_FAILURE;
}
