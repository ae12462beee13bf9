/* Play from a C header: print a guess, read its colours, and so on until they are all green.
 *
 *     treegen export wordle -o tree.h
 *     cc -std=c99 -I. examples/play.c -o play && ./play
 */
#include <stdio.h>

#include "tree.h"

int main(void)
{
    treegen_node node = TREEGEN_ROOT;
    char guess[TREEGEN_GUESS_SIZE], feedback[32];

    for (;;) {
        treegen_guess(node, guess);
        puts(guess);
        fflush(stdout);
        if (scanf("%31s", feedback) != 1) return 0;

        switch (treegen_step(&node, feedback)) {
        case TREEGEN_NEXT:
            break;
        case TREEGEN_WON:
            return 0;
        case TREEGEN_NO_ANSWER_FITS:
            fputs("No answer fits. Check the colours.\n", stderr);
            break;
        case TREEGEN_INVALID_FEEDBACK:
            fprintf(stderr, "Type %d letters: G for green, Y for yellow, B for grey.\n", TREEGEN_LENGTH);
            break;
        }
    }
}
