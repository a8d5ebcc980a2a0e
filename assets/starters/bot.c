/* A bot for Parlour. Improve choose(), and then:
 *
 *     parlour play tictactoe --bot mine.c
 *     parlour grade tictactoe mine.c
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Only moves and remarks go to Parlour. What you print with these shows if the bot goes wrong. */
#undef printf
#undef putchar
#define printf(...) fprintf(stderr, __VA_ARGS__)
#define puts(text) fprintf(stderr, "%s\n", text)
#define putchar(c) fputc(c, stderr)

/* Shows a line beside the board. */
static void remark(const char *text) {
    fputs("# ", stdout);
    for (; *text; text++)
        fputc(*text == '\n' ? ' ' : *text, stdout);
    fputc('\n', stdout);
}

/* Returns one of the `count` moves.
 *
 * tictactoe:   position is like "x.o/.x./...", and keys like "turn=o line=3 misere=false".
 *              Move "1" is the top left cell, and move "4" the first of the second row.
 * matchsticks: position is like "21", and a move is how many sticks to take.
 * four:        position is the columns played, like "445", and a move is a column.
 */
static const char *choose(const char *game, const char *position, char *moves[], int count,
                          const char *keys) {
    (void)game, (void)position, (void)keys;
    remark("picking at random");
    return moves[rand() % count];
}

int main(void) {
    static char request[1 << 16], *moves[1 << 13];

    while (fgets(request, sizeof request, stdin)) {
        char *game = strtok(request, " "), *position = strtok(NULL, " ");
        char *legal = strtok(NULL, " "), *keys = strtok(NULL, "\n");
        int count = 0;
        for (char *move = strtok(legal, ","); move; move = strtok(NULL, ","))
            moves[count++] = move;
        fprintf(stdout, "%s\n", choose(game, position, moves, count, keys));
        fflush(stdout);
    }
    return 0;
}
