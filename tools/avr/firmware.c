/* Plays each of the tree's words as the secret, on an ATmega328P. One line a game goes to the serial port:
 * for each turn, "guess:cycles:stack". Compiled with -DLOOKUP_ONLY, it is the lookup and nothing else. */
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#include <stdlib.h>
#include <string.h>

#include "tree.h"

/* All that a device does for one guess. It is kept out of line, so that it can be measured. */
__attribute__((noinline, noclone)) treegen_result turn(treegen_node *node, char *guess, const char *feedback)
{
    treegen_result result = feedback ? treegen_step(node, feedback) : TREEGEN_NEXT;
    treegen_guess(*node, guess);
    return result;
}

#ifndef LOOKUP_ONLY

#define PAINT 0xa5
#define PAINTED 200

static uint16_t cycles;
static uint8_t stack;

/* The stack is painted beforehand: the lowest byte that has changed tells how deep the call went. */
static treegen_result measured_turn(treegen_node *node, char *guess, const char *feedback)
{
    volatile uint8_t *lowest = (volatile uint8_t *)SP - PAINTED + 1;
    treegen_result result;
    for (stack = 0; stack < PAINTED; stack++) lowest[stack] = PAINT;
    TCNT1 = 0;
    result = turn(node, guess, feedback);
    cycles = TCNT1;
    for (; *lowest == PAINT; lowest++) stack--;
    return result;
}

static void send(const char *text)
{
    for (; *text; text++) {
        loop_until_bit_is_set(UCSR0A, UDRE0);
        UDR0 = (uint8_t)*text;
    }
}

static void send_number(uint16_t number)
{
    char digits[6];
    send(":");
    send(utoa(number, digits, 10));
}

static void score(const char *guess, const char *secret, char *feedback)
{
    char spare[TREEGEN_LENGTH], *found;
    uint8_t place;
    for (place = 0; place < TREEGEN_LENGTH; place++) {
        feedback[place] = guess[place] == secret[place] ? 'G' : 'B';
        spare[place] = guess[place] == secret[place] ? 0 : secret[place];
    }
    for (place = 0; place < TREEGEN_LENGTH; place++) {
        if (feedback[place] == 'B' && (found = memchr(spare, guess[place], TREEGEN_LENGTH))) {
            feedback[place] = 'Y';
            *found = 0;
        }
    }
    feedback[TREEGEN_LENGTH] = '\0';
}

static void play(const char *secret)
{
    treegen_node node = TREEGEN_ROOT;
    char guess[TREEGEN_GUESS_SIZE], feedback[TREEGEN_LENGTH + 1];
    treegen_result result = measured_turn(&node, guess, NULL);
    while (result == TREEGEN_NEXT) {
        send(" ");
        send(guess);
        send_number(cycles);
        send_number(stack);
        score(guess, secret, feedback);
        result = measured_turn(&node, guess, feedback);
    }
    send(result == TREEGEN_WON ? " WON\n" : " LOST\n");
}

int main(void)
{
    char secret[TREEGEN_GUESS_SIZE];
    treegen_node node = TREEGEN_ROOT;
    UCSR0A = _BV(U2X0);
    UBRR0 = 0;
    UCSR0B = _BV(TXEN0);
    TCCR1B = _BV(CS10); /* Timer 1 counts every cycle. */
    for (; turn(&node, secret, NULL), *secret; node++) play(secret);
    cli();
    sleep_mode(); /* Sleeping with interrupts off ends the simulation. */
    return 0;
}

#endif
