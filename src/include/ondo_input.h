/* Input: what the host tells a world about its devices. Included by ondo.h. */
#ifndef ONDO_INPUT_H
#define ONDO_INPUT_H
#endif
