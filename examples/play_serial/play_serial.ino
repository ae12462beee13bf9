/* Play on an Arduino, over its serial port: it prints a guess, and you send the colours.
 *
 *     treegen export wordle --keep-rare 2800 -o examples/play_serial/tree.h
 *
 * Upload the sketch, and open the serial monitor at 9600 baud, with any line ending but "No line ending".
 */
#include "tree.h"

treegen_node node = TREEGEN_ROOT;

/* One place more than a feedback needs, so that a longer line is not cut down to a valid one. */
char line[TREEGEN_LENGTH + 2];
size_t length = 0;

void suggest()
{
    char guess[TREEGEN_GUESS_SIZE];
    treegen_guess(node, guess);
    Serial.print(F("Play "));
    Serial.println(guess);
}

void obey()
{
    if (strcmp(line, "!") == 0) {
        node = TREEGEN_ROOT;
        return;
    }
    switch (treegen_step(&node, line)) {
    case TREEGEN_NEXT:
        break;
    case TREEGEN_WON:
        Serial.println(F("Solved. Here is a new game."));
        node = TREEGEN_ROOT;
        break;
    case TREEGEN_NO_ANSWER_FITS:
        Serial.println(F("No answer fits. Check the colours, or send ! for a new game."));
        break;
    case TREEGEN_INVALID_FEEDBACK:
        Serial.println(F("Send one letter a tile: G green, Y yellow, B grey."));
        break;
    }
}

void setup()
{
    Serial.begin(9600);
    while (!Serial) {} /* A board with native USB would lose its first lines. */
    Serial.println(F("Send each guess's colours: G green, Y yellow, B grey. Send ! for a new game."));
    suggest();
}

void loop()
{
    int character = Serial.read();
    if (character == '\n' || character == '\r') {
        if (length == 0) return;
        line[length] = '\0';
        length = 0;
        obey();
        suggest();
    } else if (character > ' ' && length < sizeof line - 1) {
        line[length++] = character;
    }
}
